import type { Step } from "../src/views/page/data.ts";
import type { Plan, Resource, Row } from "./plan.ts";

/** For each resource on the way back from some changes, the resources whose changes lead straight to its own. */
export type Trail = ReadonlyMap<Resource, ReadonlySet<Resource>>;

/** Far more than can be drawn. Many resources that share many causes would otherwise take n × m. */
const mostSteps = 50_000;

export function causesOf({ steps }: Plan, { causes }: Step): Step[] {
  return causes.flatMap((index) => steps[index] ?? []);
}

/** The nearest root causes of some changes. */
export function rootsOf(plan: Plan, starts: readonly Step[], most: number): Step[] {
  const reached = new Set(starts.flatMap((start) => causesOf(plan, start)));
  const roots: Step[] = [];
  for (const step of reached) {
    if (step.causes.length === 0 && roots.push(step) === most) break;
    for (const cause of causesOf(plan, step)) reached.add(cause);
  }
  return roots;
}

export function trailOf(plan: Plan, rows: readonly Row[]): Trail {
  const trail = new Map<Resource, Set<Resource>>();
  const seen = new Map<Resource, Set<Step>>();
  const queue = rows.flatMap(({ step, resource }) => (step && resource ? [{ step, owner: resource }] : []));
  for (const { step, owner } of queue) {
    if (queue.length > mostSteps) break;
    for (const cause of causesOf(plan, step)) {
      const next = plan.resources[cause.block ?? -1] ?? owner;
      if (next !== owner) trail.set(owner, (trail.get(owner) ?? new Set<Resource>()).add(next));
      const visited = seen.get(next) ?? new Set();
      if (!visited.has(cause)) queue.push({ step: cause, owner: next });
      seen.set(next, visited.add(cause));
    }
  }
  return trail;
}
