import { setMaxListeners } from "node:events";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Diagnostic, DiagnosticError, diagnosticsOf, error, hasErrors, quote } from "@terrane/addrs";
import type { VariableArgument } from "@terrane/configs";
import { CleanupStack } from "../operations/cleanup.ts";
import type { Runtime } from "../operations/runtime.ts";
import { checkWorkspaceName } from "../setup/workspaces.ts";
import type { WorkingDirectory } from "../storage/storage.ts";
import { failure, invalidArgument, plainDiagnostics } from "./diagnostics.ts";
import { TerraneError } from "./error.ts";
import type { Emit } from "./events.ts";
import type { CallOptions, Result, ValidateResult, WorkspaceEvent, WorkspaceOptions } from "./types.ts";
import { engineValue } from "./values.ts";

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
    this.dir = existingFolder(dir);
    this.variables = variableArguments(options);
    const env = environmentOf(options);
    this.#working = { dir: this.dir, dataDir: resolve(this.dir, env.TF_DATA_DIR || ".terraform"), env };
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
    const callersFaults: unknown[] = [];
    const record = (found: readonly Diagnostic[]): void => {
      for (const each of found) diagnostics.push(each);
    };
    const blame = (thrown: unknown): undefined => {
      callersFaults.push(thrown);
      own.abort();
    };
    const guard = async <Answer>(callback: () => Answer | Promise<Answer>): Promise<Answer | undefined> => {
      try {
        return await callback();
      } catch (thrown) {
        return blame(thrown);
      }
    };
    const emit = (event: WorkspaceEvent): void => {
      for (const { onEvent } of [this.#shared, options]) {
        try {
          if (callersFaults.length === 0) onEvent?.(event);
        } catch (thrown) {
          blame(thrown);
        }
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
    }
    if (callersFaults.length > 0) throw callersFaults[0];
    if (hasErrors(diagnostics)) throw failure(diagnostics, signal);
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

/** In the order in which they outrank each other. */
export function variableArguments({ varFiles = [], variables = {} }: CallOptions): VariableArgument[] {
  const given = Object.entries(variables).filter(([, value]) => value !== undefined);
  return [
    ...varFiles.map((path) => ({ kind: "file", path }) as const),
    ...given.map(([name, value]) => ({ kind: "value", name, value: engineValue(value, `var.${name}`) }) as const),
  ];
}

function existingFolder(given: unknown): string {
  const path = given instanceof URL && given.protocol === "file:" ? fileURLToPath(given) : given;
  if (typeof path !== "string" || path === "") throw invalidArgument("Name a folder, by a path or a file: URL.");
  const dir = resolve(path);
  try {
    if (statSync(dir).isDirectory()) return dir;
  } catch (thrown) {
    const { code } = thrown as NodeJS.ErrnoException;
    throw invalidArgument(`${quote(dir)} ${code === "ENOENT" ? "does not exist" : `cannot be opened (${code})`}.`);
  }
  throw invalidArgument(`${quote(dir)} is not a folder.`);
}

function environmentOf({ env, inheritEnv = true, workspace }: WorkspaceOptions): WorkingDirectory["env"] {
  const all = { ...(inheritEnv && process.env), ...env };
  try {
    if (workspace !== undefined) all.TF_WORKSPACE = checkWorkspaceName(workspace);
  } catch (thrown) {
    throw new TerraneError("INVALID_ARGUMENT", plainDiagnostics(diagnosticsOf(thrown)));
  }
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}
