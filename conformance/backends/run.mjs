#!/usr/bin/env node
// Holds every backend to one contract, against servers on loopback, with Terraform as the other member of the team.
//   conformance/backends/run.mjs [SERVER...] [--only WORDS]     from the project's root, after a build
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { contract } from "./contract.mjs";
import { Folder } from "./folder.mjs";
import { loadLibrary } from "./library.mjs";
import { particulars } from "./particulars.mjs";
import { azurerm } from "./servers/azurerm.mjs";
import { consul } from "./servers/consul.mjs";
import { gcs } from "./servers/gcs.mjs";
import { http } from "./servers/http.mjs";
import { kubernetes } from "./servers/kubernetes.mjs";
import { pg } from "./servers/pg.mjs";
import { minio, moto } from "./servers/s3.mjs";
import { stackChecks } from "./stacks.mjs";

const local = async ({ dir }) => ({
  type: "local",
  config: (name) => ({ path: join(dir, `${name}.tfstate`), workspace_dir: join(dir, `${name}.d`) }),
  lockEndsWithHolder: true,
});

const servers = { kubernetes, azurerm, moto, minio, consul, pg, gcs, http, local };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" } },
});
const unknown = positionals.find((name) => !Object.hasOwn(servers, name));
if (unknown) {
  console.error(`There is no server ${unknown}. Choose from: ${Object.keys(servers).join(", ")}`);
  process.exit(2);
}

/** Gives `use` a folder, and a place to say what must be stopped afterwards. */
async function scoped(use) {
  const [dir, deferred] = [mkdtempSync(join(tmpdir(), "terrane-backends-")), []];
  try {
    return await use({ dir, defer: (stop) => deferred.push(stop) });
  } finally {
    for (const stop of deferred.reverse()) await stop();
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  }
}

const library = await loadLibrary();
const tally = { passed: 0, failed: 0 };

async function report(title, run) {
  const start = Date.now();
  const failure = await run().then(
    () => undefined,
    (thrown) => thrown,
  );
  tally[failure ? "failed" : "passed"]++;
  console.log(`${failure ? "FAIL" : "ok  "} ${title} (${Math.round((Date.now() - start) / 1000)} s)`);
  if (failure) console.log(failure.message.slice(0, 3000).replace(/^/gm, "       "));
}

async function holdToContract(name, serverScope) {
  const starting = servers[name](serverScope);
  for (const [i, [title, check]] of Object.entries({ ...contract, ...particulars[name], ...stackChecks }).entries()) {
    if (!title.includes(values.only)) continue;
    const run = async (scope) => {
      const server = await starting;
      const settings = server.config(`${title.includes("large") ? "large" : "check"}${i}`);
      const [here, there] = ["here", "there"].map((each) =>
        new Folder(scope, each, server).useBackend(server.type, settings),
      );
      await check({ here, there, server, settings, library });
    };
    await report(`${name}: ${title}`, () => scoped(run));
  }
}

// Much of the time goes in waiting for locks, so two servers run side by side.
const queue = (positionals.length > 0 ? positionals : Object.keys(servers)).values();
const work = async () => {
  for (const name of queue) await scoped((scope) => holdToContract(name, scope));
};
await Promise.all([work(), work()]);
console.log(`backends: ${tally.passed} passed, ${tally.failed} failed`);
process.exit(tally.failed > 0 ? 1 : 0);
