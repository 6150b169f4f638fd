import { lineAt, parseResourceInstance } from "@terrane/addrs";
import { formatLiteral, impliedValue, parseJson, stringValue } from "@terrane/lang";
import { describe, expect, test } from "vitest";
import { changed } from "../../test/cloud.ts";
import { workspace } from "../../test/workspace.ts";
import { explainPlan, reachableCauses } from "../index.ts";

const given = (values = {}) =>
  new Map(
    Object.entries(values).map(([name, value]) => [
      name,
      { source: "argument", value: impliedValue(parseJson(JSON.stringify(value))) },
    ]),
  );
const declare = (...names) => names.map((name) => `variable "${name}" {}`).join("\n");
const thing = (name, body = "") => `resource "cloud_thing" "${name}" {\n${body}\n}\n`;

/** Applies `from`, lets `meanwhile` happen, plans `to`, and gives the causes of the change to `address`. */
async function why(address, { from, to = from, was, is = was, meanwhile, ...options }) {
  const space = workspace();
  if (from) await space.apply(from, { variables: given(was) });
  meanwhile?.(space);
  const variables = given(is);
  const { config, plan, problems } = await space.plan(to, { variables, ...options });
  expect(problems.filter((each) => each.startsWith("error"))).toEqual([]);
  const explanation = await explainPlan(config, plan, { variables });
  const changes = [...plan.resourceChanges, ...plan.outputChanges, ...plan.deferredChanges.map(({ change }) => change)];
  const change = changes.find(
    (each) => (each.address?.text ?? `output.${each.name}`).replace("cloud_thing.", "") === address,
  );
  const causes = reachableCauses([explanation.of(change)]);
  const short = (text) => text.replace("cloud_thing.", "");
  const name = ({ kind, subject, range }) =>
    subject === "the configuration" ? `edit at ${lineAt(range.file, range.start)}` : `${kind} ${short(subject)}`;
  return {
    causes,
    steps: causes.slice(1).map(({ subject }) => short(subject)),
    roots: causes
      .filter((each) => each.causes.length === 0)
      .map(name)
      .sort(),
  };
}

const drift = (name, attributes) => (space) => {
  const { id } = JSON.parse(space.object(`cloud_thing.${name}`).current.attributes);
  if (attributes) space.objects.set(id, changed(space.objects.get(id), attributes));
  else space.objects.delete(id);
};

describe("a variable is blamed only if it can account for the new value", () => {
  const was = { a: "one", b: "two", on: true, m: { x: "1", y: "2" }, l: ["p", "q"] };
  test.each([
    ["name = var.a", { a: "new" }, ["var.a"]],
    ["name = var.a\nzone = var.b", { b: "new" }, ["var.b"]],
    ['name = "${var.a}-${var.b}"', { a: "new" }, ["var.a"]],
    ['name = "${var.a}-${var.b}"', { b: "new" }, ["var.b"]],
    ['name = "${var.a}${var.b}"', { b: "new" }, ["var.b"]],
    ['name = "${var.a}-${var.b}-${var.m.x}"', { a: "new", m: { x: "9" } }, ["var.a", "var.m.x"]],
    ['name = format("%s/%s/%s", var.a, var.b, var.a)', { a: "longer" }, ["var.a"]],
    ['name = join("-", [var.a, var.b])', { b: "new" }, ["var.b"]],
    ["name = jsonencode({ a = var.a, m = var.m, l = var.l })", { m: { x: "1", y: "3" } }, ["var.m.y"]],
    ['name = md5("${var.a}${var.b}")', { a: "new" }, ["var.a", "var.b"]],
    ["name = var.on ? var.a : var.b", { a: "new" }, ["var.a"]],
    ['name = var.on ? "big" : "small"', { on: false }, ["var.on"]],
    ["name = var.m.x", { m: { x: "9", y: "9" } }, ["var.m.x"]],
    ['name = lookup(var.m, "y", var.a)', { m: { y: "9" } }, ["var.m.y"]],
    ['name = { one = "1", new = "2" }[var.a]', { a: "new" }, ["var.a"]],
    ["name = try(var.m.x, var.a)", { m: { x: "9" } }, ["var.m.x"]],
    ["name = coalesce(var.a, var.b)", { a: "new" }, ["var.a"]],
    ["name = element(var.l, 1)", { l: ["p", "r"] }, ["var.l[1]"]],
    ["tags = { a = var.a, b = var.b }", { b: "new" }, ["var.b"]],
    ["tags = merge(var.m, { a = var.a })", { m: { x: "9", y: "2" } }, ["var.m.x"]],
    ["tags = merge(var.m, { a = var.a })", { m: { x: "1" } }, ["var.m.y"]],
    ['tags = { for k, v in var.m : k => "${var.a}.${v}" }', { m: { x: "1", y: "9" } }, ["var.m.y"]],
    ["tags = { for k in var.l : k => var.a }", { l: ["p", "q", "r"] }, ["var.l[2]"]],
    ["links = concat([var.a], var.l)", { l: ["p", "q", "r"] }, ["var.l[2]"]],
    ["links = flatten([[var.a], [var.l, [var.b]]])", { b: "new" }, ["var.b"]],
    ['links = [for each in var.l : "${each}.${var.a}"]', { l: ["p"] }, ["var.l"]],
  ])("%s after %j", async (body, change, blamed) => {
    const from = `${declare(...Object.keys(was))}\n${thing("x", body)}`;
    const { roots } = await why("x", { from, was, is: { ...was, ...change } });
    expect(roots).toEqual(blamed.map((each) => `variable ${each}`));
  });

  test("an edit beside a variable is not laid on the variable", async () => {
    const source = (word) =>
      `variable "a" {}\nlocals {\n name = "${word}-\${var.a}"\n}\n${thing("x", "name = local.name")}`;
    const { roots, steps } = await why("x", { from: source("old"), to: source("new"), was: { a: "same" } });
    expect([roots, steps]).toEqual([["edit at 3"], ["x.name", "local.name", "the configuration"]]);
  });

  test("a key that a later argument of merge may have had is only a possibility", async () => {
    const source = (team) =>
      `variable "m" {}\nlocals { all = { team = "${team}" } }\n${thing("x", "tags = merge(local.all, var.m)")}`;
    const { causes } = await why("x", { from: source("a"), to: source("b"), was: { m: {} } });
    expect(causes.find(({ kind }) => kind === "variable").text).toMatch(/^is not set, but may have been/);
  });

  test("says that the state cannot tell an edit from a new value, and where the value is from", async () => {
    const { causes } = await why("x", {
      from: `variable "a" {}\n${thing("x", "name = var.a")}`,
      was: { a: "1" },
      is: { a: "2" },
    });
    expect(causes.at(-1).text).toMatch(/^is set by -var\. .*edited: the state cannot tell which$/);
    expect([causes.at(-1).before, causes.at(-1).after].map(formatLiteral)).toEqual(['"1"', '"2"']);
  });
});

describe("only the instance that is read is followed", () => {
  const zones = { was: { zones: { a: "1", b: "1" } }, is: { zones: { a: "2", b: "2" } } };
  const keyed = `variable "zones" {}\n${thing("up", "for_each = var.zones\nzone = each.value")}`;

  test.each([
    ["x[1]", `count = 2\nname = values(cloud_thing.up)[count.index].id`],
    ['x["b"]', "for_each = var.zones\nname = cloud_thing.up[each.key].id"],
    ['x["b"]', "for_each = cloud_thing.up\nname = each.value.id"],
    ["x", 'name = zipmap(["p", "q"], values(cloud_thing.up)[*].id).q'],
    ["x", 'links = [for k in ["b"] : cloud_thing.up[k].id]'],
    ["x", 'links = [for k, v in cloud_thing.up : v.id if k == "b"]'],
    ["x", 'name = { for k, v in cloud_thing.up : upper(k) => v.id }["B"]'],
  ])("%s with %s", async (address, body) => {
    const { roots, steps } = await why(address, { from: keyed + thing("x", body), ...zones });
    expect(roots).toEqual(["variable var.zones.b"]);
    expect(steps.filter((step) => step.includes('"a"'))).toEqual([]);
  });

  test.each([
    "cloud_thing.up[count.index].id",
    "element(cloud_thing.up[*].id, count.index)",
    "cloud_thing.up.*.id[count.index]",
  ])("%s", async (read) => {
    const from = `variable "l" {}\n${thing("up", "count = 2\nzone = var.l[count.index]")}${thing("x", `count = 2\nname = ${read}`)}`;
    const { roots } = await why("x[1]", { from, was: { l: ["a", "a"] }, is: { l: ["b", "b"] } });
    expect(roots).toEqual(["variable var.l[1]"]);
  });

  test("through a module instance's input and output", async () => {
    const from = {
      "main.tf": `variable "zones" {}\nmodule "m" {\nsource = "./m"\nfor_each = var.zones\nzone = each.value\n}\n${thing("x", "for_each = var.zones\nname = module.m[each.key].id")}`,
      "m/main.tf": `variable "zone" {}\n${thing("in", "zone = var.zone")}output "id" { value = cloud_thing.in.id }\noutput "zone" { value = var.zone }`,
    };
    const { steps } = await why('x["b"]', { from, ...zones });
    const m = 'module.m["b"]';
    expect(steps).toEqual([
      'x["b"].name',
      `${m}.output.id`,
      `${m}.in.id`,
      `${m}.in`,
      `${m}.in.zone`,
      `${m}.var.zone`,
      "each.value",
      "var.zones.b",
    ]);
  });

  test("an attribute that a replacement keeps is not blamed", async () => {
    const source = (zone, word) =>
      thing("up", `name = "kept"\nzone = "${zone}"`) + thing("x", `name = "\${cloud_thing.up.name}-${word}"`);
    expect((await why("x", { from: source("a", "old"), to: source("b", "new") })).roots).toEqual(["edit at 6"]);
  });

  test("a replacement alone accounts for what reads its id", async () => {
    const from = `variable "a" {}\n${thing("up")}${thing("x", 'name = md5("${var.a}${cloud_thing.up.id}")')}`;
    const forceReplace = [parseResourceInstance("cloud_thing.up", [])];
    expect((await why("x", { from, was: { a: "1" }, forceReplace })).roots).toEqual(["request up"]);
  });
});

describe("root causes", () => {
  const pair = thing("up", 'name = "up"') + thing("x", 'links = [cloud_thing.up.id]\nname = "x"');

  test("drift that the plan undoes", async () => {
    expect((await why("x", { from: pair, meanwhile: drift("x", { name: stringValue("other") }) })).roots).toEqual([
      "drift x.name",
    ]);
  });

  test("drift that another resource reads", async () => {
    const from = thing("up", "lifecycle { ignore_changes = [name] }") + thing("x", "name = cloud_thing.up.name");
    expect((await why("x", { from, meanwhile: drift("up", { name: stringValue("other") }) })).roots).toEqual([
      "drift up.name",
    ]);
  });

  test("an object that was deleted outside", async () => {
    expect((await why("x", { from: pair, meanwhile: drift("up") })).roots).toEqual(["drift up"]);
  });

  test("a taint", async () => {
    const meanwhile = ({ state, object }) => {
      const instance = object("cloud_thing.up");
      state.setInstance({ ...instance, current: { ...instance.current, status: "tainted" } });
    };
    expect((await why("x", { from: pair, meanwhile })).roots).toEqual(["taint up"]);
  });

  test("only the entry of replace_triggered_by that fires", async () => {
    const source = (name) =>
      thing("up", `name = "${name}"`) +
      thing("idle") +
      thing("x", "lifecycle { replace_triggered_by = [cloud_thing.idle, cloud_thing.up.id, cloud_thing.up.name] }");
    const { steps } = await why("x", { from: source("a"), to: source("b") });
    expect(steps).toEqual(["replace_triggered_by of x", "up.name", "the configuration"]);
  });

  test("what an earlier run left undone is not called an edit for certain", async () => {
    const space = workspace();
    const source = (name) => thing("up", `name = "${name}"`) + thing("x", "name = cloud_thing.up.name");
    await space.apply(source("a"));
    await space.apply(source("b"), { targets: [parseResourceInstance("cloud_thing.up", [])] });
    const { config, plan } = await space.plan(source("b"));
    const causes = reachableCauses([(await explainPlan(config, plan)).of(plan.resourceChanges[1])]);
    expect(causes.at(-1).text).toContain("or what it reads here changed in an earlier run");
  });

  test("an argument that is taken out", async () => {
    expect((await why("x", { from: thing("x", 'name = "a"'), to: thing("x") })).roots).toEqual(["edit at 1"]);
  });

  test("ignore_changes, in a replacement", async () => {
    const source = (value) => thing("x", `name = "${value}"\nzone = "${value}"\nlifecycle { ignore_changes = [name] }`);
    expect((await why("x", { from: source("a"), to: source("b") })).roots).toEqual(["edit at 3", "ignored x.name"]);
  });

  test("a function that never gives the same value", async () => {
    const from = `variable "a" {}\n${thing("x", 'name = "${var.a}-${uuid()}"')}`;
    expect((await why("x", { from, was: { a: "same" } })).roots).toEqual(["function uuid()"]);
  });

  test("a data source with another argument, and one that has to wait", async () => {
    const source = (name) =>
      `variable "a" {}\n${thing("up", "zone = var.a")}data "cloud_lookup" "d" { name = ${name} }\n${thing("x", "name = data.cloud_lookup.d.result")}`;
    for (const name of ["var.a", "cloud_thing.up.id", "cloud_thing.up.name"]) {
      const { roots, steps } = await why("x", { from: source(name), was: { a: "1" }, is: { a: "2" } });
      expect([roots, steps.includes("data.cloud_lookup.d")]).toEqual([["variable var.a"], true]);
    }
  });

  test("a block that is new, removed, moved or forgotten", async () => {
    const from = thing("keep") + thing("x");
    expect((await why("y", { from, to: from + thing("y") })).roots).toEqual(["new y"]);
    expect((await why("x", { from, to: thing("keep") })).roots).toEqual(["removed x"]);
    const moved = await why("y", { from, to: `${thing("y")}moved {\nfrom = cloud_thing.x\nto = cloud_thing.y\n}` });
    expect([moved.roots, lineAt(moved.causes[1].range.file, moved.causes[1].range.start)]).toEqual([["move y"], 4]);
    const forgotten = await why("x", { from, to: "removed {\nfrom = cloud_thing.x\nlifecycle { destroy = false }\n}" });
    expect(forgotten.causes[1].text).toContain("destroy = false");
    expect((await why("x", { from, mode: "destroy" })).roots).toEqual(["request -destroy"]);
  });

  test.each([
    ["count = var.n", "x[1]", { n: 1 }, { n: 2 }, ["variable var.n"]],
    ["count = var.n", "x[1]", { n: 2 }, { n: 1 }, ["variable var.n"]],
    ["count = var.n ? 1 : 0", "x[0]", { n: true }, { n: false }, ["variable var.n"]],
    ["count = length(var.n)", "x[1]", { n: [1, 2] }, { n: [1] }, ["variable var.n"]],
    ["for_each = toset(var.n)", 'x["b"]', { n: ["a"] }, { n: ["a", "b"] }, ["variable var.n"]],
    [
      "for_each = { for k, v in var.n : k => var.other if v.on }",
      'x["b"]',
      { n: { a: { on: true }, b: { on: true } } },
      { n: { a: { on: true }, b: { on: false } } },
      ["variable var.n.b.on"],
    ],
  ])("%s for %s", async (body, address, was, is, roots) => {
    const from = `${declare("n", "other")}\n${thing("x", body)}`;
    expect((await why(address, { from, was: { ...was, other: 1 }, is: { ...is, other: 1 } })).roots).toEqual(roots);
  });

  test("an element that has left a list is looked for once, not in each of the others", async () => {
    const from = `variable "l" {}\n${thing("x", "for_each = { for each in var.l : each.name => each }")}`;
    const users = (...names) => ({ l: names.map((name) => ({ name })) });
    const { roots } = await why('x["d"]', { from, was: users("a", "b", "c", "d"), is: users("a", "b", "c") });
    expect(roots).toEqual(["variable var.l", "variable var.l[*].name"]);
  });

  test("a key that is edited out of a module's for_each", async () => {
    const source = (keys) => ({
      "main.tf": `locals {\nkeys = ${keys}\n}\nmodule "m" {\nsource = "./m"\nfor_each = toset(local.keys)\n}`,
      "m/main.tf": thing("x"),
    });
    const { roots, steps } = await why('module.m["b"].x', { from: source('["a", "b"]'), to: source('["a"]') });
    expect([roots, steps[0]]).toEqual([["edit at 2"], "for_each of module.m"]);
  });

  test("a list that grows with a count", async () => {
    const from = `variable "n" {}\n${thing("up", "count = var.n")}output "ids" { value = cloud_thing.up[*].id }`;
    expect((await why("output.ids", { from, was: { n: 1 }, is: { n: 2 } })).roots).toEqual(["variable var.n"]);
    expect((await why("output.ids", { from, was: { n: 2 }, is: { n: 1 } })).roots).toEqual(["variable var.n"]);
  });

  test("a deferral leads to what it waits for", async () => {
    const to =
      thing("up") +
      thing("many", "for_each = toset([cloud_thing.up.id])") +
      thing("x", "depends_on = [cloud_thing.many]");
    const { steps, roots } = await why("x", { to, allowDeferral: true });
    expect([steps, roots]).toEqual([["many[*]", "for_each of many", "up", "up"], ["new up"]]);
  });
});

describe("secrets", () => {
  test.each([
    ["a sensitive attribute", "", "password = var.s.hush"],
    ["a sensitive variable", "sensitive = true", "name = var.s.hush"],
    ["the keys of a sensitive map", "sensitive = true", "tags = var.s"],
    ["a loop over one", "sensitive = true", "links = [for k, v in var.s : v]"],
    ["a document that a sensitive attribute holds", "", "password = jsonencode(var.s)"],
    ["a sensitive key", "sensitive = true", "name = local.m[var.s.hush]"],
    ["a value of which only a digest is stored", "", "name = md5(var.s[keys(var.s)[0]])"],
    [
      "a copy that has no mark",
      "sensitive = true",
      'password = var.s.hush\nname = "is ${nonsensitive(var.s.hush)}"\nzone = "${nonsensitive(var.s.hush)}"',
    ],
  ])("%s", async (title, setting, body) => {
    const from = `variable "s" {\n${setting}\n}\nlocals { m = { secret1 = "a", secret2 = "b" } }\n${thing("x", body)}`;
    const { causes, roots } = await why("x", { from, was: { s: { hush: "secret1" } }, is: { s: { hush: "secret2" } } });
    const said = causes.flatMap(({ subject, text, before, after }) => [
      subject,
      text,
      before && formatLiteral(before),
      after && formatLiteral(after),
    ]);
    expect(roots.join()).toContain("variable var.s");
    expect(said.join()).not.toMatch(/digest|copy/.test(title) ? /secret/ : /secret|hush/);
  });
});

describe("size", () => {
  async function links(from, was, is) {
    const space = workspace();
    await space.apply(from, { variables: given(was) });
    const { config, plan } = await space.plan(from, { variables: given(is) });
    const explanation = await explainPlan(config, plan);
    const causes = reachableCauses(plan.resourceChanges.map((change) => explanation.of(change)));
    return causes.reduce((sum, each) => sum + each.causes.length, 0);
  }

  test.each([
    'md5(join(",", cloud_thing.up[*].id))',
    'md5(join(",", [for each in cloud_thing.up : each.id]))',
    "local.all",
  ])("n changes that each read n others share their causes: %s", async (read) => {
    const n = 50;
    const from = `variable "a" {}\nlocals { all = md5(jsonencode(cloud_thing.up)) }\n${thing("up", `count = ${n}\nzone = var.a`)}${thing("x", `count = ${n}\nname = ${read}`)}`;
    expect(await links(from, { a: "1" }, { a: "2" })).toBeLessThan(10 * n);
  });

  test("a chain of many local values needs no deep stack", async () => {
    const chain = Array.from({ length: 1500 }, (_, i) => `l${i + 1} = local.l${i}`).join("\n");
    const from = `variable "a" {}\nlocals {\nl0 = var.a\n${chain}\n}\n${thing("x", "name = local.l1500")}`;
    expect(await links(from, { a: "1" }, { a: "2" })).toBe(1503);
  });
});
