import { readFileSync } from "node:fs";
import { action, actionInstance, DiagnosticError, resourceOf, rootInstance } from "@terrane/addrs";
import { nullValue, stringifyJson, stringType, stringValue, unknownValue } from "@terrane/lang";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  address,
  change,
  configOf,
  filesOf,
  notifySchema,
  object,
  planOf,
  provider,
  stateOf,
  stored,
} from "../../test/samples.ts";
import { jsonPlan } from "../json/plan.ts";
import type { Plan } from "../plan.ts";
import { readArchive, writeArchive } from "./archive.ts";
import { decodePlanFile, encodePlanFile, looksLikePlanFile, type PlanFile } from "./plan-file.ts";

const notify = actionInstance(rootInstance, action("cloud_notify", "team"));
const web = address('module.app[0].cloud_server.web["a b"]');
const notePath = [{ kind: "attribute", name: "note" }] as const;

const plan = planOf({
  mode: "destroy",
  applyable: true,
  variables: new Map([["region", stringValue("west")]]),
  applyTimeVariables: ["token"],
  targets: [web.module, resourceOf(web), web],
  forceReplace: [web],
  invoke: [notify],
  resourceChanges: [
    change("cloud_server.kept", "size = 1", "size = 1"),
    change(web.text, "size = 0.1\nrule { port = 1 }", 'id = unknown\nnote = secret\npayload = { a = [1, "b"] }', {
      action: "create-then-delete",
      reason: "replace_by_request",
      previousAddress: address("cloud_server.old"),
      deposedKey: "0000abcd",
      afterIdentity: stringValue("identity"),
      replacePaths: [[...notePath, { kind: "index", key: 0 }, { kind: "index", key: "" }]],
      configuredSensitive: [notePath],
      private: Buffer.from("private"),
      importing: { id: stringValue("i-1"), identity: undefined },
      generatedConfig: "resource {}",
      dependencies: ["cloud_server.kept"],
      createBeforeDestroy: true,
    }),
  ],
  drift: [change("cloud_server.kept", "size = 2", "size = 1")],
  deferredChanges: [{ reason: "absent_prereq", change: change("cloud_server.later", undefined, "") }],
  outputChanges: [
    {
      name: "url",
      action: "create",
      before: nullValue(),
      after: unknownValue(stringType, { prefix: "https:" }),
      sensitive: true,
    },
  ],
  actionInvocations: [
    {
      address: notify,
      provider,
      trigger: { kind: "lifecycle", resource: web, event: "after_create", triggerIndex: 1, actionIndex: 2 },
      config: object('message = "hello"', notifySchema),
    },
  ],
  relevantAttributes: [{ resource: web, path: notePath }],
  checkResults: [
    {
      kind: "check",
      address: "check.up",
      status: "fail",
      objects: [{ address: "check.up", status: "fail", failureMessages: ["down"] }],
    },
    { kind: "output", address: "output.url", status: "unknown", objects: undefined },
  ],
  functionResults: new Map([["call", "result"]]),
  previousRunState: stateOf(stored("cloud_server.kept", "size = 2")),
  priorState: stateOf(stored("cloud_server.kept", "size = 1")),
});

const file: PlanFile = {
  plan,
  lineage: "lineage",
  serial: 7,
  workspace: "staging",
  backend: '{"type":"local"}',
  files: filesOf({ "main.tf": "# root", "../shared/main.tf": "# outside the folder" }),
  lockFile: "# locked",
};

const unexpanded = { module: "module.app[*]", keyed: true };
const deferring: PlanFile = {
  ...file,
  plan: {
    ...plan,
    deferredChanges: [{ ...plan.deferredChanges[0], waitsFor: "cloud_server.kept.id", unexpanded }],
    deferredOutputs: plan.outputChanges,
  },
};

/** Values keep their content private, so they are compared as the JSON plan prints them. */
function comparable({ plan: { schemas: _, ...rest }, plan, files, ...envelope }: PlanFile): unknown {
  const json = (state: Plan["priorState"]): string =>
    stringifyJson(jsonPlan({ ...plan, priorState: state }, undefined));
  const texts = [...files].map(([name, bytes]) => [name, Buffer.from(bytes).toString()]);
  return { ...envelope, ...rest, texts, prior: json(plan.priorState), previous: json(plan.previousRunState) };
}

const saved = (parts: Partial<Plan>) => encodePlanFile({ ...file, plan: planOf(parts) }, undefined);
const read = (bytes: Uint8Array) => decodePlanFile(bytes, "my.plan");

async function withEntry(name: string, content: string): Promise<Uint8Array> {
  const entries = await readArchive(await encodePlanFile(file, undefined));
  return writeArchive(new Map([...entries, [name, Buffer.from(content)]]));
}

describe("a plan file", () => {
  it("gives back all that was saved", async () => {
    const bytes = await encodePlanFile(file, undefined);
    expect(looksLikePlanFile(bytes)).toBe(true);
    expect(comparable(await read(bytes))).toEqual(comparable(file));
  });

  it("in format 1 can still be read", async () => {
    const bytes = readFileSync(new URL("fixtures/format-1.plan", import.meta.url));
    expect(comparable(await read(bytes))).toEqual(comparable(file));
  });

  it("is in format 2 only if something is deferred, and that can still be read", async () => {
    const formatOf = async (bytes) => Buffer.from((await readArchive(bytes)).get("terrane-plan-format")).toString();
    const bytes = await encodePlanFile(deferring, undefined);
    expect([await formatOf(await saved({})), await formatOf(bytes)]).toEqual(["1\n", "2\n"]);
    for (const each of [bytes, readFileSync(new URL("fixtures/format-2.plan", import.meta.url))])
      expect(comparable(await read(each))).toEqual(comparable(deferring));
  });

  it("keeps any text, as a value or as a key", async () => {
    const property = fc.asyncProperty(fc.string({ unit: "grapheme" }), async (text) => {
      const { plan: back } = await read(await saved({ variables: new Map([[text, stringValue(text)]]) }));
      expect(back.variables.get(text)).toMatchObject({ value: text.normalize("NFC") });
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it("never holds an ephemeral value", async () => {
    const config = object("message = fleeting", notifySchema);
    const bytes = await saved({
      actionInvocations: [{ address: notify, provider, trigger: { kind: "invoke" }, config }],
    });
    expect(Buffer.from(bytes).includes("short-lived")).toBe(false);
    expect(Buffer.from(bytes).includes("cloud_notify.team")).toBe(true);
  });

  it("holds the schemas of the types in use, even those without instances, and no others", async () => {
    const config = await configOf({ "main.tf": 'resource "cloud_server" "none" { count = 0 }' });
    const { plan: back } = await read(await encodePlanFile({ ...file, plan: planOf({}) }, config));
    expect([...(back.schemas.get(provider.provider.text)?.resources.managed.keys() ?? [])]).toEqual(["cloud_server"]);
  });
});

describe("reading refuses", () => {
  it.each([
    ["an empty file", async () => new Uint8Array(), /my\.plan is empty/],
    ["a state", async () => Buffer.from('{"version":4}'), /my\.plan is not a saved plan/],
    ["another archive", () => writeArchive(filesOf({ "a.txt": "" })), /zip archive, but not a saved plan/],
    ["Terraform's plan", () => writeArchive(filesOf({ tfplan: "" })), /saved by Terraform or OpenTofu/],
    ["a later format", () => withEntry("terrane-plan-format", "3\n"), /format 3.*Use the version that saved it/],
    ["changes that are not protobuf", () => withEntry("plan.pb", "\x0a\x7f"), /Damaged plan file/],
    ["schemas that are not JSON", () => withEntry("schemas.json", "{"), /Damaged plan file/],
  ])("%s", async (_, make, message) => {
    await expect(read(await make())).rejects.toThrow(message);
  });

  it("a file that is cut short anywhere", async () => {
    const bytes = await encodePlanFile(file, undefined);
    const property = fc.asyncProperty(fc.nat(bytes.length - 1), async (length) => {
      await expect(read(bytes.subarray(0, length))).rejects.toBeInstanceOf(DiagnosticError);
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it("a file in which a value was altered", async () => {
    const bytes = Buffer.from(await encodePlanFile(file, undefined));
    bytes.write("east", bytes.indexOf("west"));
    await expect(read(bytes)).rejects.toThrow(/altered after it was saved/);
  });
});
