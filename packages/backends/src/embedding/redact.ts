import type { Json, JsonOutput } from "@terrane/lang";
import type { JsonChange, JsonModule, JsonPlan, JsonResourceChange, JsonState } from "@terrane/plans";

type Masks = readonly (Json | undefined)[];

/** A shorter text is as likely to recur by chance. */
const shortestSecret = 4;

/** Replaces each part that a mask flags, and each other leaf. A mask has its value's shape, with `true` at those parts. */
function replace(value: Json, masks: Masks, flagged: (part: Json) => Json, leaf: (part: Json) => Json): Json {
  if (masks.includes(true)) return flagged(value);
  const part = (each: Json, key: string | number): Json => {
    const inner = masks.map((mask) =>
      mask instanceof Map ? mask.get(String(key)) : Array.isArray(mask) ? mask[Number(key)] : undefined,
    );
    return replace(each, inner, flagged, leaf);
  };
  if (Array.isArray(value)) return value.map(part);
  return value instanceof Map ? new Map([...value].map(([key, each]) => [key, part(each, key)])) : leaf(value);
}

function leavesOf(value: Json): Json[] {
  if (value instanceof Map) return [...value.values()].flatMap(leavesOf);
  return Array.isArray(value) ? value.flatMap(leavesOf) : [value];
}

/**
 * The versions of one object, with null for each part that is flagged and for each copy of a text in such a part. A
 * provider may repeat an argument in an attribute that nothing marks, as `terraform_data` does in `output`.
 */
function hide(versions: readonly (Json | undefined)[], masks: Masks): (Json | undefined)[] {
  const secrets = new Set<Json>();
  const learn = (part: Json): null => {
    for (const each of leavesOf(part)) if (typeof each === "string" && each.length >= shortestSecret) secrets.add(each);
    return null;
  };
  const unlessSecret = (part: Json): Json => (secrets.has(part) ? null : part);
  const pass = (value: Json | undefined): Json | undefined =>
    value === undefined ? value : replace(value, masks, learn, unlessSecret);
  // The first pass learns the secrets, and the second finds the copies that came before them.
  const once = versions.map(pass);
  return secrets.size > 0 ? once.map(pass) : once;
}

function redactChange(change: JsonChange): JsonChange {
  const { importing } = change;
  // What is sensitive on one side alone may well be the same on the other.
  const [before = null, after] = hide([change.before, change.after], [change.before_sensitive, change.after_sensitive]);
  return {
    ...change,
    before,
    after,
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
      config_values: hide([each.config_values], [each.config_sensitive])[0],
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
      values: hide([each.values], [each.sensitive_values])[0],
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
