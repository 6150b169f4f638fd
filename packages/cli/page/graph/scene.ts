// Which nodes and edges to draw. Nothing here touches the document.
import { type Kind, kinds } from "../../src/views/review/kinds.ts";
import type { Trail } from "../causes.ts";
import { type Resource, reachable } from "../plan.ts";

/** A resource, or a folded module with all that is in it. */
export interface SceneNode {
  readonly address: string;
  readonly modules: readonly string[];
  readonly isModule: boolean;
  readonly resources: Resource[];
}

export interface SceneEdge {
  readonly from: SceneNode;
  readonly to: SceneNode;
}

export interface Scene {
  readonly nodes: readonly SceneNode[];
  /** From a dependency to its dependant. */
  readonly edges: readonly SceneEdge[];
  /** The one to look at first. */
  readonly foremost: SceneNode | undefined;
  /** How many nodes there was no room for. */
  readonly omitted: number;
}

export interface Focus {
  readonly selected: Resource | undefined;
  readonly trail: Trail;
  matches(resource: Resource): boolean;
}

/** Beyond these a drawing can be neither read nor laid out at once. */
const most = { nodes: 80, edges: 200 };
export const comfortable = 24;

/** Where a resource's most pressing change stands among the kinds. */
function rankOf({ rows }: Resource): number {
  const kind = rows[0]?.kinds[0];
  return kind ? kinds.indexOf(kind) : kinds.length;
}

function leastOf<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((least, item) => Math.min(least, measure(item)), Number.POSITIVE_INFINITY);
}

export function kindOf({ resources }: SceneNode): Kind | undefined {
  return kinds[leastOf(resources, rankOf)];
}

/** The resources that change, and those that join one of them to another. */
export function changing(resources: readonly Resource[]): Resource[] {
  const changed = resources.filter(({ rows }) => rows.length > 0);
  const [before, after] = [reachable(changed, "needs"), reachable(changed, "neededBy")];
  return resources.filter((resource) => before.has(resource) && after.has(resource));
}

/** Unfolds modules, those with the most pressing changes first, for as long as the drawing stays small. */
export function foldedAtFirst(resources: readonly Resource[]): Set<string> {
  const contents = new Map<string, Set<string>>();
  for (const { address, modules } of resources.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    for (const [depth, parent] of ["", ...modules].entries()) {
      contents.set(parent, (contents.get(parent) ?? new Set<string>()).add(modules[depth] ?? address));
    }
  }
  const folded = new Set(contents.keys());
  const candidates = [""];
  let count = 1;
  for (const module of candidates) {
    const inside = contents.get(module);
    if (!inside || (count > 1 && count + inside.size - 1 > comfortable)) continue;
    folded.delete(module);
    count += inside.size - 1;
    for (const each of inside) candidates.push(each);
  }
  return folded;
}

function standIns(resources: readonly Resource[], folded: ReadonlySet<string>): Map<Resource, SceneNode> {
  const nodes = new Map<string, SceneNode>();
  return new Map(
    resources.map((resource) => {
      const depth = resource.modules.findIndex((module) => folded.has(module));
      const address = resource.modules[depth] ?? resource.address;
      const modules = depth < 0 ? resource.modules : resource.modules.slice(0, depth);
      const node = nodes.get(address) ?? { address, modules, isModule: depth >= 0, resources: [] };
      nodes.set(address, node);
      node.resources.push(resource);
      return [resource, node];
    }),
  );
}

/** The selection, its causes and what is near it; then what matches the filter; the most pressing first. */
function byInterest(resources: readonly Resource[], { selected, trail, matches }: Focus): Resource[] {
  const near = new Set(selected ? [selected, ...[...trail.values()].flatMap((causes) => [...causes])] : []);
  for (const { needs, neededBy } of near) {
    if (near.size > most.nodes) break;
    for (const each of [...needs, ...neededBy]) near.add(each);
  }
  const scores = new Map(resources.map((each) => [each, rankOf(each) + (matches(each) ? 0 : kinds.length + 1)]));
  const rest = new Set<Resource>();
  for (const [seed, score] of [...scores].sort(([, a], [, b]) => a - b)) {
    // Among equals, neighbours go together, or a cut would leave nodes that seem to depend on nothing.
    const group = new Set(rest.has(seed) ? [] : [seed]);
    for (const member of group) {
      rest.add(member);
      for (const each of [...member.needs, ...member.neededBy]) if (scores.get(each) === score) group.add(each);
    }
  }
  return [...near, ...rest].filter((each) => scores.has(each));
}

export function sceneOf(resources: readonly Resource[], folded: ReadonlySet<string>, focus: Focus): Scene {
  const nodeOf = standIns(resources, folded);
  const all = new Set(byInterest(resources, focus).flatMap((resource) => nodeOf.get(resource) ?? []));
  const kept = new Set<SceneNode>();
  const edges: SceneEdge[] = [];
  const keptAmong = (others: readonly Resource[]): SceneNode[] =>
    [...new Set(others.flatMap((other) => nodeOf.get(other) ?? []))].filter((node) => kept.has(node));
  for (const node of all) {
    if (kept.size >= most.nodes || edges.length >= most.edges) break;
    for (const from of keptAmong(node.resources.flatMap(({ needs }) => needs))) edges.push({ from, to: node });
    for (const to of keptAmong(node.resources.flatMap(({ neededBy }) => neededBy))) edges.push({ from: node, to });
    kept.add(node);
  }
  // In the order of their addresses, so that a drawing of the same nodes does not depend on the selection.
  const order = (a: SceneNode, b: SceneNode): number => a.address.localeCompare(b.address, "en", { numeric: true });
  edges.sort((a, b) => order(a.from, b.from) || order(a.to, b.to));
  return { nodes: [...kept].sort(order), edges, foremost: [...kept][0], omitted: all.size - kept.size };
}
