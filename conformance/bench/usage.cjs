// Loaded into Terrane by `run.mjs --shares`. As it exits, this writes down the processor time that it and its
// children, the providers, have used, and the peak memory of the largest child. Linux only.
const { subscribe } = require("node:diagnostics_channel");
const { readFileSync, writeFileSync } = require("node:fs");

const children = [];
let kilobytes = 0;

const running = () => children.filter(({ pid, exitCode, signalCode }) => pid && exitCode === null && !signalCode);

/** In hundredths of a second: a process's own, and that of the children that it has reaped. */
function ticks(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ").map(Number);
  return { own: fields[11] + fields[12], reaped: fields[13] + fields[14] };
}

// A process that has ended no longer says what its peak was, so it is asked as it runs.
function notePeaks() {
  for (const { pid } of running()) {
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
    kilobytes = Math.max(kilobytes, Number(peak ?? 0));
  }
}

subscribe("child_process", ({ process: child }) => children.push(child));
setInterval(notePeaks, 50).unref();
process.on("exit", () => {
  notePeaks();
  const { own, reaped } = ticks("self");
  const providers = running().reduce((sum, { pid }) => sum + ticks(pid).own, reaped);
  const usage = { own: own / 100, providers: providers / 100, megabytes: kilobytes / 1024 };
  writeFileSync(process.env.BENCH_TIMES, JSON.stringify(usage));
});
