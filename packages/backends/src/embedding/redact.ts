import type { Json, JsonOutput } from "@terrane/lang";
import {
  type JsonChange,
  type JsonModule,
  type JsonPlan,
  type JsonResourceChange,
  type JsonState,
  Secrets,
  secretsOfJsonPlan,
} from "@terrane/plans";

/**
 * A value with null for each part that a mask flags, and for each unmarked copy of a secret. A mask has its value's
 * shape, with `true` at those parts.
 */
function hide(value: Json, masks: readonly (Json | undefined)[], secrets: Secrets): Json {
  if (masks.includes(true)) return null;
  const part = (each: Json, key: string | number): Json => {
    const inner = masks.map((mask) =>
      mask instanceof Map ? mask.get(String(key)) : Array.isArray(mask) ? mask[Number(key)] : undefined,
    );
    return hide(each, inner, secrets);
  };
  if (Array.isArray(value)) return value.map(part);
  if (value instanceof Map) return new Map([...value].map(([key, each]) => [key, part(each, key)]));
  return secrets.areIn(value) ? null : value;
}

function redactChange(change: JsonChange, secrets: Secrets): JsonChange {
  const { before, after, importing } = change;
  // What is sensitive on one side alone may well be the same on the other.
  const masks = [change.before_sensitive, change.after_sensitive];
  return {
    ...change,
    before: hide(before, masks, secrets),
    after: after === undefined ? after : hide(after, masks, secrets),
    // The format has no masks for these.
    importing: importing && { unknown: importing.unknown },
    generated_config: undefined,
    before_identity: undefined,
    after_identity: undefined,
  };
}

/** The variables, the configuration and the whole states are left out: they hold secrets that no mask flags. */
export function redactPlan(plan: JsonPlan): JsonOutput {
  const { output_changes: outputs } = plan;
  const secrets = secretsOfJsonPlan(plan);
  const redactResource = (resource: JsonResourceChange): JsonResourceChange => ({
    ...resource,
    change: redactChange(resource.change, secrets),
  });
  return {
    format_version: plan.format_version,
    terraform_version: plan.terraform_version,
    resource_drift: plan.resource_drift?.map(redactResource),
    resource_changes: plan.resource_changes?.map(redactResource),
    deferred_changes: plan.deferred_changes?.map((each) => ({
      ...each,
      resource_change: redactResource(each.resource_change),
    })),
    output_changes: outputs && new Map([...outputs].map(([name, change]) => [name, redactChange(change, secrets)])),
    action_invocations: plan.action_invocations?.map((each) => ({
      ...each,
      config_values: each.config_values && hide(each.config_values, [each.config_sensitive], secrets),
    })),
    relevant_attributes: plan.relevant_attributes,
    checks: plan.checks,
    timestamp: plan.timestamp,
    applyable: plan.applyable,
    complete: plan.complete,
    errored: plan.errored,
  };
}

function addSecrets({ resources = [], child_modules: children = [] }: JsonModule, secrets: Secrets): void {
  for (const { values, sensitive_values: mask } of resources) secrets.add(values, mask);
  for (const child of children) addSecrets(child, secrets);
}

function redactModule(module: JsonModule, secrets: Secrets): JsonModule {
  return {
    ...module,
    resources: module.resources?.map((each) => ({
      ...each,
      values: each.values && hide(each.values, [each.sensitive_values], secrets),
      identity: undefined,
    })),
    child_modules: module.child_modules?.map((child) => redactModule(child, secrets)),
  };
}

export function redactState(state: JsonState): JsonState {
  if (!state.values) return state;
  const { outputs: all, root_module: root } = state.values;
  const outputs =
    all && new Map([...all].map(([name, each]) => [name, each.sensitive ? { ...each, value: null } : each]));
  const secrets = new Secrets();
  addSecrets(root, secrets);
  return { ...state, values: { outputs, root_module: redactModule(root, secrets) } };
}
