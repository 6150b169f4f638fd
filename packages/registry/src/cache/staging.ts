import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { ifPossible, isSystemError } from "../system-errors.ts";
import type { FileDigests } from "./file-digests.ts";

/** How file systems say that they have no symbolic links. On Windows it comes out as EISDIR. */
const noLinks = ["ENOTSUP", "ENOSYS", "EPERM", "EISDIR"];

/**
 * Lends an empty folder inside `parent`, so that what is built there can be renamed into place. Afterwards the folder
 * is gone, and so are any parents that were made for it and are still empty.
 */
export async function withScratch<Result>(
  parent: string,
  use: (dir: string) => Result | Promise<Result>,
): Promise<Result> {
  const firstMade = mkdirSync(parent, { recursive: true });
  const scratch = mkdtempSync(join(parent, ".terrane-"));
  try {
    return await use(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
    for (let dir = parent; firstMade !== undefined && dir.length >= firstMade.length; dir = dirname(dir)) {
      ifPossible(() => rmdirSync(dir));
    }
  }
}

/** Puts a finished folder or link in the place of whatever is at `target`, which is moved beside `staged`. */
export function moveIntoPlace(staged: string, target: string): void {
  mkdirSync(dirname(target), { recursive: true });
  if (lstatSync(target, { throwIfNoEntry: false })) ifPossible(() => renameSync(target, `${staged}.old`));
  try {
    renameSync(staged, target);
  } catch (thrown) {
    // Another process may have put the same package there in between. Its users check its hash.
    if (!existsSync(target)) throw thrown;
  }
}

/**
 * Makes `target` a link to a folder, or a copy of it on a file system that has no links. A junction is the one kind of
 * link that Windows lets anyone make.
 */
export function linkIntoPlace(dir: string, target: string): Promise<void> {
  return withScratch(dirname(target), (scratch) => {
    const staged = join(scratch, "link");
    try {
      symlinkSync(dir, staged, "junction");
    } catch (thrown) {
      if (!isSystemError(thrown) || !noLinks.includes(thrown.code ?? "")) throw thrown;
      // A junction that fails may leave the folder that it was to be made of.
      rmSync(staged, { recursive: true, force: true });
      cpSync(dir, staged, { recursive: true, dereference: true });
    }
    moveIntoPlace(staged, target);
  });
}

/**
 * Makes `target` a real folder of hard links to another's files. Unlike a link to the folder, that outlives the
 * original, can be archived, and is something that Terraform will install over. Across file systems it cannot be done.
 */
export async function shareIntoPlace(dir: string, target: string, digests: FileDigests): Promise<void> {
  try {
    await withScratch(dirname(target), async (scratch) => {
      await linkFiles(dir, join(scratch, "files"), digests);
      moveIntoPlace(join(scratch, "files"), target);
    });
  } catch (thrown) {
    if (!isSystemError(thrown) || thrown.syscall !== "link") throw thrown;
    await linkIntoPlace(dir, target);
  }
}

async function linkFiles(fromDir: string, toDir: string, digests: FileDigests): Promise<void> {
  mkdirSync(toDir);
  for (const entry of readdirSync(fromDir, { withFileTypes: true })) {
    const [from, to] = [join(fromDir, entry.name), join(toDir, entry.name)];
    if (entry.isDirectory()) await linkFiles(from, to, digests);
    else if (entry.isSymbolicLink()) symlinkSync(readlinkSync(from), to);
    else await digests.link(from, to);
  }
}
