import type { Json, JsonOutput } from "@terrane/lang";
import type { JsonChange, JsonModule, JsonPlan, JsonResourceChange, JsonState } from "@terrane/plans";

/** Null in place of each part that a mask flags. A mask has the shape of its value, with `true` at those parts. */
function hide(value: Json, masks: readonly (Json | undefined)[]): Json {
  if (masks.includes(true)) return null;
  const within = (key: string | number): (Json | undefined)[] =>
    masks.map((mask) =>
      mask instanceof Map ? mask.get(String(key)) : Array.isArray(mask) ? mask[Number(key)] : undefined,
    );
  if (Array.isArray(value)) return value.map((each, i) => hide(each, within(i)));
  return value instanceof Map ? new Map([...value].map(([key, each]) => [key, hide(each, within(key))])) : value;
}

function redactChange(change: JsonChange): JsonChange {
  const { before, after, importing } = change;
  // What is sensitive on one side alone may well be the same on the other.
  const masks = [change.before_sensitive, change.after_sensitive];
  return {
    ...change,
    before: hide(before, masks),
    after: after && hide(after, masks),
    // The format has no masks for these.
    importing: importing && { unknown: importing.unknown },
    generated_config: undefined,
    before_identity: undefined,
    after_identity: undefined,
  };
}

function redactResource(resource: JsonResourceChange): JsonResourceChange {
  return { ...resource, change: redactChange(resource.change) };
}

/** The variables, the configuration and the whole states are left out: they hold secrets that no mask flags. */
export function redactPlan(plan: JsonPlan): JsonOutput {
  const { output_changes: outputs } = plan;
  return {
    format_version: plan.format_version,
    terraform_version: plan.terraform_version,
    resource_drift: plan.resource_drift?.map(redactResource),
    resource_changes: plan.resource_changes?.map(redactResource),
    deferred_changes: plan.deferred_changes?.map((each) => ({
      ...each,
      resource_change: redactResource(each.resource_change),
    })),
    output_changes: outputs && new Map([...outputs].map(([name, change]) => [name, redactChange(change)])),
    action_invocations: plan.action_invocations?.map((each) => ({
      ...each,
      config_values: each.config_values && hide(each.config_values, [each.config_sensitive]),
    })),
    relevant_attributes: plan.relevant_attributes,
    checks: plan.checks,
    timestamp: plan.timestamp,
    applyable: plan.applyable,
    complete: plan.complete,
    errored: plan.errored,
  };
}

function redactModule(module: JsonModule): JsonModule {
  return {
    ...module,
    resources: module.resources?.map((each) => ({
      ...each,
      values: each.values && hide(each.values, [each.sensitive_values]),
      identity: undefined,
    })),
    child_modules: module.child_modules?.map(redactModule),
  };
}

export function redactState(state: JsonState): JsonState {
  if (!state.values) return state;
  const { outputs: all, root_module: root } = state.values;
  const outputs =
    all && new Map([...all].map(([name, each]) => [name, each.sensitive ? { ...each, value: null } : each]));
  return { ...state, values: { outputs, root_module: redactModule(root) } };
}
