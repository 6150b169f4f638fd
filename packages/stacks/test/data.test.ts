import { expect, test } from "vitest";
import { component, preamble, removed, world } from "./world.ts";

const modules = {
  "reader/main.tf": `
variable "name" {}
data "cloud_lookup" "it" { name = var.name }
output "keys" { value = { for key in compact(split(",", data.cloud_lookup.it.uses)) : key => key } }
output "name" { value = var.name }`,
  "relay/main.tf": 'variable "name" {}\noutput "name" { value = var.name }',
};

/** One component writes a list, and another reads it back as data. */
function stack(list, rest, name = "component.list.name") {
  const reader = component("reader", { source: '"./reader"', inputs: `{ name = ${name} }` });
  return { ...modules, "main.tfcomponent.hcl": preamble + component("list", { uses: `"${list}"` }) + reader + rest };
}

const each = component("c", { for_each: "component.reader.keys" });
const changes = ({ calls }) => calls.filter((call) => !call.startsWith("read"));

async function deployed(source) {
  const w = world();
  expect((await w.apply(source)).problems).toEqual([]);
  return w;
}

test("data waits for a change that it hears of through a component with none of its own", async () => {
  const relay = 'component "relay" {\n source = "./relay"\n inputs = { name = component.list.name }\n}\n';
  const w = await deployed(stack("x", relay + each, "component.relay.name"));
  expect(changes(await w.apply(stack("x,y", relay + each, "component.relay.name")))).toEqual([
    "update list",
    "create c-y",
  ]);
});

test("data that was read too early does not keep declaring an instance", async () => {
  const w = await deployed(stack("x,y", each));
  const result = await w.apply(stack("x", each + removed('component.c["y"]')));
  expect([result.problems, changes(result)]).toEqual([[], ["update list", "delete c-y"]]);
});

test("nor does it get one destroyed", async () => {
  const w = await deployed(stack("x", component("c", { for_each: '["x", "y"]' })));
  const others = removed("component.c[each.key]", { for_each: 'setsubtract(["x", "y"], keys(component.reader.keys))' });
  const result = await w.apply(stack("x,y", each + others));
  expect([result.problems, changes(result)]).toEqual([[], ["update list"]]);
});

test("nor does it fail a component that needs what is yet to be written", async () => {
  const w = await deployed(stack("x", ""));
  const result = await w.apply(stack("x,y", component("c", { uses: 'component.reader.keys["y"]' })));
  expect([result.problems, changes(result)]).toEqual([[], ["update list", "create c"]]);
});

test("an output that does not come from that data is still forecast", async () => {
  const w = await deployed(stack("x", ""));
  const { statuses } = await w.plan(stack("x,y", component("c", { for_each: "[component.reader.name]" })));
  expect(statuses['component.c["list"]']).toBe("deferred");
});
