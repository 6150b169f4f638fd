import { type Diagnostic, DiagnosticError, hasErrors } from "@terrane/addrs";
import { topologicalOrder } from "./components.ts";
import type { Graph } from "./graph.ts";
import { Heap } from "./heap.ts";

/** Work that holds one of the walk's slots while it runs, such as planning one instance. */
export interface Task {
  (diagnostics: Diagnostic[]): Promise<void>;
  /** What it works on, where its vertex has several. */
  readonly label?: string;
}

export function labelled(label: string, task: Task): Task {
  return Object.assign(task, { label });
}

/** What a vertex expands to. Its tasks do not depend on each other, and it is done when they all are. */
export type Expansion = readonly Task[] | undefined;

/** Deals with a vertex, holding no slot. An error, from it or from one of its tasks, skips its dependants. */
export type Visitor<V> = (vertex: V, diagnostics: Diagnostic[]) => Expansion | Promise<Expansion>;

export interface WalkOptions<V> {
  readonly parallelism: number;
  readonly signal?: AbortSignal | undefined;
  /** A vertex's share of the time that the walk will take. */
  readonly weigh?: (vertex: V) => number;
}

interface Node<V> {
  readonly vertex: V;
  readonly dependants: Node<V>[];
  readonly diagnostics: Diagnostic[];
  /** The weight of the heaviest path that cannot end before this vertex does. */
  height: number;
  awaited: number;
  tasks: readonly Task[];
  started: number;
  finished: number;
  arrival: number;
}

// Tasks that never wait for anything outside would otherwise keep signals and timers from being seen.
const tasksBetweenBreaths = 512;

/** Visits each vertex of an acyclic graph once all that it waits for has succeeded. */
export function walk<V>(graph: Graph<V>, visit: Visitor<V>, options: WalkOptions<V>): Promise<Diagnostic[]> {
  const nodes = new Map<V, Node<V>>();
  for (const vertex of topologicalOrder(graph)) {
    const dependencies = graph.dependenciesOf(vertex);
    const counters = { height: 0, awaited: dependencies.size, started: 0, finished: 0, arrival: 0 };
    const node: Node<V> = { vertex, dependants: [], diagnostics: [], tasks: [], ...counters };
    nodes.set(vertex, node);
    for (const dependency of dependencies) nodes.get(dependency)?.dependants.push(node);
  }
  const ordered = [...nodes.values()];
  for (const node of ordered.toReversed()) {
    const longest = node.dependants.reduce((height, dependant) => Math.max(height, dependant.height), 0);
    node.height = longest + (options.weigh?.(node.vertex) ?? 1);
  }
  return new Walk(visit, options).run(ordered);
}

class Walk<V> {
  readonly #visit: Visitor<V>;
  readonly #options: WalkOptions<V>;
  readonly #ready: Node<V>[] = [];
  readonly #queue = new Heap<Node<V>>(
    (a, b) => a.height > b.height || (a.height === b.height && a.arrival < b.arrival),
  );
  readonly #bugs: unknown[] = [];
  #visiting = 0;
  #running = 0;
  #arrivals = 0;
  #launches = 0;
  #holding = false;
  #onIdle: (() => void) | undefined;

  constructor(visit: Visitor<V>, options: WalkOptions<V>) {
    this.#visit = visit;
    this.#options = options;
  }

  async run(nodes: readonly Node<V>[]): Promise<Diagnostic[]> {
    for (const node of nodes) if (node.awaited === 0) this.#ready.push(node);
    await new Promise<void>((resolve) => {
      this.#onIdle = resolve;
      this.#advance();
    });
    // Even after a bug, what was under way has been awaited, so that its results are not lost.
    if (this.#bugs.length > 0) throw this.#bugs[0];
    return nodes.flatMap((node) => node.diagnostics);
  }

  get #halted(): boolean {
    return this.#bugs.length > 0 || this.#options.signal?.aborted === true;
  }

  #advance(): void {
    if (!this.#halted) {
      if (this.#ready.length > 0) this.#holdSlots();
      for (const node of this.#ready.splice(0)) void this.#expand(node);
      if (!this.#holding) this.#fillSlots();
    }
    if (this.#visiting + this.#running === 0 && !this.#holding) this.#onIdle?.();
  }

  /**
   * Keeps free slots free until the visits that wait for nothing outside are over. Otherwise the slot that a step of
   * the longest path gives up would go to lesser work, just before that path's next step asks for it.
   */
  #holdSlots(): void {
    if (this.#holding) return;
    this.#holding = true;
    // A tick that a microtask asks for comes only when there are no microtasks left.
    queueMicrotask(() =>
      process.nextTick(() => {
        this.#holding = false;
        this.#advance();
      }),
    );
  }

  #fillSlots(): void {
    for (let node = this.#queue.first; node && this.#running < this.#options.parallelism; node = this.#queue.first) {
      const task = node.tasks[node.started++];
      if (node.started === node.tasks.length) this.#queue.dropFirst();
      if (task) void this.#perform(node, task);
    }
  }

  async #expand(node: Node<V>): Promise<void> {
    this.#visiting++;
    node.tasks = (await this.#guard(node.diagnostics, () => this.#visit(node.vertex, node.diagnostics))) ?? [];
    this.#visiting--;
    node.arrival = this.#arrivals++;
    if (node.tasks.length > 0) this.#queue.push(node);
    else this.#finish(node);
    this.#advance();
  }

  async #perform(node: Node<V>, task: Task): Promise<void> {
    this.#running++;
    if (++this.#launches % tasksBetweenBreaths === 0) await new Promise(setImmediate);
    const diagnostics: Diagnostic[] = [];
    await this.#guard(diagnostics, () => task(diagnostics));
    for (const diagnostic of diagnostics) node.diagnostics.push(diagnostic);
    this.#running--;
    if (++node.finished === node.tasks.length) this.#finish(node);
    this.#advance();
  }

  async #guard<T>(diagnostics: Diagnostic[], work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (thrown) {
      if (thrown instanceof DiagnosticError) diagnostics.push(...thrown.diagnostics);
      else this.#bugs.push(thrown);
      return undefined;
    }
  }

  #finish(node: Node<V>): void {
    node.tasks = [];
    if (hasErrors(node.diagnostics)) return;
    for (const dependant of node.dependants) if (--dependant.awaited === 0) this.#ready.push(dependant);
  }
}
