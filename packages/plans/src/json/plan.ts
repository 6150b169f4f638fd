import { type Config, terraformVersion } from "@terrane/configs";
import type { Json, Value } from "@terrane/lang";
import type { ActionInvocation, ResourceChange } from "../changes.ts";
import type { Plan } from "../plan.ts";
import {
  type JsonActionInvocation,
  type JsonChange,
  type JsonDeferredChange,
  type JsonRelevantAttribute,
  type JsonResourceChange,
  jsonActionInvocation,
  jsonDeferredChange,
  jsonOutputChange,
  jsonRelevantAttribute,
  jsonResourceChange,
  jsonResourceChanges,
} from "./changes.ts";
import { type JsonCheck, jsonChecks } from "./checks.ts";
import { type JsonConfiguration, jsonConfiguration } from "./configuration.ts";
import type { JsonValues } from "./modules.ts";
import { plannedValues } from "./planned-values.ts";
import { type JsonState, jsonState } from "./state.ts";
import { knownJson, membersOf, unlessEmpty } from "./values.ts";

/** The sections of a JSON plan that say what will change, and all that a diff is drawn from. */
export type JsonPlanChanges = {
  readonly resource_drift?: readonly JsonResourceChange[] | undefined;
  readonly resource_changes?: readonly JsonResourceChange[] | undefined;
  readonly deferred_changes?: readonly JsonDeferredChange[] | undefined;
  /** The names of the root outputs that wait for those. */
  readonly deferred_outputs?: readonly string[] | undefined;
  readonly output_changes?: ReadonlyMap<string, JsonChange> | undefined;
  readonly action_invocations?: readonly JsonActionInvocation[] | undefined;
  readonly relevant_attributes?: readonly JsonRelevantAttribute[] | undefined;
  readonly applyable: boolean;
  readonly complete: boolean;
  readonly errored: boolean;
};

export type JsonPlan = JsonPlanChanges & {
  readonly format_version: string;
  readonly terraform_version: string;
  readonly variables?: ReadonlyMap<string, { readonly value: Json }> | undefined;
  readonly planned_values: JsonValues;
  readonly prior_state?: JsonState | undefined;
  readonly configuration?: JsonConfiguration | undefined;
  readonly checks?: readonly JsonCheck[] | undefined;
  readonly timestamp: string;
};

/** What `show -json` prints for a plan. */
export function jsonPlan(plan: Plan, config: Config | undefined): JsonPlan {
  const { priorState: state, schemas } = plan;
  return {
    format_version: "1.2",
    terraform_version: terraformVersion,
    variables: membersOf(variableValues(plan, config), (value) => ({ value: knownJson(value) })),
    planned_values: plannedValues(plan),
    ...jsonPlanChanges(plan),
    prior_state: state.isEmpty ? undefined : { ...jsonState({ state, terraformVersion }, schemas), checks: undefined },
    configuration: config && jsonConfiguration(config, schemas),
    checks: unlessEmpty(jsonChecks(plan.checkResults ?? [])),
    timestamp: plan.timestamp,
  };
}

/** `parts` stands in for those of the plan, so that a caller pays only for the changes that it wants. */
export function jsonPlanChanges(
  plan: Plan,
  parts: Pick<Plan, "resourceChanges" | "drift" | "relevantAttributes"> = plan,
): JsonPlanChanges {
  const convert = (change: ResourceChange): JsonResourceChange => jsonResourceChange(change, plan.schemas);
  // A move alone is drift only where nothing else would show it.
  const drift = plan.mode === "refresh-only" ? parts.drift : parts.drift.filter(({ action }) => action !== "no-op");
  return {
    resource_drift: unlessEmpty(drift.map(convert)),
    resource_changes: unlessEmpty([...jsonResourceChanges(parts.resourceChanges, plan.schemas)]),
    deferred_changes: unlessEmpty(plan.deferredChanges.map((each) => jsonDeferredChange(each, plan.schemas))),
    deferred_outputs: unlessEmpty(plan.deferredOutputs?.map(({ name }) => name) ?? []),
    output_changes: membersOf(
      plan.outputChanges.map((change) => [change.name, change] as const),
      jsonOutputChange,
    ),
    action_invocations: unlessEmpty(
      plan.actionInvocations.toSorted(asWritten).map((each) => jsonActionInvocation(each, plan.schemas)),
    ),
    relevant_attributes: unlessEmpty(parts.relevantAttributes.map(jsonRelevantAttribute)),
    applyable: plan.applyable,
    complete: plan.complete,
    errored: plan.errored,
  };
}

function asWritten({ trigger: a }: ActionInvocation, { trigger: b }: ActionInvocation): number {
  if (a.kind === "invoke" || b.kind === "invoke") return 0;
  return a.triggerIndex - b.triggerIndex || a.actionIndex - b.actionIndex;
}

/** A plan holds no ephemeral variable, but such a variable's default is no secret: it is in the configuration. */
function variableValues({ variables }: Plan, config: Config | undefined): Map<string, Value> {
  const values = new Map(variables);
  for (const { name, default: fallback } of config?.module.variables.values() ?? []) {
    if (fallback && !values.has(name)) values.set(name, fallback);
  }
  return values;
}
