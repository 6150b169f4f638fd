/** A piece of work that is done once, when it is first waited for. */
export interface Task<T> {
  readonly name: string;
  /** Undefined until it has finished. */
  readonly outcome: { readonly value: T } | undefined;
}

/**
 * Waits for tasks. Where they wait for this one in turn, it gives up and yields the tasks around that loop, from this
 * one on. A task has one wait under way at a time.
 */
export type Wait = (tasks: Iterable<Task<unknown>>) => Promise<readonly Task<unknown>[] | undefined>;

interface Job<T> extends Task<T> {
  outcome: { readonly value: T } | undefined;
  work: ((wait: Wait) => Promise<T>) | undefined;
  readonly waiters: Set<Job<unknown>>;
  readonly awaited: Set<Job<unknown>>;
  resume: ((loop?: readonly Task<unknown>[]) => void) | undefined;
}

/**
 * Runs tasks on demand, as many at once as do not wait for each other. A loop is looked for only once every task is
 * waiting, so that waiting costs O(1) however long the chains are.
 */
export class Scheduler {
  readonly #jobs = new Map<Task<unknown>, Job<unknown>>();
  readonly #waiting = new Set<Job<unknown>>();
  readonly #faults = new Set<(fault: unknown) => void>();
  #running = 0;

  task<T>(name: string, work: (wait: Wait) => Promise<T>): Task<T> {
    const job: Job<T> = { name, work, outcome: undefined, waiters: new Set(), awaited: new Set(), resume: undefined };
    this.#jobs.set(job, job);
    return job;
  }

  /** Runs work from outside any task. An exception in any task is a bug, and rejects this. */
  run<T>(work: (wait: Wait) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#faults.add(reject);
      const task = this.task("", async (wait) => {
        resolve(await work(wait));
        this.#faults.delete(reject);
      });
      for (const job of this.#unfinished([task])) this.#start(job);
    });
  }

  #unfinished(tasks: Iterable<Task<unknown>>): Job<unknown>[] {
    return [...tasks].flatMap((task) => this.#jobs.get(task) ?? []);
  }

  #start(job: Job<unknown>): void {
    const { work } = job;
    if (!work) return;
    job.work = undefined;
    this.#running++;
    // Starting on a fresh stack keeps a long chain from overflowing it.
    Promise.resolve()
      .then(() => work((tasks) => this.#wait(job, tasks)))
      .then(
        (value) => this.#finish(job, value),
        (fault: unknown) => {
          for (const reject of this.#faults) reject(fault);
        },
      );
  }

  async #wait(job: Job<unknown>, tasks: Iterable<Task<unknown>>): ReturnType<Wait> {
    for (const other of this.#unfinished(tasks)) {
      job.awaited.add(other);
      other.waiters.add(job);
      this.#start(other);
    }
    if (job.awaited.size === 0) return undefined;
    return new Promise((resume) => {
      job.resume = resume;
      this.#waiting.add(job);
      this.#pause();
    });
  }

  #finish(job: Job<unknown>, value: unknown): void {
    job.outcome = { value };
    this.#jobs.delete(job);
    for (const waiter of job.waiters) if (waiter.awaited.delete(job) && waiter.awaited.size === 0) this.#wake(waiter);
    this.#pause();
  }

  #wake(job: Job<unknown>, loop?: readonly Task<unknown>[]): void {
    for (const other of job.awaited) other.waiters.delete(job);
    job.awaited.clear();
    this.#waiting.delete(job);
    this.#running++;
    job.resume?.(loop);
  }

  #pause(): void {
    if (--this.#running > 0) return;
    // Each task that is left waits for another that is left, so following the waits must come round.
    const path = new Map<Job<unknown>, number>();
    let [job] = this.#waiting;
    while (job && !path.has(job)) {
      path.set(job, path.size);
      [job] = job.awaited;
    }
    if (job) this.#wake(job, [...path.keys()].slice(path.get(job)));
  }
}
