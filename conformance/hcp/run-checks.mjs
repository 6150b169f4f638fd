// Operations that run on the service.
import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { resources, stateOf } from "./folder.mjs";
import { setLock } from "./service/workspaces.mjs";

const app = 'name = "app"';
const lastRun = (service) => service.all("runs").at(-1);
const creation =
  /# terraform_data.a will be created\n {2}\+ resource "terraform_data" "a" \{\n.*\n +\+ input {2}= "héllo"/;
const cost = {
  "proposed-monthly-cost": "25.488",
  "delta-monthly-cost": "-3.5",
  "matched-resources-count": 1,
  "resources-count": 2,
};
const task = (status) => ({
  status,
  "task-name": "scan",
  message: "Two open ports",
  "workspace-task-enforcement-level": "mandatory",
});

/** Both programs must pass these. */
export const runChecks = {
  async "a plan is speculative, and carries its variables and options"(folder, service) {
    await folder.begin(app, { config: `${resources}variable "n" { default = 0 }\nvariable "auto" { default = 0 }` });
    folder.write({ "x.auto.tfvars": "auto = 1\n" });
    const flags = ["-detailed-exitcode", "-refresh=false", "-target=terraform_data.a", "-replace=terraform_data.a"];
    const shown = await folder.succeeds(["plan", ...flags, '-var=word=["a\\"$${b}"]'], {
      status: 2,
      env: { TF_VAR_n: "7" },
    });
    assert.match(shown, /\+ "a\\"\$\{b\}",[\s\S]*Plan: 1 to add, 0 to change, 0 to destroy\./);
    const { attributes, related } = lastRun(service);
    assert.deepEqual(attributes.variables.map(({ key }) => key).sort(), ["n", "word"]);
    assert.deepEqual([attributes.refresh, attributes["target-addrs"]], [false, ["terraform_data.a"]]);
    assert.deepEqual(attributes["replace-addrs"], ["terraform_data.a"]);
    assert.equal(related["configuration-version"].attributes.speculative, true);
  },

  async "an apply is discarded, then confirmed"(folder, service) {
    await folder.begin(app);
    await folder.fails("apply", /Apply cancelled/, { replies: { "Enter a value": "no" } });
    assert.equal(lastRun(service).attributes.status, "discarded");
    const shown = await folder.succeeds("apply", { replies: { "Enter a value": "yes" } });
    assert.match(shown, creation);
    assert.match(shown, /Apply complete! Resources: 1 added[\s\S]*Outputs:[\s\S]*word += "héllo"/);
    assert.doesNotMatch(shown, /hush/);
    assert.equal(stateOf(service.workspace("app")).resources.length, 1);
  },

  async "the remote backend streams a plain log, and destroys"(folder, service) {
    const workspace = service.addWorkspace("app", { "structured-run-output-enabled": false });
    await folder.begin(app, { kind: 'backend "remote"' });
    assert.match(await folder.succeeds("apply -auto-approve"), /"héllo"[\s\S]*Apply complete!/);
    await folder.succeeds("destroy -auto-approve");
    assert.deepEqual(stateOf(workspace).resources, []);
  },

  async "a saved plan is shown and applied by the other program, once"(folder, service) {
    await folder.begin(app);
    await folder.succeeds("plan -out=saved");
    assert.equal(lastRun(service).related["configuration-version"].attributes.provisional, true);
    const other = { program: folder.other };
    assert.match(await folder.succeeds("show saved", other), creation);
    assert.equal(JSON.parse(await folder.succeeds("show -json saved", other)).resource_changes.length, 1);
    assert.match(await folder.succeeds("apply saved", other), /Apply complete!/);
    await folder.fails("apply saved", /Saved plan cannot be applied/);
  },

  async "the upload follows .terraformignore, links and the working directory"(folder, service) {
    service.addWorkspace("app", { "working-directory": "live/app" });
    const [kept, dropped] = [
      [
        "a.txt",
        "build/x",
        "out/a/wanted",
        "deep/top.txt",
        "logs/keep.log",
        "live/app/.terraform/modules/m/x",
        "live/app/main.tf",
      ],
      [
        ".git/HEAD",
        "top.txt",
        "deep/b.log",
        "logs/a.log",
        "cache/x/y",
        "deep/cache/z",
        "deep/docs/a.md",
        "n1.bin",
        "out/a/b",
      ],
    ];
    folder.write(Object.fromEntries([...kept, ...dropped].map((name) => [name, ""])));
    folder.write({
      ".terraformignore":
        "# Notes\n/top.txt\n*.log\n!keep.log\ncache/\ndocs/*.md\nn?.bin\nbuild\nout/\n!out/a/wanted\n",
      "live/app/main.tf": folder.settings(app) + resources,
    });
    symlinkSync("a.txt", join(folder.dir, "inside"));
    symlinkSync(folder.env.SSL_CERT_FILE, join(folder.dir, "outside"));
    for (const command of ["init", "plan"]) await folder.succeeds(command, { dir: "live/app" });
    const files = lastRun(service).related["configuration-version"].listing.filter((name) => !name.endsWith("/"));
    assert.deepEqual(files.sort(), [...kept, ".terraformignore", "inside", "outside"].sort());
  },

  async "a failed plan shows its error"(folder) {
    await folder.begin(app, { config: 'resource "terraform_data" "a" { input = file("absent") }' });
    assert.match(
      await folder.fails("plan", /did not succeed/),
      /Error: Invalid function argument[\s\S]*main.tf line 1/,
    );
  },

  async "the cost is shown, and a soft policy is overridden"(folder, service) {
    service.addWorkspace("app", {}, { cost, policy: "soft_failed" });
    await folder.begin(app);
    const shown = await folder.succeeds("apply", { replies: { "'override'": "override", "'yes'": "yes" } });
    assert.match(shown, /\$25\.4[89].*-\$3\.5[\s\S]*Sentinel says soft_failed[\s\S]*Apply complete!/);
  },

  async "a hard policy stops an apply"(folder, service) {
    const workspace = service.addWorkspace("app", {}, { policy: "hard_failed" });
    await folder.begin(app);
    assert.match(await folder.fails("apply -auto-approve", /mandatory policy failed/), /Sentinel says hard_failed/);
    assert.equal(workspace.related["current-state-version"], null);
  },

  async "a failed run task stops a plan"(folder, service) {
    service.addWorkspace("app", {}, { stage: { status: "failed", tasks: [task("failed")] } });
    await folder.begin(app);
    assert.match(await folder.fails("plan", /post-plan checks failed/), /scan[\s\S]*Two open ports/);
  },

  async "a failed policy evaluation is overridden"(folder, service) {
    const policies = [{ policy_name: "tagged", status: "failed", enforcement_level: "mandatory", description: "" }];
    service.addWorkspace("app", {}, { stage: { status: "awaiting_override", policies } });
    await folder.begin(app);
    const shown = await folder.succeeds("apply", { replies: { "'override'": "override", "'yes'": "yes" } });
    assert.match(shown, /tagged[\s\S]*Apply complete!/);
  },

  async "an action is invoked by its address"(folder, service) {
    await folder.begin(app);
    await folder.run("plan -invoke=action.a_b.c");
    const { attributes } = lastRun(service);
    assert.deepEqual([attributes["invoke-action-addrs"], attributes["refresh-only"]], [["action.a_b.c"], true]);
  },

  async "import runs here, with the workspace's variables"(folder, service) {
    const variables = [
      { key: "word", value: '["x", "y"]', hcl: true },
      { key: "hidden", value: null, sensitive: true },
    ];
    const workspace = service.addWorkspace("app", {}, { variables });
    const config =
      'variable "word" {}\nvariable "hidden" {}\nresource "terraform_data" "a" { for_each = toset(var.word) }';
    await folder.begin(app, { config });
    await folder.succeeds('import -input=false terraform_data.a["y"] id');
    assert.equal(stateOf(workspace).resources[0].instances[0].index_key, "y");
  },

  async "a workspace that follows a repository takes no apply"(folder, service) {
    service.addWorkspace("app", { "vcs-repo": { identifier: "acme/app" } });
    await folder.begin(app);
    await folder.fails("apply -auto-approve", /applies from version control/);
    await folder.fails("plan -parallelism=3", /-parallelism cannot be set/);
    assert.equal(lastRun(service), undefined);
  },
};

export const terraneRunChecks = {
  async "openWorkspace starts no remote run, and applies locally when told to"(folder, service) {
    const { openWorkspace } = await import("terrane");
    await folder.begin(app);
    const open = (env) => openWorkspace(folder.dir, { env: { ...folder.env, ...env }, inheritEnv: false });
    await assert.rejects(open({}).apply(), /runs its operations remotely/);
    assert.ok(!service.requests.some(({ method, path }) => method === "POST" && path.endsWith("/runs")));
    await open({ TF_FORCE_LOCAL_BACKEND: "1" }).apply();
    assert.deepEqual(await open({}).outputs(), { secret: "hush", word: "héllo" });
  },

  async "a saved plan is shown as a page and as a comment"(folder) {
    await folder.begin(app);
    await folder.succeeds("plan -out=saved");
    for (const format of ["html", "markdown"]) {
      const shown = await folder.succeeds(`show -${format} saved`);
      assert.match(shown, /Plan: 1 to add[\s\S]*will be created/);
      assert.doesNotMatch(shown, /hush/);
    }
  },

  async "an interrupt cancels the run, and a lock timeout withdraws it"(folder, service) {
    const slow = 'resource "terraform_data" "a" {\n  provisioner "local-exec" { command = "exec sleep 60" }\n}\n';
    await folder.begin(app, { config: slow });
    await folder.fails("apply -auto-approve", /told to stop/, {
      replies: { Executing: (child) => child.kill("SIGINT") },
    });
    assert.equal(lastRun(service).attributes.status, "canceled");
    await lastRun(service).done;
    setLock(service.workspace("app"), { type: "users", id: "user-colleague" });
    await folder.fails("apply -auto-approve -lock-timeout=1ms", /Lock timeout exceeded/);
    assert.equal(lastRun(service).attributes.status, "discarded");
  },

  async "a run that is confirmed on the service ends the prompt, and refresh runs there too"(folder, service) {
    await folder.begin(app);
    const confirm = () => Object.assign(lastRun(service).attributes, { status: "confirmed", actions: {} });
    assert.match(await folder.succeeds("apply", { replies: { "Enter a value": confirm } }), /Apply complete!/);
    await folder.succeeds("refresh");
    assert.equal(lastRun(service).attributes["refresh-only"], true);
    await folder.fails("plan -exclude=terraform_data.a", /-exclude cannot be used/);
    for (const flag of ["-target=module.*", "-replace=*.a", "-suggest-moves", "-summary", "-timings"])
      await folder.fails(`plan ${flag}`, /cannot be used for a remote run/);
  },

  async "-json passes the run's events on, and generated configuration comes back"(folder) {
    await folder.begin(app, { config: `${resources}import {\n  to = terraform_data.b\n  id = "b"\n}\n` });
    const stream = await folder.succeeds("plan -json -generate-config-out=made.tf");
    const types = stream
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).type);
    assert.deepEqual([types.lastIndexOf("version"), types.includes("planned_change")], [0, true]);
    assert.match(folder.read("made.tf"), /resource "terraform_data" "b"/);
  },
};
