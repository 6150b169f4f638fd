import type { Tally } from "@terrane/backends";
import type { Schemas } from "@terrane/configs";
import {
  actionOf,
  type JsonActionInvocation,
  type JsonPlanChanges,
  type JsonResourceChange,
  type PlanMode,
  type Secrets,
} from "@terrane/plans";
import { printInvoked } from "../diff/actions.ts";
import { compareJson } from "../diff/compare-json.ts";
import { createTheme, topPlace } from "../diff/layout.ts";
import { printOutputs } from "../diff/print.ts";
import { compareResource, printResource } from "../diff/resource.ts";
import { sidesOf } from "../diff/sides.ts";
import { diffWithout, textWithout } from "./hide.ts";
import { counted, type Kind, kindOfAction, kinds } from "./kinds.ts";
import { withMirrorsMarked } from "./mirrors.ts";
import { changedNotes, changeNotes, deferralNotes, type Note } from "./notes.ts";

/** One thing for a reviewer to look at. */
export interface Entry {
  readonly kind: Kind;
  /** An object may be imported or moved as well as changed. */
  readonly also: readonly Kind[];
  readonly address: string;
  /** Set if it is about a resource's object. */
  readonly object?: Pick<JsonResourceChange, "deposed">;
  readonly notes: readonly Note[];
  /** As a terminal would show it, colours included. It may be empty. */
  readonly diff: string;
}

/** A plan as a page or a comment presents it. Nothing sensitive is left in it. */
export interface Review {
  readonly mode: PlanMode;
  readonly tally: Tally;
  /** In the order of their kinds. */
  readonly entries: readonly Entry[];
  /** Why the plan may not be what it seems. */
  readonly caveats: readonly Note[];
}

export interface Subject {
  readonly changes: JsonPlanChanges;
  readonly mode: PlanMode;
  readonly schemas: Schemas;
  readonly secrets: Secrets;
  readonly failedChecks: readonly { readonly address: string; readonly messages: readonly string[] }[];
  /** What `-target` and `-exclude` named. */
  readonly narrowing: readonly Note[];
}

const theme = createTheme(true);

function withoutSecretImportId(resource: JsonResourceChange, secrets: Secrets): JsonResourceChange {
  const id = resource.change.importing?.id;
  return id && secrets.areIn(id) ? { ...resource, change: { ...resource.change, importing: {} } } : resource;
}

function changeEntry(given: JsonResourceChange, { schemas, secrets }: Subject): Entry[] {
  const resource = withoutSecretImportId(given, secrets);
  const [kind, ...also] = [
    kindOfAction[actionOf(resource.change)],
    resource.change.importing && ("import" as const),
    resource.previous_address === undefined ? undefined : ("move" as const),
  ].filter((each) => each !== undefined);
  if (!kind) return [];
  const tree = diffWithout(secrets, compareResource(withMirrorsMarked(resource), schemas));
  const diff = printResource(resource, tree, "planned", theme);
  return [
    {
      kind,
      also,
      address: resource.address,
      object: { deposed: resource.deposed },
      notes: changeNotes(resource, tree),
      diff,
    },
  ];
}

function driftEntry(resource: JsonResourceChange, { schemas, secrets }: Subject): Entry[] {
  const tree = diffWithout(secrets, compareResource(withMirrorsMarked(resource), schemas));
  const { address, previous_address: previous } = resource;
  if (tree.edit === "no-op" && previous === undefined) return [];
  const common = {
    also: [],
    address,
    object: { deposed: resource.deposed },
    diff: printResource(resource, tree, "drift", theme),
  };
  if (tree.edit === "no-op") return [{ ...common, kind: "move", notes: changeNotes(resource, tree) }];
  const isGone = actionOf(resource.change) === "delete";
  const notes = isGone ? [{ text: "deleted outside Terrane" }] : changedNotes("changed outside Terrane:", tree);
  return [{ ...common, kind: "drift", notes }];
}

function invocationEntry(action: JsonActionInvocation, { schemas, secrets }: Subject): Entry {
  const trigger = action.lifecycle_action_trigger;
  const when = trigger?.action_trigger_event.replace(/\B[A-Z]/, " $&").toLowerCase();
  const notes = trigger ? [{ text: `${when} of`, names: [trigger.triggering_resource_address] }] : [];
  const diff = printInvoked(action, schemas, theme, (tree) => diffWithout(secrets, tree));
  return { kind: "invoke", also: [], address: action.address, notes, diff };
}

function deferredEntries({ changes }: Subject): Entry[] {
  const common = { kind: "deferred", also: [], diff: "" } as const;
  const objects = (changes.deferred_changes ?? []).map((deferred) => {
    const { address, deposed } = deferred.resource_change;
    return { ...common, address, object: { deposed }, notes: deferralNotes(deferred) };
  });
  const notes = [{ text: "stays as it is until a later plan" }];
  return [
    ...objects,
    ...(changes.deferred_outputs ?? []).map((name) => ({ ...common, address: `output.${name}`, notes })),
  ];
}

const outputVerbs = { create: "added", update: "changed", delete: "removed" };

function outputEntries({ changes, secrets }: Subject): Entry[] {
  return [...(changes.output_changes ?? [])].flatMap(([name, change]): Entry[] => {
    const tree = diffWithout(secrets, compareJson(sidesOf(change)));
    if (tree.edit === "no-op") return [];
    const diff = printOutputs([[name, tree]], topPlace(theme));
    return [{ kind: "output", also: [], address: `output.${name}`, notes: [{ text: outputVerbs[tree.edit] }], diff }];
  });
}

function checkEntries({ failedChecks, secrets }: Subject): Entry[] {
  return failedChecks.map(({ address, messages }) => {
    const names = messages.map((message) => textWithout(secrets, message));
    return { kind: "check", also: [], address, notes: [{ text: "failed", names }], diff: "" };
  });
}

function tallyOf(entries: readonly Entry[]): Tally {
  const count = (wanted: Kind): number =>
    entries.filter(({ kind, also }) => kind === wanted || also.includes(wanted)).length;
  return {
    add: count("create") + count("replace"),
    change: count("update"),
    remove: count("destroy") + count("replace"),
    import: count("import"),
    action_invocation: count("invoke"),
  };
}

function caveatsOf({ changes, mode, narrowing }: Subject): Note[] {
  const applicable = [
    changes.errored && "Planning failed part of the way. This plan is incomplete, and cannot be applied.",
    (changes.deferred_changes || changes.deferred_outputs) &&
      "This plan is partial: some changes are deferred. After applying it, plan again.",
    mode === "refresh-only" && "This plan is refresh-only: it updates the state, and changes no real object.",
  ];
  return [...applicable.flatMap((text) => (text ? [{ text }] : [])), ...narrowing];
}

export function review(subject: Subject): Review {
  const { changes, mode } = subject;
  const entries = [
    ...(changes.resource_changes ?? []).flatMap((change) => changeEntry(change, subject)),
    ...(changes.action_invocations ?? []).map((action) => invocationEntry(action, subject)),
    ...deferredEntries(subject),
    ...outputEntries(subject),
    ...(changes.resource_drift ?? []).flatMap((change) => driftEntry(change, subject)),
    ...checkEntries(subject),
  ].sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
  return { mode, tally: tallyOf(entries), entries, caveats: caveatsOf(subject) };
}

/** The entries of each kind that has any, in order. */
export function sectionsOf(entries: readonly Entry[]): (readonly [Kind, readonly Entry[]])[] {
  return kinds
    .map((kind) => [kind, entries.filter((entry) => entry.kind === kind)] as const)
    .filter(([, members]) => members.length > 0);
}

/** `destroys 1 object and replaces 3`, if the plan does either. */
export function lossesOf({ entries }: Review): string | undefined {
  const count = (wanted: Kind): number => entries.filter(({ kind }) => kind === wanted).length;
  const [destroyed, replaced] = [count("destroy"), count("replace")];
  if (destroyed === 0) return replaced > 0 ? `replaces ${counted(replaced, "object")}` : undefined;
  return `destroys ${counted(destroyed, "object")}${replaced > 0 ? ` and replaces ${replaced.toLocaleString("en-US")}` : ""}`;
}

/** Whether applying the plan would leave objects and outputs as they are. */
export function changesNothing({ entries }: Review): boolean {
  return entries.every(({ kind }) => kind === "drift" || kind === "check");
}
