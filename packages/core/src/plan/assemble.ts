import { compareResourceInstances, compareText, textWithin } from "@terrane/addrs";
import { allConfigs, type Changed, contributingAttributes } from "@terrane/configs";
import { isMapping, type Value, valuesIdentical } from "@terrane/lang";
import {
  type ActionInvocation,
  hasDeferrals,
  isPartial,
  type Plan,
  type PlanMode,
  type ResourceChange,
} from "@terrane/plans";
import type { State } from "@terrane/states";
import type { PlanOptions } from "../api.ts";
import type { Run } from "../run.ts";
import type { PlanLedger } from "./ledger.ts";
import type { Selected } from "./options.ts";
import type { PlanSession } from "./walks.ts";

function variablesOf({ root, inputs }: PlanSession): Pick<Plan, "variables" | "applyTimeVariables"> {
  const variables = new Map<string, Value>();
  const applyTimeVariables: string[] = [];
  for (const [name, block] of root.module.variables) {
    const given = inputs.get(name)?.value;
    const value = given ?? block.default;
    if (!block.ephemeral && value) variables.set(name, value);
    if (block.ephemeral && given && given.kind !== "null") applyTimeVariables.push(name);
  }
  return { variables, applyTimeVariables };
}

/** By what triggers them; those of one instance stay in the order in which they run. */
function compareInvocations(a: ActionInvocation, b: ActionInvocation): number {
  if (a.trigger.kind === "lifecycle" && b.trigger.kind === "lifecycle")
    return compareResourceInstances(a.trigger.resource, b.trigger.resource);
  return compareText(a.address.text, b.address.text);
}

function doesSomething({ action, previousAddress, importing }: ResourceChange): boolean {
  return action !== "no-op" || previousAddress !== undefined || importing !== undefined;
}

function sameOutputs({ outputs: a }: State, { outputs: b }: State): boolean {
  return (
    a.size === b.size &&
    [...a].every(([name, { value, sensitive }]) => {
      const other = b.get(name);
      return other !== undefined && other.sensitive === sensitive && valuesIdentical(other.value, value);
    })
  );
}

export interface Findings {
  readonly run: Run;
  readonly selected: Selected;
  /** Only where they were asked for. */
  readonly suggestedMoves?: Plan["suggestedMoves"];
  readonly ledger: PlanLedger;
  /** Another ledger only in a destroy plan, which refreshes in a walk of its own. */
  readonly refreshed: PlanLedger;
  readonly errored: boolean;
}

function knownOutputs({ root, evaluator }: Run): Map<string, Value> {
  const known = new Map<string, Value>();
  for (const { address, value: outputs } of allConfigs(root).flatMap((config) => evaluator.framesOf(config))) {
    for (const [name, value] of isMapping(outputs) ? outputs.entries : []) {
      if (value.whollyKnown && !value.deepMarks.ephemeral) known.set(textWithin(address, `output.${name}`), value);
    }
  }
  return known;
}

/** A module's outputs are not kept in the state, so each that is not null counts as new in every plan. */
function moduleOutputs({ root, evaluator }: Run): Changed[] {
  const frames = allConfigs(root)
    .slice(1)
    .flatMap((config) => evaluator.framesOf(config));
  return frames.flatMap(({ address: module, outputs }) =>
    [...outputs].flatMap(([output, { kind, marks }]) => (kind === "null" || marks.ephemeral ? [] : { output, module })),
  );
}

export function assemblePlan(
  session: PlanSession,
  options: PlanOptions,
  { run, selected, suggestedMoves, ledger, refreshed, errored }: Findings,
): Plan {
  const [{ targets, excludes, forceReplace }, { invoke = [] }] = [selected, options];
  const mode: PlanMode = invoke.length > 0 ? "refresh-only" : (options.mode ?? "normal");
  const { resourceChanges, outputChanges, deferredChanges, deferredOutputs, drift, prior: priorState } = ledger;
  const actionInvocations = ledger.invocations.toSorted(compareInvocations);
  const changedOutputs = outputChanges.filter(({ action }) => action !== "no-op");
  const changed = [
    ...resourceChanges.flatMap(({ action, address }) => (action === "no-op" ? [] : address)),
    ...changedOutputs.map(({ name }) => ({ output: name })),
  ];
  // Terraform counts each reading of a data source as news to record, whatever it found.
  const reads =
    mode === "refresh-only" && [...priorState.resources()].some(({ address }) => address.resource.mode === "data");
  const refreshes = ledger.refreshedSomething || reads || !sameOutputs(refreshed.previous, priorState);
  const acts = actionInvocations.length + changedOutputs.length > 0 || resourceChanges.some(doesSomething);
  priorState.checkResults = run.checks.results();
  let relevant: Plan["relevantAttributes"] | undefined;
  return {
    mode,
    timestamp: session.planTimestamp,
    ...variablesOf(session),
    targets,
    excludes,
    forceReplace,
    invoke,
    resourceChanges,
    outputChanges,
    knownOutputs: mode === "normal" ? knownOutputs(run) : undefined,
    deferredChanges,
    deferredOutputs,
    suggestedMoves,
    actionInvocations,
    drift,
    // Only drift and the JSON plan need it.
    get relevantAttributes() {
      relevant ??= contributingAttributes(session.root, session.schemas, [...changed, ...moduleOutputs(run)]);
      return relevant;
    },
    checkResults: priorState.checkResults,
    functionResults: session.functionResults,
    previousRunState: refreshed.previous,
    priorState,
    schemas: session.schemas,
    errored,
    applyable: !errored && (mode === "refresh-only" ? refreshes || actionInvocations.length > 0 : acts),
    complete: !errored && !isPartial({ targets, excludes }) && !hasDeferrals({ deferredChanges, deferredOutputs }),
  };
}
