import { parseNamedInstance, parseTarget } from "@terrane/addrs";
import { expect, test } from "vitest";
import { loadConfig, ReferenceGraph, snapshotFiles } from "../index.ts";

async function dependants(texts, address) {
  const files = snapshotFiles(new Map(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)])));
  const diagnostics = [];
  const graph = new ReferenceGraph(await loadConfig({ files }, diagnostics));
  expect(diagnostics).toEqual([]);
  return graph
    .dependantsOf(parseNamedInstance(address, []) ?? parseTarget(address, []))
    .map(({ address, through }) => `${address}: ${through.map(({ argument }) => argument)}`.replace(/: $/, ""));
}

test("every kind of argument makes a dependant", async () => {
  const source = `variable "v" {}
variable "other" {
  validation {
    condition     = var.other != var.v
    error_message = "Same."
  }
}
provider "x" { region = var.v }
resource "x_a" "managed" {}
resource "y_a" "counted" { count = var.v }
resource "y_a" "nested" {
  dynamic "rule" {
    for_each = []
    content { port = "\${rule.value}\${var.v}" }
  }
  provisioner "local-exec" { command = var.v }
}
resource "y_a" "imported" {}
import {
  to = y_a.imported
  id = var.v
}
resource "y_a" "ordered" {
  depends_on = [y_a.nested]
  lifecycle { replace_triggered_by = [y_a.counted] }
}
resource "y_a" "apart" { name = var.other }
check "c" {
  assert {
    condition     = var.v
    error_message = "No."
  }
}`;
  expect(await dependants({ "main.tf": source }, "var.v")).toEqual([
    "check.c: assert",
    "provider.x: region",
    "var.other (validation): validation",
    "y_a.counted: count",
    "y_a.imported: import",
    "y_a.nested: rule.port,provisioner.command",
    "x_a.managed: provider",
    "y_a.ordered: replace_triggered_by,depends_on",
  ]);
});

const modules = {
  "main.tf": `variable "keys" {}
variable "in" {}
module "m" {
  source   = "./m"
  for_each = var.keys
  in       = var.in
}
locals {
  literal  = module.m["a"].used
  computed = [for key in [] : module.m[key].used]
  splat    = module.m[*].used
  unused   = [for key in [] : module.m[key].unused]
  whole    = module.m
}
resource "y_a" "after" { depends_on = [module.m] }`,
  "m/main.tf": `variable "in" {}
resource "y_a" "inner" {}
output "used" { value = var.in }
output "unused" { value = 1 }`,
};

test("a module passes a value on only through the outputs that use it", async () => {
  expect(await dependants(modules, "var.in")).toEqual([
    "module.m.var.in",
    "module.m.output.used",
    "local.computed",
    "local.literal",
    "local.splat",
    "local.whole",
    "y_a.after: depends_on",
  ]);
});

test("depends_on reaches inside a module, and so does its for_each", async () => {
  expect(await dependants(modules, "module.m.y_a.inner")).toEqual(["y_a.after: depends_on"]);
  expect(await dependants(modules, "var.keys")).toContain("module.m.y_a.inner: module");
  expect((await dependants(modules, "module.m")).join()).not.toContain("module.m.");
});

test("a key rules out the references that have another", async () => {
  expect(await dependants(modules, 'module.m["b"].output.used')).not.toContain("local.literal");
  const source = 'resource "y_a" "r" { count = 2 }\nlocals {\nfirst = y_a.r[0]\nsecond = y_a.r[1]\nall = y_a.r\n}';
  expect(await dependants({ "main.tf": source }, "y_a.r[1]")).toEqual(["local.all", "local.second"]);
});

test("JSON is read, and an override replaces what it overrides", async () => {
  const files = {
    "main.tf.json":
      '{"variable": {"a": {}, "b": {}}, "resource": {"y_a": {"r": {"name": "${var.a}", "tags": {"x": "${var.b}"}}}}}',
    "override.tf": 'resource "y_a" "r" { name = "fixed" }',
  };
  expect([await dependants(files, "var.a"), await dependants(files, "var.b")]).toEqual([[], ["y_a.r: tags"]]);
});
