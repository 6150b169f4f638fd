import { configResourceOf, type Diagnostic, warning } from "@terrane/addrs";
import { deferredAddress, isReplace, type Plan, type ResourceChange } from "@terrane/plans";
import { stillNeeded } from "../build/deferred.ts";
import { groupBy } from "../collections.ts";
import type { PlanLedger } from "./ledger.ts";

// What deferring some changes means for the others. It can be told only once the whole graph has been walked.

const blockOf = ({ address }: ResourceChange): string => configResourceOf(address).text;

/**
 * Defers each deletion that would come too soon: that of an object which a deferred one still depends on, or whose
 * successor under `create_before_destroy` may be among the deferred. With `all`, every deletion waits.
 */
export function holdDeletions(ledger: PlanLedger, all: boolean): void {
  const { deferredChanges } = ledger;
  if (deferredChanges.length === 0 && !all) return;
  const going = ledger.resourceChanges.filter(({ action }) => action === "delete" || (all && action === "forget"));
  const deletions = groupBy(
    going.filter(({ address }) => address.resource.mode === "managed"),
    blockOf,
  );
  const needed = new Map<string, string | undefined>(stillNeeded({ deferredChanges, priorState: ledger.prior }));
  for (const deferred of deferredChanges) {
    const block = blockOf(deferred.change);
    if (!needed.has(block) && deletions.get(block)?.[0]?.createBeforeDestroy)
      needed.set(block, deferredAddress(deferred));
  }
  if (all) for (const block of deletions.keys()) needed.set(block, undefined);
  // An object that stays keeps its own dependencies, and the loop comes to those in their turn.
  for (const [block, waitsFor] of needed) {
    for (const change of deletions.get(block) ?? []) {
      ledger.defer({ reason: "deferred_prereq", change, waitsFor });
      for (const dependency of change.dependencies)
        if (!needed.has(dependency)) needed.set(dependency, change.address.text);
    }
  }
}

/** Warns of what a plan cannot put off, and of what the next one will not remember. */
export function warnOfDeferrals(plan: Plan, diagnostics: Diagnostic[]): void {
  if (plan.deferredChanges.length === 0) return;
  const needed = stillNeeded(plan);
  const warn = (summary: string, lines: readonly string[], advice: string): void => {
    if (lines.length > 0)
      diagnostics.push(warning(summary, `${lines.map((line) => ` - ${line}\n`).join("")}\n${advice}`));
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
}
