import { type Diagnostic, error, hasErrors, type SourceRange } from "@terrane/addrs";
import { Scheduler, type Task, type Wait } from "../schedule/scheduler.ts";
import { type Groups, mergeTraces, type Trace } from "./trace.ts";

/** One of a stack's objects: worked out once, when it is first read. */
export type Cell<T> = Task<{ readonly value: T; readonly trace: Trace }>;

export class Cells {
  readonly diagnostics: Diagnostic[] = [];
  readonly groups: Groups = new Map();
  /** The calls of provider functions that evaluation has needed, and not had, since this was last asked. */
  readonly missedCalls: () => readonly Promise<void>[];
  readonly #scheduler = new Scheduler();
  readonly #cells = new Map<string, Cell<unknown>>();

  constructor(missedCalls: () => readonly Promise<void>[]) {
    this.missedCalls = missedCalls;
  }

  /** `name` is its identity, so one name always comes with the same `compute`. */
  cell<T>(name: string, range: SourceRange | undefined, compute: (reader: Reader) => Promise<T>): Cell<T> {
    let cell = this.#cells.get(name) as Cell<T> | undefined;
    cell ??= this.#scheduler.task(name, (wait) => this.#work(new Reader(this, name, range, wait), compute));
    this.#cells.set(name, cell);
    return cell;
  }

  wasRead(name: string): boolean {
    return this.#cells.get(name)?.outcome !== undefined;
  }

  /** Reads cells from outside any cell. */
  async run<T>(compute: (reader: Reader) => Promise<T>): Promise<T> {
    const name = "the deployment";
    return (await this.#scheduler.run((wait) => this.#work(new Reader(this, name, undefined, wait), compute))).value;
  }

  async #work<T>(reader: Reader, compute: (reader: Reader) => Promise<T>): Promise<{ value: T; trace: Trace }> {
    const value = await compute(reader);
    for (const diagnostic of reader.diagnostics) this.diagnostics.push(diagnostic);
    return { value, trace: reader.trace };
  }
}

/** The working out of one cell. It notes what is read on the way. */
export class Reader {
  readonly diagnostics: Diagnostic[] = [];
  readonly #cells: Cells;
  readonly #name: string;
  readonly #range: SourceRange | undefined;
  readonly #wait: Wait;
  readonly #traces = new Set<Trace>();
  readonly #missed = new Set<Cell<unknown>>();
  #verdict: Trace | undefined;
  #looped = false;

  constructor(cells: Cells, name: string, range: SourceRange | undefined, wait: Wait) {
    this.#cells = cells;
    this.#name = name;
    this.#range = range;
    this.#wait = wait;
  }

  get trace(): Trace {
    if (this.#verdict) return this.#verdict;
    const trace = mergeTraces(this.#traces, this.#cells.groups);
    return hasErrors(this.diagnostics) ? { ...trace, failed: this.#name } : trace;
  }

  /** Gives the cell this trace, in place of that of what it has read. */
  conclude(trace: Trace): void {
    this.#verdict = trace;
  }

  /** For use inside `settle`. Undefined while the cell has no value. */
  peek<T>(cell: Cell<T>): T | undefined {
    const result = cell.outcome?.value;
    if (result) this.#traces.add(result.trace);
    else this.#missed.add(cell);
    return result?.value;
  }

  /** Undefined if the cell waits for this one. */
  get<T>(cell: Cell<T>): Promise<T | undefined> {
    return this.settle(() => this.peek(cell));
  }

  /** Works them out side by side. */
  all<T>(cells: readonly Cell<T>[]): Promise<T[]> {
    return this.settle(() => cells.flatMap((cell) => [this.peek(cell)].filter((value) => value !== undefined)));
  }

  /** Evaluation is synchronous, so it is repeated until nothing that it peeks at is missing. */
  async settle<T>(evaluate: (diagnostics: Diagnostic[]) => T): Promise<T> {
    for (;;) {
      const found: Diagnostic[] = [];
      this.#missed.clear();
      const result = evaluate(found);
      const calls = this.#cells.missedCalls();
      if (this.#looped) return result;
      if (this.#missed.size + calls.length === 0) {
        this.diagnostics.push(...found);
        return result;
      }
      await Promise.all(calls);
      const loop = await this.#wait(this.#missed);
      if (loop) this.#reportLoop(loop);
    }
  }

  #reportLoop(loop: readonly Task<unknown>[]): void {
    this.#looped = true;
    const chain = [...loop.map(({ name }) => name), this.#name].join("\n  -> ");
    const detail = `${this.#name} depends on itself, in a cycle in which each needs the next:\n\n  ${chain}\n\nRemove one of these references.`;
    this.diagnostics.push(error("Self-dependency", detail, this.#range));
  }
}
