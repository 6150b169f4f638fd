// What the root's npm scripts do. Each installs the workspace first, so that a fresh clone needs only Node and npm.
import { spawnSync } from "node:child_process";
import { readPackage, root } from "./packages.mjs";

const pnpm = `npx -y ${readPackage(root).manifest.packageManager}`;
const terrane = "node packages/cli/bin/terrane.js -chdir=examples/quickstart";

// NODE_ENV=production would leave out the tools that build.
const install = `${pnpm} install --frozen-lockfile --prod=false`;
const build = [install, `${pnpm} exec turbo run bundle --output-logs=errors-only`];
const compile = `${pnpm} exec turbo run compile --output-logs=errors-only`;
const distribution = [...build, compile, "node packages/cli/build/types.mjs"];
const tasks = {
  build,
  test: [...build, `${pnpm} exec vitest run`],
  check: [
    ...build,
    `${pnpm} exec biome ci --error-on-warnings`,
    compile,
    `${pnpm} exec depcruise packages`,
    `${pnpm} exec knip --no-progress`,
    "node scripts/api-report.mjs",
  ],
  api: [install, compile, "node scripts/api-report.mjs --write"],
  distribution,
  pack: [...distribution, "node scripts/pack.mjs"],
  quickstart: [...build, `${terrane} init`, `${terrane} apply -auto-approve`],
};

/** npm hands its flags to scripts, and those of an `npm install -g` say where Terrane goes, not where its tools do. */
const placement = /^npm_config_(global|location|prefix|local_prefix|force|omit|include)$/i;

export function runTask(name) {
  const inherited = Object.entries(process.env).filter(([key]) => !placement.test(key));
  const env = { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
  for (const command of tasks[name]) {
    const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: "inherit" });
    if (status !== 0) process.exit(status ?? 1);
  }
}
