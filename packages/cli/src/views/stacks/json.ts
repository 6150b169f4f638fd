import type { DeploymentPlan } from "@terrane/backends";
import { emptyTally, tallyEvent } from "@terrane/backends";
import type { Hooks } from "@terrane/core";
import { stringifyJson } from "@terrane/lang";
import type { Context } from "../../command.ts";
import { JsonLog } from "../json-log.ts";
import { logOutputChanges, logPlannedChanges, unapprovable } from "../operation/json.ts";
import { jsonOutputs } from "../outputs.ts";
import { jsonProgress } from "../progress/json.ts";
import { summaryLine } from "../summary-line.ts";
import type { StackCommandView } from "./choose.ts";
import { newsOf, planOfRound, tallyRound, verdictOf } from "./summary.ts";

function logRound({ stdout }: Context, plan: DeploymentPlan): void {
  const { deployment, round, applyable, complete, errored } = plan;
  for (const step of newsOf(plan)) {
    const { address, action, status, reason } = step;
    const log = new JsonLog(stdout, { deployment, component: address.text, round });
    log.emit("planned_component", `${address.text} ${verdictOf(step) ?? "has no changes"}`, { action, status, reason });
    const shown = planOfRound(step);
    if (shown) logPlannedChanges(log, shown);
  }
  const [log, tally] = [new JsonLog(stdout, { deployment, round }), tallyRound(plan)];
  const fields = { changes: { ...tally, operation: "plan" }, applyable, complete, errored };
  log.emit("change_summary", summaryLine(tally, "plan"), fields);
  logOutputChanges(log, plan);
}

/** The events of `plan -json` and `apply -json`, each with the deployment and the component that it is about. */
export function jsonStackView(context: Context, command: "plan" | "apply"): StackCommandView {
  const log = context.startJsonLog();
  const progress = new Map<string, Hooks>();
  let tally = emptyTally();
  return {
    event(place, event) {
      const key = `${place.deployment} ${place.component}`;
      const show = progress.get(key) ?? jsonProgress(new JsonLog(context.stdout, place));
      progress.set(key, show);
      tallyEvent(tally, event);
      show(event);
    },
    notice: (text) => log.emit("log", text),
    waitingForLock: () => log.emit("state_lock_acquire", "Waiting for a state lock..."),
    planned: (plan) => logRound(context, plan),
    approve: async () => unapprovable,
    finished({ deployment, plan, outputs = new Map(), complete, failed }) {
      const done = tally;
      tally = emptyTally();
      if (command === "plan" || !plan) return;
      const [own, operation] = [
        new JsonLog(context.stdout, { deployment }),
        plan.destroy ? "destroy" : "apply",
      ] as const;
      const message = complete ? summaryLine(done, operation) : "The deployment is not complete.";
      own.emit("change_summary", message, { changes: { ...done, operation }, complete, errored: failed });
      const fields = stringifyJson({ outputs: jsonOutputs(outputs, { revealSensitive: false }) });
      if (!plan.destroy) own.emitEncoded("outputs", `Outputs: ${outputs.size}`, fields);
    },
    saved() {},
  };
}
