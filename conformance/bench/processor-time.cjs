// Loaded into Terrane by `run.mjs --shares`. As it exits, this writes down the processor time that it and its
// children, the providers, have used. Linux only.
const { readdirSync, readFileSync, writeFileSync } = require("node:fs");

/** In hundredths of a second: a process's own, and that of the children that it has reaped. */
function ticks(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ").map(Number);
  return { own: fields[11] + fields[12], reaped: fields[13] + fields[14], parent: fields[1] };
}

function ticksOfChild(pid) {
  try {
    const { own, parent } = ticks(pid);
    return parent === process.pid ? own : 0;
  } catch {
    return 0;
  }
}

process.on("exit", () => {
  const { own, reaped } = ticks("self");
  const running = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  const providers = running.reduce((sum, pid) => sum + ticksOfChild(pid), reaped);
  writeFileSync(process.env.BENCH_TIMES, JSON.stringify({ own: own / 100, providers: providers / 100 }));
});
