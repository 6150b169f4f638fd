import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { status } from "@grpc/grpc-js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { connect, folderOf, serve } from "../test/client.ts";
import { serviceName } from "./index.ts";

const text = (stringValue) => ({ stringValue });
const simple = `
  variable "name" { default = "unset" }
  resource "terraform_data" "a" { input = var.name }
  output "name" { value = terraform_data.a.output }`;
/** Its second resource says "waiting", and then waits until it is stopped. */
const slow = `
  resource "terraform_data" "quick" {}
  resource "terraform_data" "slow" {
    input = terraform_data.quick.id
    provisioner "local-exec" { command = "echo waiting; exec sleep 600" }
  }
  resource "terraform_data" "last" { input = terraform_data.slow.id }`;
const isWaiting = ({ progress }) => progress?.message === "waiting";

function stored(dir) {
  const { resources } = JSON.parse(readFileSync(join(dir, "terraform.tfstate"), "utf8"));
  return resources.map(({ name, instances }) => [name, instances[0].status ?? "ready"].join(" "));
}

test("the generated code is that of the .proto", () => {
  const [cwd, out] = [fileURLToPath(new URL("..", import.meta.url)), folderOf()];
  const PATH = [join(cwd, "node_modules/.bin"), process.env.PATH].join(delimiter);
  execFileSync("buf", ["generate", "--output", out], { cwd, env: { PATH, HOME: out } });
  const [fresh, kept] = [out, cwd].map((dir) => join(dir, "src/generated/terrane/rpcapi/v1/engine_pb.ts"));
  expect(readFileSync(kept, "utf8")).toBe(readFileSync(fresh, "utf8"));
}, 60_000);

test("a module is installed, validated, planned, applied, read and destroyed", async () => {
  const { call } = await serve();
  const module = { dir: folderOf(simple), variables: { name: text("one") } };
  expect(await call("Install", { module })).toMatchObject({ status: "OK", installed: {} });
  expect(await call("Validate", { module })).toMatchObject({ status: "OK", valid: true });

  const { planned } = await call("Plan", { module, includePlanFile: true, out: "saved" });
  expect(planned).toMatchObject({ counts: { add: 1 }, changes: [{ address: "terraform_data.a", action: "create" }] });
  const { events, applied } = await call("Apply", { module: { dir: module.dir }, planFile: planned.planFile });
  const steps = events.map((event) => event.progress?.type ?? Object.keys(event)[0]);
  expect(steps).toEqual(["started", "applyStart", "applyComplete", "applied"]);
  const outputs = { name: { value: text("one"), type: text("string") } };
  expect(applied).toEqual({ counts: { add: 1 }, complete: true, outputs });
  expect(await call("Apply", { module, planPath: "saved" })).toMatchObject({ status: "ABORTED" });

  expect((await call("GetOutputs", { module })).outputs).toEqual(outputs);
  expect((await call("GetState", { module })).state.resources).toMatchObject([
    { address: "terraform_data.a", values: { fields: { input: text("one") } } },
  ]);
  const destroyed = await call("Apply", { module, autoApprove: true, options: { destroy: true } });
  expect([destroyed.applied.counts, stored(module.dir)]).toEqual([{ destroy: 1 }, []]);
});

test("a plan may defer, and an apply converge", async () => {
  const { call } = await serve();
  const dir = folderOf(`
    resource "terraform_data" "a" {}
    resource "terraform_data" "b" { for_each = toset([terraform_data.a.id]) }`);
  const { planned } = await call("Plan", { module: { dir }, options: { allowDeferral: true } });
  expect(planned.deferred).toMatchObject([{ reason: "instance_count_unknown" }]);
  const { applied } = await call("Apply", { module: { dir }, autoApprove: true, converge: true });
  expect(applied).toEqual({ counts: { add: 2 }, complete: true });
});

test("a mistake in the configuration is a diagnostic, and then a status", async () => {
  const { call } = await serve();
  const module = { dir: folderOf('\noutput "a" { value = var.absent }') };
  const diagnostic = { severity: "error", range: { filename: "main.tf", start: { line: 2 } } };
  expect(await call("Validate", { module })).toMatchObject({ status: "OK", diagnostics: [diagnostic] });
  expect(await call("Plan", { module })).toMatchObject({
    status: "FAILED_PRECONDITION",
    details: expect.stringContaining("main.tf:2"),
    diagnostic,
  });
});

test("a sensitive value is sent only to a request that asks for it", async () => {
  const { call } = await serve();
  const dir = folderOf(`
    variable "secret" {
      default   = "walrus"
      sensitive = true
    }
    resource "terraform_data" "a" {
      triggers_replace = [var.secret]
      provisioner "local-exec" { command = "echo \${var.secret}" }
    }
    output "secret" {
      value     = var.secret
      sensitive = true
    }`);
  const requests = [
    ["Plan", { includeJson: true }],
    ["Apply", { autoApprove: true }],
    ["GetOutputs", {}],
    ["GetState", { includeJson: true }],
    ["Plan", { includeJson: true, options: { destroy: true } }],
  ];
  for (const [method, request] of requests) {
    for (const showSensitive of [false, true]) {
      const reply = await call(method, { module: { dir }, ...request, showSensitive });
      expect([method, reply.status, JSON.stringify(reply).includes("walrus")]).toEqual([method, "OK", showSensitive]);
    }
  }
});

describe("a malformed request gets INVALID_ARGUMENT", () => {
  test.each([
    ["no subject", "Plan", () => ({})],
    ["no folder", "Validate", () => ({ module: {} })],
    ["a relative folder", "GetState", () => ({ module: { dir: "." } })],
    ["a missing folder", "Install", (dir) => ({ module: { dir: join(dir, "absent") } })],
    ["NUL in the folder", "Plan", (dir) => ({ module: { dir: `${dir}\0` } })],
    ["NUL in the environment", "Plan", (dir) => ({ module: { dir, env: { A: "\0" } } })],
    ["a path for a workspace", "GetOutputs", (dir) => ({ module: { dir, workspace: "../a" } })],
    ["an empty value", "Plan", (dir) => ({ module: { dir, variables: { name: {} } } })],
    ["NaN", "Plan", (dir) => ({ module: { dir, variables: { name: { numberValue: Number.NaN } } } })],
    ["a bad target", "Plan", (dir) => ({ module: { dir }, options: { targets: ["a..b"] } })],
    ["two modes", "Plan", (dir) => ({ module: { dir }, options: { destroy: true, refreshOnly: true } })],
    ["a bad id", "Plan", (dir) => ({ module: { dir }, operationId: "a\nb" })],
    ["nothing to apply", "Apply", (dir) => ({ module: { dir } })],
    ["approval withheld", "Apply", (dir) => ({ module: { dir }, autoApprove: false })],
    ["bytes that are no plan", "Apply", (dir) => ({ module: { dir }, planFile: Buffer.from("plan") })],
    ["options for a saved plan", "Apply", (dir) => ({ module: { dir }, planPath: "p", options: { destroy: true } })],
    ["NUL in a plan's path", "Apply", (dir) => ({ module: { dir }, planPath: "a\0" })],
    ["no operation", "Cancel", () => ({})],
  ])("%s", async (_, method, request) => {
    const [{ call }, dir] = [await serve(), folderOf(simple)];
    expect((await call(method, request(dir))).status).toBe("INVALID_ARGUMENT");
    expect(existsSync(join(dir, "terraform.tfstate"))).toBe(false);
  });

  test("random bytes", async () => {
    const { client } = await serve();
    const same = (bytes) => Buffer.from(bytes);
    for (const bytes of fc.sample(fc.uint8Array({ minLength: 1 }), { seed: 1, numRuns: 100 })) {
      const failure = await new Promise((resolve) =>
        client.makeUnaryRequest(`/${serviceName}/Validate`, same, same, bytes, resolve),
      );
      expect(failure.code).toBe(status.INVALID_ARGUMENT);
    }
  });
});

test("a saved plan is refused with another value for one of its variables", async () => {
  const [{ call }, dir] = [await serve(), folderOf(simple)];
  const named = (name) => ({ dir, variables: { name: text(name) } });
  await call("Plan", { module: named("planned"), out: "saved" });
  expect((await call("Apply", { module: named("other"), planPath: "saved" })).details).toContain("differs");
  expect((await call("Apply", { module: named("planned"), planPath: "saved" })).status).toBe("OK");
});

test("operations share neither folder nor environment, with each other or with the server", async () => {
  const { call } = await serve({ env: { SHARED: "shared", TF_VAR_name: "server's", TF_WORKSPACE: "server" } });
  const config = `${simple}
    resource "terraform_data" "b" {
      provisioner "local-exec" { command = "echo $OWN $SHARED \${var.name} \${terraform.workspace} > seen" }
    }`;
  const modules = [{ env: { OWN: "own" } }, {}, { cleanEnv: true, env: { TF_VAR_name: "given" }, workspace: "w" }].map(
    (each) => ({ ...each, dir: folderOf(config) }),
  );
  await Promise.all(modules.map((module) => call("Apply", { module, autoApprove: true })));
  const seen = modules.map(({ dir }) => readFileSync(join(dir, "seen"), "utf8").trim());
  expect(seen).toEqual(["own shared unset default", "shared unset default", "given w"]);
});

describe("an apply that is stopped keeps what it has done", () => {
  async function begin(server, dir) {
    const { client, call } = connect(server.address);
    return new Promise((resolve) => {
      const request = { module: { dir }, autoApprove: true, operationId: "slow" };
      const ended = call("Apply", request, (event, stream) => isWaiting(event) && resolve({ ended, stream, client }));
    });
  }

  test("by Cancel, which answers when the lock is free", async () => {
    const [{ server, call }, dir] = [await serve(), folderOf(slow)];
    const { ended } = await begin(server, dir);
    expect((await call("ListOperations")).operations).toEqual([{ operationId: "slow", method: "Apply", dir }]);
    expect((await call("Plan", { module: { dir }, operationId: "slow" })).status).toBe("ALREADY_EXISTS");
    expect((await call("Plan", { module: { dir } })).status).toBe("ABORTED");
    expect((await call("Cancel", { operationId: "slow" })).status).toBe("OK");
    expect(stored(dir)).toEqual(["quick ready", "slow tainted"]);
    expect((await call("Plan", { module: { dir } })).planned.counts).toEqual({ add: 2, destroy: 1 });
    expect((await ended).status).toBe("CANCELLED");
    expect((await call("Cancel", { operationId: "slow" })).status).toBe("NOT_FOUND");
  });

  test("by its client's going away", async () => {
    const [{ server, call }, dir] = [await serve(), folderOf(slow)];
    (await begin(server, dir)).stream.cancel();
    expect((await call("Plan", { module: { dir }, limits: { lockTimeoutMs: 60_000 } })).status).toBe("OK");
    expect(stored(dir)).toEqual(["quick ready", "slow tainted"]);
  });

  test("by the server's closing", async () => {
    const [{ server }, dir] = [await serve(), folderOf(slow)];
    const { ended } = await begin(server, dir);
    await server.close();
    expect(stored(dir)).toEqual(["quick ready", "slow tainted"]);
    expect(await ended).toMatchObject({ status: "UNAVAILABLE", details: expect.stringContaining("shutting down") });
  });
});
