import type { Diagnostic } from "@terrane/addrs";
import type { EngineEvent, Environment } from "@terrane/core";
import type { Journal, State, StateFile } from "@terrane/states";
import type { ComponentAddress } from "../address.ts";
import type { DeploymentPlan } from "./model.ts";

/** `parallelism` bounds both the components under way and the resource instances in each. */
export type StackEnvironment = Omit<Environment, "hooks" | "lend" | "substitutes">;

/** A state under its lock. Its methods reject with a `DiagnosticError`. */
export interface HeldState {
  /** Undefined if there has never been one. */
  readonly file: StateFile | undefined;
  readonly location: string;
  readonly diagnostics: readonly Diagnostic[];
  beginApply(state: State): Promise<Journal>;
  persist(state: State): Promise<void>;
}

/** The states of one deployment. */
export interface DeploymentStates {
  /** The deployment's own, which lists its components and holds its outputs. It is held for the whole operation. */
  readonly record: HeldState;
  withComponent<T>(address: ComponentAddress, use: (held: HeldState) => Promise<T>): Promise<T>;
}

export interface ComponentPlace {
  readonly deployment: string;
  readonly component: string;
}

/** How a deployment shows its progress, and asks for approval. */
export interface DeploymentView {
  event(place: ComponentPlace, event: EngineEvent): void;
  /** Called once a round, also for a plan with errors. */
  planned(plan: DeploymentPlan): void;
  /** Shows the diagnostics so far, and gives an error unless the user agrees. */
  approve(plan: DeploymentPlan, diagnostics: readonly Diagnostic[]): Promise<Diagnostic | undefined>;
}
