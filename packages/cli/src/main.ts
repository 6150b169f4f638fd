import { basename } from "node:path";
import { CleanupStack } from "@terrane/backends";
import { runProgram } from "./program/run.ts";
import { DescriptorSink } from "./terminal/descriptor.ts";
import { Input } from "./terminal/input.ts";
import { OutputBatcher } from "./terminal/output.ts";
import { printable } from "./terminal/text.ts";

/** Terraform's status for a crash. It must not be 2, which `-detailed-exitcode` gives a meaning. */
const crashStatus = 11;

/** Runs the program as this process, and ends the process. */
export function main(): void {
  const batcher = new OutputBatcher();
  const outSink = new DescriptorSink(1);
  const [stdout, stderr] = [batcher.output(outSink), batcher.output(new DescriptorSink(2))];
  const cleanup = new CleanupStack();
  const interruption = new AbortController();

  function exit(status: number): never {
    cleanup.abandon();
    batcher.close();
    // A reader that has seen enough is no failure, but a full disk is.
    const lostOutput = outSink.failure !== undefined && outSink.failure !== "EPIPE";
    if (lostOutput) stderr.line(`Error: Cannot write to standard output (${outSink.failure}).`);
    batcher.flush();
    process.exit(lostOutput && status === 0 ? 1 : status);
  }

  function crash(thrown: unknown): void {
    const trace = printable(thrown instanceof Error ? (thrown.stack ?? thrown.message) : String(thrown));
    stderr.line(`\nTerrane has hit a bug of its own. Please report it, with what follows.\n\n${trace}`);
    exit(crashStatus);
  }

  function interrupt(signal: NodeJS.Signals): void {
    if (!interruption.signal.aborted) interruption.abort();
    // A closing terminal sends SIGHUP more than once, which is nobody's wish to stop at once.
    else if (signal !== "SIGHUP") {
      stderr.line("\nInterrupted again: stopping at once. The next command will name any operation left unfinished.");
      exit(1);
    }
  }

  // SIGBREAK is Ctrl-Break on Windows, and is never sent elsewhere.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const) process.on(signal, interrupt);
  process.on("uncaughtException", crash);
  process.on("beforeExit", () => crash(new Error("The command is waiting for something that can never happen.")));
  const env = { ...process.env };
  runProgram(process.argv.slice(2), {
    originalDir: process.cwd(),
    env,
    programName: basename(process.argv[1] ?? "terrane").replace(/\.(js|cmd|exe)$/, ""),
    stdin: new Input(() => process.stdin, interruption.signal),
    stdout,
    stderr,
    signal: interruption.signal,
    cleanup,
  }).then(exit, crash);
}
