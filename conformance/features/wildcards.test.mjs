// A pattern must plan what Terraform plans when it is given the addresses that the pattern stands for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { project } from "./harness.mjs";

const files = {
  "main.tf": `
variable "apps" { default = ["blue", "green"] }
variable "size" { default = 2 }
resource "local_file" "names" {
  filename = "names.txt"
  content  = join(",", var.apps)
}
resource "random_pet" "shared" {}
resource "null_resource" "web_a" { count = var.size }
resource "null_resource" "web_b" { for_each = toset(["*", "x"]) }
resource "null_resource" "none" {
  count    = 0
  triggers = { pet = random_pet.shared.id }
}
resource "null_resource" "after" { triggers = { web = null_resource.web_a[0].id } }
module "net" {
  source = "./app"
  seed   = "net"
}
module "app" {
  source   = "./app"
  for_each = toset(split(",", local_file.names.content))
  seed     = module.net.pet
}`,
  "app/main.tf": `
variable "seed" {}
resource "random_pet" "name" { keepers = { seed = var.seed } }
resource "null_resource" "web" { count = 2 }
resource "null_resource" "db" {}
output "pet" { value = random_pet.name.id }`,
};

function changes(run, args) {
  run(["plan", "-out=saved", ...args]);
  const { resource_changes: all = [] } = JSON.parse(run("show -json saved").stdout);
  return all.map(({ address, change }) => `${change.actions} ${address}`).sort();
}

const each = (flag, addresses) => addresses.map((address) => `-${flag}=${address}`);
const inApps = (keys, rests) => keys.flatMap((key) => rests.map((rest) => `module.app["${key}"].${rest}`));
const listed = (run, ...args) =>
  run(["state", "list", ...args])
    .stdout.split("\n")
    .filter(Boolean);
const nulls = ["null_resource.db", "null_resource.web[0]", "null_resource.web[1]"];

function started(t, apply = false) {
  const work = project(t, files);
  work.terraform("init");
  if (apply) work.terrane("apply -auto-approve");
  const agree = (patterns, addresses, common = []) =>
    assert.deepEqual(
      changes(work.terrane, [...patterns, ...common]),
      changes(work.terraform, [...addresses, ...common]),
    );
  return { ...work, agree };
}

test("patterns match instances that only the configuration has, under keys that have to be worked out", (t) => {
  const { agree } = started(t);
  agree(["-target=module.app[*].null_resource.*"], each("target", inApps(["blue", "green"], nulls)));
  // module.net has no such key, but what is targeted needs it.
  agree(['-target=module.*["blue"]'], ['-target=module.app["blue"]']);
  // null_resource.none has no instances, so what it depends on stays out.
  agree(["-target=null_resource.*[0]"], ["-target=null_resource.web_a[0]"]);
  agree(["-target=null_*.web_*"], each("target", ["null_resource.web_a", "null_resource.web_b"]));
  agree(['-target=*.*["*"]'], ['-target=null_resource.web_b["*"]']);
  agree(['-target=null_resource.web_b["*"]'], ['-target=null_resource.web_b["*"]']);
});

test("patterns match instances that only the state has, and serve to replace and destroy", (t) => {
  const { agree, write } = started(t, true);
  const web = inApps(["blue", "green"], ["null_resource.web[1]"]);
  agree(["-replace=module.app[*].*.web[1]"], each("replace", web));
  const pets = [...inApps(["blue", "green"], ["random_pet.name"]), "module.net.random_pet.name"];
  agree(["-target=module.*.random_pet.*"], each("target", pets), ["-destroy"]);
  write({ "terraform.tfvars": 'apps = ["blue", "red"]\nsize = 1' });
  agree(["-target=module.app[*].null_resource.*"], each("target", inApps(["blue", "green", "red"], nulls)));
  agree(["-target=*.*[1]"], ["-target=null_resource.web_a[1]"]);
});

test("a saved plan made with a file of patterns applies what it showed, and Terraform does the rest", (t) => {
  const { terrane, terraform, write } = started(t);
  write({ targets: "\ufeff# The pets\r\nmodule.app[*].random_*.*\r\n\r\n  null_resource.web_a[1]\r\n" });
  terrane("plan -target-file=targets -out=saved");
  terrane("apply saved");
  assert.deepEqual(listed(terraform), [
    "local_file.names",
    "null_resource.web_a[1]",
    ...inApps(["blue", "green"], ["random_pet.name"]),
    "module.net.random_pet.name",
  ]);
  assert.match(terraform("apply -auto-approve").stdout, /14 added, 0 changed, 0 destroyed/);
});

test("an excluded pattern leaves out what its addresses would", (t) => {
  const { terrane, write } = started(t);
  const same = (patterns, addresses) =>
    assert.deepEqual(changes(terrane, patterns), changes(terrane, each("exclude", addresses)));
  same(["-exclude=module.app[*].null_resource.*"], inApps(["blue", "green"], nulls));
  write({ excludes: "null_resource.*[0]\n" });
  same(["-exclude-file=excludes"], ["null_resource.web_a[0]"]);
  assert.deepEqual(changes(terrane, ["-exclude=module.*", "-exclude=null_resource.web_*"]), [
    "create local_file.names",
    "create random_pet.shared",
  ]);
});

test("a pattern that matches nothing is an error, and nothing is changed", (t) => {
  const { terrane, read } = started(t, true);
  const before = read("terraform.tfstate");
  for (const command of [
    "apply -auto-approve -var=size=3 -target=null_resource.* -target=null_resource.db_*",
    'apply -auto-approve -var=size=3 -exclude=module.*["red"]',
    "apply -auto-approve -var=size=3 -replace=null_resource.none[*]",
    "destroy -auto-approve -target=module.app[*].aws_instance.*",
    "state rm null_resource.* module.db_*",
    "state rm -dry-run module.db_*",
    "state list *.*[7]",
  ])
    assert.match(terrane(command, { status: 1 }).stderr, /Pattern matches nothing/);
  assert.equal(read("terraform.tfstate"), before);
});

test("state list and state rm take patterns", (t) => {
  const { terrane, terraform } = started(t, true);
  const matched = inApps(["blue", "green"], nulls);
  assert.deepEqual(listed(terrane, "module.app[*].null_resource.*"), matched);
  const kept = listed(terraform).filter((address) => !matched.includes(address));
  assert.match(terrane("state rm module.app[*].null_resource.*").stdout, /removed 6 resource/);
  assert.deepEqual(listed(terraform), kept);
});
