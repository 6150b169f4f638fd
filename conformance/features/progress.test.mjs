import assert from "node:assert/strict";
import { test } from "node:test";
import { project } from "./harness.mjs";
import { onTerminal } from "./terminal.mjs";

const chain = `
resource "time_sleep" "first" { create_duration = "2s" }
resource "time_sleep" "second_with_a_name_too_long_for_a_narrow_terminal" {
  create_duration = "1s"
  depends_on      = [time_sleep.first]
}
resource "null_resource" "aside" { count = 2 }`;

function started(t, source) {
  const work = project(t, { "main.tf": source });
  work.terrane("init");
  return work;
}

const lines = (text) =>
  text
    .replace(/after \d+s|\[id=.*\]/g, "")
    .split("\n")
    .sort();

test("an apply on a terminal shows its progress, and leaves the screen as a pipe would have it", async (t) => {
  const work = started(t, chain);
  const { status, screen, erased } = await onTerminal(work, "apply", { typing: [[/Enter a value:/, "yes\n"]] });
  assert.equal(status, 0);
  assert.ok(
    erased.some((line) => /^Applying: 2 of 4 done \| time_sleep\.first \([1-9]s\)$/.test(line)),
    erased.join("\n"),
  );
  assert.ok(erased.some((line) => /^Applying: 3 of 4 done \| \.\.\..*narrow_terminal \(\d+s\)$/.test(line)));
  for (const line of erased) assert.match(line, /^(Planning|Applying): \d of \d done/);
  work.terrane("destroy -auto-approve");
  const piped = work.terrane("apply", { input: "yes\n", env: { TF_IN_AUTOMATION: "" } }).stdout;
  assert.deepEqual(lines(screen.replace("value: yes\n", "value: ")), lines(piped));
});

const slowRead = `data "external" "slow" { program = ["sh", "-c", "sleep 1; echo {}"] }`;

test("a plan shows its progress in any width, but not on a dumb terminal nor among JSON events", async (t) => {
  const work = started(t, slowRead);
  const wide = await onTerminal(work, "plan");
  assert.ok(wide.erased.includes("Planning: 0 of 1 done | data.external.slow (0s)"), wide.erased.join("\n"));
  assert.ok((await onTerminal(work, "plan", { columns: 12 })).erased.includes("0 of 1"));
  assert.deepEqual((await onTerminal(work, "plan", { env: { TERM: "dumb" } })).erased, []);
  assert.deepEqual((await onTerminal(work, "plan -json")).erased, []);
});

test("an error and an interrupt each leave no progress behind", async (t) => {
  const provisioned = (command) => `resource "null_resource" "a" {
  provisioner "local-exec" { command = "${command}" }
}`;
  const work = started(t, provisioned("printf half; sleep 1; exit 1"));
  const failed = await onTerminal(work, "apply -auto-approve");
  assert.equal(failed.status, 1);
  assert.match(failed.screen, /^null_resource\.a \(local-exec\): half$/m);
  assert.match(failed.screen, /Error: /);
  work.write({ "main.tf": provisioned("sleep 600") });
  const typing = [[/Applying: 1 of 2 done \| null_resource\.a \(1s\)/, "\x03"]];
  const stopped = await onTerminal(work, "apply -auto-approve", { typing });
  assert.equal(stopped.status, 1);
  assert.match(stopped.screen, /^Interrupted: waiting/m);
  assert.doesNotMatch(failed.screen + stopped.screen, / of \d done/);
});

test("-timings ends with the critical path and the slowest resources", (t) => {
  const { terrane } = started(t, chain);
  const [, path, slowest] = terrane("apply -auto-approve -timings").stdout.split(
    /^Critical path.*|^Slowest resources:/m,
  );
  const names = (text) => text.match(/\w+\.[a-z]\S* \(\w+\)/g);
  const sleeps = ["time_sleep.first (create)", "time_sleep.second_with_a_name_too_long_for_a_narrow_terminal (create)"];
  assert.deepEqual(names(path).slice(-2), sleeps);
  assert.deepEqual(names(slowest).sort(), [
    "null_resource.aside[0] (create)",
    "null_resource.aside[1] (create)",
    ...sleeps,
  ]);
  assert.match(
    terrane("plan -timings").stdout,
    /Critical path of the plan.*Slowest resources:\n(?: +\S+s {2}\S+\n){4}$/s,
  );
  const { type, timings } = JSON.parse(
    terrane("destroy -auto-approve -json -timings").stdout.trim().split("\n").at(-1),
  );
  assert.deepEqual([type, timings.phase], ["timings", "apply"]);
  assert.deepEqual(new Set(timings.slowest.map(({ action }) => action)), new Set(["delete"]));
});
