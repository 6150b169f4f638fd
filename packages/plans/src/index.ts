export {
  type ActionInvocation,
  type ChangeAction,
  type ChangeReason,
  type DeferralReason,
  type DeferredChange,
  deferredAddress,
  type Importing,
  type InvocationTrigger,
  isReplace,
  type OutputChange,
  type ResourceChange,
} from "./changes.ts";
export { decodePlanFile, encodePlanFile, looksLikePlanFile, type PlanFile } from "./file/plan-file.ts";
export {
  actionOf,
  type JsonActionInvocation,
  type JsonChange,
  type JsonPath,
  type JsonResourceChange,
  jsonResourceChanges,
} from "./json/changes.ts";
export type { JsonInstanceName, JsonModule, JsonResource } from "./json/modules.ts";
export { type JsonPlan, type JsonPlanChanges, jsonPlan, jsonPlanChanges } from "./json/plan.ts";
export { type JsonProviderSchemas, jsonProviderSchemas } from "./json/provider-schemas.ts";
export { type JsonState, jsonInstance, jsonState } from "./json/state.ts";
export {
  hasDeferrals,
  isPartial,
  type Plan,
  type PlanMode,
  type RelevantAttribute,
  type SuggestedMove,
} from "./plan.ts";
export { refusalToApply } from "./rules/applicable.ts";
export { compatibilityProblems } from "./rules/compatible.ts";
export { ignoreAllChanges, ignoreChanges, ignoredParts } from "./rules/ignore-changes.ts";
export { normaliseBlocks } from "./rules/normalise.ts";
export { describeProblemValue, type Problem } from "./rules/problem.ts";
export { proposedObject, unreadObject } from "./rules/proposed.ts";
export { planProblems } from "./rules/valid-plan.ts";
export { Secrets } from "./secrets/secrets.ts";
export { secretsOfJsonPlan, secretsOfPlan } from "./secrets/sources.ts";
