/// <reference path="./fs-native-extensions.d.ts" />
import {
  closeSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { DiagnosticError, error } from "@terrane/addrs";
import { hasCode } from "../attempt.ts";

export type TryLock = (fd: number, options?: { shared?: boolean }) => boolean;

/** An `fcntl` lock, which is the only kind that Terraform respects. */
export async function loadTryLock(): Promise<TryLock> {
  // If the last thing that Node examined was a pipe, its loader follows no symbolic link, and misses pnpm's packages.
  statSync(process.execPath);
  const { tryLock } = await import("fs-native-extensions").catch((cause: unknown) => {
    const detail = `Terrane locks local state and its journal with a native module, which does not load on ${process.platform}-${process.arch}. It is built for Linux, macOS and Windows, on x64 and arm64.`;
    throw new DiagnosticError(error("Cannot lock files on this platform", detail), { cause });
  });
  return (fd, options) => {
    try {
      return tryLock(fd, options);
    } catch (thrown) {
      // This is how Windows says that another holds it.
      if (hasCode(thrown, "EBUSY")) return false;
      throw thrown;
    }
  };
}

export function unlessMissing<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (thrown) {
    if (hasCode(thrown, "ENOENT")) return undefined;
    throw thrown;
  }
}

/** The file that a path leads to, even through a link whose target does not exist yet. */
export function followLinks(path: string): string {
  const real = unlessMissing(() => realpathSync.native(path));
  const link = real ? undefined : unlessMissing(() => readlinkSync(path));
  return link ? followLinks(resolve(realpathSync.native(dirname(path)), link)) : (real ?? path);
}

/** A hidden file beside another: `.terraform.tfstate.journal`. */
export function beside(path: string, suffix: string): string {
  return join(dirname(path), `.${basename(path).replace(/^\./, "")}.${suffix}`);
}

/** Whether a path still names the file that was opened. */
export function isOpenAt(fd: number, path: string): boolean {
  const [open, named] = [fstatSync(fd, { bigint: true }), unlessMissing(() => statSync(path, { bigint: true }))];
  return open.ino === named?.ino && open.dev === named.dev;
}

/** A device, a pipe or a folder, which must never be renamed over. */
export function isSpecial(path: string): boolean {
  return unlessMissing(() => statSync(path))?.isFile() === false;
}

export function writeAll(fd: number, bytes: Uint8Array, position: number): void {
  for (let done = 0; done < bytes.length; ) done += writeSync(fd, bytes, done, bytes.length - done, position + done);
}

/** Makes a file's new name durable. */
export function syncFolder(folder: string): void {
  if (process.platform === "win32") return;
  const fd = openSync(folder, "r");
  try {
    fsyncSync(fd);
  } catch (thrown) {
    // Some network and shared file systems cannot sync a folder.
    if (!hasCode(thrown, "EINVAL", "ENOTSUP")) throw thrown;
  } finally {
    closeSync(fd);
  }
}

/**
 * Puts a new file in a path's place, so that a reader or a crash finds the whole of the old one or of the new.
 * It keeps the old one's mode and owner. `underLock` locks it before it takes the name. The caller closes it.
 */
export function swapFile(path: string, bytes: Uint8Array, underLock?: (fd: number) => void): number {
  if (isSpecial(path)) throw new Error(`${path} is not an ordinary file`);
  mkdirSync(dirname(path), { recursive: true });
  // One that a crash leaves behind is found again only by a fixed name, which is safe only under a lock.
  const temporary = beside(path, underLock ? "tmp" : `${process.pid}.tmp`);
  rmSync(temporary, { force: true });
  const fd = openSync(temporary, "wx+", 0o600);
  try {
    copyAccess(path, fd);
    writeAll(fd, bytes, 0);
    fsyncSync(fd);
    underLock?.(fd);
    renameSync(temporary, path);
    syncFolder(dirname(path));
    return fd;
  } catch (thrown) {
    closeSync(fd);
    rmSync(temporary, { force: true });
    throw thrown;
  }
}

export function replaceFile(path: string, bytes: Uint8Array): void {
  closeSync(swapFile(followLinks(path), bytes));
}

function copyAccess(path: string, fd: number): void {
  const old = unlessMissing(() => statSync(path));
  if (!old) return;
  try {
    fchmodSync(fd, old.mode & 0o777);
    fchownSync(fd, old.uid, old.gid);
  } catch (thrown) {
    // Only root may give a file away, and some file systems have no modes.
    if (!hasCode(thrown, "EPERM", "EINVAL", "ENOTSUP")) throw thrown;
  }
}
