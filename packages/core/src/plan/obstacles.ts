import type { DeferredChange } from "@terrane/plans";
import type { Vertex } from "../build/vertex.ts";
import type { Graph } from "../graph/graph.ts";

/** Why something has to wait for a later plan. */
export type Obstacle = Pick<DeferredChange, "reason" | "waitsFor">;

/**
 * Spreads deferral along a plan's graph, as it is walked. It goes from block to block: whatever depends on a block
 * waits if any instance of that block does, because an apply orders its changes by the same edges.
 */
export class Obstacles {
  readonly #graph: Graph<Vertex>;
  readonly #outside: Obstacle | undefined;
  readonly #met = new Map<Vertex, Obstacle>();
  readonly #raised = new Map<Vertex, Obstacle>();

  /** With `deferAll`, every block waits for something outside the configuration. */
  constructor(graph: Graph<Vertex>, deferAll: boolean) {
    this.#graph = graph;
    this.#outside = deferAll ? { reason: "deferred_prereq" } : undefined;
  }

  /** Call it when the vertex's turn has come, so that all that it depends on has had its say. */
  reach(vertex: Vertex): void {
    if (this.#raised.size === 0) return;
    for (const dependency of this.#graph.dependenciesOf(vertex)) {
      const obstacle = this.#met.get(dependency) ?? this.#raised.get(dependency);
      if (!obstacle) continue;
      this.#met.set(vertex, obstacle);
      return;
    }
  }

  /** Says that some of a block's instances are deferred. */
  raise(vertex: Vertex, address: string): void {
    if (!this.#raised.has(vertex)) this.#raised.set(vertex, { reason: "deferred_prereq", waitsFor: address });
  }

  /** Once the walk is over, all that the first deferred blocks depend on. What they wait for is somewhere among it. */
  upstream(): Set<Vertex> {
    return this.#graph.reachableFrom([...this.#raised.keys()].filter((vertex) => !this.#met.has(vertex)));
  }

  /** The deferred change that a vertex depends on, if there is one. A provider is configured despite `deferAll`. */
  before(vertex: Vertex): Obstacle | undefined {
    return this.#met.get(vertex) ?? (vertex.kind === "provider" ? undefined : this.#outside);
  }
}
