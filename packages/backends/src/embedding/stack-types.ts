import type {
  Counts,
  InitOptions,
  LockOptions,
  Output,
  OutputChange,
  PlanSummary,
  RedactOptions,
  Result,
  RunOptions,
  State,
  ValidateResult,
  WorkspaceEvent,
  WorkspaceOptions,
} from "./types.ts";

/** `component` is an address such as `component.app["eu"]`. */
export type StackEvent = WorkspaceEvent & { readonly deployment?: string; readonly component?: string };

/** The variables are those of the deployment files. */
export interface StackOptions extends Omit<WorkspaceOptions, "workspace" | "onEvent"> {
  /** By default, all of them. */
  readonly deployments?: readonly string[] | undefined;
  readonly onEvent?: ((event: StackEvent) => void) | undefined;
}

export type StackInitOptions = Pick<InitOptions, "upgrade" | "readonlyLockfile" | "pluginDirs">;

export interface StackRunOptions extends LockOptions, Pick<RunOptions, "parallelism"> {
  readonly destroy?: boolean | undefined;
  /** False to trust the states. */
  readonly refresh?: boolean | undefined;
}

export interface StackPlanOptions extends StackRunOptions {
  /** A file to save the plan in. */
  readonly out?: string | undefined;
  /** Give that file's bytes in the result. */
  readonly keep?: boolean | undefined;
}

export interface StackApplyOptions extends StackRunOptions {
  /** A plan file's path or bytes. It settles `destroy` and `refresh`. Without it, new plans are applied unseen. */
  readonly saved?: string | Uint8Array | undefined;
  /** After a saved plan, apply later rounds even if they hold changes that it did not show. */
  readonly converge?: boolean | undefined;
}

interface ComponentSummary {
  readonly address: string;
  readonly action: "apply" | "destroy" | "forget";
  readonly status: "ready" | "deferred" | "failed" | "blocked";
  readonly reason: string | undefined;
  /** Only a forecast, unless it is ready. */
  readonly plan: PlanSummary | undefined;
}

type Totals = Pick<PlanSummary, "hasChanges" | "complete" | "counts">;

/** The first round. Its counts are those of the components that are ready. */
export interface DeploymentSummary extends Totals {
  readonly name: string;
  readonly components: readonly ComponentSummary[];
  readonly outputChanges: readonly OutputChange[];
}

export interface StackPlan extends Totals, Result {
  readonly deployments: readonly DeploymentSummary[];
  readonly bytes: Uint8Array | undefined;
}

export interface DeploymentOutputs {
  readonly name: string;
  /** Sensitive values included. */
  readonly outputs: Record<string, Output>;
}

export interface StackApplyResult extends Result {
  readonly counts: Counts;
  readonly complete: boolean;
  readonly deployments: readonly DeploymentOutputs[];
}

export interface ComponentState {
  readonly deployment: string;
  readonly address: string;
  readonly state: Omit<State, "diagnostics">;
}

export interface StackState extends Result {
  readonly components: readonly ComponentState[];
}

/** A folder that holds a stack. Its calls fail and are aborted as a `Workspace`'s are. */
export interface StackWorkspace {
  readonly dir: string;
  init(options?: StackInitOptions): Promise<Result>;
  validate(): Promise<ValidateResult>;
  plan(options?: StackPlanOptions): Promise<StackPlan>;
  apply(options?: StackApplyOptions): Promise<StackApplyResult>;
  outputs(): Promise<readonly DeploymentOutputs[]>;
  state(options?: RedactOptions): Promise<StackState>;
}
