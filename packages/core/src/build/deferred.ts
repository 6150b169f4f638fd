import { configResourceOf } from "@terrane/addrs";
import { deferredAddress, hasDeferrals, type Plan } from "@terrane/plans";
import type { Draft } from "./draft.ts";

/**
 * The resources that a deferred object still depends on, by the state's account, each with the address of one such
 * object. Their old objects have to outlast this apply.
 */
export function stillNeeded({
  deferredChanges,
  priorState,
}: Pick<Plan, "deferredChanges" | "priorState">): Map<string, string> {
  const needed = new Map<string, string>();
  if (deferredChanges.length === 0) return needed;
  const blocks = new Map(
    deferredChanges.map((each) => [configResourceOf(each.change.address).text, deferredAddress(each)]),
  );
  for (const { address, instances } of priorState.resources()) {
    const dependant = blocks.get(configResourceOf(address).text);
    if (dependant === undefined || address.resource.mode !== "managed") continue;
    for (const { current, deposed } of instances.values()) {
      for (const object of [current, ...deposed.values()]) {
        for (const dependency of object?.dependencies ?? []) needed.set(dependency, dependant);
      }
    }
  }
  return needed;
}

/** An apply evaluates nothing that depends on a deferred change, since that change's values do not exist. */
export function keepUndeferred({ graph, resources }: Draft, { plan }: { readonly plan: Plan }): void {
  if (!hasDeferrals(plan)) return;
  // Expressions do not see an object whose deletion is only held back, so nothing waits for that.
  const deferred = plan.deferredChanges
    .filter(({ reason, change }) => reason !== "deferred_prereq" || change.action !== "delete")
    .flatMap(({ change }) => resources.get(configResourceOf(change.address).text) ?? []);
  const waiting = graph.reversed().reachableFrom(deferred);
  const outputs = new Set(plan.outputChanges.map(({ name }) => name));
  const wanted = [...graph.vertices()].filter((vertex) => {
    switch (vertex.kind) {
      case "change":
      case "destroy":
      case "invocation":
        return true;
      case "output":
        return vertex.config.parent ? !waiting.has(vertex) : outputs.has(vertex.block.name);
      case "check":
      case "validation":
        return !waiting.has(vertex);
      default:
        return false;
    }
  });
  graph.keepReachable(wanted);
}
