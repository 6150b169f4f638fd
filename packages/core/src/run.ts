import { type Diagnostic, diagnosticsOf, error, hasErrors } from "@terrane/addrs";
import type { Config, InputValues, ResourceBlock } from "@terrane/configs";
import type { Value } from "@terrane/lang";
import type { State } from "@terrane/states";
import type { Environment } from "./api.ts";
import type { Blueprint, Draft } from "./build/draft.ts";
import { type Vertex, weigh } from "./build/vertex.ts";
import { CheckResults } from "./eval/check-results.ts";
import { Evaluator, type EvaluatorOptions, type Phase } from "./eval/evaluator.ts";
import { type Visitor, walk } from "./graph/walk.ts";
import { Leases } from "./instance/leases.ts";
import type { Hooks } from "./ports/hooks.ts";
import type { Provider, Reply } from "./ports/provider.ts";
import { ProviderPool } from "./providers/pool.ts";
import { loadSchemas } from "./providers/schemas.ts";
import { Watch } from "./watch.ts";

/** What the walks of one operation share. */
export interface Session extends Blueprint {
  readonly environment: Environment;
  readonly pool: ProviderPool;
}

/** Loads the schemas that an operation needs, does its work, and lets its providers go. Undefined after an early error. */
export async function inSession<T>(
  root: Config,
  state: State | undefined,
  environment: Environment,
  diagnostics: Diagnostic[],
  work: (session: Session) => Promise<T>,
): Promise<T | undefined> {
  const session = await openSession(root, state, environment, diagnostics);
  try {
    return session && (await work(session));
  } catch (thrown) {
    return void diagnostics.push(...diagnosticsOf(thrown));
  } finally {
    session?.pool.close();
  }
}

export async function openSession(
  root: Config,
  state: State | undefined,
  environment: Environment,
  diagnostics: Diagnostic[],
): Promise<Session | undefined> {
  const { providers, provisioners, signal } = environment;
  const schemas = await loadSchemas(root, state, providers, diagnostics);
  return hasErrors(diagnostics)
    ? undefined
    : { root, schemas, provisioners, environment, pool: new ProviderPool(providers, signal) };
}

export interface RunOptions extends Omit<EvaluatorOptions, "root" | "schemas" | "environment" | "pool"> {
  /** Without them, every root variable is unknown. */
  readonly inputs: InputValues | undefined;
  /** Whether `count` and `for_each` may be unknown. */
  readonly unknowns: "allow" | "refuse";
  /** Whether a provider may put a change off, and is left unconfigured if its configuration is not known. */
  readonly mayDefer?: boolean | undefined;
  /** How a failed precondition or postcondition counts. */
  readonly conditions: Diagnostic["severity"];
  /** What the plan that is being applied knew of the modules' outputs. */
  readonly knownOutputs?: ReadonlyMap<string, Value> | undefined;
}

/** What a vertex may use during one walk. */
export interface Run
  extends Session,
    Pick<RunOptions, "inputs" | "unknowns" | "mayDefer" | "conditions" | "knownOutputs"> {
  readonly phase: Phase;
  /** The state that the walk began with. */
  readonly state: State;
  readonly evaluator: Evaluator;
  readonly checks: CheckResults;
  readonly leases: Leases;
  /** The provider configurations that have to wait for a later plan, each with what it waits for. */
  readonly unconfigured: Map<string, string | undefined>;
  /** For each one that was configured despite unknown settings, what to add to the errors that it reports. */
  readonly caveats: Map<string, string>;
  readonly lastValidations: Map<
    ResourceBlock,
    { readonly provider: Provider; readonly config: Value; readonly reply: Promise<Reply> }
  >;
  readonly hooks: Hooks;
}

export function beginRun(session: Session, options: RunOptions): Run {
  const { inputs, unknowns, conditions, phase } = options;
  const hooks = session.environment.hooks ?? ((): void => {});
  const evaluator = new Evaluator({ ...session, ...options });
  return {
    ...session,
    inputs,
    unknowns,
    mayDefer: options.mayDefer,
    unconfigured: new Map(),
    caveats: new Map(),
    conditions,
    knownOutputs: options.knownOutputs,
    phase,
    state: options.state,
    hooks,
    evaluator,
    checks: new CheckResults(session.root),
    leases: new Leases(hooks),
    lastValidations: new Map(),
  };
}

/** Walks a graph to its end, and closes the ephemeral resources that were opened on the way. */
export async function finishRun(run: Run, { graph }: Draft, visit: Visitor<Vertex>): Promise<Diagnostic[]> {
  const { parallelism, signal, progress } = run.environment;
  const { phase, state } = run;
  const watch =
    progress && (phase === "plan" || phase === "apply") ? new Watch(graph, phase, state, progress) : undefined;
  const closing: Diagnostic[] = [];
  const diagnostics = await walk(graph, watch?.visitor(visit) ?? visit, { parallelism, signal, weigh }).finally(() => {
    watch?.end();
    return run.leases.closeAll(closing);
  });
  diagnostics.push(...closing);
  if (signal?.aborted && !hasErrors(diagnostics)) {
    diagnostics.push(
      error("Operation cancelled", "It was interrupted before it had finished. Run it again to do the rest."),
    );
  }
  return diagnostics;
}

/** A list without repeats. Validating and then planning, or each of many instances, can find the same thing. */
export function distinctDiagnostics(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const identify = ({ severity, summary, detail, subject, address }: Diagnostic): string =>
    JSON.stringify([severity, summary, detail, subject?.file.name, subject?.start, address]);
  return [...new Map(diagnostics.map((diagnostic) => [identify(diagnostic), diagnostic])).values()];
}
