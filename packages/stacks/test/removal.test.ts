import fc from "fast-check";
import { expect, test } from "vitest";
import { component, preamble, removed, world } from "./world.ts";

const chain = component("a") + component("b", { uses: "component.a.id" }) + component("c", { uses: "component.b.id" });

async function deployed(source) {
  const w = world();
  expect((await w.apply(source)).problems).toEqual([]);
  return w;
}

test("a destroy runs in reverse order, in one round, and leaves nothing to do", async () => {
  const w = await deployed(chain);
  const { calls, rounds } = await w.apply(chain, { destroy: true });
  expect([calls, rounds.length]).toEqual([["delete c", "delete b", "delete a"], 1]);
  expect((await w.plan(chain, { destroy: true })).plan.applyable).toBe(false);
  expect((await w.plan("")).plan).toMatchObject({ applyable: false, errored: false });
});

test("destroy = true destroys the deployment", async () => {
  const w = await deployed(chain);
  const files = { "main.tfcomponent.hcl": preamble + chain, "main.tfdeploy.hcl": 'deployment "d" { destroy = true }' };
  expect((await w.apply(files)).calls).toEqual(["delete c", "delete b", "delete a"]);
});

test("what could not be destroyed keeps all that it stands on, and a later destroy finishes", async () => {
  const source = chain + component("x");
  const w = await deployed(source);
  w.failing.add("delete b");
  expect((await w.apply(source, { destroy: true })).calls.sort()).toEqual(["delete c", "delete x"]);
  w.failing.clear();
  expect(await w.apply(source, { destroy: true })).toMatchObject({ calls: ["delete b", "delete a"], complete: true });
});

test("a deployment that was only partly applied can be destroyed", async () => {
  const w = world();
  w.failing.add("create b");
  const source = chain + component("d", { for_each: "toset([component.c.id])" });
  await w.apply(source);
  expect(await w.apply(source, { destroy: true })).toMatchObject({ calls: ["delete a"], complete: true });
});

test("removed blocks run in the reverse of the order that was recorded", async () => {
  const w = await deployed(chain);
  const source = removed("component.a") + removed("component.c") + removed("component.b");
  expect((await w.apply(source)).calls).toEqual(["delete c", "delete b", "delete a"]);
  expect((await w.plan(source)).plan).toMatchObject({ applyable: false, components: [] });
});

test.each([
  ["its block", component("a"), component("z")],
  ["its key", component("a", { for_each: '["x", "y"]' }), component("a", { for_each: '["x"]' }) + component("z")],
  ["for_each", component("a", { for_each: '["x"]' }), component("a")],
])(
  "an instance that loses %s is neither destroyed nor forgotten, and nothing else is applied",
  async (_, before, after) => {
    const w = await deployed(before);
    for (let i = 0; i < 2; i++)
      expect(await w.apply(after)).toMatchObject({ problems: ["Unclaimed component instance"], calls: [] });
  },
);

test("removed with for_each takes some instances and leaves the others", async () => {
  const w = await deployed(component("a", { for_each: '["x", "y"]' }));
  const source =
    component("a", { for_each: '["x"]' }) + removed("component.a[each.key]", { for_each: '["y", "never"]' });
  expect(await w.apply(source)).toMatchObject({ calls: ["delete a-y"], complete: true });
});

test("a destroy also takes an instance whose key has left for_each", async () => {
  const w = await deployed(component("a", { for_each: '["x", "y"]' }));
  const { calls } = await w.apply(component("a", { for_each: '["x"]' }), { destroy: true });
  expect(calls.sort()).toEqual(["delete a-x", "delete a-y"]);
});

test("an instance that never got an object needs no removed block", async () => {
  const w = world();
  w.failing.add("create a");
  await w.apply(component("a"));
  expect(await w.apply(component("b"))).toMatchObject({ calls: ["create b"], complete: true });
});

test("instances are left alone while their for_each is unknown", async () => {
  const w = await deployed(component("b", { for_each: '["id-a"]' }));
  const result = await w.apply(component("a") + component("b", { for_each: "[component.a.id]" }));
  expect(result).toMatchObject({
    calls: ["create a"],
    complete: true,
    statuses: { 'component.b["id-a"]': "deferred" },
  });
});

test("an instance is not removed while an unknown for_each may still declare it", async () => {
  const w = await deployed(component("b", { for_each: '["id-a"]' }));
  const source = component("a") + component("b", { for_each: "[component.a.id]" }) + removed('component.b["id-a"]');
  expect(await w.apply(source)).toMatchObject({
    calls: ["create a"],
    problems: ["Removed component is still declared"],
  });
});

test("a removal waits until what used the component has stopped using it, even in a later round", async () => {
  const w = await deployed(component("old") + component("app", { uses: "component.old.id" }));
  const source = removed("component.old") + component("new") + component("app", { uses: "component.new.id" });
  w.failing.add("update app");
  expect((await w.apply(source)).calls).toEqual(["create new"]);
  w.failing.clear();
  expect((await w.apply(source)).calls).toEqual(["update app", "delete old"]);
});

test("a provider can be configured from a component that is destroyed after its users", async () => {
  const provider = 'provider "cloud" "in" {\n config { region = component.cluster.id }\n}\n';
  const providers = "{ cloud = provider.cloud.in }";
  const source = provider + component("cluster") + component("app", { providers });
  const expected = ["delete app at id-cluster", "delete cluster"];
  expect((await (await deployed(source)).apply(source, { destroy: true })).calls).toEqual(expected);
  const gone = provider + removed("component.cluster") + removed("component.app", { providers });
  const w = await deployed(source);
  await expect(w.plan(provider + removed("component.cluster") + component("app", { providers }))).rejects.toThrow(
    "Reference to a removed component",
  );
  expect((await w.apply(gone)).calls).toEqual(expected);
  expect(await w.apply(gone)).toMatchObject({ calls: [], complete: true });
});

test("a removed component is destroyed even though its ephemeral input is gone", async () => {
  const token = { "thing/token.tf": 'variable "token" {\n type = string\n ephemeral = true\n}' };
  const w = await deployed({
    ...token,
    "main.tfcomponent.hcl": preamble + component("a", { inputs: '{ name = "a", token = "t" }' }),
  });
  const result = await w.apply({ ...token, "main.tfcomponent.hcl": preamble + removed("component.a") });
  expect(result).toMatchObject({ calls: ["delete a"], complete: true });
});

test("destroy = false forgets an instance, and leaves its objects and its state", async () => {
  const w = await deployed(component("a"));
  const source = removed("component.a").replace(/}\n$/, "lifecycle { destroy = false }\n}\n");
  expect(await w.apply(source)).toMatchObject({ calls: [], complete: true });
  expect(w.stateOf("component.a").file.state.sortedInstances()).toHaveLength(1);
  expect((await w.plan("")).problems).toEqual([]);
});

test("a component of an embedded stack that is gone is removed from outside", async () => {
  const inner = { "s/main.tfcomponent.hcl": preamble + component("a", { source: '"../thing"' }) };
  const w = await deployed({ ...inner, "main.tfcomponent.hcl": 'stack "s" { source = "./s" }' });
  expect((await w.plan("")).problems).toEqual(["Unclaimed component instance"]);
  expect((await w.apply(removed("stack.s.component.a"))).calls).toEqual(["delete a"]);
});

test("a dependency that a failed apply was reversing does not stop a destroy", async () => {
  const w = await deployed(component("a") + component("b", { uses: "component.a.name" }));
  const reversed = component("a", { uses: "component.b.name" }) + component("b");
  w.failing.add("update a");
  await w.apply(reversed);
  expect((await w.apply(reversed, { destroy: true })).calls.sort()).toEqual(["delete a", "delete b"]);
});

test("in any graph, an instance is created after and removed before all that it depends on", async () => {
  const graphs = fc.array(fc.record({ needs: fc.uniqueArray(fc.nat(8)), known: fc.boolean() }), { maxLength: 9 });
  const property = fc.asyncProperty(graphs, async (nodes) => {
    const needs = nodes.map((node, i) => node.needs.filter((other) => other < i));
    const uses = (i) =>
      `join(",", [${needs[i].map((other) => `component.c${other}.${nodes[i].known ? "name" : "id"}`)}])`;
    const w = world();
    const created = (await w.apply(nodes.map((_, i) => component(`c${i}`, { uses: uses(i) })).join(""))).calls;
    const deleted = (await w.apply(nodes.map((_, i) => removed(`component.c${i}`)).join(""))).calls;
    expect([created.length, deleted.length]).toEqual([nodes.length, nodes.length]);
    for (const [i, others] of needs.entries()) {
      for (const other of others) {
        expect(created.indexOf(`create c${other}`)).toBeLessThan(created.indexOf(`create c${i}`));
        expect(deleted.indexOf(`delete c${other}`)).toBeGreaterThan(deleted.indexOf(`delete c${i}`));
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("an output that a failed apply never reached is unknown to a destroy, and a null one is null", async () => {
  const files = {
    "thing/more.tf": `
resource "cloud_thing" "late" {
  name = "late-\${var.name}"
  uses = cloud_thing.it.id
}
output "late" { value = cloud_thing.late.id }
output "none" { value = var.uses }`,
    "main.tfcomponent.hcl": `${preamble}
locals { key = upper(component.a.late) }
provider "cloud" "in" {
  config { region = component.ok.none }
}
${component("a")}${component("b", { for_each: "[local.key]" })}
${component("ok")}${component("app", { providers: "{ cloud = provider.cloud.in }" })}`,
  };
  const w = world();
  w.failing.add("create late-a");
  await w.apply(files);
  const { problems, calls } = await w.apply(files, { destroy: true });
  expect([problems, calls.filter((call) => !call.includes("late")).sort()]).toEqual([
    [],
    ["delete a", "delete app", "delete ok"],
  ]);
});

test("a destroy keeps to a depends_on that has not been applied", async () => {
  const w = await deployed(component("a") + component("b") + component("c"));
  const source =
    component("a") + component("b", { depends_on: "[component.a]" }) + component("c", { depends_on: "[component.b]" });
  expect((await w.apply(source, { destroy: true })).calls).toEqual(["delete c", "delete b", "delete a"]);
});

test("but not to one that contradicts how the objects were made", async () => {
  const source = component("a") + component("b", { uses: "component.a.id" });
  const reversed = component("a", { depends_on: "[component.b]" }) + component("b");
  expect((await (await deployed(source)).apply(reversed, { destroy: true })).calls).toEqual(["delete b", "delete a"]);
});

const altered = component("a", { uses: '"less"' }) + component("b", { uses: "component.a.id" });

test("an instance is destroyed before the objects that it was built on are altered", async () => {
  const w = await deployed(chain);
  expect((await w.apply(altered + removed("component.c"))).calls).toEqual(["delete c", "update a"]);
});

test("if it cannot be, they are left as they are, in later rounds too", async () => {
  const w = await deployed(chain);
  w.failing.add("delete c");
  const later = component("x") + component("y", { uses: "component.x.id" });
  const { calls, rounds } = await w.apply(altered + removed("component.c") + later);
  expect(calls).toEqual(["create x", "create y"]);
  expect(rounds[1].components[0]).toMatchObject({ status: "blocked", reason: expect.stringContaining("component.c") });
});

test("but they are altered first if the removal waits for that", async () => {
  const w = await deployed(chain + component("other", { uses: "component.a.id" }));
  const source =
    component("a", { uses: '"more"' }) + removed("component.b") + component("c", { uses: "component.a.id" });
  const { calls } = await w.apply(source + removed("component.other"));
  expect(calls).toEqual(["delete other", "update a", "update c", "delete b"]);
});

test("in any graph, whatever is removed and altered, one apply does all of it", async () => {
  const node = fc.record({ needs: fc.uniqueArray(fc.nat(7)), fate: fc.constantFrom("keep", "alter", "remove", "new") });
  const property = fc.asyncProperty(fc.array(node, { maxLength: 8 }), async (nodes) => {
    const needs = (i, absent) => nodes[i].needs.filter((other) => other < i && nodes[other].fate !== absent);
    const block = (i, absent, tag = "") =>
      component(`c${i}`, {
        uses: `join(",", ["${tag}", ${needs(i, absent).map((other) => `component.c${other}.id`)}])`,
      });
    const w = await deployed(nodes.map(({ fate }, i) => (fate === "new" ? "" : block(i, "new"))).join(""));
    const source = nodes
      .map(({ fate }, i) =>
        fate === "remove" ? removed(`component.c${i}`) : block(i, "remove", fate === "alter" ? fate : ""),
      )
      .join("");
    const { calls, complete } = await w.apply(source);
    expect([complete, (await w.plan(source)).plan.applyable]).toEqual([true, false]);
    for (const [i, { fate }] of nodes.entries()) {
      for (const other of fate === "new" ? [] : needs(i, "new").filter((each) => nodes[each].fate === "remove"))
        expect(calls.indexOf(`delete c${other}`)).toBeGreaterThan(calls.findIndex((call) => call.endsWith(` c${i}`)));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("the block that is offered for an instance in an embedded stack has a source that works from the root", async () => {
  const inner = { "s/main.tfcomponent.hcl": preamble + component("a", { source: '"../thing"' }) };
  const stack = (keys) => ({
    ...inner,
    "main.tfcomponent.hcl": `stack "s" {\n source = "./s"\n for_each = ${keys}\n}`,
  });
  const { diagnostics } = await (await deployed(stack('["x"]'))).plan(stack("[]"));
  expect(diagnostics[0].detail).toContain('from      = stack.s["x"].component.a\n    source    = "./thing"');
});

test("a destroy keeps to a new depends_on on a whole block of instances", async () => {
  const keys = { for_each: '["1", "2", "3", "4", "5", "6"]' };
  const w = await deployed(component("a", keys) + component("b", keys));
  const source = component("a", keys) + component("b", { ...keys, depends_on: "[component.a]" });
  const { calls } = await w.apply(source, { destroy: true });
  expect(calls.map((call) => call[7]).join("")).toBe("bbbbbbaaaaaa");
});
