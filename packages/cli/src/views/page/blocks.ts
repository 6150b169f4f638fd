import { compareText, configResourceOf } from "@terrane/addrs";
import type { Plan } from "@terrane/plans";
import { blockAround, modulesAround, withoutKeys } from "../address-text.ts";
import type { Entry } from "../review/review.ts";
import type { Block } from "./data.ts";

/** Everything that each block depends on, directly or not. */
export type Closures = ReadonlyMap<string, ReadonlySet<string>>;

export function blockAddress({ object, address }: Entry): string | undefined {
  return object && withoutKeys(address);
}

/** A plan records these with each change, so drawing it needs no provider, and covers what has left the configuration. */
export function closuresOf(plan: Plan | undefined, entries: readonly Entry[]): Closures {
  const closures = new Map<string, Set<string>>();
  const closureOf = (address: string): Set<string> => {
    const closure = closures.get(address) ?? new Set();
    closures.set(address, closure);
    return closure;
  };
  const add = (address: string, dependencies: readonly string[]): void => {
    const closure = closureOf(address);
    for (const each of dependencies) if (each !== address) closure.add(each);
  };
  const deferred = (plan?.deferredChanges ?? []).map(({ change }) => change);
  for (const { address, dependencies } of [...(plan?.resourceChanges ?? []), ...deferred]) {
    add(configResourceOf(address).text, dependencies);
  }
  for (const { change, waitsFor } of plan?.deferredChanges ?? []) {
    const awaited = waitsFor && blockAround(waitsFor);
    if (awaited && closures.has(awaited)) add(configResourceOf(change.address).text, [awaited]);
  }
  if (plan?.mode === "refresh-only") {
    for (const { address, current } of plan.priorState.sortedInstances()) {
      add(configResourceOf(address).text, current?.dependencies ?? []);
    }
  }
  for (const address of entries.map(blockAddress)) if (address) closureOf(address);
  // A data source that was read while planning has no change of its own.
  for (const closure of closures.values()) for (const each of closure) if (!closures.has(each)) closureOf(each);
  return closures;
}

/** A dependency has a smaller closure than its dependant, so taking the largest first meets the direct ones first. */
function directIn(closure: ReadonlySet<string>, closures: Closures): string[] {
  const sizeOf = (address: string): number => closures.get(address)?.size ?? 0;
  const implied = new Set<string>();
  const direct: string[] = [];
  for (const address of [...closure].sort((a, b) => sizeOf(b) - sizeOf(a))) {
    if (implied.has(address)) continue;
    direct.push(address);
    for (const each of closures.get(address) ?? []) implied.add(each);
  }
  return direct;
}

export function blocksOf(closures: Closures): Block[] {
  const sorted = [...closures].sort(([a], [b]) => compareText(a, b));
  const indexes = new Map(sorted.map(([address], index) => [address, index]));
  return sorted.map(([address, closure]) => ({
    address,
    modules: modulesAround(address),
    needs: directIn(closure, closures).flatMap((each) => indexes.get(each) ?? []),
  }));
}
