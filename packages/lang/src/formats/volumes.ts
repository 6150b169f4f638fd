// Windows paths, reduced to the ones in file-path.ts. A host is taken for Windows if its own folder is on a volume.
import { absolutePath } from "./file-path.ts";

export interface VolumePath {
  /** `C:`, `//server/share`, or nothing. */
  readonly volume: string;
  /** The rest, with forward slashes. */
  readonly path: string;
}

function isWindows(baseDir: string): boolean {
  return /^(?:[A-Za-z]:|\\\\)/.test(baseDir);
}

export function splitVolume(baseDir: string, path: string): VolumePath {
  if (!isWindows(baseDir)) return { volume: "", path };
  const slashed = path.replaceAll("\\", "/");
  const volume = /^(?:[A-Za-z]:|\/\/[^/]+\/[^/]+)/.exec(slashed)?.[0] ?? "";
  return { volume, path: slashed.slice(volume.length) };
}

export function resolvePath(baseDir: string, given: string): VolumePath {
  const { volume, path } = splitVolume(baseDir, given);
  const start = volume ? { volume, path: "/" } : splitVolume(baseDir, baseDir);
  return { volume: start.volume, path: absolutePath(start.path, path) };
}

/** A path made absolute, with forward slashes. */
export function fullPath(baseDir: string, given: string): string {
  const { volume, path } = resolvePath(baseDir, given);
  return volume + path;
}

/** Changes the part of a path after its volume, and spells the result as the host does. */
export function changePath(baseDir: string, given: string, change: (path: string) => string): string {
  const { volume, path } = splitVolume(baseDir, given);
  return isWindows(baseDir) ? (volume + change(path)).replaceAll("/", "\\") : change(path);
}
