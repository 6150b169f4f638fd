import fc from "fast-check";
import { expect, test } from "vitest";
import { connect, withoutLoops, withWishes } from "./loops.ts";

const pairs = fc.array(fc.tuple(fc.constantFrom(..."abcdefg"), fc.constantFrom(..."abcdefg")), { maxLength: 14 });

function edgesOf(list) {
  const edges = new Map();
  for (const [from, to] of list) connect(edges, from, to);
  return edges;
}

function reaches(edges, from, to) {
  const reached = new Set([from]);
  for (const name of reached) for (const next of edges.get(name) ?? []) reached.add(next);
  return reached.has(to);
}

const has = (edges, [from, to]) => edges.get(from)?.includes(to) ?? false;

test("an edge is dropped only if it would close a loop", () => {
  const property = fc.property(pairs, (list) => {
    const kept = withoutLoops(edgesOf(list));
    for (const [from, to] of list) expect(has(kept, [from, to])).toBe(!reaches(kept, to, from));
  });
  fc.assert(property, { seed: 1 });
});

test("firm edges all stay, and a wish does unless it is on a loop", () => {
  const property = fc.property(pairs, pairs, (some, wished) => {
    const firm = some.filter(([from, to]) => from < to);
    const [kept, all] = [withWishes(edgesOf(firm), edgesOf(wished)), edgesOf([...firm, ...wished])];
    for (const [from, to] of [...firm, ...wished])
      expect(has(kept, [from, to])).toBe(has(edgesOf(firm), [from, to]) || !reaches(all, to, from));
  });
  fc.assert(property, { seed: 1 });
});
