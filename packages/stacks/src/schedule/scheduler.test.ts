import fc from "fast-check";
import { expect, test } from "vitest";
import { Scheduler } from "./scheduler.ts";

/** Runs a task for each list of the tasks that it waits for. */
async function run(graph, wanted = graph.keys()) {
  const scheduler = new Scheduler();
  const [started, finished, loops] = [[], [], []];
  const tasks = graph.map((needs, i) =>
    scheduler.task(String(i), async (wait) => {
      started.push(i);
      const loop = await wait(needs.map((need) => tasks[need]));
      if (loop) loops.push(loop.map(({ name }) => Number(name)));
      finished.push(i);
    }),
  );
  await scheduler.run((wait) => wait([...wanted].map((i) => tasks[i])));
  return { started, finished, loops };
}

test("only what is asked for runs", async () => {
  expect((await run([[1], [], []], [0])).finished).toEqual([1, 0]);
});

test("a long chain does not overflow the stack", async () => {
  const graph = Array.from({ length: 20_000 }, (_, i) => (i > 0 ? [i - 1] : []));
  expect((await run(graph, [graph.length - 1])).finished).toHaveLength(graph.length);
});

test("an exception in a task rejects the run", async () => {
  const scheduler = new Scheduler();
  const task = scheduler.task("bad", () => Promise.reject(new Error("bug")));
  await expect(scheduler.run((wait) => wait([task]))).rejects.toThrow("bug");
});

test("in any graph every task runs once, each loop is a real one, and the others wait their turn", async () => {
  const graphs = fc
    .integer({ min: 1, max: 12 })
    .chain((size) =>
      fc.array(fc.uniqueArray(fc.nat(size - 1), { maxLength: 2 }), { minLength: size, maxLength: size }),
    );
  const property = fc.asyncProperty(graphs, async (graph) => {
    const { started, finished, loops } = await run(graph);
    expect(started.sort((a, b) => a - b)).toEqual([...graph.keys()]);
    for (const loop of loops)
      for (const [i, task] of loop.entries()) expect(graph[task]).toContain(loop[(i + 1) % loop.length]);
    for (const [task, needs] of graph.entries()) {
      if (loops.some(([first]) => first === task)) continue;
      for (const need of needs) expect(finished.indexOf(need)).toBeLessThan(finished.indexOf(task));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
