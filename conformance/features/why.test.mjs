import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { project } from "./harness.mjs";

function applied(t, files, ...flags) {
  const folder = project(t, files);
  folder.terrane("init");
  folder.terrane(["apply", "-auto-approve", ...flags]);
  const json = (...args) => JSON.parse(folder.terrane(["why", "-json", ...args]).stdout);
  const place = ({ file, line }) => (file ? ` ${file}:${line}` : "");
  const roots = (...args) => json(...args).root_causes.map((each) => `${each.kind} ${each.subject}${place(each)}`);
  return { ...folder, json, roots, why: (...args) => folder.terrane(["why", ...args]).stdout };
}

const site = {
  "main.tf": `variable "env" { default = "dev" }
variable "owner" { default = "ops" }
locals {
  prefix = "\${var.env}-\${var.owner}"
}
resource "random_pet" "name" {
  prefix = local.prefix
}
module "page" {
  source   = "./page"
  for_each = toset(["a", "b"])
  name     = "\${random_pet.name.id}-\${each.key}"
}
resource "null_resource" "publish" {
  triggers = {
    owner = var.owner
    path  = module.page["b"].path
  }
}
output "published" { value = null_resource.publish.id }
`,
  "page/main.tf": `variable "name" {}
resource "local_file" "html" {
  filename = "out/\${var.name}.html"
  content  = "hello"
}
output "path" { value = local_file.html.filename }
output "digest" { value = local_file.html.id }
`,
};

/** Every file below a folder, with its content and the time of its last change. */
function snapshot(dir) {
  const files = fs.readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => {
    const { size, mtimeMs } = fs.statSync(join(parentPath, name));
    return [join(parentPath, name), size, mtimeMs];
  });
}

test("why follows a replacement through modules and locals to a variable, and changes nothing", (t) => {
  const { why, dir } = applied(t, site);
  const before = snapshot(dir);
  const text = why("null_resource.publish", "-var", "env=prod").replace(/dev-ops-\w+-\w+/g, "PET");
  assert.equal(
    text,
    `null_resource.publish must be replaced (main.tf:14)
  - triggers["path"] changes, which forces replacement: "out/PET-b.html" -> (known after apply) (main.tf:17)
    because module.page["b"].output.path changes (page/main.tf:6)
    because module.page["b"].local_file.html.filename changes, which forces replacement: "out/PET-b.html" -> (known after apply) (page/main.tf:3)
    because module.page["b"].var.name changes (main.tf:12)
    because random_pet.name.id is computed anew: "PET" -> (known after apply) (main.tf:6)
    because random_pet.name must be replaced (main.tf:6)
    because random_pet.name.prefix changes, which forces replacement: "dev-ops" -> "prod-ops" (main.tf:7)
    because local.prefix changes: "dev-ops" -> "prod-ops" (main.tf:4)
    because var.env is set by -var: "dev" -> "prod" (main.tf:1)
  Left to the provider: id

Root cause:
  - var.env is set by -var: "dev" -> "prod" (main.tf:1)
    Either it has a new value or an expression that leads to it was edited: the state cannot tell which.
`,
  );
  assert.deepEqual(snapshot(dir), before);
});

test("why names the source of a variable, and needs nothing but a saved plan", (t) => {
  const { terrane, write, json, dir } = applied(t, site);
  const fromEnvironment = terrane("why random_pet.name", { env: { TF_VAR_env: "qa" } }).stdout;
  assert.match(fromEnvironment, /var\.env is set by TF_VAR_env: "dev" -> "qa"/);
  write({ "terraform.tfvars": '\nenv = "prod"\n' });
  const fresh = json("output.published");
  assert.equal(fresh.format_version, "1.0");
  assert.deepEqual(
    fresh.root_causes.map(({ subject, file, line, before, after }) => [subject, file, line, before, after]),
    [["var.env", "terraform.tfvars", 2, "dev", "prod"]],
  );

  terrane("plan -out=saved");
  const elsewhere = project(t, { saved: fs.readFileSync(join(dir, "saved")) });
  const saved = JSON.parse(elsewhere.terrane("why -plan=saved -json output.published").stdout);
  const steps = ({ causes }) => causes.map(({ subject, because }) => [subject, because]);
  assert.deepEqual(steps(saved), steps(fresh));
  assert.deepEqual(fs.readdirSync(elsewhere.dir), ["saved"]);
  assert.match(
    terrane("why -plan=saved -destroy output.published", { status: 1 }).stderr,
    /-destroy cannot be used with -plan/,
  );
});

test("why tells an edit, a taint, -replace and drift apart", (t) => {
  const { terrane, roots, json, write, dir } = applied(t, site);
  assert.deepEqual(roots("output.published", "-replace=random_pet.name"), ["request random_pet.name"]);
  terrane("taint random_pet.name");
  assert.deepEqual(roots("null_resource.publish"), ["taint random_pet.name"]);
  terrane("untaint random_pet.name");

  fs.rmSync(join(dir, "out", fs.readdirSync(join(dir, "out")).sort()[0]));
  assert.deepEqual(roots("module.page"), ['drift module.page["a"].local_file.html']);
  assert.deepEqual(roots("-refresh-only", "module.page"), ['drift module.page["a"].local_file.html']);

  write({ "page/main.tf": site["page/main.tf"].replace("hello", "goodbye") });
  const { changes, root_causes: causes } = json('module.page["b"].local_file.html');
  const given = changes[0].attributes.filter(({ computed }) => !computed);
  assert.deepEqual(changes[0].actions, ["delete", "create"]);
  assert.deepEqual(
    given.map(({ name, forces_replacement: forces, before, after }) => [name, forces, before, after]),
    [["content", true, "hello", "goodbye"]],
  );
  assert.deepEqual(
    causes.map(({ kind, file, line }) => [kind, file, line]),
    [["edit", "page/main.tf", 4]],
  );
});

test("why follows dynamic blocks, sets of blocks, data sources and files", (t) => {
  const { why, roots, write } = applied(t, {
    "main.tf": `variable "files" { type = map(string) }
variable "banner" { default = "welcome" }
data "cloudinit_config" "boot" {
  part { content = var.banner }
  dynamic "part" {
    for_each = var.files
    content {
      content = part.value
    }
  }
}
resource "archive_file" "zip" {
  type        = "zip"
  output_path = "out.zip"
  source {
    filename = "banner"
    content  = var.banner
  }
  dynamic "source" {
    for_each = var.files
    content {
      filename = source.key
      content  = source.value
    }
  }
}
data "local_file" "note" { filename = "note.txt" }
resource "terraform_data" "boot" { input = data.cloudinit_config.boot.rendered }
resource "terraform_data" "note" { input = data.local_file.note.content }
resource "terraform_data" "page" { input = templatefile("page.tpl", { banner = var.banner, a = var.files.a }) }
`,
    "terraform.tfvars": 'files = { a = "first", b = "second" }',
    "note.txt": "one",
    "page.tpl": "<h1>${banner}</h1>${a}",
  });
  const other = '-var=files={ a = "first", b = "other" }';
  const text = why("terraform_data.boot", other);
  assert.match(
    text,
    /boot\.part\[2\]\.content changes: "second" -> "other" \(main\.tf:8\)\n.*dynamic "part" .*\(main\.tf:6\)\n.*var\.files\.b /,
  );
  assert.doesNotMatch(text, /banner/);
  assert.deepEqual(roots("archive_file.zip", other), ["variable var.files.b main.tf:1"]);
  assert.deepEqual(roots("archive_file.zip", "-var=banner=hi"), ["variable var.banner main.tf:2"]);
  assert.deepEqual(roots("terraform_data.page", "-var=banner=hi"), [
    "variable var.banner main.tf:2",
    'file templatefile("page.tpl") main.tf:30',
  ]);
  write({ "note.txt": "two", "page.tpl": "<h2>${banner}</h2>${a}" });
  assert.deepEqual(roots("terraform_data.note"), ["data data.local_file.note main.tf:27"]);
  assert.deepEqual(roots("terraform_data.page"), ['file templatefile("page.tpl") main.tf:30']);
});

test("why explains moves, imports, removals, triggers and deferrals", (t) => {
  const pets = (keys) => `resource "random_pet" "each" { for_each = toset(${keys}) }\n`;
  const follower = `resource "null_resource" "follower" {
  lifecycle { replace_triggered_by = [random_pet.each["a"]] }
}\n`;
  const { roots, write } = applied(t, {
    "main.tf": `${pets('["a", "b"]')}${follower}resource "null_resource" "old" {}\nresource "null_resource" "gone" {}`,
  });
  write({
    "main.tf": `${pets('["a"]')}${follower}resource "null_resource" "new" {}
moved {
  from = null_resource.old
  to   = null_resource.new
}
import {
  to = random_integer.port
  id = "5,1,9"
}
resource "random_integer" "port" {
  min = 1
  max = 9
}`,
  });
  assert.deepEqual(roots('random_pet.each["b"]'), ["edit the configuration main.tf:1"]);
  assert.deepEqual(roots("null_resource.gone"), ["removed null_resource.gone"]);
  assert.deepEqual(roots("null_resource.old"), ["move null_resource.new main.tf:6"]);
  assert.deepEqual(roots("random_integer.port"), ["import random_integer.port main.tf:10"]);
  const replace = '-replace=random_pet.each["a"]';
  assert.deepEqual(roots("null_resource.follower", replace), ['request random_pet.each["a"]']);
  write({ "late.tf": 'resource "null_resource" "late" { for_each = toset([random_pet.each["a"].id]) }' });
  assert.deepEqual(roots("null_resource.late", replace, "-allow-deferral"), ['request random_pet.each["a"]']);
});

test("why shows no sensitive or ephemeral value", (t) => {
  const files = {
    "main.tf": `variable "password" { sensitive = true }
variable "plain" {}
variable "token" { ephemeral = true }
locals { url = "db://\${var.password}@host" }
resource "terraform_data" "copy" { input = local.url }
resource "terraform_data" "second" { input = terraform_data.copy.output }
resource "local_sensitive_file" "key" {
  filename = "key"
  content  = var.plain
}
output "url" {
  value     = local.url
  sensitive = true
}`,
  };
  const values = (n) => ["password", "plain", "token"].map((name) => `-var=${name}=hush-${name}-${n}`);
  const { why, terrane } = applied(t, files, ...values(1));
  terrane(["plan", "-out=saved", ...values(2)]);
  for (const [address, variable] of [
    ["terraform_data.second", "var.password"],
    ["local_sensitive_file.key", "var.plain"],
    ["output.url", "var.password"],
  ]) {
    for (const flags of [values(2), ["-json", "-plan=saved"]]) {
      const text = why(address, ...flags);
      assert.ok(text.includes(variable), text);
      assert.doesNotMatch(text, /hush/);
    }
  }
});

test("impact lists what depends on a variable, across modules", (t) => {
  const { terrane } = project(t, site);
  terrane("init");
  const { format_version: version, dependents } = JSON.parse(terrane("impact var.env -json").stdout);
  assert.equal(version, "1.0");
  assert.deepEqual(
    dependents.map(({ address, distance }) => `${distance} ${address}`),
    [
      "1 local.prefix",
      "2 random_pet.name",
      "3 module.page.var.name",
      "4 module.page.local_file.html",
      "5 module.page.output.digest",
      "5 module.page.output.path",
      "6 null_resource.publish",
      "7 output.published",
    ],
  );
  assert.match(terrane("impact module.page.output.digest").stdout, /^Nothing in this configuration depends on/);
  assert.match(
    terrane("impact module.page.path").stdout,
    /null_resource\.publish uses module\.page\.output\.path in triggers \(main\.tf:17\)/,
  );
});
