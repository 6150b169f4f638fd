import { parseResourceInstance, parseTarget } from "@terrane/addrs";
import { stringValue } from "@terrane/lang";
import { describe, expect, test } from "vitest";
import { changed } from "./cloud.ts";
import { thing, workspace } from "./workspace.ts";

const createFirst = "lifecycle { create_before_destroy = true }";
const chain = (zone, last = "") =>
  thing("a", `zone = "${zone}"`) +
  thing("b", "zone = cloud_thing.a.id") +
  thing("c", `zone = cloud_thing.b.id\n${last}`);
const targets = (...texts) => ({ targets: texts.map((text) => parseTarget(text, [])) });

describe("order", () => {
  test("dependencies are created first and deleted last", async () => {
    const ws = workspace();
    expect((await ws.apply(chain(1))).calls).toEqual(["create a", "create b", "create c"]);
    expect((await ws.plan(chain(1))).plan.applyable).toBe(false);
    expect((await ws.apply(chain(1), { mode: "destroy" })).calls).toEqual(["delete c", "delete b", "delete a"]);
    expect(ws.state.isEmpty).toBe(true);
  });

  test("the state gives the order once the configuration is gone", async () => {
    const ws = workspace();
    await ws.apply(chain(1));
    expect(ws.object("cloud_thing.c").current.dependencies).toEqual(["cloud_thing.a", "cloud_thing.b"]);
    expect((await ws.apply("locals {}")).calls).toEqual(["delete c", "delete b", "delete a"]);
  });

  test("a chain is replaced by deleting down it and creating up it", async () => {
    const ws = workspace();
    await ws.apply(chain(1));
    expect((await ws.apply(chain(2))).calls).toEqual([
      "delete c",
      "delete b",
      "delete a",
      "create a",
      "create b",
      "create c",
    ]);
  });

  test("create_before_destroy spreads to dependencies", async () => {
    const ws = workspace();
    await ws.apply(chain(1, createFirst));
    expect((await ws.apply(chain(2, createFirst))).calls).toEqual([
      "create a",
      "create b",
      "create c",
      "delete c",
      "delete b",
      "delete a",
    ]);
    expect(ws.object("cloud_thing.a").deposed.size).toBe(0);
  });

  test("reversing a dependency while replacing both is no cycle", async () => {
    const ws = workspace();
    await ws.apply(thing("a") + thing("b", "zone = cloud_thing.a.id"));
    const { calls } = await ws.apply(thing("a", "zone = cloud_thing.b.id") + thing("b"));
    expect(calls).toEqual(["delete b", "delete a", "create b", "create a"]);
  });

  test("a cycle is an error that walks the loop", async () => {
    const { diagnostics } = await workspace().plan(`${thing("a", "zone = local.x")}locals { x = cloud_thing.a.id }`);
    expect(diagnostics[0].detail).toContain("cloud_thing.a (main.tf:1) waits for local.x");
    expect(diagnostics[0].detail).toContain("local.x (main.tf:5) waits for cloud_thing.a");
  });
});

describe("a failed apply", () => {
  test("skips dependants and finishes other branches", async () => {
    const ws = workspace();
    const { problems } = await ws.apply(
      thing("a", 'fail = "create"') + thing("b", "zone = cloud_thing.a.id") + thing("c"),
    );
    expect(problems).toEqual(["error: Cannot create (line 1)"]);
    expect(ws.addresses()).toEqual(["cloud_thing.c"]);
  });

  test("keeps the old object current when its replacement cannot be made first", async () => {
    const ws = workspace();
    await ws.apply(thing("a", createFirst));
    const before = ws.object("cloud_thing.a");
    await ws.apply(thing("a", `zone = 2\nfail = "create"\n${createFirst}`));
    expect(ws.object("cloud_thing.a")).toEqual(before);
  });

  test("leaves the old object deposed when a dependant fails, and the next apply deletes it", async () => {
    const ws = workspace();
    const source = (zone, fail) =>
      thing("a", `zone = ${zone}\n${createFirst}`) + thing("b", `links = [cloud_thing.a.id]\nfail = "${fail}"`);
    await ws.apply(source(1, ""));
    await ws.apply(source(2, "update"));
    expect(ws.object("cloud_thing.a").deposed.size).toBe(1);
    expect((await ws.apply(source(2, ""))).calls).toEqual(["update b", "delete a"]);
  });

  test("starts nothing more once interrupted, and keeps what was under way", async () => {
    const interruption = new AbortController();
    const ws = workspace({
      signal: interruption.signal,
      hooks: ({ type }) => type === "applyStart" && interruption.abort(),
    });
    expect((await ws.apply(chain(1))).problems).toEqual(["error: Operation cancelled"]);
    expect(ws.addresses()).toEqual(["cloud_thing.a"]);
  });
});

test("an operation is journalled before it starts, and its result before it is announced", async () => {
  const log = [];
  const later = (entry) => new Promise(setImmediate).then(() => log.push(entry));
  const journal = {
    started: ({ action }) => later(`started ${action}`),
    recorded: ({ current }) => later(`recorded ${current.status}`),
  };
  await workspace({ hooks: ({ type }) => log.push(type) }).apply(thing("a"), { journal });
  expect(log).toEqual(["started create", "applyStart", "recorded ready", "applyComplete"]);
});

describe("a plan", () => {
  test("says why each instance goes", async () => {
    const ws = workspace();
    await ws.apply(thing("a", "count = 2") + thing("b", 'for_each = toset(["x"])') + thing("c") + thing("d"));
    expect(
      (await ws.plan(thing("a", "count = 1") + thing("b", "for_each = {}") + thing("c", "for_each = {}"))).changes,
    ).toEqual([
      "delete cloud_thing.a[1] delete_because_count_index",
      'delete cloud_thing.b["x"] delete_because_each_key',
      "delete cloud_thing.c delete_because_wrong_repetition",
      "delete cloud_thing.d delete_because_no_resource_config",
    ]);
  });

  test("reports drift and undoes it, unless told not to refresh", async () => {
    const ws = workspace();
    await ws.apply(thing("a"));
    ws.objects.set("id-1", changed(ws.objects.get("id-1"), { name: stringValue("other") }));
    expect((await ws.plan(thing("a"), { refresh: false })).changes).toEqual([]);
    const { plan, changes } = await ws.plan(thing("a"));
    expect([changes, plan.drift.map(({ action }) => action)]).toEqual([["update cloud_thing.a"], ["update"]]);
  });

  test("ignores single keys of a map", async () => {
    const ws = workspace();
    const source = (tags) => thing("a", `tags = ${tags}\nlifecycle { ignore_changes = [tags["x"], tags["y"]] }`);
    await ws.apply(source("{ x = 1, z = 1 }"));
    expect((await ws.plan(source("{ y = 2, z = 1 }"))).changes).toEqual([]);
    expect((await ws.plan(source("{ x = 1, z = 2 }"))).changes).toEqual(["update cloud_thing.a"]);
  });

  test("replaces on request and by trigger", async () => {
    const ws = workspace();
    const source = thing("a") + thing("b", "lifecycle { replace_triggered_by = [cloud_thing.a.id] }");
    await ws.apply(source);
    expect((await ws.plan(source, { forceReplace: [parseResourceInstance("cloud_thing.a", [])] })).changes).toEqual([
      "delete-then-create cloud_thing.a replace_by_request",
      "delete-then-create cloud_thing.b replace_by_triggers",
    ]);
  });

  test("fails, but is still shown, where prevent_destroy forbids it", async () => {
    const ws = workspace();
    const source = (zone) => thing("a", `zone = ${zone}\nlifecycle { prevent_destroy = true }`);
    await ws.apply(source(1));
    const { plan, problems, changes } = await ws.plan(source(2));
    expect([plan.errored, problems, changes.length]).toEqual([
      true,
      ["error: Instance cannot be destroyed (line 1)"],
      1,
    ]);
  });

  test("takes a target's dependencies, or when destroying, its dependants", async () => {
    const ws = workspace();
    expect((await ws.plan(chain(1), targets("cloud_thing.b"))).changes).toEqual([
      "create cloud_thing.a",
      "create cloud_thing.b",
    ]);
    await ws.apply(chain(1));
    expect((await ws.apply(chain(1), { mode: "destroy", ...targets("cloud_thing.b") })).calls).toEqual([
      "delete c",
      "delete b",
    ]);
  });

  test("with a target leaves a dependency's old object for the dependants that were left out", async () => {
    const ws = workspace();
    const source = (zone) =>
      thing("a", `zone = ${zone}\n${createFirst}`) +
      thing("b", "links = [cloud_thing.a.id]") +
      thing("c", "links = [cloud_thing.a.id]");
    await ws.apply(source(1));
    expect((await ws.apply(source(2), targets("cloud_thing.b"))).calls).toEqual(["create a", "update b"]);
    expect((await ws.apply(source(2))).calls).toEqual(["update c", "delete a"]);
  });

  test("names the attribute behind an unknown count", async () => {
    const { diagnostics } = await workspace().plan(
      `${thing("a")}${thing("b", "count = local.n")}locals { n = length(cloud_thing.a.id) }`,
    );
    expect(diagnostics[0].detail).toContain("comes from cloud_thing.a.id, which is known only after apply");
  });
});

test("an apply keeps to a module's output that its plan knew", async () => {
  const call = 'module "m" {\n  source = "./m"\n  input = cloud_thing.a.id == "" ? "text" : null\n}\n';
  const { problems } = await workspace().apply({
    "main.tf": thing("a") + call + thing("b", "zone = module.m.given"),
    "m/main.tf":
      'variable "input" {\n  nullable = false\n  default = []\n}\noutput "given" { value = var.input != [] }',
  });
  expect(problems).toEqual([]);
});

test("an infinite output is an error, and one that is found only during apply costs no object", async () => {
  const w = workspace();
  expect((await w.plan('output "n" { value = [1 / 0] }')).problems).toEqual(["error: Value cannot be stored (line 1)"]);
  const late = await w.apply(`output "n" { value = length(cloud_thing.a.id) / 0 }\n${thing("a")}`);
  expect(late.problems).toEqual(["error: Value cannot be stored (line 1)"]);
  expect([w.addresses(), w.state.outputs.size]).toEqual([["cloud_thing.a"], 0]);
});
