import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { events, type Sandbox, sandbox } from "./harness.ts";

const main = `
variable "word" { default = "hello" }
resource "terraform_data" "a" { input = var.word }
output "word" { value = terraform_data.a.output }
`;
const apply = ["apply", "-auto-approve"];

function stored(box: Sandbox): string[] {
  const { resources } = JSON.parse(box.read("terraform.tfstate") ?? '{"resources":[]}');
  return resources.map(({ name }: { name: string }) => name);
}

test("a resource is planned, created, left alone, changed and destroyed", async () => {
  const box = sandbox({ "main.tf": main });
  expect(await box.run(["plan", "-detailed-exitcode"])).toMatchObject({ status: 2 });
  expect(box.read("terraform.tfstate")).toBeUndefined();
  const created = await box.run(apply);
  expect(created.stdout).toMatch(/terraform_data.a: Creating...\nterraform_data.a: Creation complete after \d+s \[id=/);
  expect(created.stdout).toContain(
    'Apply complete! Resources: 1 added, 0 changed, 0 destroyed.\n\nOutputs:\n\nword = "hello"\n',
  );
  expect(await box.run(["plan", "-detailed-exitcode"])).toMatchObject({ status: 0 });
  expect((await box.run([...apply, "-var=word=bye"])).stdout).toContain("0 added, 1 changed, 0 destroyed");
  expect((await box.run(["destroy", "-auto-approve"])).stdout).toContain("Destroy complete! Resources: 1 destroyed.");
  expect(stored(box)).toEqual([]);
});

test("an empty folder can be destroyed, but not planned or applied", async () => {
  const box = sandbox({ "main.tf": main });
  await box.run(apply);
  rmSync(join(box.dir, "main.tf"));
  expect((await box.run(apply)).stderr).toContain("No configuration files");
  expect(stored(box)).toEqual(["a"]);
  expect((await box.run(["destroy", "-auto-approve"])).stdout).toContain("1 destroyed");
});

test.each([
  ["a syntax error", { "bad.tf": 'resource "a" {' }, "bad.tf line 1"],
  ["an unknown argument", { "bad.tf": 'resource "terraform_data" "b" { inptu = 1 }' }, 'Did you mean "input"?'],
  ["a missing provider", { "bad.tf": 'resource "null_resource" "b" {}' }, "terrane init"],
  ["a corrupt state", { "terraform.tfstate": '{"version": 4, "resour' }, "terraform.tfstate"],
])("%s is explained, and changes nothing", async (_, files, explanation) => {
  const box = sandbox({ "main.tf": main, ...files });
  const before = box.read("terraform.tfstate");
  expect(await box.run(apply)).toMatchObject({ status: 1, stderr: expect.stringContaining(explanation) });
  expect(box.read("terraform.tfstate")).toBe(before);
});

describe("approval", () => {
  test.each(["y\n", "YES\n", ""])("the answer %j changes nothing", async (stdin) => {
    const box = sandbox({ "main.tf": main });
    expect(await box.run(["apply"], { stdin })).toMatchObject({ status: 1 });
    expect(stored(box)).toEqual([]);
  });

  test("missing variables are asked for by name, and then approval", async () => {
    const box = sandbox({
      "main.tf":
        'variable "b" { type = list(number) }\nvariable "a" {}\noutput "both" { value = "${var.a}${var.b[0]}" }',
    });
    const { stdout } = await box.run(["apply"], { stdin: "x\n[7]\nyes\n" });
    expect(stdout).toMatch(/var\.a.*var\.b.*Do you want to perform these actions\?.*both = "x7"/s);
  });

  test.each([
    [["-input=false"], {}],
    [["-json"], {}],
    [[], { TF_INPUT: "0" }],
  ])("with %j and %j nothing is asked", async (flags, env) => {
    const box = sandbox({ "main.tf": main });
    const { status, stdout } = await box.run(["apply", ...flags], { env, stdin: "yes\n" });
    expect([status, stdout.includes("Enter a value"), stored(box)]).toEqual([1, false, []]);
  });
});

describe("a saved plan", () => {
  async function planned(files = { "main.tf": main }, ...flags: string[]): Promise<Sandbox> {
    const box = sandbox(files);
    await box.run(["plan", "-out=saved", ...flags]);
    return box;
  }

  test("is private, applies without the folder's configuration, and only once", async () => {
    const box = await planned(undefined, "-var=word=planned");
    expect(statSync(join(box.dir, "saved")).mode & 0o777).toBe(0o600);
    rmSync(join(box.dir, "main.tf"));
    expect((await box.run(["apply", "saved"])).stdout).toContain('word = "planned"');
    expect((await box.run(["apply", "saved"])).stderr).toContain("Saved plan is stale");
  });

  test("is refused by another state and another workspace", async () => {
    const box = sandbox({ "main.tf": main });
    await box.run(apply);
    await box.run(["plan", "-out=saved", "-var=word=new"]);
    expect((await box.run(["apply", "saved"], { env: { TF_WORKSPACE: "b" } })).stderr).toContain("another workspace");
    box.write({ "terraform.tfstate": box.read("terraform.tfstate")?.replace(/"lineage": "./, '"lineage": "x') ?? "" });
    expect((await box.run(["apply", "saved"])).stderr).toContain("does not match the given state");
  });

  test("refuses another value from a flag, and warns of one from the environment", async () => {
    const box = await planned();
    expect(await box.run(["apply", "-var=word=other", "saved"])).toMatchObject({ status: 1 });
    const { stdout } = await box.run(["apply", "saved"], { env: { TF_VAR_word: "other" } });
    expect(stdout).toMatch(/Warning: Variable ignored.*word = "hello"/s);
  });

  test("needs its ephemeral variables again", async () => {
    const box = await planned({ "main.tf": `${main}variable "token" { ephemeral = true }` }, "-var=token=a");
    expect((await box.run(["apply", "saved"])).stderr).toContain("var.token is ephemeral");
    expect(await box.run(["apply", "-var=token=b", "saved"])).toMatchObject({ status: 0 });
  });

  test("that failed can be shown but not applied", async () => {
    const box = await planned({ "main.tf": `${main}locals { n = tonumber(var.word) }` });
    expect(JSON.parse((await box.run(["show", "-json", "saved"])).stdout)).toMatchObject({ errored: true });
    expect((await box.run(["apply", "saved"])).stderr).toContain("Cannot apply incomplete plan");
  });
});

test("an interrupt keeps what has finished, starts nothing more, and releases the lock", async () => {
  const box = sandbox({ "main.tf": `${main}resource "terraform_data" "b" { input = terraform_data.a.id }` });
  expect(await box.run(apply, { interruptAt: "terraform_data.a: Creation complete" })).toMatchObject({ status: 1 });
  expect(stored(box)).toEqual(["a"]);
  expect((await box.run(apply)).stdout).toContain("1 added");
});

test("-json reports each step as an event, with sensitive outputs left out and numbers exact", async () => {
  const secret = 'output "secret" {\n  value = "hunter2"\n  sensitive = true\n}';
  const box = sandbox({ "main.tf": `${main}${secret}\noutput "n" { value = 12345678901234567890 }` });
  const result = await box.run([...apply, "-json"]);
  expect(events(result).map(({ type }) => type)).toEqual([
    "version",
    "planned_change",
    "change_summary",
    "outputs",
    "apply_start",
    "apply_complete",
    "change_summary",
    "outputs",
  ]);
  expect(result.stdout).toContain('"value":12345678901234567890');
  expect(result.stdout).not.toContain("hunter2");
});

test("-json reports an error as an event, and prints nothing else", async () => {
  const result = await sandbox({ "main.tf": "resource {" }).run(["plan", "-json"]);
  expect(events(result).at(-1)).toMatchObject({ type: "diagnostic", "@level": "error" });
  expect(result).toMatchObject({ status: 1, stderr: "" });
});

test("import records an object that has a block, and no other", async () => {
  const box = sandbox({ "main.tf": main });
  expect(await box.run(["import", "terraform_data.absent", "id"])).toMatchObject({ status: 1 });
  expect((await box.run(["import", "terraform_data.a", "id"])).stdout).toContain("Import successful!");
  expect(stored(box)).toEqual(["a"]);
});

test("-generate-config-out writes a block for an import, and never overwrites", async () => {
  const box = sandbox({ "main.tf": 'import {\n  to = terraform_data.a\n  id = "x"\n}' });
  expect((await box.run(["plan", "-generate-config-out=new.tf"])).stdout).toContain("1 to import");
  expect(box.read("new.tf")).toContain('resource "terraform_data" "a" {');
  expect((await box.run(["plan", "-generate-config-out=new.tf"])).stderr).toContain("already exists");
});

test("refresh records outputs, and creates nothing", async () => {
  const box = sandbox({ "main.tf": 'resource "terraform_data" "a" {}\noutput "n" { value = 1 }' });
  expect((await box.run(["refresh"])).stdout).toContain("n = 1");
  expect(stored(box)).toEqual([]);
});

test.each([
  ["-destroy", "-refresh-only"],
  ["-refresh-only", "-refresh=false"],
  ["-replace=terraform_data.a", "-destroy"],
  ["-invoke=action.a.b", "-target=terraform_data.a"],
])("%s and %s cannot be combined", async (...flags) => {
  expect((await sandbox({ "main.tf": main }).run(["plan", ...flags])).stderr).toContain("Incompatible flags");
});

test("-out does not overwrite the state or the configuration", async () => {
  const box = sandbox({ "main.tf": main });
  await box.run(apply);
  for (const name of ["terraform.tfstate", "main.tf"]) {
    const before = box.read(name);
    expect((await box.run(["plan", `-out=${name}`])).stderr).toContain("Cannot write the plan file");
    expect(box.read(name)).toBe(before);
  }
});

test("an infinite argument is refused before its object is made", async () => {
  const box = sandbox({ "main.tf": 'resource "terraform_data" "a" { input = { n = 1 / 0 } }' });
  expect((await box.run(apply)).stderr).toContain("Value cannot be stored");
  expect(stored(box)).toEqual([]);
});
