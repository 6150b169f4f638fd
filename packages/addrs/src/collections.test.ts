import { expect, test } from "vitest";
import { entryFor, groupBy } from "./collections.ts";

test("an entry is made once, even if it is falsy", () => {
  const counts = new Map<string, number>();
  expect([entryFor(counts, "a", () => 0), entryFor(counts, "a", () => 1)]).toEqual([0, 0]);
});

test("groups and their members keep the order in which they came", () => {
  expect([...groupBy(["bb", "a", "aa"], ({ length }) => length)]).toEqual([
    [2, ["bb", "aa"]],
    [1, ["a"]],
  ]);
});
