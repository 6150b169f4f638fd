import { parseTarget } from "@terrane/addrs";
import { stringType, stringValue, unknownValue } from "@terrane/lang";
import { deferredAddress } from "@terrane/plans";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { apply } from "../src/index.ts";
import { thing, workspace } from "./workspace.ts";

const allow = { allowDeferral: true };
const deferred = ({ plan }) =>
  plan.deferredChanges.map((each) =>
    [deferredAddress(each), each.change.action, each.reason, each.waitsFor].filter(Boolean).join(" "),
  );
const keyedBy = (source) => `for_each = toset([${source}.id])`;
const seed = (zone = "a", more = "") => thing("seed", `zone = "${zone}"\n${more}`);

describe("an unknown count or for_each", () => {
  it("is an error that traces the unknown through locals, variables and modules", async () => {
    const { diagnostics } = await workspace().plan({
      "main.tf": `${seed()}
        module "ids" {
          source = "./ids"
          id     = cloud_thing.seed.id
        }
        locals {
          other = "known"
          ids   = { a = [local.other, module.ids.all[0]] }
        }
        module "users" {
          source   = "./users"
          for_each = local.ids
          ids      = each.value
        }`,
      "ids/main.tf": 'variable "id" {}\noutput "none" { value = 1 }\noutput "all" { value = [upper(var.id)] }',
      "users/main.tf": `variable "ids" {}\n${thing("user", "for_each = toset(var.ids)")}`,
    });
    expect(diagnostics.map(({ summary }) => summary)).toEqual(["Invalid for_each argument"]);
    expect(
      diagnostics[0].detail
        .replace(/ \(.*\)/g, "")
        .split("\n")
        .slice(0, 6),
    ).toEqual([
      expect.stringContaining("comes from cloud_thing.seed.id, which is known only after apply"),
      "  module.ids.var.id",
      "  module.ids.all",
      "  local.ids",
      "  the for_each of module.users",
      '  module.users["a"].var.ids',
    ]);
    expect(diagnostics[0].detail).toMatch(/local\.ids \(main\.tf:13\).*-allow-deferral/s);
  });

  it("defers its block and all that depends on it, and nothing else", async () => {
    const w = workspace();
    const source = `${seed()}${thing("each", keyedBy("cloud_thing.seed"))}${thing("free")}
      ${thing("after", "depends_on = [cloud_thing.each]")}
      data "cloud_lookup" "late" { name = "n${"$"}{length(cloud_thing.each)}" }
      output "early" { value = cloud_thing.seed.id }
      output "late" { value = cloud_thing.after.name }`;
    const first = await w.apply(source, allow);
    expect(deferred(first)).toEqual([
      "data.cloud_lookup.late read deferred_prereq cloud_thing.each[*]",
      "cloud_thing.after create deferred_prereq cloud_thing.each[*]",
      "cloud_thing.each[*] create instance_count_unknown cloud_thing.seed.id",
    ]);
    expect([first.plan.complete, first.problems]).toEqual([false, []]);
    expect(first.calls.sort()).toEqual(["create free", "create seed"]);
    expect([...w.state.outputs.keys()]).toEqual(["early"]);

    const second = await w.apply(source, allow);
    expect([second.plan.complete, deferred(second)]).toEqual([true, []]);
    expect([...w.state.outputs.keys()].sort()).toEqual(["early", "late"]);
    expect((await w.plan(source)).changes).toEqual([]);
  });

  it("on a module defers every block inside it, however deep", async () => {
    const files = {
      "main.tf": `${seed()}module "m" {\n source = "./m"\n count = length(cloud_thing.seed.id) > 0 ? 2 : 0\n}`,
      "m/main.tf": `${thing("a")}module "n" { source = "../n" }`,
      "n/main.tf": thing("b", "count = 2"),
    };
    const w = workspace();
    expect(deferred(await w.apply(files, allow))).toEqual([
      "module.m[*].cloud_thing.a create instance_count_unknown cloud_thing.seed.id",
      "module.m[*].module.n.cloud_thing.b[*] create instance_count_unknown cloud_thing.seed.id",
    ]);
    await w.apply(files, allow);
    expect(w.addresses()).toHaveLength(7);
  });

  it("in one instance of a module leaves the block's other instances to be applied", async () => {
    const w = workspace();
    const result = await w.apply(
      {
        "main.tf": `${seed()}module "m" {\n source = "./m"\n for_each = { a = "x", b = cloud_thing.seed.id }\n key = each.value\n}`,
        "m/main.tf": `variable "key" {}\n${thing("t", "for_each = toset([var.key])")}`,
      },
      allow,
    );
    expect(deferred(result)).toEqual([
      'module.m["b"].cloud_thing.t[*] create instance_count_unknown cloud_thing.seed.id',
    ]);
    expect(w.addresses()).toEqual(["cloud_thing.seed", 'module.m["a"].cloud_thing.t["x"]']);
  });
});

describe("objects that exist while their block is deferred", () => {
  async function built(source) {
    const w = workspace();
    for (let round = 0; round < 2; round++) await w.apply(source, allow);
    return w;
  }
  const users = (body = "") => thing("each", `${keyedBy("cloud_thing.seed")}\n${body}`);

  it("are neither destroyed nor lost, and nor are their outputs", async () => {
    const rest = `${users()}output "keys" { value = keys(cloud_thing.each) }`;
    const w = await built(seed() + rest);
    const before = w.state.outputs.get("keys");
    const result = await w.apply(seed("b") + rest, allow);
    expect(result.calls).toEqual(["delete seed", "create seed"]);
    expect(w.addresses()).toContain('cloud_thing.each["id-1"]');
    expect(w.state.outputs.get("keys")).toEqual(before);
    expect(result.plan.deferredOutputs.map(({ name }) => name)).toEqual(["keys"]);
  });

  it("are warned of when what they depend on has to be destroyed first", async () => {
    const w = await built(seed() + users());
    expect((await w.plan(seed("b") + users(), allow)).problems).toEqual([
      "warning: Objects are replaced while deferred ones still depend on them",
    ]);
  });

  it("keep the old object of a dependency that is replaced with create_before_destroy", async () => {
    const first = "lifecycle { create_before_destroy = true }";
    const w = await built(seed("a", first) + users());
    expect((await w.apply(seed("b", first) + users(), allow)).calls).toEqual(["create seed"]);
    expect(w.object("cloud_thing.seed").deposed.size).toBe(1);
    const { calls } = await w.apply(seed("b", first) + users(), allow);
    expect(calls.indexOf("delete seed")).toBeGreaterThan(calls.indexOf("delete each"));
  });

  it("hold back the deletion of what they depend on, and of what that depends on", async () => {
    const old = thing("base") + thing("old", "links = [cloud_thing.base.id]") + thing("unrelated");
    const w = await built(seed() + old + users("links = [cloud_thing.old.id]"));
    const result = await w.apply(seed("b") + users(), allow);
    expect(deferred(result).filter((line) => line.includes("delete"))).toEqual([
      "cloud_thing.base delete deferred_prereq cloud_thing.each[*]",
      "cloud_thing.old delete deferred_prereq cloud_thing.each[*]",
    ]);
    expect(result.calls.sort()).toEqual(["create seed", "delete seed", "delete unrelated"]);
    await w.apply(seed("b") + users(), allow);
    expect(w.addresses()).toHaveLength(2);
  });

  it("hold back a surplus instance, which expressions no longer see", async () => {
    const pool = (count) => `${thing("pool", `count = ${count}`)}output "n" { value = cloud_thing.pool[*].id }\n`;
    const rest = users("links = cloud_thing.pool[*].id");
    const w = await built(seed() + pool(2) + rest);
    await w.apply(
      `${seed("b")}${pool(1)}${rest}${thing("new", "links = concat(cloud_thing.pool[*].id, [cloud_thing.seed.id])")}`,
      allow,
    );
    expect(w.addresses()).toContain("cloud_thing.pool[1]");
    expect(JSON.parse(w.object("cloud_thing.new").current.attributes).links).toHaveLength(2);
  });

  it("are named if this plan triggers their replacement", async () => {
    const rest = `${thing("fixed", "for_each = toset([substr(cloud_thing.seed.id, 0, 2)])\nlifecycle { replace_triggered_by = [cloud_thing.seed] }")}`;
    const w = await built(seed() + rest);
    const result = await w.plan(seed("b") + rest, allow);
    expect(deferred(result)).toContain(
      'cloud_thing.fixed["id"] delete-then-create instance_count_unknown cloud_thing.seed.id',
    );
    expect(result.problems).toContain("warning: Triggered replacements are deferred");
  });

  it("are named if -replace asks for them", async () => {
    const rest = users() + thing("after", "depends_on = [cloud_thing.each]");
    const w = await built(seed() + rest);
    const forceReplace = ["seed", "after"].map((name) => w.object(`cloud_thing.${name}`).address);
    const { diagnostics } = await w.plan(seed() + rest, { ...allow, forceReplace });
    const { detail } = diagnostics.find(({ summary }) => summary === "Requested replacements are deferred");
    expect(detail.match(/-replace=\S+/g)).toEqual(["-replace='cloud_thing.after'"]);
  });

  it("do not hide the move that would spare what they depend on", async () => {
    const w = await built(seed() + users());
    const renamed = (seed() + users())
      .replace('"cloud_thing" "seed"', '"cloud_thing" "root"')
      .replace(".seed.", ".root.");
    const { plan } = await w.plan(renamed, { ...allow, suggestMoves: true });
    expect(plan.suggestedMoves.map(({ from, to }) => [from.text, to.text])).toEqual([
      ["cloud_thing.seed", "cloud_thing.root"],
    ]);
  });

  it("are not refused by prevent_destroy for a replacement that is only foreseen", async () => {
    const guarded = thing("guarded", 'zone = "n${length(cloud_thing.each)}"\nlifecycle { prevent_destroy = true }');
    const first = "lifecycle { create_before_destroy = true }";
    const w = await built(seed("a", first) + users() + guarded);
    await w.apply(seed("b", first) + users() + guarded, allow);
    expect((await w.apply(seed("b", first) + users() + guarded, allow)).calls.join()).not.toContain("guarded");
  });

  it("with prevent_destroy keep what they depend on from being destroyed while their own fate is open", async () => {
    const guarded = users("lifecycle { prevent_destroy = true }");
    const w = await built(seed() + guarded);
    const { problems, plan } = await w.plan(seed("b") + guarded, allow);
    expect([problems, plan.applyable]).toEqual([["error: Instance cannot be destroyed"], false]);
  });

  it("can be destroyed, even half built", async () => {
    const w = workspace();
    const source = seed() + users() + thing("more", "for_each = { for each in cloud_thing.each : each.id => 1 }");
    for (let round = 0; round < 2; round++) await w.apply(source, allow);
    const result = await w.apply(source, { ...allow, mode: "destroy" });
    expect([result.calls, result.plan.complete]).toEqual([["delete each", "delete seed"], true]);
  });
});

describe("a deletion that a deferred block waits for through a data source", () => {
  const source = (head) => `${head}
    data "cloud_lookup" "keys" {\n name = "k"\n depends_on = [cloud_thing.seed]\n}
    ${thing("each", "for_each = toset([data.cloud_lookup.keys.result])")}`;
  async function built(head) {
    const w = workspace();
    for (let round = 0; round < 2; round++) await w.apply(source(head), allow);
    return w;
  }

  it("goes first, with a warning, but only once there is nothing else to do", async () => {
    const w = await built(seed("a", "count = 2"));
    const fewer = source(seed("a", "count = 1") + thing("other"));
    expect((await w.apply(fewer, allow)).calls.sort()).toEqual(["create other", "read k"]);
    expect((await w.plan(fewer, allow)).problems).toEqual([
      "warning: Objects are destroyed while deferred ones still depend on them",
    ]);
    expect((await w.apply(fewer, allow)).calls).toEqual(["delete seed", "read k"]);
    expect((await w.plan(fewer, allow)).plan.complete).toBe(true);
  });

  it("stays held if the block is deferred for another reason", async () => {
    const w = workspace();
    const unrelated = (count, key) =>
      source(seed("a", `count = ${count}`)).replace(
        "data.cloud_lookup.keys.result])",
        `${key}])\nlinks = cloud_thing.seed[*].id`,
      );
    await w.apply(unrelated(2, '"a"'));
    expect((await w.apply(unrelated(1, "timestamp()"), allow)).calls).toEqual(["read k"]);
  });

  it("comes last under create_before_destroy, and does not keep the data source unread", async () => {
    const first = "lifecycle { create_before_destroy = true }";
    const w = await built(seed("a", first));
    expect((await w.apply(source(seed("b", first)), allow)).calls).toEqual(["create seed", "read k"]);
    const { plan, calls } = await w.apply(source(seed("b", first)), allow);
    expect([plan.complete, calls]).toEqual([true, ["delete seed"]]);
  });
});

describe("a deferred target", () => {
  const only = (address) => ({ ...allow, targets: [parseTarget(address, [])] });

  it("gets the change that its import block waits for", async () => {
    const source = `${seed()}${thing("copy")}import {\n to = cloud_thing.copy\n id = cloud_thing.seed.id\n}`;
    expect((await workspace().apply(source, only("cloud_thing.copy"))).calls).toEqual(["create seed"]);
  });

  it("that has left the configuration gets the change that its provider waits for", async () => {
    const w = workspace();
    const provider = 'provider "cloud" {\n alias = "b"\n region = cloud_thing.seed.id\n}\n';
    await w.apply(seed() + provider + thing("inside", "provider = cloud.b"));
    const { calls } = await w.apply(seed("b") + provider, only("cloud_thing.inside"));
    expect(calls).toEqual(["delete seed", "create seed"]);
  });
});

describe("conditions", () => {
  const rule = (kind, condition) => `${kind} {\n condition = ${condition}\n error_message = "No."\n}`;
  const statuses = (results) => results.map(({ address, status }) => `${address} ${status}`);

  it("of instances that are not known are unknown, not passed", async () => {
    const w = workspace();
    const call = (name, keys) => `module "${name}" {\n source = "./m"\n for_each = ${keys}\n key = each.value\n}\n`;
    const files = {
      "main.tf":
        seed() + call("some", '{ a = "x", b = cloud_thing.seed.id }') + call("none", "toset([cloud_thing.seed.id])"),
      "m/main.tf": `variable "key" {\n${rule("validation", 'var.key != ""')}\n}
        ${thing("t", `for_each = toset([var.key])\nlifecycle {\n${rule("postcondition", 'self.name == "t"')}\n}`)}`,
    };
    const { plan } = await w.apply(files, allow);
    expect(statuses(plan.checkResults)).toEqual([
      "module.none.cloud_thing.t unknown",
      "module.none.var.key unknown",
      "module.some.cloud_thing.t unknown",
      "module.some.var.key unknown",
    ]);
    expect(statuses(w.state.checkResults).filter((each) => each.includes("cloud_thing"))).toEqual([
      "module.none.cloud_thing.t unknown",
      "module.some.cloud_thing.t unknown",
    ]);
  });

  it("are checked in the apply though they refer to a block with a deletion held back", async () => {
    const w = workspace();
    const source = (zone, count) =>
      `${seed(zone)}${thing("pool", `count = ${count}`)}${thing("each", `${keyedBy("cloud_thing.seed")}\nlinks = cloud_thing.pool[*].id`)}
      check "c" {\n${rule("assert", 'cloud_thing.seed.id != "" && length(cloud_thing.pool) == 2')}\n}`;
    for (let round = 0; round < 2; round++) await w.apply(source("a", 2), allow);
    await w.apply(source("b", 1), allow);
    expect(statuses(w.state.checkResults)).toEqual(["check.c fail"]);
  });
});

describe("a provider", () => {
  const second = (region) => `provider "cloud" {}\nprovider "cloud" {\n alias = "b"\n region = ${region}\n}\n`;
  const inside = thing("inside", "provider = cloud.b");

  it("with unknown settings is not configured, and its resources wait", async () => {
    const w = workspace();
    const configured = [];
    w.overrides.configure = (config) => {
      configured.push(config.whollyKnown);
      return w.provider.configure(config);
    };
    const source = `${seed()}${second("cloud_thing.seed.id")}${inside}data "cloud_lookup" "x" { provider = cloud.b }`;
    expect(deferred(await w.apply(source, allow))).toEqual([
      "data.cloud_lookup.x read provider_config_unknown cloud_thing.seed.id",
      "cloud_thing.inside create provider_config_unknown cloud_thing.seed.id",
    ]);
    expect((await w.apply(source, allow)).calls).toEqual(["create inside"]);
    expect(configured).not.toContain(false);

    const emptied = await w.apply(seed("b") + second("cloud_thing.seed.id"), allow);
    expect(deferred(emptied)).toEqual(["cloud_thing.inside delete provider_config_unknown cloud_thing.seed.id"]);
  });

  it("that is configured from a deferred resource waits for it, though its settings are known", async () => {
    const source = `${seed()}${thing("each", keyedBy("cloud_thing.seed"))}${thing("cluster", "depends_on = [cloud_thing.each]")}`;
    const result = await workspace().apply(source + second("cloud_thing.cluster.name") + inside, allow);
    expect(deferred(result)).toContain("cloud_thing.inside create provider_config_unknown cloud_thing.each[*]");
    expect(result.calls).toEqual(["create seed"]);
  });

  it.each(["plan", "read", "import", "readDataSource", "openEphemeral"])("may defer in %s", async (method) => {
    const w = workspace();
    await w.apply(thing("stored") + thing("lost"));
    w.state.setInstance({ ...w.object("cloud_thing.lost"), current: undefined });
    const id = [...w.objects].find(([, value]) => value.get("name").value === "lost")[0];
    const source = `${thing("stored")}${thing("lost")}
      import {\n to = cloud_thing.lost\n id = "${id}"\n}
      data "cloud_lookup" "x" { name = "x" }
      ephemeral "cloud_token" "t" { name = "t" }
      ${thing("last", "token = ephemeral.cloud_token.t.result\ndepends_on = [cloud_thing.stored, cloud_thing.lost, data.cloud_lookup.x]")}`;
    w.overrides[method] = async (request) => ({ ...(await w.provider[method](request)), deferred: "absent_prereq" });
    expect((await w.plan(source)).problems.join()).toContain("error: Provider");

    const result = await w.apply(source, allow);
    expect(result.problems).toEqual([]);
    expect(deferred(result).join("\n")).toContain("cloud_thing.last create");
    expect(w.addresses().includes("cloud_thing.lost")).toBe(["readDataSource", "openEphemeral"].includes(method));
    delete w.overrides[method];
    expect((await w.apply(source, allow)).calls).toContain("create last");
  });

  it("may defer a deletion, which holds back those that come after it", async () => {
    const w = workspace();
    const source = seed() + second("cloud_thing.seed.id") + inside;
    await w.apply(source);
    const lend = ({ alias }) => (alias ? Promise.resolve("unknown") : undefined);
    Object.assign(w.environment, { lend });
    expect(deferred(await w.plan(source, { ...allow, mode: "destroy" }))).toEqual([
      "cloud_thing.inside delete provider_config_unknown",
      "cloud_thing.seed delete deferred_prereq cloud_thing.inside",
    ]);
  });
});

describe("an import", () => {
  it.each([
    ["id", 'to = cloud_thing.copy["k"]\nid = cloud_thing.seed.id'],
    ["for_each", 'for_each = toset([cloud_thing.seed.id])\nto = cloud_thing.copy["k"]\nid = each.key'],
    ["key", 'to = cloud_thing.copy[cloud_thing.seed.id == "" ? "j" : "k"]\nid = "id-1"'],
  ])("with an unknown %s keeps its target from being created", async (_, body) => {
    const w = workspace();
    const source = `${seed()}resource "cloud_thing" "copy" {\n for_each = toset(["k"])\n name = "seed"\n zone = "a"\n}\nimport {\n${body}\n}`;
    expect((await w.plan(source)).plan.errored).toBe(true);
    const first = await w.apply(source, allow);
    expect(deferred(first)).toEqual(['cloud_thing.copy["k"] create resource_config_unknown cloud_thing.seed.id']);
    expect([first.calls, (await w.apply(source, allow)).calls]).toEqual([["create seed"], []]);
    expect(w.addresses()).toContain('cloud_thing.copy["k"]');
  });
});

it("an action that cannot be planned is an error unless what triggers it is deferred too", async () => {
  const trigger = "lifecycle {\n action_trigger {\n events = [after_create]\n actions = [action.cloud_notify.n]\n}\n}";
  const common = `${seed()}${thing("each", keyedBy("cloud_thing.seed"))}action "cloud_notify" "n" {\n config { name = length(cloud_thing.each) }\n}\n`;
  expect((await workspace().plan(common + thing("x", trigger), allow)).problems.join()).toContain(
    "Action cannot be deferred",
  );
  const w = workspace();
  const waiting = common + thing("x", `depends_on = [cloud_thing.each]\n${trigger}`);
  expect((await w.apply(waiting, allow)).calls).toEqual(["create seed"]);
  expect((await w.apply(waiting, allow)).calls).toEqual(["create each", "create x", "notify 1"]);
});

describe("a module that is part of something larger", () => {
  it("uses the providers that it is lent, and neither configures nor closes them", async () => {
    const w = workspace();
    const lent = { ...w.provider, configure: () => expect.unreachable(), close: () => expect.unreachable() };
    w.overrides.plan = () => expect.unreachable();
    Object.assign(w.environment, { lend: async () => lent });
    const requirement =
      'terraform {\n required_providers {\n cloud = { source = "hashicorp/cloud", configuration_aliases = [cloud.b] }\n}\n}\n';
    expect((await w.apply(requirement + thing("a") + thing("b", "provider = cloud.b"))).calls).toHaveLength(2);
  });

  it("changes nothing with deferAll", async () => {
    const w = workspace();
    await w.apply(`${thing("old")}output "gone" { value = 1 }`);
    const result = await w.plan(`${thing("new")}output "name" { value = cloud_thing.new.name }`, { deferAll: true });
    expect(deferred(result)).toEqual([
      "cloud_thing.new create deferred_prereq",
      "cloud_thing.old delete deferred_prereq",
    ]);
    expect([result.plan.applyable, result.plan.deferredOutputs[0].after.value]).toEqual([false, "new"]);
  });

  it("is given, for its apply, the variables that its plan did not know", async () => {
    const w = workspace();
    const variables = (value) => new Map([["zone", { value, source: "flag" }]]);
    const { config, plan } = await w.plan(`variable "zone" {}\n${thing("a", "zone = var.zone")}`, {
      variables: variables(unknownValue(stringType)),
    });
    const state = plan.priorState.clone();
    expect(await apply(config, plan, { state, variables: variables(stringValue("z")) }, w.environment)).toEqual([]);
    expect(state.sortedInstances()[0].current.attributes).toContain('"zone":"z"');
  });
});

it("rounds of any configuration end, create after dependencies, and leave nothing to change", async () => {
  const block = fc.record({
    uses: fc.array(fc.nat(), { maxLength: 2 }),
    keyed: fc.boolean(),
    zone: fc.nat(1),
  });
  const edition = fc.array(block, { minLength: 1, maxLength: 6 });
  const usesOf = ({ uses }, i) => (i === 0 ? [] : uses.map((each) => each % i));
  const write = (blocks, first) =>
    blocks.map((each, i) => {
      const ids = `flatten([${usesOf(each, i).map((j) => `values(cloud_thing.r${j})[*].id`)}])`;
      const keys = each.keyed ? `toset([md5(join("", ${ids}))])` : 'toset(["only"])';
      return thing(
        `r${i}`,
        `for_each = ${keys}\nlinks = ${ids}\nzone = "${each.zone}"\nlifecycle { create_before_destroy = ${first} }`,
      );
    });
  const property = fc.asyncProperty(fc.boolean(), edition, edition, async (first, ...editions) => {
    const w = workspace();
    for (const blocks of editions) {
      const source = write(blocks, first).join("");
      const calls = [];
      for (let round = 0, done = false; !done; round++) {
        expect(round).toBeLessThanOrEqual(blocks.length);
        const result = await w.apply(source, allow);
        expect(result.problems.filter((each) => each.startsWith("error"))).toEqual([]);
        calls.push(...result.calls);
        done = result.plan.complete;
      }
      for (const [i, each] of blocks.entries()) {
        const made = calls.indexOf(`create r${i}`);
        if (made >= 0) for (const j of usesOf(each, i)) expect(calls.lastIndexOf(`create r${j}`)).toBeLessThan(made);
      }
      expect((await w.plan(source)).changes).toEqual([]);
      expect(w.objects.size).toBe(blocks.length);
    }
  });
  await fc.assert(property, { seed: 9, numRuns: 60 });
});
