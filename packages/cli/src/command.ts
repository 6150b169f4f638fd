import type { Diagnostic } from "@terrane/addrs";
import type { CleanupStack } from "@terrane/backends";
import type { Flags, FlagValues, GivenFlag } from "./arguments/flags.ts";
import type { Input } from "./terminal/input.ts";
import type { Output } from "./terminal/output.ts";
import type { Question } from "./terminal/prompt.ts";
import type { Style } from "./terminal/style.ts";
import type { JsonLog } from "./views/json-log.ts";

/** All that a command may know of the process around it. It serves as a `WorkingDirectory`. */
export interface Context {
  /** The working folder, after `-chdir`. Absolute, as are the next two. */
  readonly dir: string;
  readonly originalDir: string;
  /** `.terraform`, or what `TF_DATA_DIR` names. */
  readonly dataDir: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The name that the program was run under. */
  readonly programName: string;
  readonly stdin: Input;
  readonly stdout: Output;
  readonly stderr: Output;
  readonly style: Style;
  /** Aborted by the first Ctrl-C, SIGTERM or SIGHUP. The second abandons the cleanup stack and exits. */
  readonly signal: AbortSignal;
  /** Unwound when the command ends, however it ends. */
  readonly cleanup: CleanupStack;
  /** Writes a line to the `TF_LOG` log. Undefined while that is off. */
  readonly log: ((line: string) => void) | undefined;
  /** Shows diagnostics, and gives the exit status that they call for: 1 after an error, else 0. */
  report(diagnostics: readonly Diagnostic[]): number;
  /** Begins a `-json` event stream. From then on diagnostics, thrown ones too, are reported as its events. */
  startJsonLog(): JsonLog;
  /** False under `-input=false`, `TF_INPUT=0` and in a `-json` event stream. */
  canAsk(): boolean;
  /** The line that was typed. Undefined at the end of input, or after an interrupt. */
  ask(question: Question): Promise<string | undefined>;
}

export interface Invocation<F extends Flags> {
  readonly flags: FlagValues<F>;
  /** What follows the flags. Their number has been checked against `operands`. */
  readonly operands: readonly string[];
  /** The flags in the order given, for those whose order matters. */
  readonly given: readonly GivenFlag[];
}

export interface Command<F extends Flags = Flags> {
  /** Paragraphs for `-help`. The one-line summary is in the command table. */
  readonly description: string;
  /** As the usage line shows them: `ADDRESS`, `[PLAN]` for an optional one, `ADDRESS...` or `[DIR...]` for several. */
  readonly operands?: readonly string[];
  /** Flags may come after the operands too. Terraform's own commands do not allow that. */
  readonly flagsMayFollow?: boolean;
  /** `-no-color` and `-help` are on every command. */
  readonly flags: F;
  /** Gives the exit status. A thrown `DiagnosticError` is reported, and the status is 1. */
  run(invocation: Invocation<F>, context: Context): Promise<number>;
}

export function defineCommand<const F extends Flags>(command: Command<F>): Command<F> {
  return command;
}
