/** Lets only so many pieces of work be under way at once. The others start in the order in which they came. */
export class Slots {
  readonly #queue = new Set<() => void>();
  #free: number;

  constructor(count: number) {
    this.#free = count;
  }

  async use<T>(work: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((start) => this.#queue.add(start));
    try {
      return await work();
    } finally {
      const [next] = this.#queue;
      if (next && this.#queue.delete(next)) next();
      else this.#free++;
    }
  }
}
