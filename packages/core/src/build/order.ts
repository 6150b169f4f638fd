import { entryFor, groupBy, type ProviderConfig, type ResourceInstance, textWithin } from "@terrane/addrs";
import { components } from "../graph/components.ts";
import type { Graph } from "../graph/graph.ts";

/** Half of a change: bringing an object about (a create, update or read), or getting rid of one. */
export interface Step<V> {
  readonly vertex: V;
  /** `destroyLast` is a deletion under `create_before_destroy`. */
  readonly role: "create" | "destroy" | "destroyLast";
  readonly address: ResourceInstance;
  readonly provider: ProviderConfig;
  /** The resources that the existing object may depend on, or a new one will. */
  readonly dependencies: readonly string[];
  /** Those of them that it was made with. The rest are only in the new configuration. */
  readonly certain: readonly string[];
}

/**
 * Adds the edges that references cannot give, those that involve a deletion. Where A depends on B:
 *
 * - A is deleted before B is.
 * - A is deleted before B is created or updated, and B before A is.
 * - An instance is deleted before it is created again.
 *
 * `create_before_destroy` turns the last two rules round, so that such a deletion comes after those steps.
 *
 * Two kinds of edge give way where they would close a loop: those from a dependency that the existing object was not
 * made with, and those between providers, one of which may be configured from the other's resources.
 */
export function orderSteps<V>(graph: Graph<V>, steps: readonly Step<V>[], makeBarrier: (name: string) => V): void {
  if (steps.every(({ role }) => role === "create")) return;
  const resources = new Map<string, Resource<V>>();
  for (const [name, own] of groupBy(steps, blockOf))
    resources.set(name, new Resource(graph, own, () => makeBarrier(name)));

  const presumed: Edge<V>[] = [];
  const crossProvider: Edge<V>[] = [];
  for (const step of steps) {
    const certain = step.certain === step.dependencies ? undefined : new Set(step.certain);
    for (const name of step.dependencies) {
      const dependency = name === blockOf(step) ? undefined : resources.get(name);
      for (const edge of dependency?.edgesWith(step) ?? []) {
        graph.connect(...edge);
        if (certain?.has(name) === false) presumed.push(edge);
        else if (step.role !== "create" && dependency?.provider !== step.provider.text) crossProvider.push(edge);
      }
    }
  }
  for (const own of groupBy(steps, ({ address }) => address.text).values()) orderWithinInstance(graph, own);
  dropIfCyclic(graph, presumed);
  dropIfCyclic(graph, crossProvider);
}

export type Edge<V> = readonly [waiter: V, awaited: V];

function blockOf<V>({ address }: Step<V>): string {
  return textWithin(address.module.path, address.resource.text);
}

function orderWithinInstance<V>(graph: Graph<V>, steps: readonly Step<V>[]): void {
  const create = steps.find(({ role }) => role === "create");
  if (!create) return;
  for (const { role, vertex } of steps) {
    if (role === "destroy") graph.connect(create.vertex, vertex);
    if (role === "destroyLast") graph.connect(vertex, create.vertex);
  }
}

export function dropIfCyclic<V>(graph: Graph<V>, edges: readonly Edge<V>[]): void {
  if (edges.length === 0) return;
  const tangles = new Map(
    components(graph).flatMap((members, i) => (members.length > 1 ? members.map((each) => [each, i] as const) : [])),
  );
  for (const [waiter, awaited] of edges) {
    if (tangles.has(waiter) && tangles.get(waiter) === tangles.get(awaited)) graph.disconnect(waiter, awaited);
  }
}

/** For each role of a dependant, the roles of its dependency that come before it and after it. */
const rules = {
  create: { before: ["destroy"], after: ["destroyLast"] },
  destroy: { before: [], after: ["destroy", "destroyLast", "create"] },
  destroyLast: { before: ["create"], after: ["destroy", "destroyLast"] },
} as const;

/** The steps of one resource block. Others connect to them through barriers, so edges stay linear in instances. */
class Resource<V> {
  readonly provider: string | undefined;
  readonly #path: string | undefined;
  readonly #graph: Graph<V>;
  readonly #steps: readonly Step<V>[];
  readonly #byModule: ReadonlyMap<string, readonly Step<V>[]>;
  readonly #makeBarrier: () => V;
  readonly #barriers = new Map<string, readonly V[]>();

  constructor(graph: Graph<V>, steps: readonly Step<V>[], makeBarrier: () => V) {
    this.provider = steps[0]?.provider.text;
    this.#path = steps[0]?.address.module.path.text;
    this.#graph = graph;
    this.#steps = steps;
    this.#byModule = groupBy(steps, ({ address }) => address.module.text);
    this.#makeBarrier = makeBarrier;
  }

  edgesWith({ vertex, role, address: { module } }: Step<V>): Edge<V>[] {
    // Instances of one module have nothing to do with each other.
    const scope = module.path.text === this.#path ? module.text : undefined;
    return [
      ...this.#barrier(scope, role, "before").map((gate): Edge<V> => [vertex, gate]),
      ...this.#barrier(scope, role, "after").map((gate): Edge<V> => [gate, vertex]),
    ];
  }

  /** The barrier that stands for those steps, or none if there are no such steps. */
  #barrier(scope: string | undefined, dependant: Step<V>["role"], side: "before" | "after"): readonly V[] {
    return entryFor(this.#barriers, `${dependant} ${side} ${scope ?? "*"}`, () => {
      const roles: readonly string[] = rules[dependant][side];
      const candidates = scope === undefined ? this.#steps : (this.#byModule.get(scope) ?? []);
      const members = candidates.filter(({ role }) => roles.includes(role));
      if (members.length === 0) return [];
      const gate = this.#graph.add(this.#makeBarrier());
      for (const { vertex } of members) {
        if (side === "before") this.#graph.connect(gate, vertex);
        else this.#graph.connect(vertex, gate);
      }
      return [gate];
    });
  }
}
