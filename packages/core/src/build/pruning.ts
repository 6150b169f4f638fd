import { type ActionInstance, entryFor, isKeyless, type ModulePath, type Target, TargetSet } from "@terrane/addrs";
import { hasDeferrals, isPartial, type Plan } from "@terrane/plans";
import type { Graph } from "../graph/graph.ts";
import type { Draft } from "./draft.ts";
import type { Vertex } from "./vertex.ts";

export interface Selection {
  readonly targets: readonly Target[];
  readonly excludes: readonly Target[];
  readonly invoke: readonly ActionInstance[];
  readonly query: boolean;
}

function keep({ graph }: Draft, isWanted: (vertex: Vertex) => boolean): void {
  graph.keepReachable([...graph.vertices()].filter(isWanted));
}

function isTargeted(vertex: Vertex, targets: TargetSet): boolean {
  if (vertex.kind === "triggers") return isTargeted(vertex.resource, targets);
  if (vertex.kind === "change" || vertex.kind === "destroy") return targets.contains(vertex.change.address);
  if (vertex.kind === "doomed") return targets.contains(vertex.address);
  return (vertex.kind === "resource" || vertex.kind === "orphan") && targets.touches(vertex.address);
}

/**
 * The blocks that are excluded whole, and all that waits for an excluded instance. Where only some instances of a
 * module are excluded, the blocks inside it stay for the sake of the others.
 */
function leftOut(users: Graph<Vertex>, excludes: readonly Target[]): Set<Vertex> {
  const all = [...users.vertices()];
  const touchedBy = (some: readonly Target[]): Vertex[] => {
    const set = new TargetSet(some);
    return all.filter((vertex) => vertex.kind !== "triggers" && isTargeted(vertex, set));
  };
  const keyed = excludes.filter((each) => !isKeyless(each));
  const modules = new Set(keyed.flatMap((each) => (each.kind === "moduleInstance" ? each.path.text : [])));
  return users.reachableFrom([
    ...touchedBy(excludes.filter(isKeyless)),
    ...touchedBy(keyed.filter(({ kind }) => kind !== "moduleInstance")).flatMap((vertex) => [
      ...users.dependenciesOf(vertex),
    ]),
    ...resourcesIn(all, modules).flatMap((inside) =>
      [...users.reachableFrom([...inside])].filter((vertex) => isResource(vertex) && !inside.has(vertex)),
    ),
  ]);
}

/** For each of some module calls, the resources at any depth in it. */
function resourcesIn(vertices: readonly Vertex[], calls: ReadonlySet<string>): Set<Vertex>[] {
  const byCall = new Map<string, Set<Vertex>>();
  for (const vertex of vertices) {
    if (vertex.kind !== "resource" && vertex.kind !== "orphan") continue;
    for (let module: ModulePath | undefined = vertex.address.module; module; module = module.parent)
      if (calls.has(module.text)) entryFor(byCall, module.text, () => new Set()).add(vertex);
  }
  return [...byCall.values()];
}

function isResource({ kind }: Vertex): boolean {
  return kind === "resource" || kind === "orphan";
}

/** Keeps what was asked for and what it needs, and the root outputs that are computed from those resources alone. */
export function keepSelected(draft: Draft, { targets, excludes, invoke, query }: Selection): void {
  if (query) {
    keep(draft, (vertex) => vertex.kind === "resource" && vertex.block.address.mode === "list");
    return;
  }
  if (!isPartial({ targets, excludes }) && invoke.length === 0) return;
  const { graph } = draft;
  const invoked = new Set(invoke.map(({ module, action }) => `${module.path.text} ${action.text}`));
  const all = [...graph.vertices()];
  const users = graph.reversed();
  const targeted = new TargetSet(targets);
  const excluded = excludes.length > 0 ? leftOut(users, excludes) : undefined;
  const needed = graph.reachableFrom(
    all.filter((vertex) =>
      vertex.kind === "action"
        ? invoked.has(`${vertex.config.path.text} ${vertex.block.address.text}`)
        : excluded
          ? isResource(vertex) && !excluded.has(vertex)
          : isTargeted(vertex, targeted),
    ),
  );
  const isWhole = (vertex: Vertex): boolean =>
    vertex.kind !== "orphan" ||
    targets.length === 0 ||
    vertex.instances.every(({ address }) => targeted.contains(address));
  const outputs = outputsFrom(new Set([...needed].filter(isWhole)), users);
  keep(draft, (vertex) =>
    vertex.kind === "triggers"
      ? needed.has(vertex.resource) && invoke.length === 0
      : needed.has(vertex) || outputs.has(vertex),
  );
}

/** The root outputs that are computed from these resources, and from no others. */
function outputsFrom(needed: ReadonlySet<Vertex>, users: Graph<Vertex>): Set<Vertex> {
  const sources = [...users.vertices()].filter((vertex) => isResource(vertex) || vertex.kind === "change");
  const fromNeeded = users.reachableFrom(sources.filter((vertex) => needed.has(vertex)));
  const fromOthers = users.reachableFrom(sources.filter((vertex) => !needed.has(vertex)));
  return new Set(
    [...fromNeeded].filter((vertex) => vertex.kind === "output" && !vertex.config.parent && !fromOthers.has(vertex)),
  );
}

/** Keeps the objects to be deleted, with their dependants, and what it takes to configure their providers. */
export function keepDoomed(draft: Draft, { targets, excludes }: Pick<Selection, "targets" | "excludes">): void {
  const { graph } = draft;
  const [targeted, excluded] = [new TargetSet(targets), new TargetSet(excludes)];
  const named = [...graph.vertices()].filter((vertex) => vertex.kind === "doomed" && excluded.excludes(vertex.address));
  const spared = named.length > 0 ? graph.reversed().reachableFrom(named) : undefined;
  keep(
    draft,
    (vertex) =>
      vertex.kind === "doomed" && !spared?.has(vertex) && (targets.length === 0 || isTargeted(vertex, targeted)),
  );
}

/**
 * An apply evaluates no more of the configuration than its plan did. With targets it makes only the changes that they
 * wait for: a dependency's old object, for one, has to outlast the dependants that were not targeted.
 */
export function keepPlanned(draft: Draft, { plan }: { readonly plan: Plan }): void {
  const { graph } = draft;
  const { mode, targets, invoke, outputChanges } = plan;
  if (mode !== "destroy" && !isPartial(plan) && invoke.length === 0) return;
  if (mode !== "destroy" && targets.length > 0) {
    const targeted = new TargetSet(targets);
    // A deferred target may wait through an import block or a stored object's provider, which this graph does not have.
    const isWanted = (vertex: Vertex): boolean =>
      isTargeted(vertex, targeted) || (vertex.kind === "change" && hasDeferrals(plan));
    const needed = graph.reachableFrom([...graph.vertices()].filter(isWanted));
    const outputs = outputsFrom(needed, graph.reversed());
    const changed = new Set([...needed].flatMap((vertex) => (vertex.kind === "change" ? vertex.name : [])));
    keep(draft, (vertex) => {
      const trigger = vertex.kind === "invocation" ? vertex.invocation.trigger : undefined;
      return (
        needed.has(vertex) ||
        outputs.has(vertex) ||
        (trigger?.kind === "lifecycle" && changed.has(trigger.resource.text))
      );
    });
    return;
  }
  const outputs = new Set(mode === "destroy" ? [] : outputChanges.map(({ name }) => name));
  keep(draft, (vertex) =>
    vertex.kind === "output"
      ? !vertex.config.parent && outputs.has(vertex.block.name)
      : ["change", "destroy", "invocation"].includes(vertex.kind),
  );
}
