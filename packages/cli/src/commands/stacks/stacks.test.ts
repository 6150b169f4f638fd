import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { events, sandbox } from "../../../test/harness.ts";

const module = `
variable "value" {}
resource "terraform_data" "it" { input = var.value }
output "value" { value = terraform_data.it.output }`;
const component = (name, value, more = "") =>
  `component "${name}" {\n  source = "./m"\n  inputs = { value = ${value} }\n${more}\n}\n`;
const pair = `variable "word" { type = string }
${component("a", "var.word")}${component("b", "component.a.value")}
output "word" {
  type  = string
  value = component.b.value
}
`;
const deployments = `variable "word" { default = "one" }
locals { loud = upper(var.word) }
deployment "dev" { inputs = { word = var.word } }
deployment "prod" { inputs = { word = local.loud } }
`;

function stack(files = {}) {
  const box = sandbox({
    "m/main.tf": module,
    "main.tfcomponent.hcl": pair,
    "main.tfdeploy.hcl": deployments,
    ...files,
  });
  /** Fails unless the exit status is the one expected. `text` is all that was printed, on one line. */
  async function run(line, { status = 0, ...options } = {}) {
    const result = await box.run(["stacks", ...line.split(" ")], options);
    const text = (result.stdout + result.stderr).replace(/\s+/g, " ");
    expect(result.status, text).toBe(status);
    return { ...result, text };
  }
  const stored = () =>
    readdirSync(box.dir, { recursive: true })
      .filter((path) => /\.tfstate$/.test(path))
      .sort();
  return { ...box, run, stored };
}

describe("deployments", () => {
  test("each instance of each has a state of its own, and the outputs are read back", async () => {
    const { run, stored, read } = stack();
    expect((await run("plan -detailed-exitcode", { status: 2 })).text).toContain("component.b is deferred");
    expect(stored()).toEqual([]);
    await run("apply -auto-approve -deployment=prod -var word=two");
    expect(stored()).toEqual(["a", "b"].map((name) => `stack.tfstate.d/prod/component.${name}/terraform.tfstate`));
    expect(JSON.parse(read(stored()[1])).resources).toHaveLength(1);
    expect((await run("output -deployment=prod -raw word")).stdout).toBe("TWO");
    expect(JSON.parse((await run("output -json")).stdout)).toMatchObject({ dev: {}, prod: { word: { value: "TWO" } } });
    expect((await run("output word", { status: 1 })).text).toContain("-deployment");
    await run("plan -detailed-exitcode -deployment=prod", { env: { TF_VAR_word: "two" } });
    expect((await run("destroy -auto-approve")).text).toContain('"prod": Destroy complete! Resources: 2 destroyed.');
    expect((await run("list")).text).toContain('"prod": nothing is applied');
  });

  test.each([
    ["plan -deployment=prd", 'Did you mean "prod"?'],
    ["validate -deployment=none", "Unknown deployment"],
    ["plan -var wrd=x", "Value for undeclared variable"],
    ["apply -json", "auto-approve"],
    ["apply main.tfdeploy.hcl", "is not a saved plan"],
    ["plan -out=none/plan", "its folder does not exist"],
  ])("%s is refused", async (line, message) => {
    const { run, stored } = stack();
    const { text } = await run(line, { status: 1 });
    expect([text.replaceAll('\\"', '"').includes(message), stored()]).toEqual([true, []]);
  });

  test("a variable is required only by the deployments that use it", async () => {
    const { run } = stack({ "x.tfdeploy.hcl": 'variable "key" {}\ndeployment "x" { inputs = { word = var.key } }' });
    await run("validate");
    await run("plan -deployment=dev");
    expect((await run("plan", { status: 1 })).text).toContain("TF_VAR_key");
  });

  test("validate checks each one's inputs", async () => {
    const { run } = stack({ "x.tfdeploy.hcl": 'deployment "x" { inputs = { word = [] } }' });
    const { diagnostics } = JSON.parse((await run("validate -json", { status: 1 })).stdout);
    expect(diagnostics).toMatchObject([
      { summary: "Invalid value for input variable", range: { filename: "x.tfdeploy.hcl" } },
    ]);
  });

  test("one that loses its block is reported, and not destroyed", async () => {
    const { run, write } = stack();
    await run("apply -auto-approve");
    write({ "main.tfdeploy.hcl": deployments.replace(/deployment "prod".*/, "") });
    expect((await run("apply -auto-approve")).text).toMatch(/0 destroyed.*lost its block.*"prod"/);
  });

  test("keys that would be paths stay inside the deployment's folder", async () => {
    const keys = '["../../x", "a/b", "A", "a", "", ".", "\\u001b[2J"]';
    const { run, stored } = stack({ "keys.tfcomponent.hcl": component("k", "each.key", `for_each = ${keys}`) });
    expect((await run("apply -auto-approve -deployment=dev")).text).not.toContain("\x1b");
    expect(stored().filter((path) => /^stack.tfstate.d\/dev\/component.k@[^/]+\/[^/]+$/.test(path))).toHaveLength(7);
  });
});

describe("approval", () => {
  test("each round is asked for, and a refusal stops the other deployments too", async () => {
    const { run, stored } = stack();
    expect((await run("apply", { stdin: "yes\nno\n", status: 1 })).text).toContain("this round changed nothing");
    expect(stored()).toEqual(["stack.tfstate.d/dev/component.a/terraform.tfstate"]);
  });

  test("nothing is destroyed without an answer", async () => {
    const { run } = stack();
    await run("apply -auto-approve");
    expect((await run("destroy", { status: 1 })).text).toContain("Destroy cancelled");
    await run("plan -detailed-exitcode");
  });
});

describe("a saved plan", () => {
  test("carries its configuration and variables, and is applied through the rounds that it foresaw", async () => {
    const { run, write } = stack();
    await run("plan -out=saved -var word=two");
    write({ "main.tfcomponent.hcl": "", "main.tfdeploy.hcl": 'deployment "dev" {}' });
    expect((await run("apply -var word=three saved", { status: 1 })).text).toContain("differs from the saved plan");
    expect((await run("apply saved")).text).toMatch(/word = "two".*word = "TWO"/);
    expect((await run("apply saved", { status: 1 })).text).toContain("Saved plan is stale");
  });

  test("stops before a round that it did not foresee, unless told to go on", async () => {
    const { run, stored } = stack({ "k.tfcomponent.hcl": component("k", "1", "for_each = [component.a.value]") });
    await run("plan -out=saved");
    expect((await run("apply -deployment=dev saved")).text).toContain("Changes are still deferred");
    expect(stored()).toHaveLength(1);
    await run("apply -deployment=prod -auto-approve saved");
    expect(stored()).toHaveLength(4);
  });

  test("is refused whole if one component's state has changed", async () => {
    const { run, read, write } = stack({ "z.tfcomponent.hcl": component("z", "1") });
    await run("apply -auto-approve -deployment=dev");
    await run("plan -destroy -deployment=dev -out=saved");
    const path = "stack.tfstate.d/dev/component.a/terraform.tfstate";
    const before = read(path);
    write({ [path]: before.replace(/"serial": \d+/, '"serial": 99') });
    expect((await run("apply saved", { status: 1 })).text).not.toContain("Destroying");
    expect((await run("apply -deployment=prod saved", { status: 1 })).text).toContain("another deployment");
    write({ [path]: before });
    expect((await run("apply saved")).text).toContain("3 destroyed");
  });

  test("that is damaged, or of a later format, is refused", async () => {
    const { run, read, write } = stack();
    await run("plan -out=saved");
    write({ cut: read("saved").slice(0, -9), later: read("saved").replace("plan 1 ", "plan 2 ") });
    expect((await run("apply cut", { status: 1 })).text).toContain("Damaged plan file");
    expect((await run("apply later", { status: 1 })).text).toContain("newer Terrane");
  });

  test("is not written when a component could not be planned", async () => {
    const { run, read } = stack({ "bad.tfcomponent.hcl": component("bad", "tonumber(var.word)") });
    expect((await run("plan -out=saved", { status: 1 })).text).toContain("component.a has changes");
    expect(read("saved")).toBeUndefined();
  });
});

describe("stored formats", () => {
  const fixture = (name) => readFileSync(join(import.meta.dirname, "fixtures", name));

  test("a plan of format 1 is applied", async () => {
    expect((await stack({ saved: fixture("format-1.stackplan") }).run("apply saved")).text).toContain('word = "one"');
  });

  test("a record of format 1 is read", async () => {
    const { run } = stack({ "stack.tfstate.d/dev/deployment.json": fixture("record-1.tfstate") });
    expect((await run("output -deployment=dev")).stdout).toBe('word = "one"\n');
    expect((await run("list -deployment=dev")).text).toMatch(/component\.a .* component\.b /);
  });

  test("another state in a record's place is left alone", async () => {
    const [path, other] = [
      "stack.tfstate.d/dev/deployment.json",
      String(fixture("record-1.tfstate")).replace("terrane.", ""),
    ];
    const { run, read } = stack({ [path]: other });
    expect((await run("apply -auto-approve -deployment=dev", { status: 1 })).text).toContain(
      "Damaged deployment record",
    );
    expect(read(path)).toBe(other);
  });
});

describe("secrets", () => {
  const files = {
    "m/main.tf": `variable "value" {}
variable "token" { ephemeral = true }
resource "terraform_data" "it" {
  triggers_replace = var.value
  provisioner "local-exec" { command = "echo \${var.token} > token.txt" }
}
output "value" {
  value     = "\${var.value}\${terraform_data.it.id}"
  sensitive = true
}`,
    "main.tfcomponent.hcl": pair
      .replaceAll("inputs = {", "inputs = { token = var.token,")
      .concat('variable "token" {\n type = string\n ephemeral = true\n}'),
    "main.tfdeploy.hcl": `variable "word" { sensitive = true }
variable "token" { ephemeral = true }
deployment "dev" { inputs = { word = var.word, token = var.token } }`,
  };
  const env = { TF_VAR_word: "hush-hush", TF_VAR_token: "fleeting" };

  test.each(["", " -json"])("a sensitive value is never shown, nor an ephemeral one stored%s", async (flag) => {
    const { run, read, stored } = stack(files);
    const shown = [await run(`plan -out=saved${flag}`, { env })];
    expect((await run("apply saved", { status: 1 })).text).toContain("TF_VAR_token");
    shown.push(await run(`apply${flag} saved`, { env: { TF_VAR_token: "fleeting-too" } }));
    expect(read("token.txt")).toBe("fleeting-too\n");
    const kept = ["saved", "stack.tfstate.d/dev/deployment.json", ...stored()].map(read).join("");
    const decoded = kept.match(/[\w+/]{12,}/g).map((part) => Buffer.from(part, "base64").toString("latin1"));
    expect(kept + decoded.join("")).not.toContain("fleeting");
    shown.push(await run("output"), await run(`destroy -auto-approve${flag}`, { env }));
    expect(shown.map(({ text }) => text).join("")).not.toMatch(/hush-hush|fleeting/);
  });

  test("TF_ENCRYPTION covers the states, the record and the plan", async () => {
    const TF_ENCRYPTION = `key_provider "pbkdf2" "k" {\n passphrase = "${"p".repeat(16)}"\n iterations = 200000\n}
method "aes_gcm" "m" { keys = key_provider.pbkdf2.k }
state { method = method.aes_gcm.m }
plan { method = method.aes_gcm.m }`;
    const { run, read, stored } = stack();
    await run("plan -deployment=dev -out=saved", { env: { TF_ENCRYPTION } });
    await run("apply saved", { env: { TF_ENCRYPTION } });
    for (const path of ["saved", "stack.tfstate.d/dev/deployment.json", ...stored()])
      expect(read(path)).toContain("encrypted_data");
  });
});

describe("backends", () => {
  const backend = (path) => ({ "backend.tfdeploy.hcl": `backend "local" { path = "${path}" }` });

  test("states are copied to a new backend, and never silently left behind", async () => {
    const { run, write, stored } = stack();
    await run("apply -auto-approve");
    write(backend("far/${deployment.name}/${state.name}.tfstate"));
    expect((await run("plan", { status: 1 })).text).toContain("-migrate-state");
    await run("init -migrate-state");
    expect(stored().filter((path) => path.startsWith("far/prod/"))).toHaveLength(3);
    expect((await run("plan -detailed-exitcode")).text).not.toContain("Warning");
    write(backend("other/${state.name}.tfstate"));
    expect((await run("plan", { status: 1 })).text).toContain("backend has changed");
    await run("init -reconfigure");
    await run("plan -detailed-exitcode", { status: 2 });
  });

  test("one without workspaces has to use state.name", async () => {
    const { run } = stack({ "backend.tfdeploy.hcl": 'backend "http" { address = "http://127.0.0.1:1/" }' });
    expect((await run("validate", { status: 1 })).text).toContain("state.name");
  });
});

test("-json names the deployment and the component of each event", async () => {
  const log = events(await stack().run("apply -json -auto-approve -deployment=dev"));
  const of = (type) => log.filter((event) => event.type === type);
  expect(of("planned_component").map(({ round, component, status }) => `${round} ${component} ${status}`)).toEqual([
    "1 component.a ready",
    "1 component.b deferred",
    "2 component.b ready",
  ]);
  expect(of("deferred_change")).toMatchObject([{ component: "component.b", deferred: { action: "create" } }]);
  expect(of("apply_complete")).toMatchObject([
    { component: "component.a" },
    { deployment: "dev", component: "component.b" },
  ]);
  expect(of("change_summary").at(-1)).toMatchObject({ complete: true, changes: { add: 2, operation: "apply" } });
  expect(log.at(-1).outputs.word.value).toBe("one");
});

test("graph draws what each component depends on, and a deployment's instances", async () => {
  const { run } = stack({ "k.tfcomponent.hcl": component("k", "component.b.value", "for_each = [var.word]") });
  expect((await run("graph")).text).toContain('"component.b" -> "component.a"; "component.k[*]" -> "component.b"; }');
  const { components } = JSON.parse((await run("graph -deployment=prod -json")).stdout);
  expect(components[2]).toEqual({ address: 'component.k["ONE"]', depends_on: ["component.b"] });
});

test("fmt formats a stack's own files", async () => {
  const { run, read } = sandbox({
    "a.tfcomponent.hcl": "x=1\n",
    "a.tfstack.hcl": "x=1\n",
    "a.tfdeploy.hcl": "x=1\n",
    "a.tf": "x=1\n",
  });
  expect((await run(["stacks", "fmt", "-check"])).status).toBe(3);
  expect((await run(["stacks", "fmt"])).stdout).toBe("a.tfcomponent.hcl\na.tfdeploy.hcl\na.tfstack.hcl\n");
  expect([read("a.tfdeploy.hcl"), read("a.tf")]).toEqual(["x = 1\n", "x=1\n"]);
});

test("a lock that a dead run left on a component fails only that one, and is released as the error says", async () => {
  const [states, locks] = [new Map(), new Map()];
  const server = createServer(async (request, response) => {
    const [path, body] = [request.url.split("?")[0], Buffer.concat(await request.toArray())];
    if (request.method === "GET") return response.writeHead(states.has(path) ? 200 : 404).end(states.get(path));
    if (request.method === "LOCK" && locks.has(path)) return response.writeHead(423).end(locks.get(path));
    if (request.method === "UNLOCK") locks.delete(path);
    else (request.method === "LOCK" ? locks : states).set(path, body);
    return response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `"http://127.0.0.1:${server.address().port}/\${state.name}"`;
  const { run } = stack({
    "backend.tfdeploy.hcl": `backend "http" {\n address = ${url}\n lock_address = ${url}\n unlock_address = ${url}\n}`,
  });
  await run("apply -auto-approve -deployment=dev");
  locks.set(
    [...states.keys()].find((path) => path.startsWith("/dev-b-")),
    '{"ID":"dead"}',
  );
  const { text } = await run("apply -auto-approve -deployment=dev -var word=two", { status: 1 });
  expect(text).toMatch(/1 changed.*terrane stacks force-unlock -deployment=dev -component='component.b' dead/);
  await run("force-unlock -force -deployment=dev -component=component.b dead");
  expect((await run("apply -auto-approve -deployment=dev -var word=two")).text).toContain('word = "two"');
});
