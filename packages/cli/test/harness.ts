import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { CleanupStack } from "@terrane/backends";
import { onTestFinished } from "vitest";
import { runProgram } from "../src/program/run.ts";
import { Input } from "../src/terminal/input.ts";
import type { Output } from "../src/terminal/output.ts";

export type Files = Readonly<Record<string, string | Uint8Array>>;

interface RunOptions {
  readonly env?: Readonly<Record<string, string>>;
  readonly stdin?: string;
  readonly programName?: string;
  /** Interrupts the command, as Ctrl-C would, once it has printed this. */
  readonly interruptAt?: string;
}

export interface Result {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Sandbox {
  readonly dir: string;
  write(files: Files): void;
  /** Undefined if there is no such file. */
  read(path: string): string | undefined;
  /** Runs a command line in this process, without colour unless `NO_COLOR` is set to nothing. */
  run(args: readonly string[], options?: RunOptions): Promise<Result>;
}

function capture(onWrite: (text: string) => void): Output {
  return { isTerminal: false, columns: 78, write: onWrite, line: (text = "") => onWrite(`${text}\n`) };
}

/** A working folder and a home folder of its own, removed when the test ends. */
export function sandbox(initial: Files = {}): Sandbox {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "terrane-test-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [dir, home] = [join(root, "work"), join(root, "home")];
  for (const folder of [dir, home]) mkdirSync(folder);

  function write(files: Files): void {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), content);
    }
  }

  async function run(args: readonly string[], options: RunOptions = {}): Promise<Result> {
    const interruption = new AbortController();
    const stdin = Readable.from([Buffer.from(options.stdin ?? "")], { objectMode: false });
    let [stdout, stderr] = ["", ""];
    const status = await runProgram(args, {
      originalDir: dir,
      env: { PATH: process.env.PATH, HOME: home, NO_COLOR: "1", ...options.env },
      programName: options.programName ?? "terrane",
      stdin: new Input(() => stdin, interruption.signal),
      stdout: capture((text) => {
        stdout += text;
        if (options.interruptAt !== undefined && text.includes(options.interruptAt)) interruption.abort();
      }),
      stderr: capture((text) => {
        stderr += text;
      }),
      signal: interruption.signal,
      cleanup: new CleanupStack(),
    });
    return { status, stdout, stderr };
  }

  write(initial);
  const read = (path: string): string | undefined =>
    existsSync(join(dir, path)) ? readFileSync(join(dir, path), "utf8") : undefined;
  return { dir, write, read, run };
}

/** The events of a `-json` stream. */
export function events({ stdout }: Result): Record<string, unknown>[] {
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}
