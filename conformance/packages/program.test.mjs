// The `terrane` command, installed in each of the ways that the manual gives.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/packages.mjs";
import { offlineEnvironment } from "../reference/programs.mjs";
import { nodes, packages, run, scratch } from "./outside.mjs";

const { tarball } = packages.find(({ manifest }) => manifest.name === "terrane");

/** Its plan file, `regex` and `convert` each need a part of the bundle that is loaded late. */
const onRealProviders = `
resource "random_pet" "name" { length = 2 }
resource "tls_private_key" "key" { algorithm = "ED25519" }
resource "local_file" "note" {
  filename = "note.txt"
  content  = "\${random_pet.name.id} \${regex("^[a-z0-9-]+", tls_private_key.key.public_key_openssh)}"
}
`;

/** A repository of the files as they are now, so that changes are tested before they are committed. */
function snapshotUrl() {
  const dir = scratch();
  const listed = run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: root }).stdout;
  for (const path of listed.split("\0").filter((each) => each && fs.existsSync(join(root, each)))) {
    fs.cpSync(join(root, path), join(dir, path), { verbatimSymlinks: true });
  }
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "--all"], [...identity, "commit", "--message=Snapshot"]]) {
    run("git", args, { cwd: dir });
  }
  return `git+${pathToFileURL(dir)}`;
}

function installGlobally(source, ...flags) {
  // A space in the path is common outside Linux.
  const prefix = join(scratch(), "program files");
  run("npm", ["install", "-g", "--prefix", prefix, ...flags, source], { cwd: scratch() });
  return { program: join(prefix, "bin/terrane"), home: join(prefix, "lib/node_modules/terrane") };
}

function installInProject(source) {
  const dir = scratch();
  fs.writeFileSync(join(dir, "package.json"), "{}");
  run("npm", ["install", source], { cwd: dir });
  return { program: join(dir, "node_modules/.bin/terrane"), home: join(dir, "node_modules/terrane"), dir };
}

function workingFolder([program, ...leading], node, variables) {
  const cwd = scratch();
  const env = { ...offlineEnvironment(scratch()), PATH: node.PATH, NO_COLOR: "1", ...variables };
  function terrane(line) {
    const { stdout, stderr } = run(program, [...leading, ...line.split(" ")], { cwd, env });
    assert.equal(stderr, "");
    return stdout;
  }
  return { cwd, terrane };
}

function applyQuickstart({ cwd, terrane }) {
  fs.cpSync(join(root, "examples/quickstart/main.tf"), join(cwd, "main.tf"));
  terrane("init");
  assert.match(terrane("apply -auto-approve"), /Apply complete! Resources: 3 added/);
  assert.deepEqual(JSON.parse(terrane("output -json endpoints")), { api: "10.0.0.10:8080", web: "10.0.0.11:3000" });
}

function applyOnRealProviders({ cwd, terrane }) {
  fs.writeFileSync(join(cwd, "main.tf"), onRealProviders);
  for (const line of ["init", "plan -out=saved", "apply saved"]) terrane(line);
  assert.match(fs.readFileSync(join(cwd, "note.txt"), "utf8"), /^[a-z]+-[a-z]+ ssh-ed25519$/);
  assert.match(terrane("plan -detailed-exitcode"), /No changes/);
  assert.deepEqual(JSON.parse(terrane("convert")).resource.random_pet, { name: [{ length: 2 }] });
  terrane("destroy -auto-approve");
  assert.equal(fs.existsSync(join(cwd, "note.txt")), false);
}

function filesIn(dir) {
  return fs.readdirSync(dir, { recursive: true }).filter((path) => fs.statSync(join(dir, path)).isFile());
}

const ways = {
  // With no network and an empty cache, the tarball has to be all that there is.
  "from the tarball alone": () => installGlobally(tarball, "--offline", "--cache", scratch()),
  "from git, globally": () => installGlobally(snapshotUrl()),
  "from git, into a project": () => installInProject(snapshotUrl()),
};

for (const [way, install] of Object.entries(ways)) {
  describe(way, () => {
    let installed;
    before(() => {
      installed = install();
    });

    test("it is no larger than the manual says, and has its licences and its .proto", (t) => {
      const files = filesIn(installed.home);
      const megabytes = files.reduce((sum, path) => sum + fs.statSync(join(installed.home, path)).size, 0) / 1e6;
      t.diagnostic(`${megabytes.toFixed(1)} MB in ${files.length} files`);
      const [, stated] = /under (\d+) MB installed/.exec(fs.readFileSync(join(root, "docs/setup.md"), "utf8"));
      assert.ok(megabytes < Number(stated), `${megabytes} MB`);
      const find = (ending) => files.find((path) => path.endsWith(ending));
      for (const ending of ["LICENSE", "NOTICE", "THIRD-PARTY-LICENSES.txt", ".proto"]) assert.ok(find(ending), ending);
      assert.equal(find(".v8"), undefined);
      const licenses = fs.readFileSync(join(installed.home, find("THIRD-PARTY-LICENSES.txt")), "utf8");
      for (const name of ["openpgp", "ssh2", "@cdktf/hcl2json", "tweetnacl"])
        assert.ok(licenses.includes(`\n${name} `));
    });

    for (const node of nodes) {
      test(`on Node ${node.version} it applies the quickstart`, () => {
        applyQuickstart(workingFolder([installed.program], node));
      });
      test(`on Node ${node.version} it applies a configuration on real providers`, () => {
        applyOnRealProviders(workingFolder([installed.program], node));
      });
    }

    test("it is a library too, with types", () => {
      const script = `import { openWorkspace } from "terrane"; console.log(typeof openWorkspace);`;
      const cwd = installed.dir ?? join(installed.home, "../..");
      assert.equal(run(process.execPath, ["--input-type=module", "-e", script], { cwd }).stdout, "function\n");
      const { exports } = JSON.parse(fs.readFileSync(join(installed.home, "package.json"), "utf8"));
      assert.match(fs.readFileSync(join(installed.home, exports["."].import.types), "utf8"), /function openWorkspace/);
    });
  });
}

/** Root may write anywhere, unless it gives up the right to. */
const withoutPrivilege = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];

test("a read-only install keeps its code cache in the user's folder, apart for each Node", (t) => {
  const { program, home } = installGlobally(tarball);
  const shipped = filesIn(home);
  fs.chmodSync(join(home, "dist"), 0o555);
  t.after(() => fs.chmodSync(join(home, "dist"), 0o755));
  const cache = scratch();
  for (const node of nodes)
    applyQuickstart(workingFolder([...withoutPrivilege, program], node, { XDG_CACHE_HOME: cache }));
  assert.deepEqual(filesIn(home), shipped);
  for (const { version } of nodes) {
    assert.ok(fs.existsSync(join(cache, `terrane/code/node-${version}-${process.arch}/terrane.cjs.apply.v8`)));
  }
});
