// Runs each block of commands in the README and the manual as it is written, with `terrane` on the PATH.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/packages.mjs";
import { project } from "../features/harness.mjs";
import { pages } from "./pages.mjs";
import { elsewhere, situations } from "./situations.mjs";

const quickstart = { "main.tf": readFileSync(join(root, "examples/quickstart/main.tf"), "utf8") };

/** A page's blocks share a folder, as they would for someone who follows it. Any question is answered with yes. */
function shellFor(t, { files = quickstart, before = "terrane init", tools = () => [] } = {}) {
  const { dir, env } = project(t, files);
  const bin = join(env.HOME, "bin");
  mkdirSync(bin);
  symlinkSync(join(root, "packages/cli/bin/terrane.js"), join(bin, "terrane"));
  const isSource = (path) => !/[\\/](\.terraform|terraform\.tfstate)[^\\/]*$/.test(path) || path.endsWith(".lock.hcl");
  cpSync(join(root, "examples"), join(dir, "examples"), { recursive: true, filter: isSource });
  mkdirSync(join(dir, "node_modules"));
  symlinkSync(root, join(dir, "node_modules/terrane"));
  const PATH = [bin, ...tools(), env.PATH].join(delimiter);
  function shell(text) {
    const script = `trap 'kill $(jobs -p) 2>/dev/null || true' EXIT\nset -eo pipefail\nexec < <(while sleep 0.1; do echo yes; done 2>/dev/null)\n${text}`;
    const options = { cwd: dir, env: { ...env, PATH }, encoding: "utf8", timeout: 120_000 };
    const { status, stdout, stderr } = spawnSync("bash", ["-c", script], options);
    return { status, printed: stdout + stderr };
  }
  const { status, printed } = shell(before);
  assert.equal(status, 0, printed);
  return shell;
}

/** Each line that the page shows is printed, in that order. A page may leave lines out, and end one with `...`. */
function assertShows(printed, lines) {
  let offset = 0;
  for (const line of lines.map((each) => each.replace(/(\.\.\.|…)$/, "").trim()).filter(Boolean)) {
    offset = printed.indexOf(line, offset);
    assert.ok(offset >= 0, `The page shows "${line}", but this was printed:\n${printed}`);
  }
}

for (const { path, scripts } of pages.filter((page) => /^(README\.md|docs\/|examples\/)/.test(page.path))) {
  if (scripts.length === 0) continue;
  test(path, async (t) => {
    let shell;
    for (const { text, output } of scripts) {
      const skip = elsewhere.find(([pattern]) => pattern.test(text))?.[1];
      await t.test(text.split("\n")[0], { skip }, () => {
        shell ??= shellFor(t, situations[path]);
        const { status, printed } = shell(text);
        const showsError = output.some((line) => line.includes("Error: "));
        assert.equal(status, showsError ? 1 : 0, printed);
        assertShows(printed, output);
      });
    }
  });
}
