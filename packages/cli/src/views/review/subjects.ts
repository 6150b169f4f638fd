import type { RemotePlan } from "@terrane/backends";
import type { Config } from "@terrane/configs";
import { type JsonPlanChanges, jsonInstance, jsonPlanChanges, type Plan } from "@terrane/plans";
import { jsonValue } from "../json-values.ts";
import type { Note } from "./notes.ts";
import type { Subject } from "./review.ts";
import { Secrets } from "./secrets.ts";

function secretsIn(changes: JsonPlanChanges): Secrets {
  const secrets = new Secrets();
  const deferred = (changes.deferred_changes ?? []).map(({ resource_change }) => resource_change);
  for (const { change } of [...(changes.resource_changes ?? []), ...(changes.resource_drift ?? []), ...deferred]) {
    secrets.add(change.before, change.before_sensitive);
    secrets.add(change.after, change.after_sensitive);
  }
  for (const action of changes.action_invocations ?? []) secrets.add(action.config_values, action.config_sensitive);
  // An output that holds a whole resource is sensitive for the sake of one attribute, which is marked where it stands.
  for (const { before, after, before_sensitive, after_sensitive } of changes.output_changes?.values() ?? []) {
    if (typeof before === "string") secrets.add(before, before_sensitive);
    if (typeof after === "string") secrets.add(after, after_sensitive);
  }
  return secrets;
}

/** Those that only a plan file knows of: in variables, import ids and data sources that have been read. */
function addSavedSecrets(secrets: Secrets, plan: Plan, config: Config | undefined): void {
  for (const [name, value] of plan.variables) {
    if (config?.module.variables.get(name)?.sensitive) secrets.add(jsonValue(value), true);
  }
  for (const { importing } of plan.resourceChanges) {
    if (importing?.id?.kind === "string" && importing.id.marks.sensitive) secrets.addText(importing.id.value);
  }
  for (const instance of plan.priorState.sortedInstances()) {
    if (instance.address.resource.mode !== "data") continue;
    for (const { values, sensitive_values } of jsonInstance(instance, plan.schemas))
      secrets.add(values, sensitive_values);
  }
}

function narrowingOf({ targets, excludes }: Plan): Note[] {
  return [
    { text: "This plan is partial: it covers only what -target named:", names: targets.map(({ text }) => text) },
    { text: "This plan is partial: it leaves out what -exclude named:", names: excludes.map(({ text }) => text) },
  ].filter(({ names }) => names.length > 0);
}

export function savedSubject(plan: Plan, config: Config | undefined): Subject {
  const changes = jsonPlanChanges(plan, {
    resourceChanges: plan.resourceChanges,
    drift: plan.drift,
    relevantAttributes: [],
  });
  const secrets = secretsIn(changes);
  addSavedSecrets(secrets, plan, config);
  const failedChecks = (plan.checkResults ?? [])
    .flatMap(({ objects = [] }) => objects)
    .filter(({ status }) => status === "fail" || status === "error")
    .map(({ address, failureMessages }) => ({ address, messages: failureMessages }));
  return { changes, mode: plan.mode, schemas: plan.schemas, secrets, failedChecks, narrowing: narrowingOf(plan) };
}

export function remoteSubject(plan: RemotePlan): Subject {
  return { ...plan, secrets: secretsIn(plan.changes), failedChecks: [], narrowing: [] };
}
