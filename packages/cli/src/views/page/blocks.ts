import { compareText, configResourceOf, type ResourceInstance } from "@terrane/addrs";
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
  const closures = new Map(
    entries.flatMap((entry) => blockAddress(entry) ?? []).map((each) => [each, new Set<string>()]),
  );
  if (!plan) return closures;
  const changes = [...plan.resourceChanges, ...plan.deferredChanges.map(({ change }) => change)];
  // A data source that was read while planning has no change, and nor has anything in a refresh-only plan.
  const stored = plan.priorState.sortedInstances();
  for (const { address } of [...changes, ...stored]) closures.set(configResourceOf(address).text, new Set());
  const renamed = new Map(
    changes.flatMap(({ address, previousAddress: old }) =>
      old ? [[configResourceOf(old).text, configResourceOf(address).text] as const] : [],
    ),
  );
  const add = (address: ResourceInstance, dependencies: Iterable<string>): void => {
    const own = configResourceOf(address).text;
    const closure = closures.get(own);
    for (const recorded of dependencies) {
      // What the state records may have moved or gone since.
      const each = closures.has(recorded) ? recorded : renamed.get(recorded);
      if (each && each !== own) closure?.add(each);
    }
  };
  for (const { address, dependencies } of changes) add(address, dependencies);
  for (const { change, waitsFor = "" } of plan.deferredChanges) {
    const awaited = blockAround(waitsFor) ?? "";
    add(change.address, [awaited, ...(closures.get(awaited) ?? [])]);
  }
  if (plan.mode === "refresh-only")
    for (const { address, current } of stored) add(address, current?.dependencies ?? []);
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
