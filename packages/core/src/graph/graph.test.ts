import { error } from "@terrane/addrs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Closure, reducedEdges } from "./closure.ts";
import { findCycles, topologicalOrder } from "./components.ts";
import { Graph } from "./graph.ts";
import { walk } from "./walk.ts";

const seeded = { seed: 1, numRuns: 100 };
const size = 70;
const vertices = Array.from({ length: size }, (_, i) => i);
const edges = fc.array(fc.tuple(fc.nat(size - 1), fc.nat(size - 1)), { maxLength: 150, size: "max" });

function graphOf(pairs, count = size) {
  const graph = new Graph();
  for (let i = 0; i < count; i++) graph.add(i);
  for (const [from, to] of pairs) graph.connect(from, to);
  return graph;
}

const acyclic = edges.map((pairs) => graphOf(pairs.map(([a, b]) => [Math.max(a, b), Math.min(a, b)])));
const below = (graph, vertex) => [...graph.reachableFrom(graph.dependenciesOf(vertex))].sort((a, b) => a - b);

test("a cycle is found exactly when a vertex waits for itself, and each one is a real loop", () => {
  fc.assert(
    fc.property(
      edges.map((pairs) => graphOf(pairs)),
      (graph) => {
        const cycles = findCycles(graph);
        expect(cycles.length > 0).toBe(vertices.some((vertex) => below(graph, vertex).includes(vertex)));
        for (const loop of cycles)
          expect(loop.every((vertex, i) => graph.dependenciesOf(vertex).has(loop[(i + 1) % loop.length]))).toBe(true);
      },
    ),
    seeded,
  );
});

test("the closure is what a search finds, and reducing the edges keeps it", () => {
  fc.assert(
    fc.property(acyclic, (graph) => {
      const [closure, reduced] = [new Closure(graph, vertices), graphOf(reducedEdges(graph, vertices))];
      const expected = vertices.map((vertex) => below(graph, vertex));
      expect(vertices.map((vertex) => closure.below(vertex))).toEqual(expected);
      expect(vertices.map((vertex) => below(reduced, vertex))).toEqual(expected);
    }),
    seeded,
  );
});

test("a walk does each vertex after its dependencies, and skips exactly what waits for a failure", async () => {
  await fc.assert(
    fc.asyncProperty(acyclic, fc.nat(size - 1), fc.integer({ min: 1, max: 5 }), async (graph, failing, parallelism) => {
      const done = new Set();
      const task = (vertex) => async (diagnostics) => {
        expect([...graph.dependenciesOf(vertex)].every((each) => done.has(each))).toBe(true);
        done.add(vertex);
        if (vertex === failing) diagnostics.push(error("Failed", ""));
      };
      expect(await walk(graph, (vertex) => [task(vertex)], { parallelism })).toHaveLength(1);
      expect(done).toEqual(new Set(vertices.filter((vertex) => !below(graph, vertex).includes(failing))));
    }),
    seeded,
  );
});

test("among waiting tasks, the one on the longest path starts first", async () => {
  const order = [];
  const graph = graphOf(
    [
      [3, 2],
      [4, 3],
    ],
    5,
  );
  await walk(graph, (vertex) => [() => new Promise(setImmediate).then(() => order.push(vertex))], { parallelism: 1 });
  expect(order.indexOf(2)).toBeLessThan(order.indexOf(1));
});

test("a slot that the longest path gives up goes to its next step, past vertices that have no tasks", async () => {
  const graph = graphOf(
    [
      [1, 0],
      [2, 1],
      [3, 2],
    ],
    5,
  );
  const order = [];
  const task = (vertex) => () => new Promise(setImmediate).then(() => order.push(vertex));
  const visit = async (vertex) => (vertex === 1 ? undefined : [task(vertex)]);
  await walk(graph, visit, { parallelism: 1 });
  expect(order.slice(0, 2)).toEqual([0, 2]);
});

test("a chain of 100,000 needs no stack", async () => {
  const length = 100_000;
  const graph = graphOf(
    Array.from({ length: length - 1 }, (_, i) => [i, i + 1]),
    length,
  );
  expect(topologicalOrder(graph)[0]).toBe(length - 1);
  let visited = 0;
  await walk(graph, () => void visited++, { parallelism: 1 });
  expect(visited).toBe(length);
});
