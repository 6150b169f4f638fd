import type { Diagnostic } from "@terrane/addrs";
import type { DeploymentResult, DeploymentView, StackGraph } from "@terrane/stacks";
import type { OutputState, StateFile } from "@terrane/states";
import type { Installation } from "../install/installation.ts";

export type { ComponentPlan, DeploymentPlan } from "@terrane/stacks";

interface Planning {
  readonly destroy?: boolean | undefined;
  /** False to trust the states. */
  readonly refresh?: boolean | undefined;
}

type StackTask =
  /** `out` is a file to save the plan in. With `keep`, the result has that file's bytes. */
  | (Planning & { readonly kind: "plan"; readonly out?: string | undefined; readonly keep?: boolean | undefined })
  | (Planning & { readonly kind: "apply"; readonly autoApprove: boolean })
  /** Without `autoApprove`, later rounds are applied only while they keep to what the plan showed. */
  | {
      readonly kind: "applySaved";
      readonly path: string;
      /** In place of what the file holds. */
      readonly bytes?: Uint8Array | undefined;
      readonly autoApprove: boolean;
    };

export type StackOperation = StackTask & {
  /** They are run one after another. None means all. */
  readonly deployments?: readonly string[] | undefined;
  /** How long to wait for each state's lock. False to take none. */
  readonly lockTimeoutMs: number | false;
  readonly parallelism: number;
};

export interface StackView extends DeploymentView {
  waitingForLock(): void;
  /** Called for each deployment that could be begun. */
  finished(result: DeploymentResult): void;
}

export interface StackResult {
  /** Those of the deployments too. */
  readonly diagnostics: readonly Diagnostic[];
  readonly deployments: readonly DeploymentResult[];
  readonly planFile?: Uint8Array | undefined;
}

/** What a deployment's record says. */
export interface DeploymentStatus {
  readonly deployment: string;
  /** That of the record itself. */
  readonly location: string;
  readonly outputs: ReadonlyMap<string, OutputState>;
  readonly components: readonly { readonly address: string; readonly location: string; readonly workspace: string }[];
}

export interface StackInitSettings {
  readonly upgrade: boolean;
  /** Whether the module lock file is to be begun if there is none, or neither lock file may change. */
  readonly locking: "begin" | "usual" | "readonly";
  /** If there are any, providers come from these folders and from nowhere else. */
  readonly pluginDirs: readonly string[];
  /** Forgets where the states of these deployments were last found, or with an empty list, of all. */
  readonly reconfigure?: readonly string[] | undefined;
  /** Copies the local states of these deployments to their backends, or with an empty list, of all. */
  readonly migrateState?: readonly string[] | undefined;
}

/**
 * The stack in a working folder, for one operation. The runtime's cleanup stack releases what it holds. Methods that
 * give no diagnostics throw them as a `DiagnosticError`. Where a method takes deployments, none means all.
 */
export interface StackProject {
  install(installation: Installation, settings: StackInitSettings): Promise<void>;
  validate(deployments?: readonly string[]): Promise<Diagnostic[]>;
  /** Without a deployment, the keys that come from variables are unknown. */
  graph(deployment?: string): Promise<StackGraph>;
  run(operation: StackOperation, view: StackView): Promise<StackResult>;
  /** Takes no lock, and needs no module or provider. */
  read(deployments?: readonly string[]): Promise<DeploymentStatus[]>;
  /** `component` is an address such as `component.app["eu"]`. */
  readState(deployment: string, component: string): Promise<StateFile | undefined>;
  /** Breaks the lock of a run that has died: on a component's state, or without one, on the deployment's record. */
  forceUnlock(deployment: string | undefined, component: string | undefined, id: string): Promise<void>;
}
