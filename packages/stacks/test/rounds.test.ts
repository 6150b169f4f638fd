import { error } from "@terrane/addrs";
import { formatValue } from "@terrane/lang";
import { expect, test } from "vitest";
import { component, preamble, world } from "./world.ts";

const chain = component("a") + component("b", { uses: "component.a.id" }) + component("c", { uses: "component.b.id" });
const output = (name, value) => `output "${name}" {\n type = any\n value = ${value}\n}\n`;
const shown = ({ outputs }) => Object.fromEntries([...outputs].map(([name, { value }]) => [name, formatValue(value)]));
const times = (count, text) => Array.from({ length: count }, (_, i) => text(i)).join("");

test("a component with unknown inputs is planned as far as it can be, and finished in a later round", async () => {
  const w = world();
  const source = chain + output("last", "component.c.id");
  const { plan, statuses, calls } = await w.plan(source);
  expect(statuses).toEqual({ "component.a": "ready", "component.b": "deferred", "component.c": "deferred" });
  expect(plan.components[1].reason).toBe("its input uses comes from component.a.id, which is not known yet");
  expect(plan.components[1].plan.resourceChanges[0].action).toBe("create");
  expect([plan.complete, calls]).toEqual([false, []]);

  const applied = await w.apply(source);
  expect(applied).toMatchObject({ calls: ["create a", "create b", "create c"], complete: true, problems: [] });
  expect([applied.rounds.length, shown(applied)]).toEqual([3, { last: '"id-c"' }]);
  expect((await w.plan(source)).plan).toMatchObject({ applyable: false, complete: true });
});

test("components whose inputs are known go in one round, in order", async () => {
  const source =
    component("c", { depends_on: "[component.b]" }) + component("b", { uses: "component.a.name" }) + component("a");
  const { calls, rounds } = await world().apply(source);
  expect([calls, rounds.length]).toEqual([["create a", "create b", "create c"], 1]);
});

test("independent components are applied at the same time", async () => {
  const w = world();
  const waiting = [];
  w.during = () => new Promise((go) => waiting.push(go) === 3 && waiting.forEach((each) => void each()));
  expect((await w.apply(component("a") + component("b") + component("c"))).calls).toHaveLength(3);
});

test("an unknown for_each, or provider configuration, defers", async () => {
  const source = `${component("a")}${component("b", { for_each: "toset([component.a.id])" })}
provider "cloud" "inside" {
  config { region = component.a.id }
}
${component("c", { providers: "{ cloud = provider.cloud.inside }" })}`;
  const { statuses, calls } = await world().apply(source);
  expect(statuses).toEqual({ "component.a": "ready", "component.b[*]": "deferred", "component.c": "deferred" });
  expect(calls.sort()).toEqual(["create a", "create b-id-a", "create c at id-a"]);
});

test("a component that defers some of its own resources is applied in each round, and holds up its dependants", async () => {
  const more = 'resource "cloud_thing" "more" {\n for_each = toset([cloud_thing.it.id])\n name = each.key\n}';
  const source = preamble + component("a") + component("b", { depends_on: "[component.a]" });
  const { calls } = await world().apply({ "main.tfcomponent.hcl": source, "thing/more.tf": more });
  expect(calls).toEqual(["create a", "create id-a", "create b", "create id-b"]);
});

test("data is not read until what depends_on names has been changed", async () => {
  const { calls } = await world().apply({
    "main.tfcomponent.hcl":
      preamble + component("a") + component("b", { source: '"./reader"', inputs: "{}", depends_on: "[component.a]" }),
    "reader/main.tf": 'data "cloud_lookup" "it" { name = "a" }',
  });
  expect(calls).toEqual(["create a", "read a"]);
});

test("a round that settles nothing ends the apply", async () => {
  const never = 'resource "cloud_thing" "more" { for_each = toset([timestamp()]) }';
  const result = await world().apply({ "main.tfcomponent.hcl": preamble + component("a"), "thing/more.tf": never });
  expect(result).toMatchObject({ problems: ["No progress"], calls: ["create a"], complete: false });
});

test("timestamp() in an input does not defer for ever", async () => {
  expect(await world().apply(component("a", { uses: "timestamp()" }))).toMatchObject({ complete: true });
});

test.each(["plan a", "create a"])("when %s fails, only what depends on it is stopped", async (call) => {
  const w = world();
  w.failing.add(call);
  const others = component("x") + component("y", { uses: "component.x.id" }) + output("y", "component.y.id");
  const source = chain + component("known", { uses: "component.a.name" }) + others + output("c", "component.c.id");
  const result = await w.apply(source);
  expect(result).toMatchObject({ calls: ["create x", "create y"], failed: true });
  expect(result.diagnostics.map(({ address }) => address)).toEqual(["deployment.d.component.a.cloud_thing.it"]);
  expect(shown(result)).toEqual({ y: '"id-y"' });
  w.failing.clear();
  expect((await w.apply(source)).calls.sort()).toEqual(["create a", "create b", "create c", "create known"]);
});

test("one instance's failure stops only the instances that use it", async () => {
  const w = world();
  w.failing.add("create a-eu");
  const for_each = '["eu", "us"]';
  const { calls } = await w.apply(
    component("a", { for_each }) + component("b", { for_each, uses: "component.a[each.key].id" }),
  );
  expect(calls).toEqual(["create a-us", "create b-us"]);
});

test("a provider that refuses its settings is reported once, and stops only its components", async () => {
  const w = world();
  w.failing.add("configure at eu");
  const regional = 'provider "cloud" "r" {\n for_each = ["eu", "us"]\n config { region = each.key }\n}\n';
  const each = { for_each: '["eu", "us"]', providers: "{ cloud = provider.cloud.r[each.key] }" };
  const { calls, problems } = await w.apply(regional + component("a", each) + component("b", each));
  expect([calls.sort(), problems]).toEqual([["create a-us at us", "create b-us at us"], ["Cannot configure"]]);
});

test("each round is approved, and a refusal keeps what earlier ones did", async () => {
  const approve = async ({ round }) => (round === 1 ? undefined : error("Refused", ""));
  expect(await world().apply(chain, { approve })).toMatchObject({ calls: ["create a"], problems: ["Refused"] });
});

test("an embedded stack has inputs, outputs, instances and providers of its own", async () => {
  const files = {
    "main.tfcomponent.hcl": `${preamble + component("base")}
stack "site" {
  source   = "./site"
  for_each = { eu = 1 }
  inputs   = { region = each.key, base = component.base.id }
}
${component("top", { uses: 'stack.site["eu"].id' })}${component("last", { depends_on: "[stack.site]" })}`,
    "site/main.tfcomponent.hcl": `${preamble.replace("{}", "{\n config { region = var.region }\n}")}
variable "region" { type = string }
variable "base" { type = string }
${component("web", { source: '"../thing"', uses: "var.base" })}${output("id", "component.web.id")}`,
  };
  const w = world();
  const { calls, statuses } = await w.apply(files);
  expect(statuses['stack.site["eu"].component.web']).toBe("deferred");
  expect(calls).toEqual(["create base", "create web at eu", "create last", "create top"]);
  const destroyed = (await w.apply(files, { destroy: true })).calls;
  expect(destroyed.slice(2)).toEqual(["delete web at eu", "delete base"]);
});

test("a sensitive output stays sensitive in the components and outputs that use it", async () => {
  const w = world();
  const files = {
    "main.tfcomponent.hcl":
      preamble + component("a") + component("b", { uses: "component.a.secret" }) + output("o", "component.a.secret"),
    "thing/secret.tf": 'output "secret" {\n value = cloud_thing.it.id\n sensitive = true\n}',
  };
  const { rounds, outputs } = await w.apply(files);
  expect(rounds[1].components[0].plan.resourceChanges[0].after.get("uses").marks.sensitive).toBe(true);
  expect(outputs.get("o").sensitive).toBe(true);
  expect((await w.plan(files)).plan.applyable).toBe(false);
});

test("a module's output that passes on a sensitive input becomes sensitive", async () => {
  const w = world();
  const source = component("a", { inputs: '{ name = sensitive("a") }' }) + component("b", { uses: "component.a.name" });
  const { rounds, problems } = await w.apply(source);
  expect([problems, w.stateOf("component.a").file.state.outputs.get("name").sensitive]).toEqual([[], true]);
  expect(rounds[0].components[1].plan.resourceChanges[0].after.get("uses").marks.sensitive).toBe(true);
  expect((await w.plan(source)).plan.applyable).toBe(false);
});

test("an instance is recorded before it has any object, and an interrupt keeps what was done", async () => {
  const w = world();
  let record = "";
  w.during = () => {
    record = w.stateOf("record").file.state.outputs.get("terrane.deployment").value.value;
    w.interruption.abort();
  };
  const result = await w.apply(component("a") + component("b", { depends_on: "[component.a]" }));
  expect(record).toContain('"name":"a"');
  expect(result.calls).toEqual(["create a"]);
  expect(result.problems).toContain("Interrupted");
  expect(w.stateOf("component.a").file.state.sortedInstances()).toHaveLength(1);
});

test("the number of provider processes does not depend on that of the components", async () => {
  const started = [];
  for (const count of [2, 200]) {
    const w = world();
    await w.apply(times(count, (i) => component(`c${i}`)));
    started.push(w.processes.started);
    expect(w.processes.running).toBe(0);
  }
  expect(started).toEqual([3, 3]);
});

test("with a provider configuration for each of many components, only a few run at once", async () => {
  const w = world();
  const for_each = "toset([for i in range(200) : tostring(i)])";
  const providers = `provider "cloud" "r" {\n for_each = ${for_each}\n config { region = each.key }\n}\n`;
  const { calls } = await w.apply(
    providers + component("a", { for_each, providers: "{ cloud = provider.cloud.r[each.key] }" }),
  );
  expect(calls).toHaveLength(200);
  expect(w.processes.most).toBeLessThanOrEqual(20);
});

test("a chain asks providers for a number of plans that is linear in its length", async () => {
  const w = world();
  const { calls } = await w.apply(
    times(40, (i) => component(`c${i}`, i > 0 ? { uses: `component.c${i - 1}.id` } : {})),
  );
  expect(calls).toHaveLength(40);
  expect(w.processes.plans).toBeLessThanOrEqual(3 * 40);
});

test("n components that each depend on the same m are recorded in n + m", async () => {
  const sizes = [];
  for (const count of [20, 80]) {
    const w = world();
    const for_each = `toset([for i in range(${count}) : tostring(i)])`;
    await w.apply(component("a", { for_each }) + component("b", { for_each, depends_on: "[component.a]" }));
    sizes.push(w.stateOf("record").file.state.outputs.get("terrane.deployment").value.value.length);
  }
  expect(sizes[1]).toBeLessThan(4.2 * sizes[0]);
});
