// Checks on installing providers. Each is given the world that run.mjs has set up.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { zip } from "../faults/archives.mjs";
import { Folder, requiring } from "./folder.mjs";
import { expiredCopy, newSigningKey, platform, sendFile } from "./server.mjs";

const programs = ["terrane", "terraform"];
const real = { "main.tf": 'resource "null_resource" "a" {}\nresource "random_pet" "b" {}\n' };

/** An archive of a provider that nothing runs. */
function standIn({ scratch }, content = "program", more = {}) {
  const file = join(fs.mkdtempSync(join(scratch, "zip-")), "package.zip");
  fs.writeFileSync(file, zip({ "terraform-provider-widget": content, ...more }));
  return file;
}

/** Publishes a stand-in as NAMESPACE/widget, and gives a folder that requires it. */
export async function widget(world, namespace, { file = standIn(world, namespace), folder, ...options } = {}) {
  const path = await world.registry.publishProvider(`${namespace}/widget`, "1.0.0", { [platform]: file }, options);
  return { path, file, folder: new Folder(world, requiring(`${world.registry.host}/${namespace}/widget`), folder) };
}

/** Runs the same commands with each program, in a folder of its own, and demands the same lock file. */
async function sameLocks(world, files, commands, options) {
  const folders = programs.map(() => new Folder(world, files, options));
  for (const args of commands) {
    for (const [i, program] of programs.entries()) await folders[i].succeeds(program, args);
    assert.equal(folders[0].locks, folders[1].locks, `the lock files differ after ${args}`);
  }
  return folders;
}

export const providerChecks = {
  async "both programs write the same lock file, and each plans in the other's folder"(world) {
    const [ours, theirs] = await sameLocks(world, real, ["init"]);
    assert.match(ours.locks, /"h1:.*\n.*"zh:.*\n.*"zh:/);
    assert.match(await ours.succeeds("terraform", "plan"), /2 to add/);
    assert.match(await theirs.succeeds("terrane", "plan"), /2 to add/);
    const written = [ours.snapshot(), theirs.snapshot()];
    await ours.succeeds("terraform", "init");
    await theirs.succeeds("terrane", "init");
    assert.deepEqual([ours.snapshot(), theirs.snapshot()], written);
  },

  async "eight inits on one cold cache all succeed, with one download"(world) {
    const home = join(world.scratch, "shared-home");
    const folders = Array.from({ length: 8 }, () => new Folder(world, real, { home }));
    const before = world.registry.count(world.nullArchive);
    await Promise.all(folders.map((folder) => folder.succeeds("terrane", "init")));
    assert.equal(world.registry.count(world.nullArchive) - before, 1);
    assert.equal(new Set(folders.map((folder) => folder.locks)).size, 1);
    assert.match(await folders[7].succeeds("terraform", "plan"), /2 to add/);
  },

  async "Terraform installs another build over a cached one, which other folders then refuse to run"(world) {
    const { folder } = await widget(world, "overwritten");
    const neighbour = new Folder(world, { "main.tf": folder.read("main.tf") }, { home: folder.home });
    for (const each of [folder, neighbour]) await each.succeeds("terrane", "init");
    await world.registry.publishProvider("overwritten/widget", "1.0.0", {
      [platform]: standIn(world, "another build"),
    });
    folder.remove(".terraform.lock.hcl");
    await folder.succeeds("terraform", "init");
    assert.match((await neighbour.run("terrane", "plan")).output, /Run\s+"terrane\s+init"/);
  },

  async "a locked provider in the cache needs no request"(world) {
    const { folder } = await widget(world, "warm");
    await folder.succeeds("terrane", "init");
    folder.remove(".terraform");
    const before = world.registry.requests.length;
    await folder.succeeds("terrane", "init");
    assert.equal(world.registry.requests.length, before);
  },

  async "constraints from all modules select one version, which holds until -upgrade"(world) {
    const publish = (version) =>
      world.registry.publishProvider("many/widget", version, { [platform]: standIn(world, version) });
    for (const version of ["1.0.0", "1.10.0", "1.9.0", "1.11.0-rc1", "2.0.0"]) await publish(version);
    const files = {
      ...requiring("many/widget ~> 1.0"),
      "call.tf": 'module "m" { source = "./m" }',
      "m/main.tf": requiring("many/widget != 1.10.0")["main.tf"],
    };
    const folders = await sameLocks(world, files, ["init"]);
    await publish("1.12.0");
    for (const [args, version] of [
      ["init", /"1.9.0"/],
      ["init -upgrade", /"1.12.0"/],
    ]) {
      for (const [i, program] of programs.entries()) await folders[i].succeeds(program, args);
      assert.equal(folders[0].locks, folders[1].locks);
      assert.match(folders[0].locks, version);
    }
  },

  async "providers lock adds the same hashes for another platform"(world) {
    await sameLocks(world, real, ["providers lock -platform=plan9_arm hashicorp/null", "providers lock", "init"]);
  },

  async "providers mirror builds the same mirror, from which both install over the network and from disk"(world) {
    const built = programs.map(() => new Folder(world, real));
    for (const [i, program] of programs.entries())
      await built[i].succeeds(program, `providers mirror -platform=${platform} -platform=plan9_arm m`);
    const [ours, theirs] = built.map(({ dir }) => {
      const names = fs.readdirSync(join(dir, "m"), { recursive: true }).filter((name) => /\.(json|zip)$/.test(name));
      return new Map(names.sort().map((name) => [name, fs.readFileSync(join(dir, "m", name))]));
    });
    assert.deepEqual([...ours.keys()], [...theirs.keys()]);
    for (const [name, bytes] of ours) {
      assert.ok(bytes.equals(theirs.get(name)), `${name} differs`);
      const type = name.endsWith(".json") ? "application/json" : "application/zip";
      world.registry.routes.set(`/mirror/${name}`, (_, response) =>
        response.writeHead(200, { "Content-Type": type }).end(bytes),
      );
    }
    const cli = `provider_installation {\n  network_mirror { url = "${world.registry.url}/mirror/" }\n}\n`;
    await sameLocks(
      world,
      real,
      ["init", `providers lock -net-mirror=${world.registry.url}/mirror/ -platform=plan9_arm`],
      { cli },
    );
    const packed = join(built[0].dir, "m");
    const [folder] = await sameLocks(world, real, [
      `init -plugin-dir=${packed}`,
      `providers lock -fs-mirror=${packed} -platform=plan9_arm`,
    ]);
    assert.match(await folder.succeeds("terraform", "plan"), /2 to add/);
  },

  async "TF_PLUGIN_CACHE_DIR is filled so that Terraform uses it"(world) {
    const env = { TF_PLUGIN_CACHE_DIR: fs.mkdtempSync(join(world.scratch, "plugin-cache-")) };
    const { folder, path } = await widget(world, "cached", { folder: { env } });
    await folder.succeeds("terrane", "init");
    folder.remove(".terraform");
    await folder.succeeds("terraform", "init");
    assert.equal(world.registry.count(path), 1);
  },

  async "another build behind the default registry explains itself, and its command makes one lock file serve both"(
    world,
  ) {
    await world.registry.publishProvider("rebuilt/widget", "1.0.0", { [platform]: standIn(world, "one build") });
    await world.second.publishProvider("rebuilt/widget", "1.0.0", { [platform]: standIn(world, "another build") });
    for (const cli of [
      world.second.hostBlock("registry.opentofu.org"),
      `default_registry = "${world.second.host}"\n`,
    ]) {
      const folder = new Folder(world, requiring("rebuilt/widget"));
      await folder.succeeds("terraform", "init");
      folder.remove(".terraform");
      const env = { TF_CLI_CONFIG_FILE: join(folder.home, "terrane.tfrc"), TF_TOKEN_registry_terraform_io: "secret" };
      fs.writeFileSync(env.TF_CLI_CONFIG_FILE, cli);
      const output = await folder.refuses("init", /HashiCorp reserves registry.terraform.io for Terraform/, { env });
      await folder.succeeds("terrane", output.match(/terrane (providers lock \S+)/)[1], { env });
      await folder.succeeds("terrane", "init -lockfile=readonly", { env });
      folder.remove(".terraform");
      await folder.succeeds("terraform", "init -lockfile=readonly");
    }
    assert.ok(world.second.requests.every(({ authorization }) => !authorization?.includes("secret")));
  },

  async "a damaged or unusable cache behaves as none"(world) {
    const { folder, path } = await widget(world, "damaged");
    await folder.succeeds("terrane", "init");
    const program = `.terraform/providers/${world.registry.host}/damaged/widget/1.0.0/${platform}/terraform-provider-widget`;
    fs.appendFileSync(join(folder.dir, program), " and more");
    for (const TERRANE_CACHE_DIR of ["", "off", join(folder.dir, "main.tf", "cache")]) {
      folder.remove(".terraform");
      await folder.succeeds("terrane", "init", { env: { TERRANE_CACHE_DIR } });
      assert.equal(folder.read(program), "damaged");
    }
    assert.equal(world.registry.count(path), 4);
  },

  async "a busy server is asked again when it says, and a cut download is retried"(world) {
    const { folder, path, file } = await widget(world, "flaky");
    const answers = [
      (_, response) => response.writeHead(429, { "Retry-After": "1" }).end(),
      (_, response) => response.writeHead(200, { "Content-Length": 1000 }).write("PK", () => response.destroy()),
      sendFile(file),
    ];
    world.registry.routes.set(path, (...exchange) => answers.shift()(...exchange));
    await folder.succeeds("terrane", "init");
    const [first, second] = world.registry.requests.filter((request) => request.path === path);
    assert.ok(second.at - first.at >= 990);
  },

  async "a download that is always cut is refused"(world) {
    const { folder, path } = await widget(world, "cut");
    world.registry.routes.set(path, (_, response) =>
      response.writeHead(200, { "Content-Length": 1000 }).write("PK", () => response.destroy()),
    );
    await folder.refuses("init", /in 2 attempts: the connection was cut/, {
      env: { TF_REGISTRY_DISCOVERY_RETRY: "1" },
    });
  },

  async "a download that stalls is refused"(world) {
    const { folder, path } = await widget(world, "stalled");
    world.registry.routes.set(path, (_, response) => response.writeHead(200, { "Content-Length": 1000 }).write("PK"));
    await folder.refuses("init", /silent for 2 s/, {
      env: { TF_REGISTRY_DISCOVERY_RETRY: "0", TF_REGISTRY_CLIENT_TIMEOUT: "2" },
    });
  },

  async "an archive other than the signed one is refused"(world) {
    const { folder, path } = await widget(world, "swapped");
    world.registry.routes.set(path, sendFile(standIn(world, "something else")));
    await folder.refuses("init", /Wrong checksum/);
  },

  async "a checksum that the signed list lacks is refused"(world) {
    const { folder, path } = await widget(world, "unlisted", {
      amend: (offer) => ({ ...offer, shasum: "0".repeat(64) }),
    });
    await folder.refuses("init", /not the one in the publisher's list/);
    assert.equal(world.registry.count(path), 0);
  },

  async "a signature by another key, or no key at all, is refused before the download"(world) {
    const forged = await widget(world, "forged", { signer: await newSigningKey() });
    await forged.folder.refuses("init", /Invalid signature/);
    const unsigned = await widget(world, "unsigned", { amend: (offer) => ({ ...offer, signing_keys: {} }) });
    await unsigned.folder.refuses("init", /Unsigned release/);
    assert.equal(world.registry.count(forged.path) + world.registry.count(unsigned.path), 0);
  },

  async "both programs accept a key whose copy in the registry has expired"(world) {
    const keys = [{ ascii_armor: await expiredCopy(world.registry.key) }];
    await widget(world, "expired", { amend: (offer) => ({ ...offer, signing_keys: { gpg_public_keys: keys } }) });
    await sameLocks(world, requiring("expired/widget"), ["init"]);
  },

  async "a signed archive whose paths leave its folder is refused"(world) {
    const { folder } = await widget(world, "stray", { file: standIn(world, "program", { "../stray": "text" }) });
    await folder.refuses("init", /not a path inside its folder/);
  },

  async "a provider for another plugin protocol is refused"(world) {
    const { folder } = await widget(world, "ancient", { protocols: ["4.0"] });
    await folder.refuses("init", /speaks plugin protocol 4.0/);
  },
};
