import { expect, test } from "vitest";
import { workspace } from "./workspace.ts";

const block = (name, body) => `resource "cloud_thing" "${name}" {\n${body}\n}\n`;
const moved = (from, to) => `moved {\n from = ${from}\n to = ${to}\n}\n`;

/** The suggestions for a change of configuration, and the changes and problems that remain once they are pasted. */
async function refactor(before, after) {
  const work = workspace();
  await work.apply(before);
  const files = typeof after === "string" ? { "main.tf": after } : after;
  const { plan } = await work.plan(files, { suggestMoves: true });
  const ends = plan.suggestedMoves.map(({ from, to }) => [from.text, to.text]);
  const pasted = await work.plan({ ...files, "moved.tf": ends.map((pair) => moved(...pair)).join("") });
  const moves = ends.map((pair) => pair.join(" > ").replaceAll("cloud_thing.", ""));
  return { moves, left: [...pasted.changes, ...pasted.problems] };
}

test("an object that was edited as well as renamed is not the same", async () => {
  expect((await refactor(block("a", 'name = "x"'), block("b", 'name = "y"'))).moves).toEqual([]);
  expect((await refactor(block("a", 'name = "x"\nzone = "z"'), block("b", 'name = "x"'))).moves).toEqual([]);
});

test("an argument that comes from a new object defeats a match", async () => {
  const [before, after] = [
    block("a", 'name = "x"'),
    block("n", 'zone = "new"') + block("b", "name = cloud_thing.n.id"),
  ];
  expect((await refactor(before, after)).moves).toEqual([]);
});

test("references tell apart objects that are otherwise alike", async () => {
  const pairs = (p, q, r, s) =>
    block(p, 'name = "p"') +
    block(q, 'name = "q"') +
    block(r, `name = upper(cloud_thing.${p}.id)`) +
    block(s, `name = upper(cloud_thing.${q}.id)`);
  expect(await refactor(pairs("a", "b", "c", "d"), pairs("w", "x", "z", "y"))).toEqual({
    moves: ["a > w", "b > x", "c > z", "d > y"],
    left: [],
  });
});

test("what is ignored may differ, but ignoring everything matches nothing more", async () => {
  const ignoring = (what) => block("b", `name = "x"\nzone = "2"\nlifecycle { ignore_changes = ${what} }`);
  expect((await refactor(block("a", 'name = "x"\nzone = "1"'), ignoring("[zone]"))).moves).toEqual(["a > b"]);
  expect((await refactor(block("a", 'name = "x"\nzone = "1"'), ignoring("all"))).moves).toEqual([]);
});

test("a resource takes one block only if all of it moves alike", async () => {
  const counted = (name, count) => block(name, `count = ${count}\nname = count.index`);
  expect(await refactor(counted("a", 2), counted("b", 3))).toEqual({
    moves: ["a > b"],
    left: ["create cloud_thing.b[2]"],
  });
  expect((await refactor(counted("a", 3), counted("b", 2))).moves).toEqual(["a[0] > b[0]", "a[1] > b[1]"]);
});

test("a key passes from a resource to a module", async () => {
  const keys = 'for_each = toset(["x", "y"])';
  const after = { "main.tf": `module "m" {\nsource = "./m"\n${keys}\n}`, "m/main.tf": block("b", "") };
  expect(await refactor(block("a", keys), after)).toEqual({
    moves: ['a["x"] > module.m["x"].b', 'a["y"] > module.m["y"].b'],
    left: [],
  });
});

test("a plan that the rename makes fail still has its suggestions", async () => {
  const guarded = (repetition) => block("a", `${repetition}\nlifecycle { prevent_destroy = true }`);
  expect(await refactor(guarded("count = 1"), guarded('for_each = toset(["x"])'))).toEqual({
    moves: ['a[0] > a["x"]'],
    left: [],
  });
  const user = (name) => block("user", `for_each = toset([cloud_thing.${name}.id])\nname = each.key`);
  expect(
    await refactor(block("a", "") + user("a").replace("cloud_thing.a.id", '"id-1"'), block("b", "") + user("b")),
  ).toEqual({
    moves: ["a > b"],
    left: [],
  });
});

test("a suggestion goes on from a block that is there, and never contradicts one", async () => {
  const [a, b, c] = ["a", "b", "c"].map((name) => `cloud_thing.${name}`);
  expect(await refactor(block("a", ""), block("c", "") + moved(a, b))).toEqual({ moves: ["b > c"], left: [] });
  const others = (name) => block(name, 'name = "other"');
  expect((await refactor(block("a", "") + others("x"), block("c", "") + others("y") + moved(b, c))).moves).toEqual([
    "x > y",
  ]);
});

test("an object that a removed block destroys is meant to go", async () => {
  const removed = "removed {\n from = cloud_thing.a\n lifecycle { destroy = true }\n}";
  expect((await refactor(block("a", ""), block("b", "") + removed)).moves).toEqual([]);
});

test.each([
  ["distinct", "name = count.index", "name = count.index", 1],
  ["alike", "", "", 1],
  ["unrelated", 'name = "old ${count.index}"', 'name = "new ${count.index}"', 0],
])("the provider is asked a few times for each of many %s objects", async (_, before, after, expected) => {
  const [work, count] = [workspace(), 200];
  await work.apply(block("a", `count = ${count}\n${before}`));
  let asked = 0;
  work.overrides.plan = (request) => {
    asked++;
    return work.provider.plan(request);
  };
  const { plan } = await work.plan(block("b", `count = ${count}\n${after}`), { suggestMoves: true });
  expect(plan.suggestedMoves).toHaveLength(expected);
  expect(asked).toBeLessThanOrEqual(4 * count);
});
