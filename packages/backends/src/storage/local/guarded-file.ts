import { closeSync, constants, openSync } from "node:fs";
import { beside, replaceFile, type TryLock } from "./files.ts";

/**
 * A state file whose lock is on an empty file beside it. Windows lets nobody read a locked file, nor rename another
 * over an open one, so there the state itself cannot be both locked and replaced in one step.
 */
export class GuardedFile {
  readonly created = false;
  readonly #path: string;
  /** Undefined once it is released. */
  #guard: number | undefined;

  /** Undefined if another process holds it. */
  static take(path: string, tryLock: TryLock): GuardedFile | undefined {
    // It is never removed, or two processes could each lock a file of that name.
    const guard = openSync(beside(path, "lock"), constants.O_RDWR | constants.O_CREAT, 0o600);
    if (tryLock(guard)) return new GuardedFile(path, guard);
    closeSync(guard);
    return undefined;
  }

  private constructor(path: string, guard: number) {
    this.#path = path;
    this.#guard = guard;
  }

  async write(bytes: Uint8Array): Promise<void> {
    if (this.#guard === undefined) throw new Error("its lock has been released");
    replaceFile(this.#path, bytes);
  }

  /** No reader is ever left with a file that is about to change. */
  async settled(): Promise<void> {}

  release(): void {
    if (this.#guard !== undefined) closeSync(this.#guard);
    this.#guard = undefined;
  }
}
