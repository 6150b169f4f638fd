import { expect, test } from "vitest";
import { folderOf, serve } from "../test/client.ts";

/** The second component has a resource for the first one's id, and so is deferred in part. */
const files = {
  "main.tfcomponent.hcl": `
    variable "secret" {
      type      = string
      sensitive = true
    }
    component "first" {
      source = "./part"
      inputs = { keys = ["only"], secret = var.secret }
    }
    component "second" {
      source = "./part"
      inputs = { keys = component.first.ids, secret = var.secret }
    }
    output "secret" {
      type      = string
      value     = var.secret
      sensitive = true
    }`,
  "main.tfdeploy.hcl": `
    variable "secret" {
      type      = string
      sensitive = true
    }
    deployment "dev" { inputs = { secret = var.secret } }
    deployment "prod" { inputs = { secret = var.secret } }`,
  "part/main.tf": `
    variable "keys" { type = set(string) }
    variable "secret" {}
    resource "terraform_data" "a" {
      for_each = var.keys
      input    = var.secret
      provisioner "local-exec" { command = "echo waiting; exec sleep $\${PAUSE:-0}" }
    }
    output "ids" { value = [for each in terraform_data.a : each.id] }`,
};

async function stackOf(more = {}) {
  const { call } = await serve();
  const stack = { dir: folderOf(files), variables: { secret: { stringValue: "walrus" } }, ...more };
  expect((await call("Install", { stack })).status).toBe("OK");
  return { call, stack };
}

test("a stack is validated, planned, applied in rounds and read, with its secrets withheld", async () => {
  const { call, stack } = await stackOf({ deployments: ["dev"] });
  expect((await call("Validate", { stack })).valid).toBe(true);
  const plan = await call("Plan", { stack, includeJson: true });
  expect(plan.planned).toMatchObject({
    counts: { add: 1 },
    deployments: [
      { name: "dev", components: [{ address: "component.first", status: "ready" }, { address: "component.second" }] },
    ],
  });

  const { planFile } = (await call("Plan", { stack, includePlanFile: true })).planned;
  const apply = await call("Apply", { stack, planFile, converge: true });
  expect(apply.applied).toMatchObject({ counts: { add: 2 }, complete: true, deployments: [{ name: "dev" }] });
  const steps = apply.events.flatMap(({ progress }) => (/^(applyC|next)/.test(progress?.type) ? progress : []));
  expect(steps).toMatchObject([
    { deployment: "dev", component: "component.first" },
    { deployment: "dev", round: 2 },
    { deployment: "dev", component: "component.second" },
  ]);
  expect((await call("Apply", { stack, planFile })).status).toBe("ABORTED");

  const read = (request) => Promise.all(["GetOutputs", "GetState"].map((method) => call(method, request)));
  const [outputs, state] = await read({ stack, includeJson: true });
  expect([outputs.deployments[0].outputs.secret.sensitive, state.components.length]).toEqual([true, 2]);
  expect(JSON.stringify([plan, apply, outputs, state])).not.toContain("walrus");
  for (const reply of await read({ stack, showSensitive: true })) expect(JSON.stringify(reply)).toContain("walrus");
});

test("a cancelled stack keeps what it has done, and begins no other deployment", async () => {
  const { call, stack } = await stackOf({ env: { PAUSE: "600" } });
  const cancel = ({ progress }) => progress?.message === "waiting" && call("Cancel", { operationId: "stack" });
  expect((await call("Apply", { stack, autoApprove: true, operationId: "stack" }, cancel)).status).toBe("CANCELLED");
  expect((await call("GetState", { stack })).components).toMatchObject([
    { deployment: "dev", address: "component.first", state: { resources: [{ tainted: true }] } },
  ]);
});

test("what a stack cannot do is refused, not ignored", async () => {
  const { call, stack } = await stackOf();
  const replies = [
    await call("Plan", { stack, options: { targets: ["component.first"] } }),
    await call("Install", { stack, backend: { reconfigure: true } }),
    await call("Plan", { stack: { ...stack, deployments: ["absent"] } }),
  ];
  expect(replies.map(({ status }) => status)).toEqual(Array(3).fill("INVALID_ARGUMENT"));
});
