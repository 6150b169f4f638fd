// @ts-check
// Takes two environments from nothing to applied and back, at the same time and in this process: node main.mjs
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openWorkspace, TerraneError } from "terrane";

const scratch = await mkdtemp(join(tmpdir(), "terrane-example-"));
const interruption = new AbortController();
process.once("SIGINT", () => interruption.abort());

/**
 * @param {string} name
 * @param {string[]} regions
 */
async function deploy(name, regions) {
  const dir = join(scratch, name);
  await cp(new URL("site", import.meta.url), dir, { recursive: true });
  const workspace = openWorkspace(dir, {
    variables: { name, regions },
    signal: interruption.signal,
    onEvent(event) {
      if (event.type === "applyComplete") console.log(`${name}: ${event.action}d ${event.address}`);
    },
  });

  await workspace.init();
  const plan = await workspace.plan();
  console.log(`${name}: ${plan.counts.add} to add`);
  if (plan.counts.destroy > 0) throw new Error(`The plan for ${name} destroys something.`);
  await workspace.apply(plan);
  const { hosts } = await workspace.outputs();
  console.log(`${name}: serving ${JSON.stringify(hosts)}`);
  await workspace.destroy();
}

for (const outcome of await Promise.allSettled([deploy("staging", ["eu"]), deploy("production", ["eu", "us"])])) {
  if (outcome.status === "fulfilled") continue;
  console.error(outcome.reason instanceof TerraneError ? outcome.reason.message : outcome.reason);
  process.exitCode = 1;
}
await rm(scratch, { recursive: true });
