import { expect, test } from "vitest";
import { progressLine } from "./live.ts";

const line = (width: number, ...names: string[]): string => {
  const running = new Map(names.map((name, i) => [{ name, action: "create" as const }, i * 60_000]));
  return progressLine({ phase: "apply", done: 3, total: 12, running }, 125_000, width);
};

test.each([
  [80, "Applying: 3 of 12 done | aws_db_instance.main (2m5s), a.b (1m5s), a.c (5s)"],
  [72, "Applying: 3 of 12 done | aws_db_instance.main (2m5s), a.b (1m5s), 1 more"],
  [55, "Applying: 3 of 12 done | ...nstance.main (2m5s), 2 more"],
  [40, "Applying: 3 of 12 done"],
  [10, "3 of 12"],
  [-1, ""],
])("in %i columns the line is %j", (width, expected) => {
  expect(line(width, "aws_db_instance.main", "a.b", "a.c")).toBe(expected);
});

test("a wide character counts for two columns", () => {
  expect(line(46, 'a.b["東京東京東京東京"]')).toBe('Applying: 3 of 12 done | ...東京東京"] (2m5s)');
});
