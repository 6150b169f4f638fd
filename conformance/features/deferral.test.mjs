import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { project } from "./harness.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const rounds = ({ stdout }) => 1 + (stdout.match(/^Round \d+:/gm)?.length ?? 0);

const chain = `
resource "random_pet" "name" { count = 2 }
locals { names = toset(random_pet.name[*].id) }
module "site" {
  source   = "./site"
  for_each = local.names
  name     = each.key
}
output "pages" { value = length(flatten(values(module.site)[*].pages)) }`;

const site = `
variable "name" {}
resource "random_integer" "pages" {
  min = 2
  max = 2
}
resource "local_file" "page" {
  count    = random_integer.pages.result
  filename = "out/\${var.name}-\${count.index}"
  content  = var.name
}
output "pages" { value = local_file.page[*].filename }`;

function initialised(t, files = { "main.tf": chain, "site/main.tf": site }) {
  const p = project(t, files);
  p.terrane("init");
  return p;
}

test("an unknown for_each is an error that names its source and the way out", (t) => {
  const { stderr } = initialised(t).terrane("plan", { status: 1 });
  assert.match(
    stderr,
    /Invalid for_each argument.*random_pet\.name\[0\]\.id.*local\.names \(main\.tf:3\).*-allow-deferral/s,
  );
});

test("a saved plan lists what it defers, and applies the rest", (t) => {
  const p = initialised(t);
  const { stdout } = p.terrane("plan -allow-deferral -out=plan -detailed-exitcode", { status: 2 });
  assert.match(
    stdout,
    /Plan: 2 to add.*# module\.site\[\*\]\.local_file\.page\[\*\] was deferred\n.*random_pet\.name\[0\]\.id/s,
  );
  const json = JSON.parse(p.terrane("show -json plan").stdout);
  assert.deepEqual([json.complete, json.applyable, json.deferred_outputs], [false, true, ["pages"]]);
  assert.deepEqual(
    json.deferred_changes.map(({ reason, resource_change: { address } }) => [address, reason]),
    [
      ["module.site[*].local_file.page[*]", "instance_count_unknown"],
      ["module.site[*].random_integer.pages", "instance_count_unknown"],
    ],
  );
  assert.match(p.terrane("show plan").stdout, /Deferred: 2 to plan later/);
  assert.match(p.terrane("apply -converge plan", { status: 1 }).stderr, /cannot be given a saved one/);
  assert.match(p.terrane("apply plan").stdout, /Some changes are still to be made.*2 added/s);
});

test("-converge builds it all, Terraform then finds no changes, and it can be replaced and destroyed", (t) => {
  const p = initialised(t);
  const applied = p.terrane("apply -converge -auto-approve");
  assert.equal(rounds(applied), 3);
  assert.match(applied.stdout, /Resources: 8 added, 0 changed, 0 destroyed.*pages = 4/s);
  p.terraform("plan -detailed-exitcode");
  assert.equal(rounds(p.terrane("apply -converge -input=false")), 1);

  const replaced = p.terrane("apply -converge -auto-approve -replace=random_pet.name[0]");
  assert.match(replaced.stdout, /Resources: 4 added, 0 changed, 4 destroyed/);
  p.terraform("plan -detailed-exitcode");
  assert.match(p.terrane("destroy -converge -auto-approve").stdout, /8 destroyed/);
});

test("each round is approved by itself, and a refusal keeps what was done", (t) => {
  const p = initialised(t);
  const { stdout, stderr } = p.terrane("apply -converge", { input: "yes\nno\n", status: 1 });
  assert.equal(stdout.match(/Do you want to perform these actions/g).length, 2);
  assert.match(stderr, /Apply cancelled.*this round changed nothing/s);
  assert.equal(p.terraform("state list").stdout, "random_pet.name[0]\nrandom_pet.name[1]\n");
});

test("all rounds run under one lock", (t) => {
  const record = 'provisioner "local-exec" { command = "cat .terraform.tfstate.lock.info >> locks; echo >> locks" }';
  const p = initialised(t, {
    "main.tf": `resource "null_resource" "a" {\n${record}\n}\nresource "null_resource" "b" {\nfor_each = toset([null_resource.a.id])\n${record}\n}`,
  });
  const events = p.terrane("apply -converge -auto-approve -json").stdout.trim().split("\n").map(JSON.parse);
  const ids = p.read("locks").match(/"ID": ?"[^"]+"/g);
  assert.deepEqual(ids, [ids[0], ids[0]]);
  const types = events.map(({ type }) => type).filter((type) => /^(deferred_change|converge_round)$/.test(type));
  assert.deepEqual(types, ["deferred_change", "converge_round"]);
});

for (const [name, source, added] of [
  ["has nothing to apply", 'resource "null_resource" "a" { for_each = toset([timestamp()]) }', 0],
  [
    "defers the same again",
    'resource "random_pet" "a" { keepers = { at = uuid() } }\nresource "null_resource" "b" { for_each = toset([random_pet.a.id]) }',
    1,
  ],
]) {
  test(`a round that ${name} stops with an error`, (t) => {
    const { stdout, stderr } = initialised(t, { "main.tf": source }).terrane("apply -converge -auto-approve", {
      status: 1,
    });
    assert.match(stderr, /Deferred changes do not converge.*null_resource\.\w\[\*\], waiting for/s);
    assert.equal(stdout.match(/Creation complete/g)?.length ?? 0, added);
  });
}

test("a replacement that one round triggers is made by the next", (t) => {
  const p = initialised(t, {
    "main.tf": `resource "random_pet" "a" {}
      resource "null_resource" "b" {
        count = random_pet.a.id == "" ? 0 : length(split("-", random_pet.a.id))
        lifecycle { replace_triggered_by = [random_pet.a] }
      }`,
  });
  p.terrane("apply -converge -auto-approve");
  const { stdout } = p.terrane("apply -converge -auto-approve -replace=random_pet.a -target=null_resource.b");
  assert.match(stdout, /3 added, 0 changed, 3 destroyed/);
  // To follow the first round's advice now would replace them again.
  assert.doesNotMatch(stdout, /replacements are deferred/);
  assert.equal(stdout.match(/Resource targeting is in effect/g).length, 1);
});

test("an output that is all that is deferred is shown, and gets a round", (t) => {
  const p = initialised(t, {
    "main.tf": `resource "random_pet" "a" {}
      ephemeral "random_password" "p" {
        for_each = toset([random_pet.a.id])
        length   = 8
      }
      output "late" {
        value      = 1
        depends_on = [ephemeral.random_password.p]
      }`,
  });
  assert.match(p.terrane("plan -allow-deferral").stdout, /Deferred: only outputs.*then:\s+late/s);
  assert.match(p.terrane("plan -allow-deferral -summary").stdout, /deferred output\.late/);
  assert.match(p.terrane("apply -converge -auto-approve").stdout, /Round 2.*late = 1/s);
  p.terraform("plan -detailed-exitcode");
});

test("an import waits for its id", (t) => {
  const p = initialised(t, {
    "main.tf": `resource "random_uuid" "source" {}
      resource "random_uuid" "copy" { for_each = toset(["a"]) }
      import {
        for_each = toset([random_uuid.source.result])
        to       = random_uuid.copy["a"]
        id       = each.key
      }
      output "same" { value = random_uuid.copy["a"].result == random_uuid.source.result }`,
  });
  assert.match(p.terrane("apply -converge -auto-approve").stdout, /1 imported, 1 added.*same = true/s);
  p.terraform("plan -detailed-exitcode");
});

test("a provider waits for the attribute that configures it", (t) => {
  const p = initialised(t, {
    "main.tf": `resource "random_pet" "proxy" {}
      provider "tls" {
        proxy { url = "http://127.0.0.1:9/\${random_pet.proxy.id}" }
      }
      resource "tls_private_key" "key" { algorithm = "ED25519" }`,
  });
  assert.match(
    p.terrane("plan -allow-deferral").stdout,
    /tls_private_key\.key was deferred\n.*provider's configuration.*random_pet\.proxy\.id/,
  );
  assert.equal(rounds(p.terrane("apply -converge -auto-approve")), 2);
  p.terraform("plan -detailed-exitcode");
});

test("a provider that fails on an unknown setting has it traced", (t) => {
  const p = initialised(t, {
    "main.tf": `terraform {
        required_providers { restapi = { source = "hashicorp/restapi" } }
      }
      resource "random_pet" "host" {}
      locals { uri = "http://127.0.0.1:9/\${random_pet.host.id}" }
      provider "restapi" { uri = local.uri }
      data "restapi_object" "a" {
        path         = "/a"
        search_key   = "k"
        search_value = "v"
      }`,
  });
  assert.match(
    p.terrane("plan", { status: 1 }).stderr,
    /random_pet\.host\.id.*local\.uri \(main\.tf:5\).*-allow-deferral/s,
  );
  assert.match(p.terrane("plan -allow-deferral").stdout, /data\.restapi_object\.a was deferred/);
});

test("a provider is told that it may defer only with -allow-deferral", (t) => {
  const p = project(t, { "main.tf": 'resource "scripted_thing" "a" {\n name = "a"\n faults = "defer"\n}' });
  execFileSync(here("../provider/install"), { cwd: p.dir });
  p.terrane("init -plugin-dir=plugins");
  assert.match(p.terrane("plan").stdout, /Plan: 1 to add/);
  assert.match(p.terrane("plan -allow-deferral").stdout, /scripted_thing\.a was deferred/);
});

test("examples/converge is built by one command", (t) => {
  const p = project(t, { "main.tf": readFileSync(here("../../examples/converge/main.tf")) });
  const applied = p.terrane("apply -converge -auto-approve");
  assert.equal(rounds(applied), 4);
  assert.match(applied.stdout, /8 added/);
  p.terraform("plan -detailed-exitcode");
});
