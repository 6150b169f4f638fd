import { digest } from "../digest.ts";

/** How a value is tied to components. */
export interface Trace {
  /** The component instances, and groups of them, that it was worked out from. Always a short list. */
  readonly needs: readonly string[];
  /** The name of something on the way that has failed. */
  readonly failed?: string | undefined;
  /** A component on the way that has to wait for a later round. */
  readonly deferred?: string | undefined;
  /** A component on the way that is being removed. */
  readonly leaving?: string | undefined;
  /** Whether a component on the way has changes that are yet to be made. */
  readonly changing?: boolean | undefined;
}

/**
 * Names for sets of needs, so that n components that each need the same m cost n + m. A name is a digest of the
 * members, and so means the same in every run.
 */
export type Groups = Map<string, readonly string[]>;

const longestList = 4;

export function mergeTraces(traces: Iterable<Trace>, groups: Groups): Trace {
  const needs = new Set<string>();
  let merged: Omit<Trace, "needs"> = {};
  for (const trace of traces) {
    for (const need of trace.needs) needs.add(need);
    merged = {
      failed: merged.failed ?? trace.failed,
      deferred: merged.deferred ?? trace.deferred,
      leaving: merged.leaving ?? trace.leaving,
      changing: merged.changing || trace.changing,
    };
  }
  const members = [...needs].sort();
  if (members.length <= longestList) return { ...merged, needs: members };
  const name = `group.${digest(members.join("\n")).slice(0, 32)}`;
  groups.set(name, members);
  return { ...merged, needs: [name] };
}

/** These needs, and all that the groups among them hold. */
export function withMembers(needs: Iterable<string>, groups: ReadonlyMap<string, readonly string[]>): Set<string> {
  const reached = new Set(needs);
  for (const need of reached) for (const member of groups.get(need) ?? []) reached.add(member);
  return reached;
}
