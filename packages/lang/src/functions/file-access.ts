import { quote } from "@terrane/addrs";
import { fromUtf8 } from "../formats/bytes.ts";
import { cleanPath } from "../formats/file-path.ts";
import { changePath, fullPath } from "../formats/volumes.ts";
import type { StringValue } from "../values/value.ts";
import { DiscreetFunctionError, FunctionError } from "./definition.ts";
import type { FunctionHost } from "./host.ts";

/** A path with a leading `~` replaced by the home folder. */
export function expandHome(host: FunctionHost, path: StringValue): string {
  if (!path.value.startsWith("~")) return path.value;
  if (!/^~(?:$|[/\\])/.test(path.value))
    throw new DiscreetFunctionError("only your own home folder, ~, can be named", path);
  if (!host.homeDir) throw new DiscreetFunctionError("the home folder is not known; set HOME", path);
  return changePath(host.baseDir, `${host.homeDir}/${path.value.slice(1)}`, cleanPath);
}

function locate(host: FunctionHost, path: StringValue): string {
  return fullPath(host.baseDir, expandHome(host, path));
}

const reasons = new Map([
  [
    "ENOENT",
    "there is no such file. A relative path starts from the working folder, so a module's own files need path.module. A file that a resource writes has to be read through that resource or a data source",
  ],
  ["EISDIR", "it is a folder"],
  ["ENOTDIR", "a part of the path is not a folder"],
  ["EACCES", "permission is denied"],
  ["ELOOP", "its symbolic links form a loop"],
  ["ENAMETOOLONG", "the name is too long for a path"],
  ["ERR_INVALID_ARG_VALUE", "a path cannot hold a null character"],
  ["ERR_FS_FILE_TOO_LARGE", "it is larger than 2 GiB"],
]);

/** The code of a host's failure. Anything else that is thrown is a bug. */
export function codeOf(thrown: unknown): string {
  if (thrown instanceof Error && "code" in thrown) return String(thrown.code);
  throw thrown;
}

/** Asks the host about a path, and blames that argument if it refuses. */
export function access<T>(host: FunctionHost, path: StringValue, ask: (absolute: string) => T): T {
  const absolute = locate(host, path);
  try {
    return ask(absolute);
  } catch (thrown) {
    const code = codeOf(thrown);
    throw new FunctionError(`${quote(path.value)} cannot be read: ${reasons.get(code) ?? code}`, path);
  }
}

export function readBytes(host: FunctionHost, path: StringValue): Uint8Array {
  return access(host, path, (absolute) => host.readFile(absolute));
}

/** A file's text, with its byte order mark if it has one, as in Terraform. */
export function readText(host: FunctionHost, path: StringValue): string {
  const bytes = readBytes(host, path);
  const text = fromUtf8(bytes);
  if (text !== undefined) return text;
  const way =
    (bytes[0] ?? 0) + (bytes[1] ?? 0) === 0xff + 0xfe
      ? 'it is UTF-16. Save it as UTF-8, or use textdecodebase64(filebase64(path), "UTF-16")'
      : "for other bytes, use filebase64 or a function such as filesha256";
  throw new FunctionError(`${quote(path.value)} is not UTF-8 text; ${way}`, path);
}
