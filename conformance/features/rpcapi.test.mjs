// grpcurl, a client that shares no code with the server, drives "terrane rpcapi" on real providers.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { executable } from "../reference/programs.mjs";
import { project } from "./harness.mjs";

const prefix = execFileSync("conformance/backends/install", ["grpcurl"], { encoding: "utf8" }).trim();

/** A call under way. `ended` gives the name of its status, and its messages merged into one. */
function grpcurl(args, request) {
  const child = spawn(join(prefix, "bin/grpcurl"), ["-connect-timeout", "5", "-d", "@", ...args], { env: {} });
  child.stdin.on("error", () => {}).end(JSON.stringify(request));
  let [stdout, stderr] = ["", ""];
  child.stdout.on("data", (chunk) => (stdout += chunk));
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const messages = () => (stdout.match(/^\{\}$|^\{$[\s\S]*?^\}$/gm) ?? []).map((text) => JSON.parse(text));
  const ended = once(child, "close").then(([code]) => ({
    ...Object.assign({}, ...messages()),
    status: code === 0 ? "OK" : (/Code: (\w+)/.exec(stderr)?.[1] ?? stderr),
    printed: stdout + stderr,
  }));
  async function until(isAwaited) {
    while (!messages().some(isAwaited)) {
      const early = await Promise.race([once(child.stdout, "data").then(() => undefined), ended]);
      assert.equal(early, undefined);
    }
  }
  return { child, ended, until, messages };
}

async function serve(t, { dir, env }, flags = []) {
  const child = spawn(executable("terrane"), ["rpcapi", ...flags], {
    cwd: dir,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  t.after(() => child.kill() && exited);
  const [line] = await once(createInterface(child.stdout), "line");
  const announced = JSON.parse(line);
  const start = (method, request = {}, options = ["-plaintext"]) =>
    grpcurl([...options, announced.address, `${announced.service}/${method}`], request);
  return { ...announced, child, exited, start, call: (...args) => start(...args).ended };
}

const config = `
  variable "wait" { default = "1ms" }
  resource "random_password" "secret" { length = 24 }
  resource "time_sleep" "slow" {
    create_duration = var.wait
    depends_on      = [random_password.secret]
  }
  resource "local_file" "last" {
    filename = "last.txt"
    content  = time_sleep.slow.id
  }
  output "secret" {
    value     = random_password.secret.result
    sensitive = true
  }`;

test("it plans and applies, and Terraform then finds no changes", async (t) => {
  const folder = project(t, { "main.tf": config });
  const { call, proto } = await serve(t, project(t));
  const module = { dir: folder.dir };
  assert.equal((await call("Install", { module })).status, "OK");
  assert.equal((await call("Validate", { module })).valid, true);
  const { planned } = await call("Plan", { module, include_plan_file: true });
  assert.deepEqual(planned.counts, { add: 3 });

  // From here on it reads the .proto that is shipped, instead of asking the server.
  const fromFile = ["-plaintext", "-import-path", dirname(proto), "-proto", "engine.proto"];
  const { applied } = await call("Apply", { module, plan_file: planned.planFile }, fromFile);
  assert.deepEqual(applied.outputs, { secret: { type: "string", sensitive: true } });
  folder.terraform("plan -detailed-exitcode");
  assert.equal(folder.terrane("rpcapi -print-proto").stdout, readFileSync(proto, "utf8"));

  const { outputs } = await call("GetOutputs", { module, show_sensitive: true }, fromFile);
  assert.equal(outputs.secret.value, folder.terraform("output -raw secret").stdout);
  const { state } = await call("GetState", { module }, fromFile);
  const { values } = state.resources.find(({ type }) => type === "random_password");
  assert.deepEqual([values.length, values.result], [24, null]);
  const replacing = { module, include_json: true, options: { replace: ["random_password.secret"] } };
  const [{ change }] = JSON.parse((await call("Plan", replacing)).planned.json).resource_changes.slice(1);
  assert.deepEqual([change.before.length, change.before.result], [24, null]);
  assert.equal((await call("Plan", { module: { dir: "relative" } })).status, "InvalidArgument");
});

test("it takes a stack from nothing to applied and destroyed", async (t) => {
  const folder = project(t);
  cpSync("examples/stack", folder.dir, { recursive: true, filter: (path) => !/[/]\.terra|[/]out$|tfstate/.test(path) });
  const { call } = await serve(t, project(t));
  const stack = { dir: folder.dir, deployments: ["prod"], variables: { web_replicas: 1 } };
  assert.equal((await call("Install", { stack })).status, "OK");
  assert.equal((await call("Validate", { stack })).valid, true);
  const { planned } = await call("Plan", { stack, out: "saved" });
  assert.deepEqual([planned.hasChanges, planned.complete], [true, undefined]);
  assert.equal((await call("Apply", { stack, plan_path: "saved", converge: true })).applied.complete, true);
  folder.terrane("stacks plan -deployment=prod -var web_replicas=1 -detailed-exitcode");
  assert.equal((await call("GetOutputs", { stack })).deployments[0].outputs.rules.value, 2);
  assert.equal((await call("GetState", { stack })).components.length, 4);
  assert.equal((await call("Apply", { stack, auto_approve: true, options: { destroy: true } })).status, "OK");
  assert.equal((await call("GetState", { stack })).components, undefined);
});

const stops = {
  async "it cancels an apply"({ call }, apply) {
    const { operationId } = apply.messages()[0].started;
    assert.equal((await call("Cancel", { operationId })).status, "OK");
    assert.equal((await apply.ended).status, "Canceled");
  },
  async "it is killed in mid-apply"(_server, apply) {
    apply.child.kill("SIGKILL");
  },
  async "the server gets SIGTERM in mid-apply"({ child, exited, socket }, apply) {
    child.kill("SIGTERM");
    assert.deepEqual([await exited, (await apply.ended).status], [[0, null], "Unavailable"]);
    assert.equal(existsSync(socket), false);
  },
};

for (const [name, stop] of Object.entries(stops)) {
  test(`${name}, and no state is lost`, async (t) => {
    const folder = project(t, { "main.tf": config });
    const server = await serve(t, folder, ["-socket=api.sock"]);
    const module = { dir: folder.dir, variables: { wait: "1h" } };
    await server.call("Install", { module });
    const apply = server.start("Apply", { module, auto_approve: true });
    await apply.until(({ progress }) => progress?.type === "applyStart" && progress.address === "time_sleep.slow");
    await stop(server, apply);
    // Terraform reads no journal, so what it finds is in the state file itself.
    assert.match(folder.terraform("plan -lock-timeout=60s").stdout, /Plan: 2 to add/);
    assert.match(folder.terraform("state list").stdout, /random_password\.secret/);
  });
}

test("over TCP it needs a client certificate", async (t) => {
  const folder = project(t);
  for (const name of ["server", "client", "stranger"]) {
    const request = `req -x509 -newkey rsa:2048 -nodes -keyout ${name}.key -out ${name}.pem -subj /CN=${name} -addext subjectAltName=IP:127.0.0.1`;
    execFileSync("openssl", request.split(" "), { cwd: folder.dir, stdio: "ignore" });
  }
  const flags = ["-listen=127.0.0.1:0", "-tls-cert=server.pem", "-tls-key=server.key"];
  assert.match(folder.terrane(["rpcapi", ...flags], { status: 1 }).stderr, /TCP requires mutual TLS/);
  const { call } = await serve(t, folder, [...flags, "-tls-client-ca=client.pem"]);
  const trusting = ["-cacert", join(folder.dir, "server.pem")];
  const as = (name) => [...trusting, "-cert", join(folder.dir, `${name}.pem`), "-key", join(folder.dir, `${name}.key`)];
  const clients = [as("client"), as("stranger"), trusting, ["-plaintext"]];
  const replies = await Promise.all(clients.map((options) => call("GetVersion", {}, options)));
  assert.deepEqual(
    replies.map(({ status }) => status === "OK"),
    [true, false, false, false],
  );
});
