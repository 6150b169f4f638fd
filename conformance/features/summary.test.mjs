import assert from "node:assert/strict";
import { test } from "node:test";
import { project } from "./harness.mjs";

const before = `
resource "null_resource" "kept" {}
resource "null_resource" "gone" {}
resource "null_resource" "old" {}
resource "null_resource" "released" {}
resource "random_password" "key" { length = 8 }
resource "terraform_data" "note" { input = sensitive("hush-1") }`;

const after = `
resource "null_resource" "kept" {}
resource "null_resource" "new" {}
moved {
  from = null_resource.old
  to   = null_resource.new
}
removed {
  from = null_resource.released
  lifecycle { destroy = false }
}
resource "random_password" "key" { length = 9 }
resource "terraform_data" "note" { input = sensitive("hush-2") }
resource "random_pet" "name" {}
data "local_file" "later" { filename = random_pet.name.id == "" ? "" : "main.tf" }
resource "random_integer" "found" {
  min = 1
  max = 9
}
import {
  to = random_integer.found
  id = "5,1,9"
}
output "name" { value = random_pet.name.id }`;

const summary = `
 <= read    data.local_file.later
  - destroy null_resource.gone
    move    null_resource.new (from null_resource.old)
  . forget  null_resource.released
    import  random_integer.found
-/+ replace random_password.key (forced by length)
  + create  random_pet.name
  ~ update  terraform_data.note (input, output)
  + create  output.name

Plan: 1 to import, 2 to add, 1 to change, 2 to destroy.
`;

test("-summary prints one line for each change, and Terraform's totals", (t) => {
  const { terrane, terraform, write } = project(t, { "main.tf": before });
  terrane("init");
  terrane("apply -auto-approve");
  assert.match(terrane("plan -summary").stdout, /^\nNo changes/);
  write({ "main.tf": after });
  terrane("init");
  const { stdout } = terrane("plan -summary -out=saved -detailed-exitcode", { status: 2 });
  assert.equal(stdout.slice(0, summary.length), summary);
  assert.doesNotMatch(stdout, /hush|kept/);
  assert.ok(terraform("plan").stdout.includes(summary.split("\n").at(-2)));
  assert.ok(terrane("apply -summary saved").stdout.startsWith(summary));
});

test("a deferred change has a line too", (t) => {
  const { terrane } = project(t, {
    "main.tf": `resource "random_pet" "name" {}
resource "null_resource" "each" { for_each = toset([random_pet.name.id]) }`,
  });
  terrane("init");
  assert.match(
    terrane("plan -summary -allow-deferral").stdout,
    /deferred null_resource\.each\[\*\] \(waits for random_pet\.name\.id\)/,
  );
});
