import { quote } from "@terrane/addrs";
import { toBase64 } from "../formats/bytes.ts";
import { baseName, folderName, joinPaths, relativePath } from "../formats/file-path.ts";
import { changePath, fullPath, resolvePath, splitVolume } from "../formats/volumes.ts";
import { boolValue, stringValue } from "../values/construct.ts";
import { setValue } from "../values/set.ts";
import { boolType, setOf, stringType } from "../values/type.ts";
import type { StringValue } from "../values/value.ts";
import type { FunctionOptions } from "./context.ts";
import { defineFunction } from "./define.ts";
import { type FunctionDefinition, FunctionError } from "./definition.ts";
import { readingFiles } from "./effects.ts";
import { access, expandHome, readBytes, readText } from "./file-access.ts";
import { type Disk, matchingFiles } from "./file-set.ts";
import { digests } from "./hashes.ts";
import type { FunctionHost } from "./host.ts";
import { parsed } from "./parsing.ts";

function ofPath(summary: string, compute: (path: StringValue) => string): FunctionDefinition {
  return defineFunction({
    summary,
    params: { path: stringType },
    returns: stringType,
    call: ({ path }) => stringValue(compute(path)),
  });
}

function fileExists(host: FunctionHost): FunctionDefinition {
  return defineFunction({
    summary: "Whether there is a file at a path.",
    params: { path: stringType },
    returns: boolType,
    call({ path }) {
      const kind = access(host, path, (absolute) => host.fileKind(absolute));
      if (kind === undefined || kind === "file") return boolValue(kind === "file");
      const what = kind === "directory" ? "a folder" : "a device, a pipe or a socket";
      throw new FunctionError(`${quote(path.value)} is ${what}, not a file`, path);
    },
  });
}

function fileSet(host: FunctionHost): FunctionDefinition {
  return defineFunction({
    summary: "The paths, from a folder, of the files that match a pattern with *, **, ?, [a-z] and {a,b}.",
    params: { path: stringType, pattern: stringType },
    returns: setOf(stringType),
    call({ path, pattern }) {
      const { volume, path: folder } = resolvePath(host.baseDir, path.value);
      const given = splitVolume(host.baseDir, path.value).path;
      const start = given.startsWith("/") ? "/" : resolvePath(host.baseDir, ".").path;
      const disk: Disk = {
        listDirectory: (each) => host.listDirectory(volume + each),
        fileKind: (each) => host.fileKind(volume + each),
      };
      const files = parsed(pattern, "a file pattern", (text) => matchingFiles(disk, start, joinPaths(given, text)));
      return setValue(
        stringType,
        files.map((file) => stringValue(relativePath(folder, file))),
      );
    },
  });
}

export function fileFunctions(options: FunctionOptions): Record<string, FunctionDefinition> {
  const { host } = options;
  const readers: (readonly [string, FunctionDefinition])[] = [
    ["file", ofPath("The text of a UTF-8 file.", (path) => readText(host, path))],
    ["filebase64", ofPath("The bytes of a file, in base64.", (path) => toBase64(readBytes(host, path)))],
    ["fileexists", fileExists(host)],
    ["fileset", fileSet(host)],
  ];
  for (const { name, algorithm, encode, description } of digests) {
    const digest = (path: StringValue): string => encode(host.hash(algorithm, readBytes(host, path)));
    readers.push([`file${name}`, ofPath(`The ${description} of a file's bytes.`, digest)]);
  }
  return {
    ...Object.fromEntries(readers.map(([name, definition]) => [name, readingFiles(definition, name, options)])),
    abspath: ofPath("A path made absolute, from the working folder.", ({ value }) => fullPath(host.baseDir, value)),
    basename: ofPath("The last name in a path.", ({ value }) => baseName(splitVolume(host.baseDir, value).path)),
    dirname: ofPath("A path without its last name.", ({ value }) => changePath(host.baseDir, value, folderName)),
    pathexpand: ofPath("A path with its leading ~ replaced by the home folder.", (path) => expandHome(host, path)),
  };
}
