// Pasting what -suggest-moves prints must leave Terrane and Terraform with nothing to destroy or create.
import assert from "node:assert/strict";
import { test } from "node:test";
import { project } from "./harness.mjs";

const blockPattern = /^moved \{\n {2}from = (.*)\n {2}to {3}= (.*)\n\}\n/gm;

/** Applies one configuration, plans another, pastes the blocks, and checks them and what is then left to do. */
function refactor(t, before, after, expected, left = "0 to add, 0 to change, 0 to destroy") {
  const asFiles = (source) => (typeof source === "string" ? { "main.tf": source } : source);
  const work = project(t, asFiles(before));
  work.terraform("init");
  work.terrane("apply -auto-approve");
  work.write(asFiles(after));
  work.terrane("get");
  const state = work.read("terraform.tfstate");
  const { stdout } = work.terrane("plan -suggest-moves");
  const blocks = [...stdout.matchAll(blockPattern)];
  assert.deepEqual(
    blocks.map(([, from, to]) => `${from} > ${to}`),
    expected,
  );
  assert.equal(work.read("terraform.tfstate"), state);
  work.write({ "moved.tf": blocks.map(([text]) => text).join("\n") });
  for (const program of [work.terrane, work.terraform])
    assert.match(program("plan").stdout, new RegExp(`Plan: ${left}`));
  return { ...work, stdout };
}

const file = (name, path, content, more = "") =>
  `resource "local_file" "${name}" {\n  filename = ${path}\n  content = ${content}\n  ${more}\n}\n`;
const call = (name, more) => `module "${name}" {\n  source = "./site"\n  ${more}\n}\n`;
const site = {
  "site/main.tf": `variable "name" {}
resource "random_id" "one" { byte_length = 4 }
resource "null_resource" "twins" { count = 2 }
resource "null_resource" "name" { triggers = { name = var.name } }
${file("page", '"${var.name}.txt"', "random_id.one.hex")}`,
};

test("renamed resources are found through what refers to them, even past one that kept its name", (t) => {
  const chain = (pet, last) => `
resource "random_pet" "${pet}" { count = 3 }
resource "random_string" "kept" {
  length  = 8
  keepers = { pets = join("+", random_pet.${pet}[*].id) }
}
data "cloudinit_config" "read" {
  part { content = random_string.kept.id }
}
${file(last, '"out.txt"', "sha1(data.cloudinit_config.read.rendered)")}`;
  refactor(t, chain("old", "a"), chain("new", "b"), ["local_file.a > local_file.b", "random_pet.old > random_pet.new"]);
});

test("count becomes for_each and a key changes, while an object that differs is left alone", (t) => {
  refactor(
    t,
    file("f", '["a", "b", "c"][count.index]', '"x"', "count = 3") +
      file("g", "each.value", '"x"', 'for_each = { old = "d", same = "e" }'),
    file("f", "each.key", '"x"', 'for_each = toset(["b", "a", "z"])') +
      file("g", "each.value", '"x"', 'for_each = { "new $${key}" = "d", same = "e" }'),
    [
      'local_file.f[0] > local_file.f["a"]',
      'local_file.f[1] > local_file.f["b"]',
      'local_file.g["old"] > local_file.g["new $${key}"]',
    ],
    "1 to add, 0 to change, 1 to destroy",
  );
});

test("a module that moves whole takes one block, with objects in it that are alike", (t) => {
  const keyed = 'for_each = toset(["p", "q"])\n  name = each.key';
  refactor(
    t,
    { ...site, "main.tf": call("a", keyed) + call("c", 'count = 2\n  name = "n${count.index}"') },
    call("b", keyed) + call("c", 'for_each = toset(["n0", "n1"])\n  name = each.key'),
    ["module.a > module.b", 'module.c[0] > module.c["n0"]', 'module.c[1] > module.c["n1"]'],
  );
});

test("resources move into a module and out of one", (t) => {
  const [inner, outer] = [file("f", '"f"', '"f"'), 'resource "time_static" "t" {}\n'];
  refactor(
    t,
    { "site/main.tf": inner, "main.tf": call("m", "") + outer },
    { "site/main.tf": outer, "main.tf": call("m", "") + inner },
    ["time_static.t > module.m.time_static.t", "module.m.local_file.f > local_file.f"],
  );
});

test("the move that dropping count implies is written out, once another block names the resource", (t) => {
  refactor(t, file("f", '"f${count.index}"', '"x"', "count = 2"), file("f", '"f0"', '"x"') + file("g", '"f1"', '"x"'), [
    "local_file.f[0] > local_file.f",
    "local_file.f[1] > local_file.g",
  ]);
});

test("nothing is suggested where the match is ambiguous, nor for what refers to such an object", (t) => {
  const pets = (...names) => names.map((name) => `resource "random_pet" "${name}" {}\n`).join("");
  const ids = (...names) => names.map((name) => `resource "random_id" "${name}" { byte_length = 4 }\n`).join("");
  const { stdout } = refactor(
    t,
    pets("a", "b") + ids("one") + file("f", '"f"', "random_id.one.hex"),
    pets("c") + ids("two", "three") + file("g", '"f"', "random_id.two.hex"),
    [],
    "4 to add, 0 to change, 4 to destroy",
  );
  assert.match(stdout, /No moves to suggest/);
});

test("sensitive values decide a match without being printed, and with -json the moves are an event", (t) => {
  const secret = (name, text) => `resource "local_sensitive_file" "${name}" {
  filename = "secret"
  content  = "hush-${text}"
}\n`;
  const { terrane, stdout, write } = refactor(
    t,
    secret("a", "one"),
    secret("b", "other") + secret("c", "one"),
    ["local_sensitive_file.a > local_sensitive_file.c"],
    "1 to add, 0 to change, 0 to destroy",
  );
  write({ "moved.tf": "" });
  const stream = terrane("plan -suggest-moves -json").stdout;
  assert.doesNotMatch(stdout + stream, /hush/);
  const events = stream.trim().split("\n").map(JSON.parse);
  const { moves, config } = events.find(({ type }) => type === "suggested_moves");
  assert.deepEqual(moves, [{ from: "local_sensitive_file.a", to: "local_sensitive_file.c" }]);
  assert.ok(stdout.includes(config));
});
