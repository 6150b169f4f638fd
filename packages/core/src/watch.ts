import { configResourceOf, type Diagnostic } from "@terrane/addrs";
import type { State } from "@terrane/states";
import type { Vertex } from "./build/vertex.ts";
import type { Graph } from "./graph/graph.ts";
import type { Expansion, Task, Visitor } from "./graph/walk.ts";
import type { ProgressListener, Step, TimedStep } from "./ports/progress.ts";

/** The last step of a chain, in which each waited for the one before. */
interface Chain {
  readonly step: TimedStep;
  readonly before: Chain | undefined;
  readonly milliseconds: number;
}

function longer(a: Chain | undefined, b: Chain | undefined): Chain | undefined {
  return !a || (b && b.milliseconds > a.milliseconds) ? b : a;
}

/** What a vertex of an apply does, if that is anything that its plan showed. */
function appliedStep(vertex: Vertex): Step | undefined {
  if (vertex.kind === "invocation") return { name: vertex.invocation.address.text, action: "invoke" };
  if (vertex.kind !== "change" && vertex.kind !== "destroy") return undefined;
  const { address, action, deposedKey } = vertex.change;
  const name = deposedKey === undefined ? address.text : `${address.text} (deposed object ${deposedKey})`;
  if (vertex.kind === "destroy")
    return address.resource.mode === "managed" ? { name, action: action === "forget" ? action : "delete" } : undefined;
  return action === "no-op"
    ? undefined
    : { name, action: action === "read" || action === "update" ? action : "create" };
}

/** Counts and times the steps of one walk, for a listener. */
export class Watch {
  readonly #graph: Graph<Vertex>;
  readonly #phase: "plan" | "apply";
  readonly #listener: ProgressListener;
  readonly #expected = new Map<Vertex, number>();
  /** For each vertex that has been visited, the longest chain that ends with it or before it. */
  readonly #chains = new Map<Vertex, Chain | undefined>();
  #longest: Chain | undefined;
  #done = 0;
  #total = 0;

  constructor(graph: Graph<Vertex>, phase: "plan" | "apply", state: State, listener: ProgressListener) {
    this.#graph = graph;
    this.#phase = phase;
    this.#listener = listener;
    const stored = new Map<string, number>();
    for (const { address, instances } of phase === "plan" ? state.resources() : []) {
      const { text } = configResourceOf(address);
      stored.set(text, (stored.get(text) ?? 0) + instances.size);
    }
    const isDestroying = [...graph.vertices()].some(({ kind }) => kind === "doomed");
    for (const vertex of graph.vertices()) {
      const isBlock = phase === "plan" && !isDestroying && (vertex.kind === "resource" || vertex.kind === "orphan");
      if (isBlock) this.#expect(vertex, stored.get(vertex.address.text) ?? 1);
      else if (vertex.kind === "doomed" || appliedStep(vertex)) this.#expect(vertex, 1);
    }
    listener({ type: "walkStart", phase });
    this.#count();
  }

  /** The same visitor, watched. */
  visitor(visit: Visitor<Vertex>): Visitor<Vertex> {
    return async (vertex: Vertex, diagnostics: Diagnostic[]): Promise<Expansion> => {
      let before: Chain | undefined;
      for (const dependency of this.#graph.dependenciesOf(vertex))
        before = longer(before, this.#chains.get(dependency));
      this.#chains.set(vertex, before);
      if (vertex.kind === "provider")
        return this.#time(vertex, before, { name: vertex.name, action: "configure" }, () => visit(vertex, diagnostics));

      const tasks = await visit(vertex, diagnostics);
      const counts = this.#expected.has(vertex);
      if (counts && this.#expect(vertex, tasks?.length ?? 0)) this.#count();
      return tasks?.map((task): Task => {
        const step = this.#stepOf(vertex, task);
        if (!step) return task;
        return async (found) => {
          await this.#time(vertex, before, step, () => task(found));
          if (!counts) return;
          this.#done++;
          this.#count();
        };
      });
    };
  }

  end(): void {
    const criticalPath: TimedStep[] = [];
    for (let chain = this.#longest; chain; chain = chain.before) criticalPath.push(chain.step);
    this.#listener({ type: "walkEnd", criticalPath: criticalPath.reverse() });
  }

  #stepOf(vertex: Vertex, { label }: Task): Step | undefined {
    if (this.#phase === "plan")
      return { name: (vertex.kind === "doomed" ? vertex.address.text : label) ?? vertex.name, action: "plan" };
    return vertex.kind === "resource" ? { name: label ?? vertex.name, action: "open" } : appliedStep(vertex);
  }

  /** True if that is news. */
  #expect(vertex: Vertex, steps: number): boolean {
    const more = steps - (this.#expected.get(vertex) ?? 0);
    this.#expected.set(vertex, steps);
    this.#total += more;
    return more !== 0;
  }

  #count(): void {
    this.#listener({ type: "count", done: this.#done, total: this.#total });
  }

  async #time<T>(vertex: Vertex, before: Chain | undefined, step: Step, work: () => T | Promise<T>): Promise<T> {
    const began = performance.now();
    this.#listener({ type: "stepStart", step });
    try {
      return await work();
    } finally {
      const milliseconds = performance.now() - began;
      const chain = {
        step: { ...step, milliseconds },
        before,
        milliseconds: milliseconds + (before?.milliseconds ?? 0),
      };
      this.#chains.set(vertex, longer(this.#chains.get(vertex), chain));
      this.#longest = longer(this.#longest, chain);
      this.#listener({ type: "stepEnd", step, milliseconds });
    }
  }
}
