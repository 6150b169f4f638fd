import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Diagnostic, warning } from "@terrane/addrs";
import { type LockHolder, type LockInfo, parseLockHolder } from "../lock-info.ts";
import { type LocalFile, type Slot, StorageError } from "../storage.ts";
import { beside, followLinks, isSpecial, loadTryLock, replaceFile, unlessMissing } from "./files.ts";
import { GuardedFile } from "./guarded-file.ts";
import { LockedFile } from "./locked-file.ts";

export interface LocalPaths {
  /** Read from. */
  readonly source: string;
  /** Locked and written. */
  readonly target: string;
  readonly backup: string | undefined;
  /** The folder that makes a workspace exist. */
  readonly folder: string | undefined;
}

export class LocalSlot implements Slot, LocalFile {
  readonly location: string;
  readonly file: LocalFile = this;
  readonly #paths: LocalPaths;
  readonly #infoPath: string;
  #locked: LockedFile | GuardedFile | undefined;
  #written = false;
  #backedUp = false;
  #backupCopy: Uint8Array | undefined;

  constructor(paths: LocalPaths) {
    this.location = paths.source;
    this.#paths = paths;
    this.#infoPath = beside(paths.target, "lock.info");
  }

  get journalPath(): string {
    return beside(followLinks(this.#paths.target), "journal");
  }

  async read(diagnostics: Diagnostic[]): Promise<Uint8Array | undefined> {
    const { source, target } = this.#paths;
    const path = this.#written ? target : source;
    const bytes = unlessMissing(() => readFileSync(path));
    if (bytes?.length === 0 && !this.#locked?.created) diagnostics.push(...emptiedFile(path));
    return bytes?.length ? bytes : undefined;
  }

  async write(bytes: Uint8Array): Promise<void> {
    const { target, backup } = this.#paths;
    const previous = this.#backedUp ? undefined : (this.#backupCopy ?? unlessMissing(() => readFileSync(target)));
    if (backup && previous?.length) (isSpecial(backup) ? writeFileSync : replaceFile)(backup, previous);
    this.#backedUp = true;
    await this.#store(bytes);
  }

  async rewrite(bytes: Uint8Array): Promise<void> {
    const { source, target } = this.#paths;
    if (unlessMissing(() => readFileSync(target))?.equals(bytes)) return;
    // With -state-out, what has not changed for us may still replace something else.
    await (source === target ? this.#store(bytes) : this.write(bytes));
  }

  renewBackup(copy?: Uint8Array): void {
    // With -state-out, the file that is backed up is not the one that was read.
    if (this.#paths.source !== this.#paths.target) return;
    this.#backedUp = false;
    this.#backupCopy = copy;
  }

  async remove(): Promise<void> {
    this.unlockNow();
    rmSync(this.#paths.folder ?? this.#paths.target, { recursive: true, force: true });
  }

  async lock(info: LockInfo): Promise<LockHolder | undefined> {
    const { target } = this.#paths;
    mkdirSync(dirname(target), { recursive: true });
    const kind = process.platform === "win32" ? GuardedFile : LockedFile;
    this.#locked = kind.take(followLinks(target), await loadTryLock());
    if (!this.#locked) return parseLockHolder(unlessMissing(() => readFileSync(this.#infoPath)));
    try {
      writeFileSync(this.#infoPath, JSON.stringify({ ...info, Path: target }), { mode: 0o600 });
    } catch (thrown) {
      this.unlockNow();
      throw thrown;
    }
    return undefined;
  }

  async unlock(): Promise<void> {
    await this.#locked?.settled();
    this.unlockNow();
  }

  unlockNow(): void {
    const locked = this.#locked;
    this.#locked = undefined;
    try {
      if (locked) rmSync(this.#infoPath, { force: true });
    } finally {
      locked?.release();
    }
  }

  async forceUnlock(): Promise<void> {
    throw new StorageError("a lock on a local file cannot be broken, and ends when the process that holds it does");
  }

  async #store(bytes: Uint8Array): Promise<void> {
    if (this.#locked) await this.#locked.write(bytes);
    else replaceFile(this.#paths.target, bytes);
    this.#written = true;
  }
}

/** Terraform empties its file before each write, so a crash of its own can leave this behind. */
function emptiedFile(path: string): Diagnostic[] {
  const backup = `${path}.backup`;
  if (!/"(instances|attributes|encrypted_data)"/.test(unlessMissing(() => readFileSync(backup, "utf8")) ?? ""))
    return [];
  const detail =
    `${path} is empty, so Terrane takes it that nothing exists yet, but ${backup} records resources. ` +
    "If they are still to be managed from here, copy the backup over the empty file before you apply. " +
    "If not, delete the empty file.";
  return [warning("The state file is empty", detail)];
}
