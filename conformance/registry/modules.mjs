// Checks on installing modules.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { tarball, zip } from "../faults/archives.mjs";
import { startAwsEmulator } from "../reference/aws.mjs";
import { calling, commit, Folder, writeFiles } from "./folder.mjs";

const saying = (text) => `output "said" { value = "${text}" }\n`;

function serve({ registry }, path, bytes) {
  registry.routes.set(path, (_, response) => response.end(bytes));
  return registry.url + path;
}

/** Both programs must record the same modules, and each must accept what the other installed. */
async function sameModules(world, files, options) {
  const [ours, theirs] = [new Folder(world, files, options), new Folder(world, files, options)];
  await ours.succeeds("terrane", "init");
  await theirs.succeeds("terraform", "init");
  assert.deepEqual(ours.manifest, theirs.manifest);
  for (const { Dir } of ours.manifest) assert.equal(ours.read(`${Dir}/main.tf`), theirs.read(`${Dir}/main.tf`));
  await ours.succeeds("terraform", "validate");
  await theirs.succeeds("terrane", "init -get=false");
  return ours;
}

function callingAll(calls) {
  const blocks = calls.map((call, i) => {
    const [source, version] = [call].flat();
    return `module "m${i}" {\n  source = "${source}"\n${version ? `  version = "${version}"\n` : ""}}\n`;
  });
  return { "main.tf": blocks.join("") };
}

export const moduleChecks = {
  async "registry modules are selected and recorded as Terraform does"(world) {
    const { registry, scratch } = world;
    for (const version of ["1.0.0", "1.10.0", "1.9.0", "1.2.0", "2.0.0-rc1"]) {
      const files = { "top/main.tf": saying(version), "top/parts/a/main.tf": 'module "up" { source = "../.." }' };
      serve(world, `/archives/${version}.tar.gz`, tarball(files));
      registry.publishModule("acme/net/aws", version, `/archives/${version}.tar.gz//top`);
    }
    commit(join(scratch, "registered"), { "main.tf": saying("from git") }, "v3.0.0");
    registry.publishModule("acme/git/aws", "3.0.0", `git::file://${scratch}/registered?ref=v3.0.0`);
    const name = "acme/net/aws";
    await sameModules(
      world,
      callingAll([
        name,
        [name, "~> 1.9.0"],
        [name, "1.2.0"],
        [name, "2.0.0-rc1"],
        [`${registry.host}/${name}//parts/a`, "< 1.2"],
        "acme/git/aws",
      ]),
    );
    await new Folder(world, calling(name, 'version = "> 5"')).refuses("init", /no version of .* that meets/);
    await new Folder(world, calling("acme/absent/aws")).refuses("init", /Module not found/);
  },

  async "a stack's components come from the registry, as do the modules that they call"(world) {
    const publish = (name, version, text) => {
      serve(world, `/stack/${name}-${version}.tar.gz`, tarball({ "main.tf": text }));
      world.registry.publishModule(`acme/${name}/stack`, version, `/stack/${name}-${version}.tar.gz`);
    };
    for (const version of ["1.0.0", "2.0.0"]) publish("leaf", version, saying(version));
    const caller = 'module "leaf" { source = "acme/leaf/stack" }\noutput "said" { value = module.leaf.said }';
    publish("top", "1.0.0", caller);
    const folder = new Folder(world, {
      "local/main.tf": caller,
      "main.tfdeploy.hcl": 'deployment "d" {}',
      "main.tfcomponent.hcl": `component "top" { source = "acme/top/stack" }
component "local" { source = "./local" }
component "old" {
  source  = "acme/leaf/stack"
  version = "~> 1.0"
}
output "said" {
  type  = string
  value = join(" ", [component.top.said, component.local.said, component.old.said])
}`,
    });
    await folder.succeeds("terrane", "stacks init -lock-modules");
    await folder.succeeds("terrane", "stacks init -lockfile=readonly");
    assert.match(await folder.succeeds("terrane", "stacks apply -auto-approve"), /said = "2.0.0 2.0.0 1.0.0"/);
  },

  async "archives of every format, X-Terraform-Get and its meta tag are followed"(world) {
    const dir = fs.mkdtempSync(join(world.scratch, "tar-"));
    writeFiles(dir, { "main.tf": saying("packed") });
    const packed = (flag) => execFileSync("tar", ["-c", flag, "main.tf"], { cwd: dir });
    const archives = Object.entries({ "tar.gz": "-z", "tar.bz2": "-j", "tar.xz": "-J" }).map(([extension, flag]) =>
      serve(world, `/formats/m.${extension}`, packed(flag)),
    );
    const zipped = serve(world, "/formats/download", zip({ "main.tf": saying("zipped") }));
    world.registry.routes.set("/header", (_, response) =>
      response.writeHead(200, { "X-Terraform-Get": archives[0] }).end(),
    );
    const page = serve(
      world,
      "/page",
      `<html><head><meta name="terraform-get" content="${zipped}?a=b&amp;archive=zip"></head></html>`,
    );
    await sameModules(world, callingAll([...archives, `${zipped}?archive=zip`, `${world.registry.url}/header`, page]));
  },

  async "shorthands for GitHub, Bitbucket and ssh mean what they mean to Terraform"(world) {
    const repository = join(world.scratch, "hosted", "net.git");
    commit(repository, { "main.tf": saying("top"), "part/main.tf": saying("part") }, "v1");
    const prefixes = ["https://github.com/acme/", "https://bitbucket.org/acme/", "ssh://git@example.com/acme/"];
    const home = fs.mkdtempSync(join(world.scratch, "home-"));
    writeFiles(home, {
      ".gitconfig": `[url "file://${world.scratch}/hosted/"]\n${prefixes.map((prefix) => `insteadOf = ${prefix}\n`).join("")}`,
    });
    const sources = [
      "github.com/acme/net",
      "github.com/acme/net//part?ref=v1",
      "github.com/acme/net.git/part",
      "bitbucket.org/acme/net?ref=v1&depth=1",
      "git@example.com:acme/net.git//part",
      "git::git@example.com:acme/net.git?ref=v1",
    ];
    await sameModules(world, callingAll(sources), { home, env: { GIT_ALLOW_PROTOCOL: "file" } });
  },

  async "an S3 object and an S3 prefix are installed"(world) {
    const aws = await startAwsEmulator();
    try {
      const bucket = `${aws.environment.AWS_ENDPOINT_URL}/modules`;
      const objects = {
        "": "",
        "/m.zip": zip({ "main.tf": saying("zipped") }),
        "/loose/main.tf": saying("loose"),
        "/loose/part/main.tf": saying("part"),
      };
      const authorization =
        "AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/s3/aws4_request, SignedHeaders=host, Signature=0";
      for (const [key, body] of Object.entries(objects)) {
        assert.ok((await fetch(bucket + key, { method: "PUT", body, headers: { authorization } })).ok);
      }
      const query = "?aws_access_key_id=test&aws_access_key_secret=hush";
      await sameModules(world, callingAll([`s3::${bucket}/m.zip${query}`, `s3::${bucket}/loose//part${query}`]), {
        env: aws.environment,
      });
      const output = await new Folder(
        world,
        { ...calling("${local.source}"), "source.tf": `locals { source = "s3::${bucket}/absent.zip${query}" }` },
        { env: aws.environment },
      ).refuses("init", /Failed to read absent.zip/);
      assert.doesNotMatch(output, /hush/);
    } finally {
      aws.stop();
    }
  },

  async "a module that is called fifty times is fetched once"(world) {
    const source = serve(world, "/once.zip", zip({ "main.tf": saying("once") }));
    const folder = new Folder(world, callingAll(Array(50).fill(source)));
    await folder.succeeds("terrane", "init");
    assert.equal(world.registry.count("/once.zip"), 1);
    assert.equal(folder.manifest.length, 51);
  },

  async "eight inits of one git module on a cold cache all succeed"(world) {
    commit(join(world.scratch, "popular"), { "main.tf": saying("popular") });
    const home = join(world.scratch, "module-home");
    const folders = Array.from(
      { length: 8 },
      () => new Folder(world, calling(`git::file://${world.scratch}/popular`), { home }),
    );
    await Promise.all(folders.map((folder) => folder.succeeds("terrane", "init")));
    for (const folder of folders) assert.equal(folder.read(".terraform/modules/m/main.tf"), saying("popular"));
  },

  async "under a module lock a moved tag is an error, and a branch keeps its commit"(world) {
    const repository = join(world.scratch, "moving");
    commit(repository, { "main.tf": saying("first") }, "v1");
    const [tag, branch] = ["v1", "main"].map(
      (ref) => new Folder(world, calling(`git::file://${repository}?ref=${ref}`)),
    );
    for (const folder of [tag, branch]) await folder.succeeds("terrane", "init -lock-modules");
    commit(repository, { "main.tf": saying("second") }, "v1");
    await tag.refuses("init", /Its tag has moved to commit/);
    branch.remove(".terraform");
    await branch.succeeds("terrane", "init -lockfile=readonly", { env: { TERRANE_CACHE_DIR: "off" } });
    assert.equal(branch.read(".terraform/modules/m/main.tf"), saying("first"));
    await tag.succeeds("terrane", "get -update");
    await tag.succeeds("terrane", "init -lockfile=readonly");
    assert.equal(tag.read(".terraform/modules/m/main.tf"), saying("second"));
  },

  async "a bad archive is refused, and the module installed before stays"(world) {
    const inside = { "main.tf": saying("good") };
    const folder = new Folder(world, calling(serve(world, "/changing.tar.gz", tarball(inside))));
    await folder.succeeds("terrane", "init");
    const bad = [
      [tarball({ ...inside, "../stray": "text" }), /not a path inside its folder/],
      [tarball({ ...inside, up: { target: "../.." } }), /leads out of its folder/],
      [tarball(inside).subarray(0, 40), /cut short/],
    ];
    for (const [bytes, message] of bad) {
      serve(world, "/changing.tar.gz", bytes);
      await folder.refuses("init -upgrade", message);
    }
  },

  async "an archive that expands past the limit, or has the wrong checksum, is refused"(world) {
    const bytes = zip({ "main.tf": saying("small") });
    await new Folder(world, calling(`${serve(world, "/summed.zip", bytes)}?checksum=sha256:${"0".repeat(64)}`)).refuses(
      "init",
      /Wrong checksum/,
    );
    const claiming = Buffer.from(bytes);
    const directory = claiming.indexOf("PK\x01\x02", 0, "latin1");
    claiming.writeUInt16LE(8, directory + 10);
    claiming.writeUInt32LE(2 ** 31, directory + 24);
    await new Folder(world, calling(serve(world, "/huge.zip", claiming))).refuses(
      "init",
      /more than the limit of 1024 MiB/,
    );
  },

  async "a git source that looks like an option is refused"(world) {
    for (const source of ["git::--version", "git::ssh://-v/repository", `git::file://${world.scratch}?ref=--help`]) {
      await new Folder(world, calling(source)).refuses("init", /option/);
    }
  },
};
