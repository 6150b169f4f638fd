import type { Diagnostic, ResourceInstance } from "@terrane/addrs";
import type { VariableBlock } from "@terrane/configs";
import type { EngineEvent, PlanOptions, ProgressListener } from "@terrane/core";
import type { Plan } from "@terrane/plans";
import type { State } from "@terrane/states";
import type { SavedRun } from "../hcp/saved-run.ts";
import type { RemoteView } from "../hcp/view.ts";

/** What a plan should cover. */
export type Planning = Pick<
  PlanOptions,
  | "mode"
  | "refresh"
  | "targets"
  | "excludes"
  | "forceReplace"
  | "invoke"
  | "allowDeferral"
  | "suggestMoves"
  | "allowUnmatched"
>;

export type Task =
  /** `out` and `generateConfigOut` are files to write, relative to the working folder. */
  | {
      readonly kind: "plan";
      readonly planning: Planning;
      readonly out: string | undefined;
      readonly generateConfigOut: string | undefined;
    }
  /** With `converge`, it plans and applies in rounds until nothing is deferred. */
  | {
      readonly kind: "apply";
      readonly planning: Planning;
      readonly autoApprove: boolean;
      readonly converge?: boolean | undefined;
    }
  /** Applies the plan file that the project was opened from. */
  | { readonly kind: "applySaved" }
  /** Applies a saved plan that a service holds. */
  | { readonly kind: "applyRun"; readonly run: SavedRun }
  | { readonly kind: "refresh"; readonly planning: Planning }
  | { readonly kind: "query"; readonly generateConfigOut: string | undefined }
  | { readonly kind: "import"; readonly address: ResourceInstance; readonly id: string };

/** A piece of work on a workspace, as plain data: nothing in it says where it will run. */
export type Operation<T extends Task = Task> = T & {
  /** How long to wait for the state's lock. False to take none. */
  readonly lockTimeoutMs: number | false;
  readonly parallelism: number;
  /** For a plan without a lock: stores nothing, not even what it recovers from an interrupted apply. */
  readonly readOnly?: boolean | undefined;
};

/** How an operation shows its progress, and asks its questions. */
export interface OperationView {
  event(event: EngineEvent): void;
  /** How far each walk has come, and how long its steps take. */
  readonly progress?: ProgressListener | undefined;
  waitingForLock(): void;
  /** Also called for a plan that failed part of the way. */
  planned(plan: Plan): void;
  applyingSaved(plan: Plan): void;
  /** A converging apply begins to plan again. The first round, which is not announced, is 1. */
  nextRound?(round: number): void;
  /** Shows the warnings so far, and gives an error unless the user agrees. */
  approve(plan: Plan, workspace: string, warnings: readonly Diagnostic[]): Promise<Diagnostic | undefined>;
  /** The text of a required variable that has no value, or undefined if nobody can be asked. */
  askVariable(variable: VariableBlock): Promise<string | undefined>;
}

export interface RemoteViews {
  /** Asked only if the operation runs elsewhere. */
  remote(): Promise<RemoteView>;
}

export interface OperationResult {
  /** In place of a plan and a state, after a run elsewhere. Its log has shown the summary and the outputs. */
  readonly remote?: { readonly hasChanges: boolean } | undefined;
  readonly diagnostics: readonly Diagnostic[];
  readonly plan?: Plan | undefined;
  /** The state as it was stored, if the operation got as far as that. */
  readonly state?: State | undefined;
}
