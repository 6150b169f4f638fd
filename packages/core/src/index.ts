export type {
  ApplyOptions,
  Environment,
  GraphDescription,
  GraphKind,
  ImportOptions,
  ImportResult,
  PlanOptions,
  PlanResult,
} from "./api.ts";
export { apply } from "./apply/apply.ts";
export { ProviderFunctions } from "./eval/provider-functions.ts";
export { type Cause, type CauseKind, reachableCauses } from "./explain/cause.ts";
export { type Explanation, explainPlan } from "./explain/explain.ts";
export type { ExplainOptions } from "./explain/replay.ts";
export { importResource } from "./import-resource.ts";
export { type Console, type ConsoleOptions, openConsole } from "./inspect/console.ts";
export { type DescribeOptions, describeGraph, type ResourceGraph, resourceGraph } from "./inspect/describe.ts";
export { plan } from "./plan/plan.ts";
export type { EngineEvent, Hooks, OperationAction, QueryResult } from "./ports/hooks.ts";
export type { ProgressEvent, ProgressListener, Step, TimedStep } from "./ports/progress.ts";
export type {
  ApplyReply,
  ApplyRequest,
  FunctionReply,
  ImportReply,
  Lease,
  ListedResource,
  ListRequest,
  MoveRequest,
  PlanReply,
  PlanRequest,
  PluginDiagnostic,
  Provider,
  ProviderObject,
  Providers,
  Reply,
  StartOptions,
} from "./ports/provider.ts";
export type { Provisioner, Provisioners, ProvisionRequest } from "./ports/provisioner.ts";
export type { Substitutes } from "./ports/substitutes.ts";
export { loadSchemas } from "./providers/schemas.ts";
export type {
  FileResult,
  Leftovers,
  LiveObject,
  RunProduct,
  RunResult,
  SuiteResult,
  TestEvent,
  TestStatus,
} from "./testing/results.ts";
export { type TestOptions, TestRunner, validateTests } from "./testing/test-runner.ts";
export { validate } from "./validate/validate.ts";
