// Folders outside the checkout, and programs run in them as a user's shell would run them.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { root, tarballOf, workspacePackages } from "../../scripts/packages.mjs";

export const packages = workspacePackages().map((item) => ({ ...item, tarball: tarballOf(item) }));
for (const { tarball } of packages) assert.ok(existsSync(tarball), `${tarball} is missing: run "npm run pack".`);

const installer = join(root, "conformance/backends/install");
const newest = execFileSync(installer, ["node"], { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();

/** This Node and the newest, each with a PATH on which it comes first. */
export const nodes = [process.execPath, join(newest, "bin/node")].map((path) => ({
  path,
  version: execFileSync(path, ["-p", "process.versions.node"], { encoding: "utf8" }).trim(),
  PATH: dirname(path) + delimiter + process.env.PATH,
}));

/** An empty folder that is removed when the process ends. */
export function scratch() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "terrane-packages-")));
  scratches.push(dir);
  return dir;
}

const scratches = [];
process.on("exit", () => {
  for (const dir of scratches) rmSync(dir, { recursive: true, force: true });
});

/** Gives a program's outputs, and fails unless it succeeds. */
export function run(program, args, options) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 600_000,
    ...options,
  });
  assert.equal(status, 0, `${program} ${args.join(" ")} failed:\n${error ?? ""}${stdout}${stderr}`);
  return { stdout, stderr };
}

export const tool = (name) => join(root, "node_modules/.bin", name);
