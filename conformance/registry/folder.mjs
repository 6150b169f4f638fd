// A working folder with a home folder of its own, in which either program can be run against the test registry.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { executable, offlineEnvironment } from "../reference/programs.mjs";

export function writeFiles(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(dir, name)), { recursive: true });
    fs.writeFileSync(join(dir, name), content, { mode: content.toString().startsWith("#!") ? 0o755 : 0o644 });
  }
}

/** Commits files to a repository, which is made if need be, and moves a tag to that commit. */
export function commit(repository, files, tag) {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: repository, stdio: "pipe" });
  writeFiles(repository, files);
  git("init", "-q", "-b", "main");
  git("add", "-A");
  git("commit", "-qm", "Change");
  if (tag) git("tag", "-f", "-a", "-m", tag, tag);
}

export class Folder {
  /** `cli` is the text of the CLI configuration. Folders that are given one `home` share its caches. */
  constructor({ scratch, registry, proxy }, files, { cli = "", env, home } = {}) {
    this.dir = fs.mkdtempSync(join(scratch, "work-"));
    this.home = home ?? `${this.dir}-home`;
    const { TF_CLI_CONFIG_FILE: _, ...offline } = offlineEnvironment(this.home);
    this.env = { ...offline, SSL_CERT_FILE: registry.tls.file, HTTPS_PROXY: proxy.url, HTTP_PROXY: proxy.url, ...env };
    writeFiles(this.home, { ".terraformrc": registry.hostBlock("registry.terraform.io") + cli });
    writeFiles(this.dir, files);
  }

  /** Gives the exit status, and all that was printed with the boxes and line breaks taken out. */
  run(program, args, { env, input = "" } = {}) {
    return new Promise((resolve) => {
      const options = { cwd: this.dir, env: { ...this.env, ...env }, timeout: 600_000 };
      const child = execFile(
        executable(program),
        [...args.split(" ").toSpliced(/^(providers|stacks) /.test(args) ? 2 : 1, 0, "-no-color")],
        options,
        (failure, stdout, stderr) =>
          resolve({
            status: failure?.code ?? failure?.signal ?? 0,
            output: (stdout + stderr).replace(/[\s│╷╵]+/g, " "),
          }),
      );
      child.stdin.on("error", () => undefined).end(input);
    });
  }

  async succeeds(program, args, options) {
    const { status, output } = await this.run(program, args, options);
    assert.equal(status, 0, `${program} ${args} failed: ${output}`);
    return output;
  }

  /** Terrane must fail with this message, and leave the folder as it was. */
  async refuses(args, message, options) {
    const before = this.snapshot();
    const { status, output } = await this.run("terrane", args, options);
    assert.equal(status, 1, `terrane ${args} ended with ${status}: ${output}`);
    assert.match(output, message);
    assert.doesNotMatch(output, / at .*:\d+:\d+|internal error/i);
    assert.deepEqual(this.snapshot(), before);
    return output;
  }

  read(name) {
    return fs.readFileSync(join(this.dir, name), "utf8");
  }

  remove(name) {
    fs.rmSync(join(this.dir, name), { recursive: true, force: true });
  }

  /** The lock file, comments aside. */
  get locks() {
    return this.read(".terraform.lock.hcl").replace(/^#.*\n/gm, "");
  }

  get manifest() {
    return JSON.parse(this.read(".terraform/modules/modules.json")).Modules.sort((a, b) => (a.Key < b.Key ? -1 : 1));
  }

  snapshot() {
    const describe = (name) => {
      const stats = fs.lstatSync(join(this.dir, name));
      return stats.isFile() ? `${name} ${stats.size} ${stats.mtimeMs}` : name;
    };
    return fs.readdirSync(this.dir, { recursive: true }).sort().map(describe);
  }
}

/** A configuration that requires these providers, each given as "source" or "source constraint". */
export function requiring(...providers) {
  const entries = providers.map((provider, i) => {
    const [source, ...version] = provider.split(" ");
    return `    p${i} = { source = "${source}"${version.length > 0 ? `, version = "${version.join(" ")}"` : ""} }\n`;
  });
  return { "main.tf": `terraform {\n  required_providers {\n${entries.join("")}  }\n}\n` };
}

export function calling(source, more = "") {
  return { "main.tf": `module "m" {\n  source = "${source}"\n  ${more}\n}\n` };
}
