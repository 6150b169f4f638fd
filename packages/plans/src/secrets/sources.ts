import { type BlockSchema, type Config, impliedType, type Schemas, sensitivePaths } from "@terrane/configs";
import { CodecError, type Value } from "@terrane/lang";
import { type State, storedValue } from "@terrane/states";
import type { JsonPlanChanges } from "../json/plan.ts";
import { knownJson, sensitiveMask } from "../json/values.ts";
import type { Plan } from "../plan.ts";
import { actionSchema, resourceSchema } from "../schemas.ts";
import { Secrets } from "./secrets.ts";

// Of sensitive outputs, only strings count. One that holds a whole resource is sensitive for the sake of one attribute,
// which is marked where it stands.

function addObject(secrets: Secrets, value: Value, block: BlockSchema): void {
  if (value.deepMarks.sensitive || (value.kind !== "null" && sensitivePaths(block, value).length > 0))
    secrets.add(knownJson(value), sensitiveMask(value, block));
}

/** Data sources, which have no change once they are read, and whatever is marked in objects that the plan leaves out. */
function addStored(secrets: Secrets, state: State, schemas: Schemas): void {
  for (const { address, provider, instances } of state.resources()) {
    const { mode, type } = address.resource;
    const block = schemas.get(provider.provider.text)?.resources[mode].get(type)?.block;
    for (const { current } of instances.values()) {
      if (!block || !current || (mode !== "data" && current.sensitivePaths.length === 0)) continue;
      try {
        addObject(secrets, storedValue(current, impliedType(block)), block);
      } catch (thrown) {
        // It has an older schema, so no value in the plan comes from it as it is.
        if (!(thrown instanceof CodecError)) throw thrown;
      }
    }
  }
}

/** Adds all that is sensitive in a plan. The configuration says which variables are. */
export function secretsOfPlan(plan: Plan, config: Config | undefined, secrets: Secrets = new Secrets()): Secrets {
  const { schemas } = plan;
  for (const [name, value] of plan.variables)
    if (config?.module.variables.get(name)?.sensitive) secrets.add(knownJson(value), true);
  const changes = [...plan.resourceChanges, ...plan.drift, ...plan.deferredChanges.map(({ change }) => change)];
  for (const { address, provider, before, after, importing } of changes) {
    const { block } = resourceSchema(schemas, provider.provider, address.resource);
    for (const value of new Set([before, after])) addObject(secrets, value, block);
    if (importing?.id?.kind === "string" && importing.id.marks.sensitive) secrets.addText(importing.id.value);
  }
  for (const { address, provider, config } of plan.actionInvocations)
    addObject(secrets, config, actionSchema(schemas, provider.provider, address).block);
  for (const { before, after, sensitive } of plan.outputChanges)
    for (const value of [before, after]) if (value.kind === "string") secrets.add(value.value, sensitive);
  for (const state of [plan.previousRunState, plan.priorState]) addStored(secrets, state, schemas);
  return secrets;
}

/** For a plan of which there is only the JSON form, such as a remote one. */
export function secretsOfJsonPlan(plan: JsonPlanChanges): Secrets {
  const secrets = new Secrets();
  const deferred = (plan.deferred_changes ?? []).map(({ resource_change }) => resource_change);
  for (const { change } of [...(plan.resource_changes ?? []), ...(plan.resource_drift ?? []), ...deferred]) {
    secrets.add(change.before, change.before_sensitive);
    secrets.add(change.after, change.after_sensitive);
  }
  for (const action of plan.action_invocations ?? []) secrets.add(action.config_values, action.config_sensitive);
  for (const { before, after, before_sensitive, after_sensitive } of plan.output_changes?.values() ?? []) {
    if (typeof before === "string") secrets.add(before, before_sensitive);
    if (typeof after === "string") secrets.add(after, after_sensitive);
  }
  return secrets;
}
