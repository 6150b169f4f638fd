import { parseAddressPattern } from "@terrane/addrs";
import { expect, test } from "vitest";
import { thing, workspace } from "./workspace.ts";

const patterns = (...texts) => texts.map((text) => parseAddressPattern(text, []));
const errors = ({ problems }) => problems.filter((problem) => problem.startsWith("error"));
const unknownKeys = {
  "main.tf": `${thing("seed")}${thing("each", "for_each = toset([cloud_thing.seed.id])")}
module "m" {
  source   = "./m"
  for_each = toset([cloud_thing.seed.id])
}`,
  "m/main.tf": thing("inner"),
};

test("keys that come from a data source are found, and nothing else is planned to find them", async () => {
  const source = `data "cloud_lookup" "keys" { name = "keys" }
data "cloud_lookup" "zone" { name = "zone" }
${thing("a", "for_each = toset([data.cloud_lookup.keys.result])\nzone = data.cloud_lookup.zone.result")}${thing("b")}`;
  const { changes, calls, plan } = await workspace().plan(source, { targets: patterns('*.*["found keys"]') });
  expect(changes).toEqual(['create cloud_thing.a["found keys"]']);
  expect(calls.sort()).toEqual(["read keys", "read keys", "read zone"]);
  expect(plan.targets.map(({ text }) => text)).toEqual(['cloud_thing.a["found keys"]']);
});

test("a block that a pattern names but has no match in is planned whole for a target that needs it", async () => {
  const source =
    thing("a", 'for_each = toset(["x"])\nzone = cloud_thing.b["y"].id') + thing("b", 'for_each = toset(["y"])');
  const { calls } = await workspace().apply(source, { targets: patterns('cloud_thing.*["x"]') });
  expect(calls).toEqual(["create b", "create a"]);
});

test.each(["cloud_thing.each[*]", "module.m[*].*.*", "module.*"])(
  "%s has unknown keys, which is the usual error or a deferral",
  async (text) => {
    const targets = patterns(text);
    expect(errors(await workspace().plan(unknownKeys, { targets })).join()).toMatch(
      /^error: Invalid for_each argument/,
    );
    const { changes, plan } = await workspace().plan(unknownKeys, { targets, allowDeferral: true });
    expect(changes).toEqual(["create cloud_thing.seed"]);
    expect(plan.deferredChanges).toHaveLength(1);
  },
);

test("a pattern without keys excludes blocks whose keys are unknown", async () => {
  const planned = await workspace().plan(unknownKeys, { excludes: patterns("*.each[*]", "module.m[*].*.*") });
  expect([planned.changes, errors(planned)]).toEqual([["create cloud_thing.seed"], []]);
});

test("a pattern covers both addresses of an object that has moved", async () => {
  const work = workspace();
  await work.apply(thing("old"));
  const source = `${thing("new")}moved {\n from = cloud_thing.old\n to = cloud_thing.new\n}`;
  expect(errors(await work.plan(source, { targets: patterns("cloud_thing.*") }))).toEqual([]);
  expect(errors(await work.plan(source, { targets: patterns("cloud_thing.n*") }))).toEqual([
    "error: Moved resource instances excluded by targeting",
  ]);
});

test("a plan is never left without a target, even where a pattern may match nothing", async () => {
  const options = { targets: patterns("cloud_thing.z*"), allowUnmatched: true };
  const planned = await workspace().plan(thing("a"), options);
  expect([planned.plan, errors(planned)]).toEqual([undefined, ["error: Pattern matches nothing"]]);
});
