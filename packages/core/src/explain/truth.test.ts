import { impliedValue, parseJson } from "@terrane/lang";
import fc from "fast-check";
import { expect, test } from "vitest";
import { workspace } from "../../test/workspace.ts";
import { explainPlan, reachableCauses } from "../index.ts";

const one = (...texts) => fc.constantFrom(...texts);
const filled = (parts, fill) => fc.tuple(...parts).map((texts) => fill(...texts));

/** Expressions that give a string, a list of strings, a map of strings or a bool. */
const { text, list, map } = fc.letrec((tie) => {
  const [text, list, map, bool] = ["text", "list", "map", "bool"].map((name) => tie(name));
  const either = (leaves, ...branches) =>
    fc.oneof({ maxDepth: 3, depthIdentifier: "all" }, leaves, leaves, ...branches);
  return {
    text: either(
      one(
        "var.a",
        "var.b",
        "var.m.x",
        "var.l[0]",
        "var.m[var.key]",
        "local.both",
        "cloud_thing.up.name",
        "cloud_thing.up.id",
        '"fixed"',
        "module.m.out",
      ),
      filled([text, text], (a, b) => `"\${${a}}-\${${b}}"`),
      filled([text, text], (a, b) => `"\${${a}}\${${b}}"`),
      filled([text, text], (a, b) => `format("%s/%s", ${a}, ${b})`),
      filled([bool, text, text], (c, a, b) => `(${c} ? ${a} : ${b})`),
      filled([text], (a) => `upper(${a})`),
      filled([text, text], (a, b) => `coalesce(${a}, ${b}, "none")`),
      filled([list], (l) => `join("-", ${l})`),
      filled([list, text], (l, a) => `try(${l}[2], ${a})`),
      filled([list], (l) => `element(concat(${l}, ["last"]), 3)`),
      filled([map, text], (m, a) => `lookup(${m}, "z", ${a})`),
      filled([map, list], (m, l) => `jsonencode({ m = ${m}, l = ${l} })`),
    ),
    list: either(
      one("var.l", "cloud_thing.many[*].name", "[]"),
      filled([text, text], (a, b) => `[${a}, ${b}]`),
      filled([list, list], (a, b) => `concat(${a}, ${b})`),
      filled([list, list], (a, b) => `flatten([${a}, [${b}]])`),
      filled([list, text], (l, a) => `[for v in ${l} : "\${v}.\${${a}}"]`),
      filled([list, text], (l, a) => `[for v in ${l} : v if v != ${a}]`),
      filled([list], (l) => `tolist(toset(${l}))`),
      filled([map], (m) => `keys(${m})`),
      filled([map], (m) => `values(${m})`),
    ),
    map: either(
      one("var.m", "{}"),
      filled([text, text], (a, b) => `{ x = ${a}, z = ${b} }`),
      filled([map, map], (a, b) => `merge(${a}, ${b})`),
      filled([map, bool], (m, c) => `{ for k, v in ${m} : k => v if ${c} }`),
      filled([map], (m) => `{ for k, v in ${m} : upper(k) => v }`),
      filled([text], (a) => `{ for v in toset(var.l) : v => ${a} }`),
    ),
    bool: either(
      one("var.on", "!var.on", 'var.a == "one"', "length(var.l) > 2"),
      filled([bool, bool], (a, b) => `(${a} && ${b})`),
    ),
  };
});

const bodies = fc.sample(
  fc.oneof(
    text.map((each) => `name = ${each}`),
    list.map((each) => `links = ${each}`),
    map.map((each) => `tags = ${each}`),
  ),
  { seed: 9, numRuns: 100 },
);
const was = { a: "one", b: "two", up: "three", key: "x", on: true, n: 2, m: { x: "1", y: "2" }, l: ["p", "q"] };
const source = {
  "main.tf": `${Object.keys(was)
    .map((name) => `variable "${name}" {}`)
    .join("\n")}
locals { both = "\${var.a}:\${var.b}" }
module "m" {
  source = "./m"
  in     = var.on ? var.b : var.m.y
}
resource "cloud_thing" "up" {
  name = var.up
  zone = var.up
}
resource "cloud_thing" "many" {
  count = var.n
  name  = "n\${count.index}"
}
${bodies.map((body, i) => `resource "cloud_thing" "x${i}" { ${body} }`).join("\n")}`,
  "m/main.tf": 'variable "in" {}\noutput "out" { value = "<${var.in}>" }',
};

const given = (values) =>
  new Map(
    Object.entries(values).map(([name, value]) => [
      name,
      { source: "caller", value: impliedValue(parseJson(JSON.stringify(value))) },
    ]),
  );

test("whatever the expression, the variable that changed is among the root causes, and no edit is asserted", async () => {
  const space = workspace();
  await space.apply(source, { variables: given(was) });
  const faults = [];
  for (const [name, value] of [
    ["a", "two"],
    ["b", "two-more"],
    ["up", "four"],
    ["key", "y"],
    ["on", false],
    ["n", 1],
    ["n", 3],
    ["m", { x: "2", y: "1" }],
    ["m", { x: "1", y: "2", z: "3" }],
    ["l", ["q"]],
    ["l", ["o", "p", "q"]],
  ]) {
    const { config, plan } = await space.plan(source, { variables: given({ ...was, [name]: value }) });
    const explanation = await explainPlan(config, plan);
    const changes = plan.resourceChanges.filter(({ action }) => action !== "no-op");
    expect([plan.errored, changes.length > 0]).toEqual([false, true]);
    for (const change of changes) {
      const roots = reachableCauses([explanation.of(change)]).filter(({ causes }) => causes.length === 0);
      const isNamed = roots.some(({ subject }) => /^var\.(\w+)/.exec(subject)?.[1] === name);
      if (!isNamed || roots.some(({ text }) => text.startsWith("was edited")))
        faults.push(`${name} = ${JSON.stringify(value)}: ${bodies[change.address.resource.name.slice(1)]}`);
    }
  }
  expect(faults).toEqual([]);
}, 60_000);
