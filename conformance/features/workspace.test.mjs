// openWorkspace from the built package, in a process of its own: what it does to its host is part of what is promised.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { project } from "./harness.mjs";

/** The time limit is for a host that something keeps alive. */
function node(args, env) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8", timeout: 120_000 });
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

/** Runs a function in a new process, with the package and an argument. Its result is all that may be printed. */
function embed(program, argument, env) {
  const source = `const result = await (${program})(await import("terrane"), ${JSON.stringify(argument)});
    console.log(JSON.stringify(result));`;
  return JSON.parse(node(["--input-type=module", "--eval", source], env));
}

test("the example runs", (t) => {
  const lines = node(["examples/workspace/main.mjs"], project(t).env).trimEnd().split("\n");
  assert.deepEqual(
    lines.filter((line) => line.startsWith("staging")),
    [
      "staging: 1 to add",
      'staging: created terraform_data.server["eu"]',
      'staging: serving ["staging.eu.example.com"]',
      'staging: deleted terraform_data.server["eu"]',
    ],
  );
  assert.ok(lines.includes('production: serving ["production.eu.example.com","production.us.example.com"]'));
});

test("workspaces on real providers run at once, and leave their host as it was", (t) => {
  const config = `
    variable "name" {}
    resource "random_pet" "suffix" {}
    resource "local_file" "greeting" {
      filename = "greeting.txt"
      content  = "\${var.name} \${random_pet.suffix.id}"
    }
    resource "null_resource" "noisy" {
      count = 12
      provisioner "local-exec" { command = "echo out; echo err >&2; sleep 0.2" }
    }
    output "greeting" { value = local_file.greeting.content }`;
  const folders = [0, 1, 2].map(() => project(t, { "main.tf": config }));
  const { before, after, greetings } = embed(
    async ({ openWorkspace }, sites) => {
      const { cachedDataVersionTag } = await import("node:v8");
      const host = () => ({
        cwd: process.cwd(),
        env: { ...process.env },
        listeners: process.eventNames().map((name) => [String(name), process.listenerCount(name)]),
        v8Flags: cachedDataVersionTag(),
      });
      const before = host();
      const deploy = async ({ dir, env }, i) => {
        const workspace = openWorkspace(dir, { env, variables: { name: `site${i}` } });
        await workspace.init();
        return (await workspace.apply(await workspace.plan(), { parallelism: 20 })).outputs.greeting;
      };
      return { before, greetings: await Promise.all(sites.map(deploy)), after: host() };
    },
    folders.map(({ dir, env }) => ({ dir, env })),
    { TF_LOG: "trace" },
  );
  assert.deepEqual(after, before);
  assert.deepEqual(
    greetings,
    folders.map(({ read }) => read("greeting.txt")),
  );
  folders[1].terraform("plan -detailed-exitcode -var name=site1");
});

test("an abort stops a provider, and the command line carries on from a plan that the program saves", (t) => {
  const { dir, env, terrane } = project(t, {
    "main.tf": `
      variable "wait" {}
      resource "random_pet" "first" {}
      resource "time_sleep" "second" {
        create_duration = var.wait
        depends_on      = [random_pet.first]
      }`,
  });
  const outcome = embed(
    async ({ openWorkspace, TerraneError }, dir) => {
      const [workspace, controller] = [openWorkspace(dir), new AbortController()];
      await workspace.init();
      const onEvent = ({ type, address }) =>
        type === "applyStart" && address === "time_sleep.second" && setTimeout(() => controller.abort(), 200);
      const options = { variables: { wait: "1h" }, signal: controller.signal, onEvent };
      const failure = await workspace.apply(options).catch((thrown) => thrown);
      const plan = await workspace.plan({ variables: { wait: "1ms" } });
      await plan.save("rest.tfplan");
      return [failure instanceof TerraneError, failure.name, plan.changes.map(({ address }) => address)];
    },
    dir,
    env,
  );
  assert.deepEqual(outcome, [true, "AbortError", ["time_sleep.second"]]);
  assert.match(terrane("apply rest.tfplan").stdout, /1 added/);
});

test("a cloud's SDK prints nothing, keeps nothing alive, and signs as each workspace", (t) => {
  const config = `terraform {
    backend "s3" {
      bucket         = "bucket"
      key            = "state"
      region         = "us-east-1"
      use_path_style = true
    }
  }`;
  const sites = [0, 1].map(() => project(t, { "main.tf": config })).map(({ dir, env }) => ({ dir, env }));
  const signers = embed(
    async ({ openWorkspace }, sites) => {
      const { createServer } = await import("node:http");
      const seen = new Set();
      const emptyBucket = createServer(({ url, headers }, reply) => {
        seen.add(/Credential=(\w+)/.exec(headers.authorization)[1]);
        if (url.includes("list-type")) reply.end("<ListBucketResult></ListBucketResult>");
        else reply.writeHead(404).end("<Error><Code>NoSuchKey</Code></Error>");
      });
      emptyBucket.on("connection", (socket) => socket.unref()).keepAliveTimeout = 0;
      await new Promise((resolve) => emptyBucket.listen(0, "127.0.0.1", resolve));
      const access = { AWS_ENDPOINT_URL: `http://127.0.0.1:${emptyBucket.address().port}`, AWS_SECRET_ACCESS_KEY: "s" };
      for (const [i, { dir, env }] of sites.entries()) {
        const workspace = openWorkspace(dir, { env: { ...env, ...access, AWS_ACCESS_KEY_ID: `site${i}` } });
        await workspace.init();
        await workspace.plan();
      }
      emptyBucket.unref();
      return [...seen];
    },
    sites,
    { AWS_ACCESS_KEY_ID: "host", AWS_SECRET_ACCESS_KEY: "s", AWS_EC2_METADATA_DISABLED: "true" },
  );
  assert.deepEqual(signers, ["site0", "site1"]);
});
