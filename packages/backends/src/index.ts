export { TerraneError, type TerraneErrorCode } from "./embedding/error.ts";
export { openStackWorkspace } from "./embedding/stack.ts";
export type { StackWorkspace } from "./embedding/stack-types.ts";
export type {
  ApplyOptions,
  ApplyResult,
  CallOptions,
  Counts,
  DestroyOptions,
  Diagnostic,
  InitOptions,
  JsonPlan,
  Output,
  OutputChange,
  Outputs,
  Plan,
  PlanOptions,
  PlanSummary,
  ReadOptions,
  RedactOptions,
  ResourceChange,
  Result,
  RunOptions,
  State,
  StateResource,
  ValidateResult,
  Value,
  Variables,
  Workspace,
  WorkspaceEvent,
  WorkspaceOptions,
} from "./embedding/types.ts";
export { openWorkspace } from "./embedding/workspace.ts";
export { isSealedPlan } from "./encryption/envelope.ts";
export { decodeSavedRun } from "./hcp/saved-run.ts";
export type { RemotePlan, RemoteView } from "./hcp/view.ts";
export { type InitSettings, initFolder } from "./install/init.ts";
export { type Installation, type InstallationView, stopOnErrors, withInstallation } from "./install/installation.ts";
export { installModules, loadInstalled } from "./install/modules.ts";
export { CleanupStack } from "./operations/cleanup.ts";
export type { Operation, OperationResult, OperationView, Planning, RemoteViews, Task } from "./operations/operation.ts";
export { Project, type ProjectOptions } from "./operations/project.ts";
export { readSavedRun, runOperation } from "./operations/run.ts";
export type { Runtime } from "./operations/runtime.ts";
export { readNamedFile, readPlanFile } from "./operations/saved-plan.ts";
export { emptyTally, type Tally, tallyEvent, tallyPlan } from "./operations/tally.ts";
export { validateProject } from "./operations/validate.ts";
export type { LockRequest } from "./session/locking.ts";
export { openState, type SessionOptions, type StateSession } from "./session/session.ts";
export { readStateCopy } from "./session/stored-state.ts";
export { createWorkspace, withState } from "./session/with-state.ts";
export { type Backend, type BackendOptions, openBackend } from "./setup/backend.ts";
export { type InitBackendOptions, initBackend } from "./setup/init.ts";
export {
  checkWorkspaceName,
  currentWorkspace,
  forceUnlock,
  listWorkspaces,
  selectWorkspace,
} from "./setup/workspaces.ts";
export { openStack } from "./stacks/open.ts";
export type { ComponentPlan, DeploymentPlan, StackProject, StackView } from "./stacks/types.ts";
export { checkBackendType } from "./storage/registry.ts";
export { defaultWorkspace, type WorkingDirectory } from "./storage/storage.ts";
export { terraneVersion } from "./version.ts";
