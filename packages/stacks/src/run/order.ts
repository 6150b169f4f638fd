import { withMembers } from "../eval/trace.ts";
import { Scheduler, type Task } from "../schedule/scheduler.ts";
import type { DeploymentRecord } from "../stored/record.ts";
import type { ComponentPlan, DeploymentPlan } from "./model.ts";

type Step = Pick<ComponentPlan, "address" | "action" | "needs">;
type Edges = Map<string, string[]>;

/** An instance whose step has not been completed, and so holds up those that come after it. */
export interface Obstacle {
  readonly address: string;
  readonly failed: boolean;
}

function connect(edges: Edges, from: string, to: string): void {
  if (!edges.get(from)?.push(to)) edges.set(from, [to]);
}

/** After a failed apply the record has both old and new needs, and those may form a loop. */
function withoutLoops(edges: Edges): Edges {
  const kept: Edges = new Map();
  const [seen, onPath] = [new Set<string>(), new Set<string>()];
  const path: [string, Iterator<string>][] = [];
  const enter = (name: string): void => {
    if (seen.has(name)) return;
    seen.add(name);
    onPath.add(name);
    path.push([name, (edges.get(name) ?? []).values()]);
  };
  for (const start of edges.keys()) {
    enter(start);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const [name, rest] = top;
      const next = rest.next();
      if (next.done) {
        onPath.delete(name);
        path.pop();
      } else if (!onPath.has(next.value)) {
        connect(kept, name, next.value);
        enter(next.value);
      }
    }
  }
  return kept;
}

/**
 * What each step waits for. An instance that stays waits for what it needs. One that leaves waits until it is "free":
 * until all that was built on it, however indirectly, has been removed or brought up to date.
 */
function waits(steps: readonly Step[], groups: DeploymentPlan["groups"], record: Recorded): Edges {
  const edges: Edges = new Map(Array.from(groups, ([name, members]) => [name, [...members]]));
  const dependants: Edges = new Map();
  for (const [name, { needs }] of record.components) for (const need of needs) connect(dependants, need, name);
  for (const [name, members] of record.groups) for (const member of members) connect(dependants, member, name);

  const staying = new Set(steps.flatMap(({ action, address }) => (action === "apply" ? address.text : [])));
  for (const { address, action, needs } of steps) {
    edges.set(address.text, action === "apply" ? [...needs] : [`free ${address.text}`]);
    // A leaving instance's needs are those of its providers.
    for (const need of action === "apply" ? [] : withMembers(needs, groups)) {
      if (staying.has(need)) connect(edges, address.text, need);
      else if (!groups.has(need)) connect(dependants, need, address.text);
    }
  }
  for (const [name, above] of withoutLoops(dependants)) {
    const each = above.flatMap((other) => (record.groups.has(other) ? `free ${other}` : [other, `free ${other}`]));
    edges.set(`free ${name}`, each);
  }
  return edges;
}

type Recorded = Pick<DeploymentRecord, "components" | "groups">;

/** Visits each step once all before it have been visited, with the worst obstacle that those have left. */
export async function inOrder<S extends Step>(
  { components, groups }: { readonly components: readonly S[]; readonly groups: DeploymentPlan["groups"] },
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
