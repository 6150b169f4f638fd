import type { Config } from "@terrane/configs";
import { type JsonOutput, stringifyJson } from "@terrane/lang";
import { type ResourceChange as EngineChange, type Plan as EnginePlan, jsonPlan } from "@terrane/plans";
import { tallyPlan } from "../operations/tally.ts";
import { countsOf } from "./events.ts";
import { checkOptions, redactRules } from "./options.ts";
import { redactPlan } from "./redact.ts";
import type { JsonPlan, OutputChange, PlanSummary, RedactOptions, ResourceChange } from "./types.ts";
import { plainValue } from "./values.ts";

function plainChange(change: EngineChange, reason: string | undefined): ResourceChange {
  const { address, previousAddress, action, deposedKey, importing } = change;
  return {
    address: address.text,
    action: action === "create-then-delete" || action === "delete-then-create" ? "replace" : action,
    ...(reason && { reason }),
    ...(previousAddress && previousAddress.text !== address.text && { previousAddress: previousAddress.text }),
    ...(deposedKey && { deposedKey }),
    ...(importing && { importing: true }),
  };
}

export function outputChangesOf({ outputChanges }: Pick<EnginePlan, "outputChanges">): OutputChange[] {
  return outputChanges.flatMap(({ name, action, sensitive }) =>
    action === "no-op" ? [] : [{ name, action, sensitive }],
  );
}

export function summarise(plan: EnginePlan, config: Config | undefined): PlanSummary {
  function document(options: RedactOptions): JsonOutput {
    checkOptions("json", options, redactRules);
    return options.redact ? redactPlan(jsonPlan(plan, undefined)) : jsonPlan(plan, config);
  }
  return {
    mode: plan.mode,
    hasChanges: plan.applyable,
    complete: plan.complete,
    counts: countsOf(tallyPlan(plan)),
    changes: plan.resourceChanges
      // Dropping a data source changes nothing real.
      .filter(({ action, address }) => action !== "delete" || address.resource.mode === "managed")
      .map((change) => plainChange(change, change.reason))
      .filter(({ action, previousAddress, importing }) => action !== "no-op" || previousAddress || importing),
    outputChanges: outputChangesOf(plan),
    deferred: plan.deferredChanges.map(({ change, reason }) => plainChange(change, reason)),
    json: (options = {}) => plainValue(document(options)) as JsonPlan,
    jsonText: (options = {}) => stringifyJson(document(options)),
  };
}
