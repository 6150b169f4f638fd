import { expect, test } from "vitest";
import { sandbox } from "./harness.ts";

const source = `variable "size" {
  type    = number
  default = 2
}
resource "terraform_data" "node" {
  count = var.size
  input = count.index
}
resource "terraform_data" "guarded" {
  triggers_replace = var.size > 5
  lifecycle { prevent_destroy = true }
}
output "sizes" { value = { nodes = var.size, fixed = 1 } }
`;

async function applied(files = { "main.tf": source }) {
  const folder = sandbox(files);
  await folder.run(["init"]);
  expect((await folder.run(["apply", "-auto-approve"])).status).toBe(0);
  const say = async (...args) => {
    const { status, stdout, stderr } = await folder.run(args);
    return { status, stdout, text: (stdout + stderr).replace(/\s+/g, " ").trim() };
  };
  return { ...folder, say };
}

test.each([
  [["terraform_data.node[0]"], "terraform_data.node[0] has no changes: the object is as the configuration wants it."],
  [["terraform_data.node"], "has no changes: all 2 of its instances"],
  [["terraform_data.node[*]"], "has no changes: all 2 of its instances"],
  [["output.sizes"], "output.sizes has no changes"],
  [["var.size"], "run: terrane impact var.size"],
  [["-target=terraform_data.guarded", "terraform_data.node"], "because -target leaves it out"],
  [["terraform_data.node", "-var=size=3"], "count of terraform_data.node changes: 2 -> 3 (main.tf:6)"],
  [["terraform_data.node", "-var=size=3"], "2 other instances do not change."],
  [["terraform_data.node[1]", "-replace=terraform_data.node[*]"], "terraform_data.node[1] is named by -replace"],
])("why %j", async (args, expected) => {
  const { status, text } = await (await applied()).say("why", ...args);
  expect([status, text]).toEqual([0, expect.stringContaining(expected)]);
});

test.each([
  ["why", "terraform_data.nodes", "Did you mean terraform_data.node?"],
  ["why", "terraform_data.node[7]", "Did you mean terraform_data.node[0]?"],
  ["why", "terraform_data.node.id", "Did you mean terraform_data.node?"],
  ["why", 'terraform_data.node["[*]"]', 'There is no terraform_data.node["[*]"] in'],
  ["why", "sizes", "Did you mean output.sizes?"],
  ["why", "terraform_data.node[a]", "stops being an address"],
  ["impact", "var.sise", "Did you mean var.size?"],
  ["impact", "module.none", "There is no module.none in the configuration."],
])("%s %s is an error", async (command, address, expected) => {
  const { status, stdout, text } = await (await applied()).say(command, address);
  expect([status, stdout, text]).toEqual([1, "", expect.stringContaining(expected)]);
});

test("a plan that fails is explained as far as it got, and its error is still an error", async () => {
  const { status, text } = await (await applied()).say("why", "terraform_data.guarded", "-var=size=6");
  expect(status).toBe(1);
  expect(text).toMatch(
    /triggers_replace changes, which forces replacement: false -> true.*var\.size.*Instance cannot be destroyed/,
  );
});

test("a key that is edited out of an output's object is an edit there", async () => {
  const { say, write } = await applied();
  write({ "main.tf": source.replace(", fixed = 1", "") });
  const { root_causes: roots } = JSON.parse((await say("why", "-json", "output.sizes")).stdout);
  expect(roots).toMatchObject([{ kind: "edit", subject: "the configuration", file: "main.tf", line: 13 }]);
});

test("a configuration in JSON is followed like any other", async () => {
  const { say } = await applied({
    "main.tf.json": JSON.stringify({
      variable: { a: { default: "one" }, b: { default: "two" } },
      locals: { parts: { name: "${var.a}-${var.b}" } },
      resource: { terraform_data: { x: { input: "${local.parts}" } } },
    }),
  });
  const { causes } = JSON.parse((await say("why", "-json", "-var=b=new", "terraform_data.x")).stdout);
  const steps = causes.flatMap(({ kind, subject }) => (kind === "change" || kind === "attribute" ? [] : subject));
  expect(steps).toEqual(["local.parts.name", "var.b"]);
});

test("what a terminal would obey is escaped", async () => {
  const { say } = await applied({
    "main.tf": 'variable "v" { default = "a" }\nresource "terraform_data" "x" { input = { (var.v) = var.v } }',
  });
  for (const flags of [[], ["-json"]]) {
    const { stdout } = await say("why", "terraform_data.x", "-var=v=\x1b[2J\u202e", ...flags);
    expect(stdout).toContain("[2J");
    expect([stdout.includes("\x1b"), stdout.includes("\u202e")]).toEqual([false, false]);
  }
});

test("no unmarked copy of a secret is shown: not a number, a key, or one in Base64", async () => {
  const { say } = await applied({
    "main.tf": `variable "n" { default = 1 }
      resource "terraform_data" "source" { input = sensitive({ pin = 481516, word = "open sesame" }) }
      locals { copy = terraform_data.source.output }
      resource "terraform_data" "x" {
        input = {
          pin    = var.n == 1 ? local.copy.pin : 0
          keyed  = { (local.copy.word) = var.n }
          packed = base64gzip("a\${local.copy.word}\${var.n}")
          plain  = var.n
        }
      }`,
  });
  for (const flags of [[], ["-json"]]) {
    const { text } = await say("why", "terraform_data.x", "-var=n=2", ...flags);
    for (const name of ["pin", "keyed", "packed", "plain"]) expect(text).toContain(`input.${name}`);
    expect(text).not.toMatch(/481516|sesame|H4sI/);
  }
});

test("a sensitive variable that changes in several keys is named once", async () => {
  const { say } = await applied({
    "main.tf": `variable "m" {\ntype = map(string)\nsensitive = true\ndefault = { a = "one" }\n}
      resource "terraform_data" "x" { input = var.m }`,
  });
  const { stdout } = await say("why", "terraform_data.x", '-var=m={b="two"}');
  expect(stdout.split("Root cause")[0].match(/var\.m/g)).toHaveLength(1);
});

test("why sees what an interrupted apply had finished, and stores none of it", async () => {
  const files = ["terraform.tfstate", ".terraform.tfstate.journal"];
  const { say, read, write } = await applied({
    "main.tf": `resource "terraform_data" "done" {}
      resource "terraform_data" "last" {
        depends_on = [terraform_data.done]
        provisioner "local-exec" { command = "mkdir crash && cp ${files.join(" ")} crash" }
      }`,
  });
  const left = Object.fromEntries(files.map((name) => [name, read(`crash/${name}`)]));
  write(left);
  const { text } = await say("why", "terraform_data.done");
  expect(text).toMatch(/terraform_data\.done has no changes.*Recovered from an interrupted apply/);
  expect(files.map(read)).toEqual(Object.values(left));
  await say("plan");
  expect(files.map(read)).toEqual([expect.stringContaining('"done"'), undefined]);
});

test("a file that has changed is named, unless its name is made from other values", async () => {
  const { say, write } = await applied({
    "main.tf": `variable "name" { default = "b.txt" }
      resource "terraform_data" "x" { input = { a = file("\${path.module}/a.txt"), b = file(var.name) } }`,
    "a.txt": "one",
    "b.txt": "one",
  });
  write({ "a.txt": "two", "b.txt": "two" });
  const { root_causes: roots } = JSON.parse((await say("why", "-json", "terraform_data.x")).stdout);
  const files = roots.filter(({ kind }) => kind === "file");
  expect(files.map(({ subject }) => subject)).toEqual(['file("./a.txt")', "file()"]);
});
