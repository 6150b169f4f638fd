import { type Diagnostic, hasErrors } from "@terrane/addrs";
import { type Config, checkReference, type InputValues } from "@terrane/configs";
import {
  dynamicUnknown,
  type Expression,
  evaluate,
  type FunctionDefinition,
  freeTraversals,
  type Value,
  withoutDeprecations,
} from "@terrane/lang";
import type { State } from "@terrane/states";
import type { Environment } from "../api.ts";
import { evalGraph } from "../build/builders.ts";
import type { ResourceVertex } from "../build/vertex.ts";
import { visitValue } from "../eval/named-values.ts";
import { referenceOf } from "../eval/reference.ts";
import { beginPlanning, findChanges } from "../plan/plan.ts";
import { adoptState } from "../providers/adopt.ts";
import { beginRun, distinctDiagnostics, finishRun, openSession, type Run, type Session } from "../run.ts";
import { anyObject } from "../validate/resource.ts";

export interface ConsoleOptions {
  readonly variables?: InputValues | undefined;
  /** Gives resources the values that a plan predicts, in place of those in the state. */
  readonly plan?: boolean | undefined;
}

/** Evaluates expressions as if they stood in the root module. */
export interface Console {
  /** What went wrong in evaluating the configuration. Whatever that affects is unknown. */
  readonly diagnostics: readonly Diagnostic[];
  evaluate(
    expression: Expression,
    diagnostics: Diagnostic[],
    extraFunctions?: ReadonlyMap<string, FunctionDefinition>,
  ): Promise<Value>;
  /** What an expression can name, for completion. */
  names(): string[];
  close(): void;
}

export async function openConsole(
  config: Config,
  stored: State,
  options: ConsoleOptions,
  environment: Environment,
): Promise<Console> {
  const diagnostics: Diagnostic[] = [];
  const state = adoptState(config, stored);
  const session = await openSession(config, state, environment, diagnostics);
  const planned =
    session && options.plan
      ? await findChanges(beginPlanning(session, options), state, options, diagnostics)
      : undefined;
  const run =
    planned?.run ?? (session && (await walkStored(session, state, options.variables ?? new Map(), diagnostics)));
  const { variables, locals, moduleCalls, resources } = config.module;
  const prefixed = (prefix: string, names: ReadonlyMap<string, unknown>): string[] =>
    Array.from(names.keys(), (name) => prefix + name);
  return {
    diagnostics: distinctDiagnostics(diagnostics),
    evaluate: async (expression, found, extraFunctions) =>
      run ? evaluateIn(run, expression, extraFunctions, found) : dynamicUnknown,
    names: () => [
      ...prefixed("var.", variables),
      ...prefixed("local.", locals),
      ...prefixed("module.", moduleCalls),
      ...resources.keys(),
      ...(run?.evaluator.scope(run.evaluator.root).functions.names() ?? []),
    ],
    close: () => session?.pool.close(),
  };
}

/** A resource that the state does not have has yet to be made, so its attributes, or even its instances, are unknown. */
export function assumeStored({ evaluator, schemas }: Run, { config, block }: ResourceVertex): undefined {
  const schema = schemas.get(block.provider.text)?.resources[block.address.mode].get(block.address.type);
  for (const frame of evaluator.framesOf(config)) {
    const values = evaluator.valuesOf(frame, block);
    if (!values.isEmpty) continue;
    if (schema && !block.repetition && !block.enabled) values.set(undefined, anyObject(block, schema));
    else values.setUnknown();
  }
}

async function walkStored(
  session: Session,
  state: State,
  inputs: InputValues,
  diagnostics: Diagnostic[],
): Promise<Run> {
  const run = beginRun(session, { phase: "console", state, inputs, unknowns: "allow", conditions: "warning" });
  const draft = evalGraph(session, {}, diagnostics);
  if (draft) {
    diagnostics.push(
      ...(await finishRun(run, draft, (vertex, found) =>
        vertex.kind === "resource" ? assumeStored(run, vertex) : visitValue(run, vertex, found),
      )),
    );
  }
  return run;
}

async function evaluateIn(
  { evaluator, root, schemas }: Run,
  expression: Expression,
  extra: ReadonlyMap<string, FunctionDefinition> | undefined,
  diagnostics: Diagnostic[],
): Promise<Value> {
  const before = diagnostics.length;
  for (const traversal of freeTraversals(expression)) {
    const reference = referenceOf(traversal, diagnostics);
    if (reference) checkReference(reference, { config: root, schemas }, diagnostics);
  }
  if (hasErrors(diagnostics, before)) return dynamicUnknown;
  const { resolve, functions } = evaluator.scope(evaluator.root);
  const scope = {
    resolve,
    functions: { get: (name: string) => extra?.get(name) ?? functions.get(name), names: () => functions.names() },
  };
  return withoutDeprecations(await evaluator.settle(diagnostics, () => evaluate(expression, scope, diagnostics)));
}
