import { configResourceOf, type Diagnostic, error, groupBy, type ResourceInstance, warning } from "@terrane/addrs";
import { type Config, descendant } from "@terrane/configs";
import { deferredAddress, isReplace, type Plan, type ResourceChange } from "@terrane/plans";
import { isDeletedLast } from "../build/changes.ts";
import { stillNeeded } from "../build/deferred.ts";
import type { PlanLedger } from "./ledger.ts";
import type { Planning } from "./planning.ts";

// What deferring some changes means for the others. It can be told only once the whole graph has been walked.

const blockOf = ({ address }: ResourceChange): string => configResourceOf(address).text;

/** Finds the data sources that wait to be read while something deferred needs them, and notes what they wait for. */
export function noteBlocking({ ledger, obstacles, dependencies }: Planning): void {
  for (const vertex of obstacles?.upstream() ?? []) {
    if (vertex.kind !== "resource" || vertex.block.address.mode !== "data") continue;
    if (!ledger.isPending(vertex.address.text, undefined)) continue;
    for (const { address } of dependencies.awaitedBy(vertex)) ledger.blocking.add(address.text);
  }
}

/** Defers each deletion that would come too soon. With `all`, every deletion waits. */
export function holdDeletions(ledger: PlanLedger, all: boolean): void {
  if (!all && ledger.deferredChanges.length === 0) return;
  const changes = ledger.resourceChanges.filter(
    ({ action, address }) => action !== "no-op" && address.resource.mode === "managed",
  );
  const held = prematureDeletions(ledger, changes, all);
  // A deletion may wait for a deferred change, that for a data source, and that for the deletion. If nothing else is
  // left to do, the deletion has to go first.
  const isStuck = !all && held.size === changes.length;
  for (const [change, waitsFor] of held) {
    const goesFirst = isStuck && ledger.blocking.has(blockOf(change)) && !isDeletedLast(change);
    if (!goesFirst) ledger.defer({ reason: "deferred_prereq", change, waitsFor });
  }
}

/**
 * The deletions of objects that a deferred one still depends on, or whose successors under `create_before_destroy` may
 * be among the deferred, each with what it waits for.
 */
function prematureDeletions(
  { deferredChanges, prior }: PlanLedger,
  changes: readonly ResourceChange[],
  all: boolean,
): Map<ResourceChange, string | undefined> {
  const going = changes.filter(({ action }) => action === "delete" || (all && action === "forget"));
  const deletions = groupBy(going, blockOf);
  const createFirst = new Set(going.filter(({ createBeforeDestroy }) => createBeforeDestroy).map(blockOf));
  const needed = new Map<string, string | undefined>(stillNeeded({ deferredChanges, priorState: prior }));
  for (const deferred of deferredChanges) {
    const block = blockOf(deferred.change);
    if (!needed.has(block) && createFirst.has(block)) needed.set(block, deferredAddress(deferred));
  }
  if (all) for (const block of deletions.keys()) needed.set(block, undefined);
  const premature = new Map<ResourceChange, string | undefined>();
  // An object that stays keeps its own dependencies, and the loop comes to those in their turn.
  for (const [block, waitsFor] of needed) {
    for (const change of deletions.get(block) ?? []) {
      premature.set(change, waitsFor);
      for (const dependency of change.dependencies)
        if (!needed.has(dependency)) needed.set(dependency, change.address.text);
    }
  }
  return premature;
}

/**
 * Whether the plan spares the dependencies of each deferred object that has `prevent_destroy` and may have to go. The
 * plan that finds out would refuse too late: destroying a dependency often takes its dependants with it.
 */
export function sparesProtected(root: Config, plan: Plan, diagnostics: Diagnostic[]): boolean {
  const deferredChanges = plan.deferredChanges.filter(({ reason, change: { address, action }, unexpanded }) => {
    const block = descendant(root, address.module.path)?.module.resources.get(address.resource.text);
    return block?.preventDestroy && (unexpanded || isReplace(action) || reason === "provider_config_unknown");
  });
  const needed = stillNeeded({ deferredChanges, priorState: plan.priorState });
  const lines = (needed.size > 0 ? plan.resourceChanges : []).flatMap((change) => {
    const dependant = ["delete", "delete-then-create"].includes(change.action) && needed.get(blockOf(change));
    return dependant ? `\n - ${change.address.text}, used by ${dependant}` : [];
  });
  const detail = `The plan would destroy these before it is known whether what uses them, which has prevent_destroy set, can stay:${lines.join("")}\n\nUndo that change, or set create_before_destroy on them. To destroy them all the same, apply them with -target first.`;
  if (lines.length > 0) diagnostics.push(error("Instance cannot be destroyed", detail));
  return lines.length === 0;
}

/** The objects that `-replace` names, and that a plan leaves for a later one. */
function unmetRequests({ forceReplace, resourceChanges, deferredChanges, priorState }: Plan): ResourceInstance[] {
  const planned = new Set(resourceChanges.flatMap(({ address, deposedKey }) => (deposedKey ? [] : address.text)));
  const blocks = new Set(deferredChanges.flatMap(({ change }) => (change.action === "delete" ? [] : blockOf(change))));
  return forceReplace.filter(
    (address) =>
      !planned.has(address.text) && blocks.has(configResourceOf(address).text) && priorState.instance(address)?.current,
  );
}

/** Warns of what a plan cannot put off, and of what the next one will not remember. */
export function warnOfDeferrals(plan: Plan, diagnostics: Diagnostic[]): void {
  if (plan.deferredChanges.length === 0) return;
  const needed = stillNeeded(plan);
  const warn = (summary: string, lines: readonly string[], advice: string): void => {
    const detail = `${lines.map((line) => ` - ${line}\n`).join("")}\n${advice}`;
    if (lines.length > 0) diagnostics.push({ ...warning(summary, detail), category: "deferral" });
  };
  const inUse = (action: ResourceChange["action"]): string[] =>
    plan.resourceChanges.flatMap((change) => {
      const dependant = change.action === action ? needed.get(blockOf(change)) : undefined;
      return dependant === undefined ? [] : `${change.address.text}, used by ${dependant}`;
    });
  warn(
    "Objects are replaced while deferred ones still depend on them",
    inUse("delete-then-create"),
    "The old object has to go before the rest can be planned, so its dependants are not destroyed or updated first. If the provider needs that order, set create_before_destroy, or destroy the dependants with -target.",
  );
  warn(
    "Objects are destroyed while deferred ones still depend on them",
    inUse("delete"),
    "The rest cannot be planned without a data source that is read only once these are gone, so their dependants are not destroyed or updated first. If the provider needs that order, destroy the dependants with -target.",
  );
  warn(
    "Replaced objects are kept for now",
    inUse("create-then-delete"),
    "Deferred objects still depend on the old ones, so this apply only sets those aside. The plan that finishes the deferred changes destroys them.",
  );
  warn(
    "Triggered replacements are deferred",
    plan.deferredChanges.flatMap(({ change }) =>
      isReplace(change.action) && change.reason === "replace_by_triggers" ? `-replace='${change.address.text}'` : [],
    ),
    "This plan makes the change that triggers them, so the next one will not see it. Give that plan these options, as -converge does by itself.",
  );
  warn(
    "Requested replacements are deferred",
    unmetRequests(plan).map(({ text }) => `-replace='${text}'`),
    "This plan does not replace these. Give the next one these options again, as -converge does by itself.",
  );
}
