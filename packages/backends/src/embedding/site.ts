import { setMaxListeners } from "node:events";
import { type Diagnostic, DiagnosticError, diagnosticsOf, error, hasErrors } from "@terrane/addrs";
import type { VariableArgument } from "@terrane/configs";
import type { Value } from "@terrane/lang";
import { CleanupStack } from "../operations/cleanup.ts";
import type { Runtime } from "../operations/runtime.ts";
import type { WorkingDirectory } from "../storage/storage.ts";
import { failure, plainDiagnostics } from "./diagnostics.ts";
import type { Emit } from "./events.ts";
import type { CallOptions, Result, ValidateResult, WorkspaceEvent, WorkspaceOptions } from "./types.ts";
import { engineValue } from "./values.ts";
import { workingDirectoryOf } from "./working-directory.ts";

/** What one call has to itself. */
export interface Call {
  readonly runtime: Runtime;
  readonly emit: Emit;
  /** An error among them fails the call, once it has released what it holds. */
  record(diagnostics: readonly Diagnostic[]): void;
  /** Runs code of the caller's. If that throws, the call winds up safely and then throws the same. */
  guard<T>(callback: () => T | Promise<T>): Promise<T | undefined>;
}

export const interrupted: Diagnostic = error("Interrupted", "The call was aborted before it changed anything.");

/** A folder and an environment, fixed when it is made, that stand in for those of the process. */
export class Site {
  readonly dir: string;
  /** The variables that hold for every call. */
  readonly variables: readonly VariableArgument[];
  readonly #working: WorkingDirectory;
  readonly #shared: Pick<CallOptions, "onEvent" | "signal">;

  constructor(dir: unknown, options: WorkspaceOptions) {
    this.#working = workingDirectoryOf(dir, options);
    this.dir = this.#working.dir;
    this.variables = variableArguments(options);
    this.#shared = { onEvent: options.onEvent, signal: options.signal };
  }

  /** `work` gives nothing only after it has recorded an error. */
  async call<T>(options: CallOptions, work: (call: Call) => Promise<T | undefined>): Promise<[T, Result]> {
    const own = new AbortController();
    const signal = AbortSignal.any([own.signal, this.#shared.signal, options.signal].filter((each) => !!each));
    // Each provisioner under way listens to it, and Node would print a warning at the eleventh.
    setMaxListeners(0, signal);
    if (signal.aborted) throw failure([interrupted], signal);

    const [diagnostics, cleanup]: [Diagnostic[], CleanupStack] = [[], new CleanupStack()];
    const faults: unknown[] = [];
    let isSettled = false;
    const record = (found: readonly Diagnostic[]): void => {
      for (const each of found) diagnostics.push(each);
    };
    const guard = async <Answer>(callback: () => Answer | Promise<Answer>): Promise<Answer | undefined> => {
      try {
        return await callback();
      } catch (thrown) {
        // Too late to fail the call, it is the caller's own unhandled rejection.
        if (isSettled) throw thrown;
        faults.push(thrown);
        own.abort();
        return undefined;
      }
    };
    // An async listener is not waited for, but its rejection must not end the process in the middle of an apply.
    const emit = (event: WorkspaceEvent): void => {
      for (const { onEvent } of [this.#shared, options]) {
        if (onEvent && faults.length === 0) void guard(() => onEvent(event));
      }
    };
    const report: Runtime["report"] = (found) => record(found.map((each) => ({ ...each, severity: "warning" })));
    const runtime = { ...this.#working, originalDir: this.dir, signal, cleanup, report };

    let result: T | undefined;
    try {
      result = await work({ runtime, emit, record, guard });
    } catch (thrown) {
      record(diagnosticsOf(thrown));
    } finally {
      record(await cleanup.unwind());
      isSettled = true;
    }
    if (faults.length > 0 || hasErrors(diagnostics)) throw failure(diagnostics, signal, faults);
    if (result === undefined) throw new Error("A call failed without saying why.");
    return [result, { diagnostics: plainDiagnostics(diagnostics) }];
  }

  /** A call whose errors are its answer. */
  async validate(options: CallOptions, check: (runtime: Runtime) => Promise<Diagnostic[]>): Promise<ValidateResult> {
    const [found, { diagnostics }] = await this.call(options, async ({ runtime }) => {
      const problems = await check(runtime);
      if (runtime.signal.aborted) throw new DiagnosticError(interrupted);
      return problems;
    });
    return { valid: !hasErrors(found), diagnostics: [...diagnostics, ...plainDiagnostics(found)] };
  }
}

/** A value with its warnings. It is the same object, since a plan is known by its identity. */
export function merged<T extends object>([value, result]: readonly [T, Result]): T & Result {
  return Object.assign(value, result);
}

/** Values that are settled, which no file is read for again. */
export function settledArguments(values: Iterable<readonly [string, Value]>): VariableArgument[] {
  return Array.from(values, ([name, value]) => ({ kind: "value", name, value }));
}

/** In the order in which they outrank each other. */
export function variableArguments({ varFiles = [], variables = {} }: CallOptions): VariableArgument[] {
  const given = Object.entries(variables).filter(([, value]) => value !== undefined);
  return [
    ...varFiles.map((path) => ({ kind: "file", path }) as const),
    ...settledArguments(given.map(([name, value]) => [name, engineValue(value, `var.${name}`)])),
  ];
}
