import type { RemotePlan } from "@terrane/backends";
import type { Config } from "@terrane/configs";
import { jsonPlanChanges, type Plan, secretsOfJsonPlan, secretsOfPlan } from "@terrane/plans";
import type { Note } from "./notes.ts";
import type { Subject } from "./review.ts";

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
  const secrets = secretsOfPlan(plan, config);
  const failedChecks = (plan.checkResults ?? [])
    .flatMap(({ objects = [] }) => objects)
    .filter(({ status }) => status === "fail" || status === "error")
    .map(({ address, failureMessages }) => ({ address, messages: failureMessages }));
  return { changes, mode: plan.mode, schemas: plan.schemas, secrets, failedChecks, narrowing: narrowingOf(plan) };
}

export function remoteSubject(plan: RemotePlan): Subject {
  return { ...plan, secrets: secretsOfJsonPlan(plan.changes), failedChecks: [], narrowing: [] };
}
