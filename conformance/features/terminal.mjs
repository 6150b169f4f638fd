// Runs the built CLI on a real pseudo-terminal, which script(1) provides, and works out what a screen would show.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { executable } from "../reference/programs.mjs";

/** The lines of a screen after some output, and each line that was erased on the way. No line may be wrapped and erased. */
function play(output, columns) {
  const [lines, erased] = [[""], []];
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what a terminal obeys.
  for (const piece of output.replace(/\x1b\[[\d;]*m/g, "").split(/(\r\n|\r\x1b\[K)/)) {
    if (piece === "\r\n") lines.push("");
    else if (piece === "\r\x1b[K") erased.push(lines.splice(-1, 1, "")[0]);
    else lines[lines.length - 1] += piece;
  }
  for (const line of erased) assert.ok(line.length < columns, `${line} does not fit in ${columns} columns`);
  return { screen: lines.join("\n"), erased };
}

/** `typing` is a list of [what to wait for, what to type then]. */
export async function onTerminal({ dir, env }, command, { columns = 78, typing = [], env: more } = {}) {
  const line = `stty cols ${columns} rows 24; exec "$PROGRAM" ${command}`;
  const child = spawn("script", ["--quiet", "--return", "--command", line, "/dev/null"], {
    cwd: dir,
    env: { ...env, SHELL: "/bin/sh", TERM: "xterm", TF_IN_AUTOMATION: "", PROGRAM: executable("terrane"), ...more },
  });
  const cues = [...typing];
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
    if (cues[0]?.[0].test(output)) child.stdin.write(cues.shift()[1]);
  });
  const status = await new Promise((resolve, reject) => child.on("close", resolve).on("error", reject));
  return { status, ...play(output, columns) };
}
