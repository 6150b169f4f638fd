#!/usr/bin/env node
// Times whole commands of Terrane and the reference programs on the same configurations, taking turns.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { executable, offlineEnvironment } from "../reference/programs.mjs";
import { workloads } from "./workloads.mjs";

const usage = `run.mjs [WORKLOAD...] [--programs terrane,terraform,tofu] [--phases plan,apply,replan]
        [--scale 1] [--runs 3] [--at-least RATIO] [--mean RATIO] [--cold] [--shares]

Prints median wall seconds and peak memory (the largest process that was waited for), and the first program's
speed-up over the fastest of the others. Exits 1 if any speed-up is below --at-least, or their
geometric mean below --mean. Both references on every workload take about 6 minutes a run.
  plan    from empty state      apply   creating everything      replan  refresh, no changes
One uncounted plan comes first, so caches that a program keeps on disk are warm.
  --cold    empties Terrane's caches (code, schemas, checksums) before every run
  --shares  adds Terrane's processor time, its providers' share of that, and their peak memory (Linux only)

${Object.entries(workloads)
  .map(([name, { about }]) => `  ${name.padEnd(12)}${about}`)
  .join("\n")}`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    programs: { type: "string", default: "terrane,terraform,tofu" },
    phases: { type: "string", default: "plan,apply,replan" },
    scale: { type: "string", default: "1" },
    runs: { type: "string", default: "3" },
    "at-least": { type: "string", default: "0" },
    mean: { type: "string", default: "0" },
    cold: { type: "boolean" },
    shares: { type: "boolean" },
    help: { type: "boolean" },
  },
});
if (options.help || positionals.some((name) => !workloads[name])) {
  console.log(usage);
  process.exit(options.help ? 0 : 2);
}

const phases = {
  plan: { args: ["plan", "-detailed-exitcode"], status: 2, fromEmpty: true },
  apply: { args: ["apply", "-auto-approve"], status: 0, fromEmpty: true },
  replan: { args: ["plan", "-detailed-exitcode"], status: 0 },
};
const meter = fileURLToPath(new URL("usage.cjs", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "terrane-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** One program with its own initialised copy of a workload. */
class Contender {
  constructor(program, dir, files, { flags = [], group = [] }) {
    Object.assign(this, {
      program,
      dir,
      flags,
      group,
      path: executable(program),
      env: offlineEnvironment(`${dir}-home`),
    });
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(dir, name)), { recursive: true });
      writeFileSync(join(dir, name), text);
    }
    this.measure({ args: ["init"], status: 0 });
    this.measure(phases.plan);
  }

  measure({ args, status, fromEmpty }) {
    for (const name of fromEmpty ? ["terraform.tfstate", "stack.tfstate.d"] : [])
      rmSync(join(this.dir, name), { force: true, recursive: true });
    const [report, times] = [join(scratch, "time"), join(scratch, "times")];
    const isOurs = this.program === "terrane";
    const caches = [join(this.env.HOME, ".cache"), join(this.path, "../../dist/cache")];
    if (options.cold && isOurs) for (const folder of caches) rmSync(folder, { recursive: true, force: true });
    const timing = options.shares && isOurs && { NODE_OPTIONS: `--require "${meter}"`, BENCH_TIMES: times };
    const flags = args[0] === "init" ? [] : this.flags;
    const command = [
      "-f",
      "%M",
      "-o",
      report,
      this.path,
      ...this.group,
      ...args,
      ...flags,
      "-input=false",
      "-no-color",
    ];
    const start = performance.now();
    const result = spawnSync("/usr/bin/time", command, {
      cwd: this.dir,
      env: { ...this.env, ...timing },
      encoding: "utf8",
      maxBuffer: 2 ** 30,
    });
    const seconds = (performance.now() - start) / 1000;
    if (result.status !== status) {
      console.log(
        `${result.error ?? result.stderr.slice(-2000)}\n${this.program} ${args[0]}: exit ${result.status}, expected ${status}`,
      );
      process.exit(1);
    }
    const summary = result.stdout.match(/\d+ to add, \d+ to change, \d+ to destroy|No changes/)?.[0];
    const megabytes = readFileSync(report, "utf8").trim().split("\n").at(-1) / 1024;
    return { seconds, summary, megabytes, used: timing && JSON.parse(readFileSync(times, "utf8")) };
  }
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

function shares(runs) {
  const used = runs.flatMap((run) => run.used || []);
  if (used.length === 0) return "";
  const [own, providers, peak] = ["own", "providers", "megabytes"].map((part) =>
    median(used.map((each) => each[part])),
  );
  const share = Math.round((100 * providers) / (own + providers));
  return `  ${(own + providers).toFixed(2)} s of processor, ${share}% in providers, the largest ${peak.toFixed(0)} MB`;
}

const programs = options.programs.split(",");
const wanted = options.phases.split(",");
const speedUps = [];

console.log(["workload".padEnd(20), ...programs.map((name) => name.slice(-18).padStart(18)), "  speed-up"].join(""));
for (const name of positionals.length ? positionals : Object.keys(workloads)) {
  const { files, planOnly, group } = workloads[name];
  // The references have no such group of commands.
  const entrants = programs.filter((program) => !group || !["terraform", "tofu"].includes(program));
  const contenders = entrants.map(
    (program, i) =>
      new Contender(program, join(scratch, `${name}-${i}`), files(Number(options.scale)), workloads[name]),
  );
  for (const phase of Object.keys(phases).filter(
    (phase) => wanted.includes(phase) && (!planOnly || phase === "plan"),
  )) {
    if (phase === "replan" && !wanted.includes("apply")) for (const each of contenders) each.measure(phases.apply);
    const rounds = Array.from({ length: Number(options.runs) }, () =>
      contenders.map((each) => each.measure(phases[phase])),
    );
    const summaries = new Set(rounds.flat().map((run) => run.summary));
    if (summaries.size > 1) {
      console.log(`${name} ${phase}: the programs did different work: ${[...summaries].join(" / ")}`);
      process.exit(1);
    }
    const column = (figure) => entrants.map((_, i) => median(rounds.map((round) => round[i][figure])));
    const [seconds, megabytes] = [column("seconds"), column("megabytes")];
    const cells = entrants.map((_, i) =>
      `${seconds[i].toFixed(2)} s ${megabytes[i].toFixed(0).padStart(4)} MB`.padStart(18),
    );
    if (entrants.length > 1) speedUps.push(Math.min(...seconds.slice(1)) / seconds[0]);
    console.log(
      [
        `${name} ${phase}`.padEnd(20),
        ...cells,
        entrants.length > 1 ? `${speedUps.at(-1).toFixed(2)}x`.padStart(10) : "",
        shares(rounds.flat()),
      ].join(""),
    );
  }
}
if (speedUps.length) {
  const mean = Math.exp(speedUps.reduce((sum, ratio) => sum + Math.log(ratio), 0) / speedUps.length);
  console.log(`speed-up: geometric mean ${mean.toFixed(2)}x, lowest ${Math.min(...speedUps).toFixed(2)}x`);
  if (Math.min(...speedUps) < Number(options["at-least"]) || mean < Number(options.mean)) process.exit(1);
}
