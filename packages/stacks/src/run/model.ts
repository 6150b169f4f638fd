import type { Config, Schemas } from "@terrane/configs";
import type { Value } from "@terrane/lang";
import type { OutputChange, Plan } from "@terrane/plans";
import type { StateFile } from "@terrane/states";
import type { ComponentAddress } from "../address.ts";
import type { Deployment } from "../eval/deployment.ts";
import type { StackConfig } from "../language/model.ts";
import type { DeploymentStates, DeploymentView, StackEnvironment } from "./ports.ts";

/** One version of one state. */
export type StateVersion = Pick<StateFile, "lineage" | "serial">;

export const componentActions = ["apply", "destroy", "forget"] as const;
export const componentStatuses = ["ready", "deferred", "failed", "blocked"] as const;

/** What one round is to do with one component instance. */
export interface ComponentPlan {
  readonly address: ComponentAddress;
  /** To forget an instance is to leave its objects and its state as they are, and no longer manage them. */
  readonly action: (typeof componentActions)[number];
  /** Only what is ready is applied. What is blocked waits for something that has failed. */
  readonly status: (typeof componentStatuses)[number];
  /** Why it is not ready, or why it is forgotten, as a clause. */
  readonly reason?: string | undefined;
  /** If it is not ready, this is only a forecast. One that is ready may still defer some of its resources. */
  readonly plan?: Plan | undefined;
  /** Its module. A plan that is read from a file has none. */
  readonly config?: Config | undefined;
  /** The state that it was planned from, if there was one. */
  readonly base?: StateVersion | undefined;
  /** The component instances, and groups of them, that it depends on. */
  readonly needs: readonly string[];
  /** What `component.NAME` stands for during the plan. */
  readonly outputs: Value;
}

/** One round of one deployment. */
export interface DeploymentPlan {
  readonly deployment: string;
  /** From 1. */
  readonly round: number;
  readonly destroy: boolean;
  /** In the order of their addresses, without those that an earlier round has finished. */
  readonly components: readonly ComponentPlan[];
  readonly groups: ReadonlyMap<string, readonly string[]>;
  readonly outputChanges: readonly OutputChange[];
  /** The deployment's record that it was planned from, if there was one. */
  readonly base?: StateVersion | undefined;
  /** Applying it would change something. */
  readonly applyable: boolean;
  /** Nothing is left for a later round. */
  readonly complete: boolean;
  /** Something could not be planned. What is ready can still be applied. */
  readonly errored: boolean;
}

/** One deployment, and all that working on it takes. */
export interface DeploymentOptions {
  readonly config: StackConfig;
  readonly deployment: Deployment;
  readonly environment: StackEnvironment;
  readonly states: DeploymentStates;
  readonly view: DeploymentView;
  /** False to trust the states. */
  readonly refresh?: boolean | undefined;
}

/** The same, with what its rounds hand on to each other. Maps are keyed by the text of an address. */
export interface Deploying extends DeploymentOptions {
  readonly schemas: Schemas;
  /** The outputs of the instances that are done with. */
  readonly finished: Map<string, Value>;
  /** The instances that have failed, which are not tried again. */
  readonly failed: Set<string>;
  /** The outputs of the instances whose forecast has been shown. */
  readonly forecast: Map<string, Value>;
}

export function versionOf(file: StateFile | undefined): StateVersion | undefined {
  return file && { lineage: file.lineage, serial: file.serial };
}

export function sameVersion(a: StateVersion | undefined, b: StateVersion | undefined): boolean {
  return a?.lineage === b?.lineage && a?.serial === b?.serial;
}

/** Whether a later round has more to do for it. */
export function isDeferred({ status, plan }: ComponentPlan): boolean {
  return status === "deferred" || (status === "ready" && plan?.complete === false);
}
