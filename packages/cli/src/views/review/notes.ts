import {
  actionOf,
  type ChangeReason,
  type DeferralReason,
  type JsonPlanChanges,
  type JsonResourceChange,
} from "@terrane/plans";
import { deferralReasons } from "../diff/plan.ts";
import type { Diff } from "../diff/tree.ts";

/** A few words on a change. `text` is ours, and `names`, which follow it, may be anybody's. */
export interface Note {
  readonly text: string;
  readonly names?: readonly string[];
}

const reasons: Readonly<Record<ChangeReason | DeferralReason, string | undefined>> = {
  replace_because_tainted: "tainted",
  replace_because_cannot_update: undefined,
  replace_by_request: "requested with -replace",
  replace_by_triggers: "set off by replace_triggered_by",
  delete_because_no_resource_config: "no longer in the configuration",
  delete_because_wrong_repetition: "count or for_each was added or removed",
  delete_because_count_index: "its index is beyond count",
  delete_because_each_key: "its key is no longer in for_each",
  delete_because_enabled_false: "enabled is false",
  delete_because_no_module: "its module is no longer in the configuration",
  delete_because_no_move_target: "moved to an address that is not in the configuration",
  read_because_config_unknown: "its configuration is not known yet",
  read_because_dependency_pending: "waits for other changes",
  read_because_check_nested: "verifies a check block",
  ...deferralReasons,
};

function reasonNotes(reason: ChangeReason | DeferralReason | undefined): Note[] {
  const text = reason && reasons[reason];
  return text ? [{ text }] : [];
}

function naming(text: string, all: readonly string[]): Note[] {
  const names = [...new Set(all)];
  const [shown, more] = names.length > 4 ? [names.slice(0, 3), names.length - 3] : [names, 0];
  return names.length === 0 ? [] : [{ text, names: shown }, ...(more > 0 ? [{ text: `and ${more} more` }] : [])];
}

/** The top-level names that differ. Those that only become unknown are left out if there are others. */
export function changedNotes(text: string, diff: Diff): Note[] {
  if (diff.kind !== "block") return [];
  const parts = [...diff.attributes, ...diff.blocks.map(({ type, diff }) => [type, diff] as const)];
  const changed = parts.filter(([, { edit }]) => edit !== "no-op");
  const known = changed.filter(([, { kind }]) => kind !== "unknown");
  const names = (known.length > 0 ? known : changed).map(([name]) => name);
  return naming(text, names);
}

type Deferred = NonNullable<JsonPlanChanges["deferred_changes"]>[number];

export function deferralNotes({ reason, waits_for: cause, resource_change: { change, deposed } }: Deferred): Note[] {
  const isDoomed = change.actions.includes("delete");
  return [
    ...reasonNotes(cause && reason === "deferred_prereq" ? undefined : reason),
    ...naming("waits for", cause ? [cause] : []),
    ...naming("deposed object", deposed ? [deposed] : []),
    ...(isDoomed ? [{ text: `likely to be ${change.actions.length > 1 ? "replaced" : "destroyed"} then` }] : []),
  ];
}

export function changeNotes(resource: JsonResourceChange, diff: Diff): Note[] {
  const { change, deposed, previous_address: previous } = resource;
  const action = actionOf(change);
  // Only a path's first step is sure to come from the schema: a later one may be a key of a sensitive map.
  const forcing = (change.replace_paths ?? []).flatMap((path) => path.slice(0, 1).map(String));
  return [
    ...reasonNotes(resource.action_reason),
    ...(action === "update" ? changedNotes("changes", diff) : naming("forced by", forcing)),
    ...(action === "create-then-delete" ? [{ text: "the new one is created first" }] : []),
    ...(action === "forget" ? [{ text: "leaves the state, but is not destroyed" }] : []),
    ...naming("deposed object", deposed ? [deposed] : []),
    ...naming("moved from", previous ? [previous] : []),
    ...(change.importing?.id ? naming("imported from", [change.importing.id]) : []),
    ...(change.importing && !change.importing.id ? [{ text: "imported" }] : []),
  ];
}
