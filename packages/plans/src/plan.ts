import type { AbsoluteResource, ActionInstance, MoveEndpoint, ResourceInstance, Target } from "@terrane/addrs";
import type { Schemas } from "@terrane/configs";
import type { Path, Value } from "@terrane/lang";
import type { CheckResult, State } from "@terrane/states";
import type { ActionInvocation, DeferredChange, OutputChange, ResourceChange } from "./changes.ts";

export type PlanMode = "normal" | "destroy" | "refresh-only";

/** A part of a resource that some change was computed from, so that drift in it is worth showing. */
export interface RelevantAttribute {
  readonly resource: AbsoluteResource | ResourceInstance;
  readonly path: Path;
}

/** A `moved` block for the root module. */
export interface SuggestedMove {
  readonly from: MoveEndpoint;
  readonly to: MoveEndpoint;
}

/** Everything that an apply needs besides the configuration. Lists of changes are in the order of their addresses. */
export interface Plan {
  readonly mode: PlanMode;
  /** RFC 3339, to the second. */
  readonly timestamp: string;
  /** The root module's variables as they were given, or their defaults, unconverted. No ephemeral one is here. */
  readonly variables: ReadonlyMap<string, Value>;
  /** Ephemeral variables that were set, and so must be set again for the apply. */
  readonly applyTimeVariables: readonly string[];
  readonly targets: readonly Target[];
  readonly excludes: readonly Target[];
  readonly forceReplace: readonly ResourceInstance[];
  readonly invoke: readonly ActionInstance[];
  /** One for every managed object, no-ops included, and for each data source that is read during apply. */
  readonly resourceChanges: readonly ResourceChange[];
  readonly outputChanges: readonly OutputChange[];
  /** The outputs of all modules that are wholly known, by address. An apply keeps to them. A plan file has none. */
  readonly knownOutputs?: ReadonlyMap<string, Value> | undefined;
  readonly deferredChanges: readonly DeferredChange[];
  /** The root outputs that depend on a deferred change, as far as they are known. An apply leaves them as they are. */
  readonly deferredOutputs?: readonly OutputChange[] | undefined;
  /** Blocks that would keep objects which are deleted and created again, if they were asked for. A plan file has none. */
  readonly suggestedMoves?: readonly SuggestedMove[] | undefined;
  readonly actionInvocations: readonly ActionInvocation[];
  /** What refreshing found: each is an update, a delete, or a no-op that has moved. */
  readonly drift: readonly ResourceChange[];
  readonly relevantAttributes: readonly RelevantAttribute[];
  readonly checkResults: readonly CheckResult[] | undefined;
  /** Digests of the calls whose results must be the same during apply, and of those results. */
  readonly functionResults: ReadonlyMap<string, string>;
  /** The stored state, upgraded to the providers' schemas, with moves applied. */
  readonly previousRunState: State;
  /** The same, refreshed. An apply starts from it. */
  readonly priorState: State;
  readonly schemas: Schemas;
  /** Planning failed part of the way. */
  readonly errored: boolean;
  /** Applying it would do something. */
  readonly applyable: boolean;
  /** Nothing was left out by targeting or deferral. */
  readonly complete: boolean;
}

/** Whether `-target` or `-exclude` leaves a part of the configuration out. */
export function isPartial({ targets, excludes }: Pick<Plan, "targets" | "excludes">): boolean {
  return targets.length + excludes.length > 0;
}

/** Whether something has been left for a later plan. */
export function hasDeferrals({
  deferredChanges,
  deferredOutputs = [],
}: Pick<Plan, "deferredChanges" | "deferredOutputs">): boolean {
  return deferredChanges.length + deferredOutputs.length > 0;
}
