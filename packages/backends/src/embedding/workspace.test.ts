import { once } from "node:events";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { failureOf, workspaceOf } from "../../test/embedding.ts";
import type { Plan } from "./types.ts";
import { openWorkspace } from "./workspace.ts";

const none = { add: 0, change: 0, destroy: 0, import: 0, invoke: 0 };
const simple = `
  variable "name" { default = "unset" }
  resource "terraform_data" "a" { input = var.name }
  output "name" { value = terraform_data.a.output }`;
const addresses = async (workspace) => (await workspace.state()).resources.map(({ address }) => address);

test("a workspace goes from nothing to applied, changed and destroyed", async () => {
  const events = [];
  const workspace = workspaceOf(
    { "main.tf": `${simple}\nmodule "m" { source = "./m" }`, "m/main.tf": "" },
    { onEvent: (event) => events.push(event) },
  );
  await workspace.init();
  expect(events.splice(0)).toContainEqual({ type: "moduleInstalled", address: "module.m", dir: "m" });
  expect(await workspace.validate()).toEqual({ valid: true, diagnostics: [] });

  const plan = await workspace.plan({ variables: { name: "one" } });
  expect(plan).toMatchObject({
    hasChanges: true,
    counts: { ...none, add: 1 },
    changes: [{ address: "terraform_data.a", action: "create" }],
    outputChanges: [{ name: "name", action: "create", sensitive: false }],
  });
  expect(plan.json().resource_changes[0].change.after.input).toBe("one");
  expect(await workspace.apply(plan)).toMatchObject({ counts: { ...none, add: 1 }, outputs: { name: "one" } });
  expect(events.map(({ type }) => type)).toEqual(["planned", "applyStart", "applyComplete"]);
  expect((await workspace.plan({ variables: { name: "one" } })).hasChanges).toBe(false);

  expect((await workspace.apply({ variables: { name: "two" } })).counts).toEqual({ ...none, change: 1 });
  expect(await workspace.outputs()).toEqual({ name: "two" });
  expect((await workspace.plan({ replace: ["terraform_data.a"] })).changes).toEqual([
    { address: "terraform_data.a", action: "replace", reason: "replace_by_request" },
  ]);
  expect((await workspace.destroy()).counts).toEqual({ ...none, destroy: 1 });
  expect([await addresses(workspace), await workspace.outputs()]).toEqual([[], {}]);
});

test("the folder may be a path, a URL or an option, and must exist", () => {
  const { dir } = workspaceOf(simple);
  expect([openWorkspace(pathToFileURL(dir)).dir, openWorkspace({ dir }).dir]).toEqual([dir, dir]);
  expect(() => openWorkspace(join(dir, "absent"))).toThrow("does not exist");
  expect(() => openWorkspace(join(dir, "main.tf"))).toThrow("is not a folder");
  expect(() => openWorkspace(new URL("file:///a%2Fb"))).toThrow("cannot be opened");
  expect(() => openWorkspace()).toThrow("Name a folder");
});

test("a relative path in a workspace's environment starts from its folder", async () => {
  const env = { TF_CLI_CONFIG_FILE: "rc", TF_PLUGIN_CACHE_DIR: "cache" };
  const workspace = workspaceOf({ "main.tf": simple, rc: "plugin_cache_dri = 1", "cache/keep": "" }, { env });
  expect((await workspace.init()).diagnostics.map(({ summary }) => summary)).toEqual(["Unknown CLI setting"]);
});

describe("variables", () => {
  const echo = `variable "v" {}\noutput "v" { value = [var.v] }`;

  test("any plain value comes back as it went in", async () => {
    const huge = fc.bigInt({ min: 2n ** 53n, max: 2n ** 200n });
    const fraction = fc.double({ min: 1e-9, max: 1e9, noNaN: true });
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(fc.constant(null), fc.boolean(), fc.string(), fc.maxSafeInteger(), fraction, huge),
        fc.array(tie("value")),
        fc.dictionary(fc.oneof(fc.string(), fc.constant("__proto__")), tie("value"), { noNullPrototype: true }),
      ),
    }));
    const v = fc.sample(value, { seed: 1, numRuns: 200 });
    expect((await workspaceOf(echo).apply({ variables: { v } })).outputs.v).toEqual([v]);
  });

  test("a string is never read as an expression", async () => {
    const workspace = workspaceOf('variable "v" { type = list(string) }');
    expect((await failureOf(workspace.plan({ variables: { v: '["a"]' } }))).message).toContain("Invalid value");
  });

  test("a call's outrank the workspace's, which outrank files and the environment", async () => {
    const files = { "main.tf": echo, "terraform.tfvars": 'v = "auto"', "named.tfvars": 'v = "file"' };
    const winner = async (shared, own) => (await workspaceOf(files, shared).apply(own)).outputs.v[0];
    expect(await winner({ env: { TF_VAR_v: "env" } }, { variables: { v: undefined } })).toBe("auto");
    expect(await winner({ varFiles: ["named.tfvars"] }, {})).toBe("file");
    expect(await winner({ varFiles: ["named.tfvars"], variables: { v: "shared" } }, {})).toBe("shared");
    expect(await winner({ variables: { v: "shared" } }, { variables: { v: "own" } })).toBe("own");
  });

  test("one that is missing or undeclared is an error", async () => {
    expect((await failureOf(workspaceOf(echo).plan())).message).toContain("No value for required variable");
    expect((await failureOf(workspaceOf(simple).plan({ variables: { nme: 1 } }))).message).toContain('"name"');
  });
});

describe("a plan", () => {
  test("is saved for its owner alone, read back and applied once", async () => {
    const workspace = workspaceOf(simple, { variables: { name: "shared" } });
    const plan = await workspace.plan({ variables: { name: "own" } });
    await plan.save("saved");
    expect(statSync(join(workspace.dir, "saved")).mode & 0o077).toBe(0);
    writeFileSync(join(workspace.dir, "main.tf"), "");
    expect((await workspace.readPlan(await plan.bytes())).json()).toEqual(plan.json());
    expect((await workspace.apply(await workspace.readPlan("saved"))).outputs).toEqual({ name: "own" });
    expect((await failureOf(workspace.apply(plan))).code).toBe("STALE_PLAN");
  });

  test("remembers the ephemeral variables that its file cannot hold", async () => {
    const workspace = workspaceOf(`${simple}\nvariable "token" { ephemeral = true }`);
    const plan = await workspace.plan({ variables: { token: "t" } });
    const read = await workspace.readPlan(await plan.bytes());
    expect((await failureOf(workspace.apply(read))).message).toContain("var.token is ephemeral");
    expect((await workspace.apply(plan)).counts.add).toBe(1);
  });

  test("needs none of its variables files again", async () => {
    const files = { "main.tf": `${simple}\nvariable "token" { ephemeral = true }`, v: 'name = "file"\ntoken = "t"' };
    const workspace = workspaceOf(files, { env: { TF_VAR_name: "outranked" } });
    const plan = await workspace.plan({ varFiles: ["v"] });
    rmSync(join(workspace.dir, "v"));
    expect(await workspace.apply(plan)).toMatchObject({ outputs: { name: "file" }, diagnostics: [] });
  });

  test("outranks the workspace's variables files, and refuses another value from the call", async () => {
    const workspace = workspaceOf({ "main.tf": simple, v: 'name = "file"' }, { varFiles: ["v"] });
    const plan = await workspace.readPlan(await (await workspace.plan({ variables: { name: "own" } })).bytes());
    expect((await failureOf(workspace.apply(plan, { variables: { name: "other" } }))).message).toContain("differs");
    expect((await workspace.apply(plan)).outputs).toEqual({ name: "own" });
  });

  test.each(["", "a\0b", new DataView(new ArrayBuffer(9))])("is neither saved in nor read from %j", async (file) => {
    const workspace = workspaceOf(simple);
    expect((await failureOf(workspace.readPlan(file))).code).toBe("INVALID_ARGUMENT");
    expect((await failureOf((await workspace.plan()).save(file))).code).toBe("INVALID_ARGUMENT");
  });

  test("is never mistaken for options, nor applied in another folder", async () => {
    const [one, other] = [workspaceOf(simple), workspaceOf(simple)];
    const plan = await one.plan();
    for (const call of [one.apply({ ...plan }), one.apply("saved"), one.apply(null), other.apply(plan)]) {
      expect((await failureOf(call)).code).toBe("INVALID_ARGUMENT");
    }
    expect([await addresses(one), await addresses(other)]).toEqual([[], []]);
  });

  test("is applied only if approve says true", async () => {
    const workspace = workspaceOf(simple);
    expect((await failureOf(workspace.apply({ approve: ({ counts }) => counts.add === 0 }))).code).toBe("DECLINED");
    expect(await addresses(workspace)).toEqual([]);
    expect((await workspace.apply({ approve: async () => true })).counts.add).toBe(1);
  });
});

test("targets, excludes and replace take addresses and patterns", async () => {
  const workspace = workspaceOf(
    ["web_a", "web_b", "db"].map((name) => `resource "terraform_data" "${name}" {}\n`).join(""),
  );
  const planned = async (options) => (await workspace.plan(options)).changes.map(({ address }) => address.slice(15));
  expect(await planned({ excludes: ["terraform_data.web_*"] })).toEqual(["db"]);
  expect((await workspace.apply({ targets: ["terraform_data.web_*"] })).complete).toBe(false);
  expect(await planned({ replace: ["terraform_data.*_b"] })).toEqual(["db", "web_b"]);
});

test("what cannot be planned yet is deferred on request, and converge finishes it", async () => {
  const workspace = workspaceOf(`
    resource "terraform_data" "a" {}
    resource "terraform_data" "b" { for_each = toset([terraform_data.a.id]) }`);
  expect((await failureOf(workspace.plan())).code).toBe("FAILED");
  expect(await workspace.plan({ allowDeferral: true })).toMatchObject({
    complete: false,
    deferred: [{ action: "create", reason: "instance_count_unknown" }],
  });
  const seen = [];
  const onEvent = ({ type, round }) => type === "nextRound" && seen.push(`round ${round}`);
  const approve = ({ complete }) => seen.push(complete) > 0;
  expect(await workspace.apply({ converge: true, onEvent, approve })).toMatchObject({
    complete: true,
    counts: { add: 2 },
  });
  expect(seen).toEqual([false, "round 2", true]);
});

test.each([
  [{ target: ["terraform_data.a"] }, 'Did you mean "targets"'],
  [{ targets: [] }, "names no address"],
  [{ targets: "terraform_data.a" }, "an array of strings"],
  [{ targets: ["terraform_data"] }, "Invalid"],
  [{ destroy: "false" }, "true or false"],
  [{ destroy: true, refreshOnly: true }, "not both"],
  [{ parallelism: 0 }, "at least 1"],
  [{ variables: { name: [Number.NaN] } }, "var.name[0] must be"],
  [{ variables: { name: new Date() } }, "var.name must be"],
])("the options %o are refused", async (options, words) => {
  const { code, message } = await failureOf(workspaceOf(simple).apply(options));
  expect([code, message]).toEqual(["INVALID_ARGUMENT", expect.stringContaining(words)]);
});

test("a mistake has its place, and makes validate answer where plan rejects", async () => {
  const workspace = workspaceOf('\noutput "a" { value = var.absent }');
  const { valid, diagnostics } = await workspace.validate();
  expect([valid, diagnostics[0].range.filename, diagnostics[0].range.start.line]).toEqual([false, "main.tf", 2]);
  const failure = await failureOf(workspace.plan());
  expect([failure.code, failure.diagnostics]).toEqual(["FAILED", diagnostics]);
  expect(failure.message).toMatch(/^main\.tf:2: /);
});

test("a secret is in what is asked for, and in nothing that is logged or redacted", async () => {
  const events = [];
  const workspace = workspaceOf(
    `variable "secret" { sensitive = true }
    resource "terraform_data" "a" { input = { hidden = [var.secret], shown = "plain" } }
    resource "terraform_data" "b" { input = terraform_data.a.output }
    output "secret" {
      value     = var.secret
      sensitive = true
    }`,
    { variables: { secret: "walrus" }, onEvent: (event) => events.push(event) },
  );
  const plan = await workspace.plan();
  const result = await workspace.apply(plan);
  const [state, undoing] = [await workspace.state({ redact: true }), await workspace.plan({ destroy: true })];
  const redacted = [plan.jsonText({ redact: true }), undoing.jsonText({ redact: true }), state.jsonText()];
  const outputs = await workspace.describeOutputs({ redact: true });
  expect(inspect([workspace, plan, result, events, state, outputs, redacted], { depth: null })).not.toContain("walrus");
  expect(state.resources[0].values.output).toEqual({ hidden: [null], shown: "plain" });
  expect([result.outputs.secret, result.describeOutputs().secret.sensitive]).toEqual(["walrus", true]);
  expect([plan.jsonText(), (await workspace.state()).jsonText()]).toEqual(
    Array(2).fill(expect.stringContaining("walrus")),
  );
});

test.each(["false", "0", '""'])("a sensitive output is redacted even if it is %s", async (literal) => {
  const plan = await workspaceOf(`output "o" {\n value = ${literal}\n sensitive = true\n}`).plan();
  expect(plan.json({ redact: true }).output_changes.o.after).toBeNull();
});

describe("stopping", () => {
  const chain = `
    resource "terraform_data" "first" {}
    resource "terraform_data" "second" { input = terraform_data.first.id }`;

  test("an abort keeps what has finished, starts nothing more, and releases the lock", async () => {
    const [workspace, controller] = [workspaceOf(chain), new AbortController()];
    const onEvent = ({ type }) => type === "applyComplete" && controller.abort("enough");
    const failure = await failureOf(workspace.apply({ signal: controller.signal, onEvent }));
    expect(failure).toMatchObject({ name: "AbortError", code: "ABORTED", cause: "enough" });
    expect(await addresses(workspace)).toEqual(["terraform_data.first"]);
    expect((await workspace.apply()).counts.add).toBe(1);
  });

  test("a signal that is aborted already lets no call begin", async () => {
    const workspace = workspaceOf(chain, { signal: AbortSignal.abort() });
    for (const method of ["init", "validate", "plan", "apply", "destroy", "outputs", "state"]) {
      expect((await failureOf(workspace[method]())).code).toBe("ABORTED");
    }
    expect(existsSync(join(workspace.dir, "terraform.tfstate"))).toBe(false);
  });

  test("an abort does not wait for approval", async () => {
    const controller = new AbortController();
    const approve = () => new Promise(() => controller.abort());
    expect((await failureOf(workspaceOf(chain).apply({ signal: controller.signal, approve }))).code).toBe("ABORTED");
  });

  const mistake = new RangeError("the caller's");
  function throwing({ type }) {
    if (type === "applyComplete") throw mistake;
  }

  test.each([
    ["throws", throwing],
    ["rejects", async (event) => throwing(event)],
  ])("a listener that %s stops the call, and loses no state", async (_, onEvent) => {
    const workspace = workspaceOf(chain);
    await expect(workspace.apply({ onEvent })).rejects.toBe(mistake);
    expect(await addresses(workspace)).toEqual(["terraform_data.first"]);
  });

  test.each(["an abort", "a listener's fault"])("%s does not hide that the state was not stored", async (cause) => {
    let [stored, isFull] = ["", false];
    const backend = createServer(async (request, reply) => {
      if (request.method === "GET") return void reply.writeHead(stored ? 200 : 404).end(stored);
      const body = Buffer.concat(await request.toArray()).toString();
      if (!isFull) stored = body;
      reply.writeHead(isFull ? 403 : 200).end();
    });
    await once(backend.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => backend.close().closeAllConnections());
    const [workspace, controller] = [
      workspaceOf(`${chain}\nterraform {\n backend "http" {}\n}`),
      new AbortController(),
    ];
    await workspace.init({ backendConfig: { address: `http://127.0.0.1:${backend.address().port}` } });
    function onEvent(event) {
      isFull ||= event.type === "applyComplete";
      if (cause !== "an abort") throwing(event);
      else if (isFull) controller.abort();
    }
    const failure = await failureOf(workspace.apply({ onEvent, signal: controller.signal }));
    expect([failure.code, failure.cause]).toEqual(["FAILED", cause === "an abort" ? undefined : mistake]);
    expect(failure.message).toContain("errored.tfstate");
  });
});

describe("at once", () => {
  test("workspaces keep to their own folder and environment", async () => {
    const config = `resource "terraform_data" "a" {
      provisioner "local-exec" { command = "echo $WHO \${path.cwd} > who" }
    }`;
    const all = ["a", "b", "c"].map((WHO) => workspaceOf(config, { env: { WHO } }));
    await Promise.all(all.map((each) => each.apply()));
    const written = all.map(({ dir }) => readFileSync(join(dir, "who"), "utf8"));
    expect(written).toEqual(all.map(({ dir }, i) => `${"abc"[i]} ${dir}\n`));
    expect(process.env.WHO).toBeUndefined();
  });

  test("the lock holds between calls in one process, even after one of them has read the file", async () => {
    const workspace = workspaceOf(simple);
    await workspace.apply();
    let waiter: Promise<Plan>;
    async function approve() {
      await workspace.outputs();
      expect((await failureOf(workspace.plan())).code).toBe("LOCKED");
      expect((await failureOf(workspace.plan())).code).toBe("LOCKED");
      return new Promise((resolve) => {
        const onEvent = ({ type }) => type === "waitingForLock" && resolve(true);
        waiter = workspace.plan({ lockTimeoutMs: 60_000, variables: { name: "new" }, onEvent });
      });
    }
    await workspace.apply({ variables: { name: "new" }, approve });
    expect((await waiter).hasChanges).toBe(false);
  });

  test("named workspaces of one folder have a state each", async () => {
    const { dir } = workspaceOf('output "name" { value = terraform.workspace }');
    const all = ["blue", "green"].map((workspace) => openWorkspace(dir, { workspace, inheritEnv: false }));
    await Promise.all(all.map((each) => each.apply()));
    expect(await Promise.all(all.map((each) => each.outputs()))).toEqual([{ name: "blue" }, { name: "green" }]);
  });
});

test("init completes a backend block, and moves the state only when told to", async () => {
  const workspace = workspaceOf(`${simple}\nterraform {\n  backend "local" {}\n}`);
  await workspace.init({ backendConfig: { path: "one.tfstate" } });
  await workspace.apply();
  const backendConfig = { path: "two.tfstate" };
  expect((await failureOf(workspace.init({ backendConfig }))).message).toContain("Backend configuration changed");
  await workspace.init({ backendConfig, migrateState: true });
  expect(readFileSync(join(workspace.dir, "two.tfstate"), "utf8")).toContain("terraform_data");
});
