// A working folder in which a test runs the built CLI, and Terraform, on real providers.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { executable, offlineEnvironment } from "../reference/programs.mjs";

/** Makes a folder with these files for one test, and removes it when the test ends. */
export function project(test, files = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "terrane-features-")));
  test.after(() => fs.rmSync(root, { recursive: true, force: true }));
  const dir = join(root, "work");
  fs.mkdirSync(dir);
  const env = { ...offlineEnvironment(join(root, "home")), NO_COLOR: "1" };

  /** Takes a line to split at spaces, or a list of arguments, and fails unless the exit status is the one expected. */
  const runner =
    (program, always = {}) =>
    (command, { status = 0, input, env: more } = {}) => {
      const args = Array.isArray(command) ? command : command.split(" ");
      const options = { cwd: dir, env: { ...env, ...always, ...more }, input, encoding: "utf8", maxBuffer: 2 ** 30 };
      const { status: actual, stdout, stderr } = spawnSync(executable(program), args, options);
      assert.equal(actual, status, `${program} ${args.join(" ")} ended with ${actual}:\n${stdout}${stderr}`);
      return { stdout, stderr };
    };

  function write(contents) {
    for (const [path, content] of Object.entries(contents)) {
      fs.mkdirSync(dirname(join(dir, path)), { recursive: true });
      fs.writeFileSync(join(dir, path), content);
    }
  }

  write(files);
  return {
    dir,
    env,
    write,
    read: (path) => fs.readFileSync(join(dir, path), "utf8"),
    terrane: runner("terrane"),
    terraform: runner("terraform", { TF_CLI_ARGS: "-no-color" }),
  };
}
