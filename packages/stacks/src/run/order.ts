import { withMembers } from "../eval/trace.ts";
import { connect, type Edges, withoutLoops, withWishes } from "../schedule/loops.ts";
import { Scheduler, type Task } from "../schedule/scheduler.ts";
import type { DeploymentRecord } from "../stored/record.ts";
import type { ComponentPlan, DeploymentPlan } from "./model.ts";

type Step = Pick<ComponentPlan, "address" | "action" | "status" | "needs" | "plan">;
type Groups = DeploymentPlan["groups"];

/** An instance whose step has not been completed, and so holds up those that come after it. */
export interface Obstacle {
  readonly address: string;
  readonly failed: boolean;
}

type Recorded = Pick<DeploymentRecord, "components" | "groups">;

/**
 * For each instance or group, those that were built on it.
 * A leaving instance's `needs` count too, unless the record contradicts them.
 */
function dependantsOf(leaving: readonly Step[], groups: Groups, record: Recorded): Edges {
  const [recorded, current]: [Edges, Edges] = [new Map(), new Map()];
  for (const [name, { needs }] of record.components) for (const need of needs) connect(recorded, need, name);
  for (const [name, members] of record.groups) for (const member of members) connect(recorded, member, name);
  for (const { address, needs } of leaving) for (const need of needs) connect(current, need, address.text);
  for (const name of withMembers(current.keys(), groups))
    for (const member of groups.get(name) ?? []) connect(current, member, name);
  // After a failed apply the record has both old and new needs, and those may form a loop.
  return withWishes(withoutLoops(recorded), current);
}

function altersObjects({ plan }: Step): boolean {
  return plan?.resourceChanges.some(({ action }) => !["no-op", "create", "read", "forget"].includes(action)) ?? false;
}

/**
 * What each step waits for. An instance that stays waits for what it needs. One that leaves waits until it is "free":
 * until all that was built on it, however indirectly, has been removed or brought up to date. One that stays, but
 * alters its objects, also waits until it is "clear" of all that is being destroyed above it, unless that waits for it.
 */
function waits(steps: readonly Step[], groups: Groups, record: Recorded): Edges {
  const edges: Edges = new Map(Array.from(groups, ([name, members]) => [name, [...members]]));
  const staying = steps.filter(({ action }) => action === "apply");
  const leaving = steps.filter(({ action }) => action !== "apply");
  for (const step of staying) {
    const { text } = step.address;
    edges.set(text, altersObjects(step) ? [...step.needs, `clear ${text}`] : [...step.needs]);
  }
  const stays = new Set(staying.map(({ address }) => address.text));
  const destroyed = new Set<string>();
  for (const { address, action, status, needs } of leaving) {
    // Where anything stays, a leaving instance's needs are only those of its providers.
    const providers = stays.size > 0 ? [...withMembers(needs, groups)].filter((need) => stays.has(need)) : [];
    edges.set(address.text, [`free ${address.text}`, ...providers]);
    if (action === "destroy" && status !== "deferred") destroyed.add(address.text);
  }
  const wished: Edges = new Map();
  for (const [name, above] of dependantsOf(leaving, groups, record)) {
    for (const other of above) {
      if (!record.groups.has(other) && !groups.has(other)) connect(edges, `free ${name}`, other);
      connect(edges, `free ${name}`, `free ${other}`);
      if (destroyed.has(other)) connect(wished, `clear ${name}`, other);
      connect(edges, `clear ${name}`, `clear ${other}`);
    }
  }
  return withWishes(edges, wished);
}

/** Visits each step once all before it have been visited, with the worst obstacle that those have left. */
export async function inOrder<S extends Step>(
  { components, groups }: { readonly components: readonly S[]; readonly groups: Groups },
  record: Recorded,
  visit: (step: S, obstacle: Obstacle | undefined) => Promise<Obstacle | undefined>,
): Promise<void> {
  const edges = waits(components, groups, record);
  const steps = new Map(components.map((step) => [step.address.text, step]));
  const scheduler = new Scheduler();
  const tasks = new Map<string, Task<Obstacle | undefined>>();
  const taskFor = (name: string): Task<Obstacle | undefined> => {
    const task =
      tasks.get(name) ??
      scheduler.task(name, async (wait) => {
        const earlier = (edges.get(name) ?? []).map(taskFor);
        if (await wait(earlier)) throw new Error(`The steps around ${name} wait for each other.`);
        const obstacles = earlier.flatMap(({ outcome }) => outcome?.value ?? []);
        const obstacle = obstacles.find(({ failed }) => failed) ?? obstacles[0];
        const step = steps.get(name);
        return step ? visit(step, obstacle) : obstacle;
      });
    tasks.set(name, task);
    return task;
  };
  await scheduler.run((wait) => wait([...steps.keys()].map(taskFor)));
}
