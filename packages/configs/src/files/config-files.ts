import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { DiagnosticError, entryFor, error } from "@terrane/addrs";

/**
 * Where configuration is read from. Paths are relative to the working folder. Both methods return undefined for what
 * is not there, and throw `DiagnosticError` for what is there and cannot be read.
 */
export interface ConfigFiles {
  /** The names of the files in a folder, without its folders. */
  list(dir: string): readonly string[] | undefined;
  read(path: string): Uint8Array | undefined;
}

/** Far above any real file, and well below the longest string that JavaScript can hold. */
const largestFileMiB = 256;

export function diskFiles(workingDir: string): ConfigFiles {
  return {
    list: (dir) =>
      attempt("folder", dir, () => {
        const folder = resolve(workingDir, dir);
        return readdirSync(folder, { withFileTypes: true })
          .filter((entry) => !entry.isDirectory() && !(entry.isSymbolicLink() && isFolder(join(folder, entry.name))))
          .map((entry) => entry.name);
      }),
    read: (path) =>
      attempt("file", path, () => {
        const file = resolve(workingDir, path);
        if (statSync(file).size > largestFileMiB * 2 ** 20) throw new Error(`it is larger than ${largestFileMiB} MiB`);
        return readFileSync(file);
      }),
  };
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // A broken link is listed, so that reading it reports the problem.
    return false;
  }
}

const causes = new Map([
  ["EACCES", "you do not have permission"],
  ["EISDIR", "it is a folder"],
  ["ELOOP", "its symbolic links form a loop"],
  ["ENAMETOOLONG", "its name is too long"],
]);

function attempt<Result>(kind: "file" | "folder", path: string, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof Error)) throw cause;
    const code = "code" in cause ? String(cause.code) : "";
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    const detail = `The ${kind} ${path} cannot be read: ${causes.get(code) ?? cause.message}.`;
    throw new DiagnosticError(error(`Failed to read ${kind}`, detail), { cause });
  }
}

/** Files held in memory, such as those in a plan file. A key that ends in a slash stands for an empty folder. */
export function snapshotFiles(files: ReadonlyMap<string, Uint8Array>): ConfigFiles {
  const contents = new Map<string, Uint8Array>();
  const folders = new Map<string, string[]>([[".", []]]);
  for (const [key, bytes] of files) {
    const path = cleanPath(key);
    const dir = key.endsWith("/") ? path : posix.dirname(path);
    const names = entryFor(folders, dir, () => []);
    if (key.endsWith("/") || contents.has(path)) continue;
    names.push(posix.basename(path));
    contents.set(path, bytes);
  }
  return { list: (dir) => folders.get(cleanPath(dir)), read: (path) => contents.get(cleanPath(path)) };
}

/** The shortest spelling of a path, with forward slashes and none at the end. */
export function cleanPath(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/")).replace(/(.)\/$/, "$1");
}
