// A cache may never change a result: each of these compares a run that has one with a run that has none.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { executable, referenceDir } from "../reference/programs.mjs";
import { project } from "./harness.mjs";

const filesIn = (dir) =>
  fs
    .readdirSync(dir, { recursive: true })
    .map((name) => join(dir, name))
    .filter((path) => fs.statSync(path).isFile());
const realProvider = (name) =>
  filesIn(join(referenceDir, "plugins/registry.terraform.io/hashicorp", name)).find((path) =>
    /terraform-provider-[^/]*$/.test(path),
  );

/** A project that has been planned once, with its own copy of the null provider and its own cache. */
function warmed(t) {
  const p = project(t, { "main.tf": 'resource "null_resource" "a" { triggers = { a = "b" } }' });
  const platform = dirname(realProvider("null")).split("/").at(-1);
  const binary = join(p.dir, `mirror/registry.terraform.io/hashicorp/null/1.0.0/${platform}/terraform-provider-null`);
  fs.mkdirSync(dirname(binary), { recursive: true });
  fs.copyFileSync(realProvider("null"), binary);
  const cache = join(p.dir, "cache");
  p.env.TERRANE_CACHE_DIR = cache;
  p.terrane("init -plugin-dir=mirror");
  p.terrane("plan");
  assert.deepEqual(
    fs
      .readdirSync(cache)
      .filter((name) => name !== "code")
      .sort(),
    ["digests", "schemas"],
  );
  const uncached = (command, options) => p.terrane(command, { ...options, env: { TERRANE_CACHE_DIR: "off" } });
  return { ...p, binary, cache, uncached };
}

/** A provider may outlast its command by a moment, and a running program cannot be written to. */
async function whenIdle(write) {
  for (;;) {
    try {
      return write();
    } catch (thrown) {
      if (thrown.code !== "ETXTBSY") throw thrown;
      await sleep(20);
    }
  }
}

test("a provider that is altered in place, keeping its size and its time, is refused", async (t) => {
  const p = warmed(t);
  const stamp = join(p.dir, "stamp");
  execFileSync("touch", ["-r", p.binary, stamp]);
  const fd = await whenIdle(() => fs.openSync(p.binary, "r+"));
  fs.writeSync(fd, "altered", 1 << 20);
  fs.closeSync(fd);
  execFileSync("touch", ["-r", stamp, p.binary]);
  const result = p.terrane("plan", { status: 1 });
  assert.match(result.stderr, /checksum/);
  assert.deepEqual(result, p.uncached("plan", { status: 1 }));
});

test("another build under the same name and version has its own schema", async (t) => {
  const p = warmed(t);
  await whenIdle(() => fs.copyFileSync(realProvider("random"), p.binary));
  fs.rmSync(join(p.dir, ".terraform.lock.hcl"));
  p.terrane("init -plugin-dir=mirror");
  const result = p.terrane("providers schema -json");
  assert.match(result.stdout, /"random_pet"/);
  assert.deepEqual(result, p.uncached("providers schema -json"));
  assert.deepEqual(p.terrane("plan", { status: 1 }), p.uncached("plan", { status: 1 }));
});

for (const [name, damage] of Object.entries({
  emptied: () => "",
  "cut short": (bytes) => bytes.subarray(0, bytes.length >> 1),
  altered: (bytes) => bytes.map((byte, i) => (i === bytes.length - 30 ? byte ^ 1 : byte)),
})) {
  test(`cache files that are ${name} are not used`, (t) => {
    const p = warmed(t);
    for (const path of filesIn(p.cache)) fs.writeFileSync(path, damage(fs.readFileSync(path)));
    assert.deepEqual(p.terrane("plan"), p.uncached("plan"));
  });
}

for (const contents of ["full", "empty"]) {
  test(`a read-only cache folder that is ${contents} is no obstacle`, (t) => {
    const p = warmed(t);
    if (contents === "empty") for (const path of filesIn(p.cache)) fs.rmSync(path);
    const before = filesIn(p.cache);
    execFileSync("chmod", ["-R", "a-w", p.cache]);
    // Root heeds no mode until it gives up the right not to.
    const humbled =
      process.getuid() === 0 ? ["setpriv", "--inh-caps=-dac_override", "--bounding-set=-dac_override"] : [];
    const [program, ...args] = [...humbled, executable("terrane"), "plan"];
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: p.dir, env: p.env, encoding: "utf8" });
    execFileSync("chmod", ["-R", "u+w", p.cache]);
    assert.deepEqual({ status, stdout, stderr }, { status: 0, ...p.uncached("plan") });
    assert.deepEqual(filesIn(p.cache), before);
  });
}
