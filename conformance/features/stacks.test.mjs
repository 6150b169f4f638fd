import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { executable, referenceDir } from "../reference/programs.mjs";
import { project } from "./harness.mjs";

test("the example goes from nothing to applied, changed and destroyed, and Terraform can open a component", (t) => {
  const { dir, terrane, terraform, read, write } = project(t);
  const ignored = /[/](\.terraform[^/]*|stack\.tfstate\.d|out)$/;
  fs.cpSync("examples/stack", dir, { recursive: true, filter: (path) => !ignored.test(path) });
  const files = (deployment) => fs.readdirSync(join(dir, "out", deployment)).length;
  terrane("stacks init");
  terrane(`providers lock -fs-mirror=${referenceDir}/plugins hashicorp/random`);
  terrane("stacks fmt -check");
  terrane("stacks validate");
  assert.match(terrane("stacks plan -deployment=dev").stdout, /component\.firewall is deferred/);

  assert.match(terrane("stacks apply -auto-approve").stdout, /Deployment "prod", round 2/);
  assert.deepEqual([files("dev"), files("prod")], [2, 4]);
  terrane("stacks plan -detailed-exitcode");

  terrane("stacks plan -deployment=prod -var web_replicas=5 -out=change");
  assert.match(terrane("stacks apply change").stdout, /1 added, 0 changed, 1 destroyed/);
  const { web } = JSON.parse(terrane("stacks output -deployment=prod -json ports").stdout);
  assert.deepEqual(JSON.parse(read("out/prod/web.json")), { network: "prod-network", port: web, replicas: 5 });

  const { components } = JSON.parse(terrane("stacks list -deployment=prod -json").stdout).deployments[0];
  const { location } = components.find(({ address }) => address === 'component.service["web"]');
  const inputs = ["name=web", "replicas=5", "network=prod-network", `folder=${dir}/out/prod`];
  terraform("-chdir=modules/service init");
  const plan = ["-chdir=modules/service", "plan", "-detailed-exitcode", `-state=${location}`];
  terraform([...plan, ...inputs.map((each) => `-var=${each}`)]);

  write({ "deployments.tfdeploy.hcl": read("deployments.tfdeploy.hcl").replace(", api = 2", "") });
  assert.match(terrane("stacks apply -auto-approve -deployment=prod", { status: 1 }).stderr, /Unclaimed component/);
  write({
    "removed.tfcomponent.hcl": `removed {
  from      = component.service["api"]
  source    = "./modules/service"
  providers = { local = provider.local.files, random = provider.random.main }
}`,
  });
  const removal = terrane("stacks apply -auto-approve -deployment=prod").stdout;
  assert.match(removal, /rule\["api-\d+"\]: Destruction complete.*service\["api"\]\.local_file\.settings: Destroying/s);
  assert.equal(files("prod"), 2);

  terrane("stacks destroy -auto-approve");
  assert.deepEqual([files("dev"), files("prod")], [0, 0]);
});

test("a component reads a file only once the component that writes it has done so", (t) => {
  const { terrane } = project(t, {
    "writer/main.tf": `variable "text" {}
resource "local_file" "it" {
  filename = "note.txt"
  content  = var.text
}
output "path" { value = local_file.it.filename }`,
    "reader/main.tf": `variable "path" {}
data "local_file" "it" { filename = var.path }
output "text" { value = data.local_file.it.content }`,
    "main.tfcomponent.hcl": `required_providers {
  local = { source = "hashicorp/local" }
}
provider "local" "main" {}
variable "text" { type = string }
component "writer" {
  source    = "./writer"
  inputs    = { text = var.text }
  providers = { local = provider.local.main }
}
component "reader" {
  source    = "./reader"
  inputs    = { path = component.writer.path }
  providers = { local = provider.local.main }
}
output "text" {
  type  = string
  value = component.reader.text
}`,
    "main.tfdeploy.hcl": 'variable "text" {}\ndeployment "d" { inputs = { text = var.text } }',
  });
  terrane("stacks init");
  for (const text of ["first", "second"]) {
    terrane(`stacks apply -auto-approve -lock=false -var text=${text}`);
    assert.equal(terrane("stacks output -raw text").stdout, text);
  }
  assert.match(terrane("stacks destroy -auto-approve -var text=second").stdout, /1 destroyed/);
});

const withNull = `required_providers {
  null = { source = "hashicorp/null" }
}
provider "null" "main" {}
`;

test("200 components start no more provider processes than 2 do", (t) => {
  const { terrane, write } = project(t, {
    "m/main.tf": 'resource "null_resource" "it" {}',
    "main.tfcomponent.hcl": `${withNull}variable "size" { type = number }
component "c" {
  source    = "./m"
  for_each  = toset([for i in range(var.size) : tostring(i)])
  providers = { null = provider.null.main }
}`,
  });
  terrane("stacks init");
  const started = [2, 200].map((size) => {
    write({ "main.tfdeploy.hcl": `deployment "d" { inputs = { size = ${size} } }` });
    const { stdout, stderr } = terrane("stacks plan", { env: { TF_LOG: "debug" } });
    assert.match(stdout, new RegExp(`Plan: ${size} to add`));
    return stderr.match(/plugin address/g).length;
  });
  assert.deepEqual(started, [2, 2]);
});

test("modules and embedded stacks come from git, and a removed block needs no new init", (t) => {
  const { dir, terrane, write } = project(t, {
    "repo/m/main.tf": 'module "inner" { source = "../leaf" }',
    "repo/leaf/main.tf": 'resource "null_resource" "it" {}',
    "repo/s/main.tfcomponent.hcl": `${withNull}component "c" {\n source = "../m"\n providers = { null = provider.null.main }\n}`,
    "main.tfdeploy.hcl": 'deployment "d" {}',
  });
  for (const line of ["init -q", "add .", "-c user.name=t -c user.email=t@example.com commit -qm first"])
    execFileSync("git", line.split(" "), { cwd: join(dir, "repo") });
  const source = (folder) => `source = "git::file://${dir}/repo//${folder}"`;
  const body = `${source("m")}\n providers = { null = provider.null.main }`;
  const stacks = `${withNull}stack "one" { ${source("s")} }\nstack "two" { ${source("s")} }\n`;
  write({ "main.tfcomponent.hcl": `${stacks}component "c" {\n ${body}\n}` });
  assert.match(terrane("stacks plan", { status: 1 }).stderr, /terrane stacks init/);
  terrane("stacks init");
  assert.match(terrane("stacks apply -auto-approve").stdout, /3 added/);
  write({ "main.tfcomponent.hcl": `${stacks}removed {\n from = component.c\n ${body}\n}` });
  assert.match(terrane("stacks apply -auto-approve").stdout, /1 destroyed/);
});

/** An apply of `a` that has made one object, and stays in the middle of the next until `held` is deleted. */
async function heldApply(t) {
  const work = project(t, {
    "m/main.tf": `variable "hold" {}
resource "null_resource" "first" {}
resource "terraform_data" "second" {
  input = null_resource.first.id
  provisioner "local-exec" { command = var.hold ? "touch held; while [ -e held ]; do sleep 0.1; done" : "true" }
}`,
    "main.tfcomponent.hcl": `${withNull}variable "hold" { type = bool }
component "c" {
  source    = "./m"
  inputs    = { hold = var.hold }
  providers = { null = provider.null.main }
}`,
    "main.tfdeploy.hcl": `variable "hold" { default = false }
deployment "a" { inputs = { hold = var.hold } }
deployment "b" { inputs = { hold = false } }`,
  });
  work.terrane("stacks init");
  const args = ["stacks", "apply", "-auto-approve", "-deployment=a", "-var=hold=true"];
  const child = spawn(executable("terrane"), args, { cwd: work.dir, env: work.env, stdio: "ignore" });
  const ended = once(child, "exit");
  t.after(() => child.kill("SIGKILL"));
  while (!fs.existsSync(join(work.dir, "held")) && child.exitCode === null) await sleep(50);
  return { ...work, child, ended };
}

test("while one deployment is applied it is locked, its component's state too, and another can be applied", async (t) => {
  const { dir, terrane, terraform, ended } = await heldApply(t);
  assert.match(terrane("stacks plan -deployment=a", { status: 1 }).stderr, /Error acquiring the state lock/);
  const state = "-state=stack.tfstate.d/a/component.c/terraform.tfstate";
  assert.match(terraform(`state rm ${state} null_resource.first`, { status: 1 }).stderr, /acquiring the state lock/);
  terrane("stacks apply -auto-approve -deployment=b");
  fs.rmSync(join(dir, "held"));
  assert.equal((await ended)[0], 0);
});

for (const signal of ["SIGKILL", "SIGINT"]) {
  test(`after ${signal} in mid-apply nothing is lost, even if the component then leaves the configuration`, async (t) => {
    const { terrane, read, write, child, ended } = await heldApply(t);
    child.kill(signal);
    await ended;
    const original = read("main.tfcomponent.hcl");
    write({ "main.tfcomponent.hcl": original.replace(/component "c".*/s, "") });
    assert.match(terrane("stacks plan -deployment=a", { status: 1 }).stderr, /Unclaimed component/);
    write({ "main.tfcomponent.hcl": original });
    assert.doesNotMatch(terrane("stacks apply -auto-approve -deployment=a").stdout, /first: Creating/);
    terrane("stacks plan -detailed-exitcode -deployment=a");
  });
}
