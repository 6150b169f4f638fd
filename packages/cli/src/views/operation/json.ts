import { error } from "@terrane/addrs";
import { emptyTally, tallyEvent, tallyPlan } from "@terrane/backends";
import { stringifyJson } from "@terrane/lang";
import {
  type ActionInvocation,
  type ChangeAction,
  type ChangeReason,
  deferredAddress,
  type Plan,
  type ResourceChange,
  type SuggestedMove,
} from "@terrane/plans";
import { jsonAction, jsonActionEvent, jsonResource } from "../json-addresses.ts";
import type { JsonLog } from "../json-log.ts";
import { jsonOutputs } from "../outputs.ts";
import { jsonProgress } from "../progress/json.ts";
import { jsonTimings, phaseTimes } from "../progress/timings.ts";
import { movedBlocks, suggestionHeadline } from "../suggested-moves.ts";
import { summaryLine } from "../summary-line.ts";
import type { CommandView } from "./view.ts";

// The event stream spells some actions and reasons differently from the JSON plan.
const actionNames: Partial<Record<ChangeAction, string>> = {
  "no-op": "noop",
  "delete-then-create": "replace",
  "create-then-delete": "replace",
  forget: "remove",
};
const reasonNames: Partial<Record<ChangeReason, string>> = {
  replace_because_tainted: "tainted",
  replace_because_cannot_update: "cannot_update",
  replace_by_request: "requested",
  replace_by_triggers: "replace_triggered_by",
};

function actionName({ action, previousAddress, importing }: ResourceChange): string {
  if (action === "no-op" && importing) return "import";
  if (action === "no-op" && previousAddress) return "move";
  return actionNames[action] ?? action;
}

function jsonChange(change: ResourceChange): object {
  const { address, previousAddress, reason, importing, generatedConfig } = change;
  const id = importing?.id?.kind === "string" && !importing.id.marks.sensitive ? importing.id.value : undefined;
  return {
    resource: jsonResource(address),
    previous_resource: previousAddress && jsonResource(previousAddress),
    action: actionName(change),
    reason: reason && (reasonNames[reason] ?? reason),
    importing: importing && { id },
    generated_config: generatedConfig,
  };
}

function logChanges(log: JsonLog, changes: readonly ResourceChange[]): void {
  for (const change of changes) {
    const action = actionName(change);
    if (action === "noop" || (action === "delete" && change.address.resource.mode === "data")) continue;
    log.emit("planned_change", `${change.address.text}: Plan to ${action}`, { change: jsonChange(change) });
  }
}

function jsonInvocation({ address, trigger }: ActionInvocation): object {
  if (trigger.kind === "invoke") return { action_addr: jsonAction(address), action_trigger: {} };
  return {
    action_addr: jsonAction(address),
    lifecycle_trigger: {
      triggering_resource: jsonResource(trigger.resource),
      triggering_event: jsonActionEvent(trigger.event),
      action_trigger_block_index: trigger.triggerIndex,
      actions_list_index: trigger.actionIndex,
    },
  };
}

export function logPlannedChanges(log: JsonLog, plan: Plan): void {
  for (const change of plan.drift) {
    // A move is drift only where nothing else will record it.
    if (change.action === "no-op" && plan.mode !== "refresh-only") continue;
    const message = `${change.address.text}: Drift detected (${actionName(change)})`;
    log.emit("resource_drift", message, { change: jsonChange(change) });
  }
  logChanges(log, plan.resourceChanges);
  for (const deferred of plan.deferredChanges) {
    const { reason, change, waitsFor } = deferred;
    const address = deferredAddress(deferred);
    log.emit("deferred_change", `${address}: Deferred (${reason})`, {
      deferred: { address, reason, waits_for: waitsFor, action: actionName(change) },
    });
  }
  for (const invocation of plan.actionInvocations) {
    const message = `planned action invocation: ${invocation.address.text}`;
    log.emit("planned_action_invocation", message, { invocation: jsonInvocation(invocation) });
  }
}

function logPlan(log: JsonLog, plan: Plan): void {
  logPlannedChanges(log, plan);
  const tally = tallyPlan(plan);
  log.emit("change_summary", summaryLine(tally, "plan"), { changes: { ...tally, operation: "plan" } });
  logOutputChanges(log, plan);
}

export function logOutputChanges(log: JsonLog, { outputChanges }: Pick<Plan, "outputChanges">): void {
  if (outputChanges.length === 0) return;
  const outputs = outputChanges.map(({ name, sensitive, action }) => [
    name,
    { sensitive, action: actionNames[action] ?? action },
  ]);
  log.emit("outputs", `Outputs: ${outputs.length}`, { outputs: Object.fromEntries(outputs) });
}

function logSuggestedMoves(log: JsonLog, suggested: readonly SuggestedMove[]): void {
  const moves = suggested.map(({ from, to }) => ({ from: from.text, to: to.text }));
  log.emit("suggested_moves", suggestionHeadline(suggested), { moves, config: movedBlocks(suggested) });
}

export function jsonView(log: JsonLog): CommandView {
  const progress = jsonProgress(log);
  const tally = emptyTally();
  return {
    event(event) {
      tallyEvent(tally, event);
      progress(event);
    },
    notice: (text) => log.emit("log", text),
    waitingForLock: () => log.emit("state_lock_acquire", "Waiting for the state lock..."),
    planned(plan) {
      logPlan(log, plan);
      if (plan.suggestedMoves) logSuggestedMoves(log, plan.suggestedMoves);
    },
    applyingSaved: ({ resourceChanges }) =>
      logChanges(
        log,
        resourceChanges.filter(({ action }) => action !== "no-op"),
      ),
    nextRound: (round) => log.emit("converge_round", `Round ${round}: planning what was deferred.`, { round }),
    approve: async () => unapprovable,
    askVariable: async () => undefined,
    nextSteps() {},
    summary: (operation) =>
      log.emit("change_summary", summaryLine(tally, operation), { changes: { ...tally, operation } }),
    outputs(outputs) {
      const fields = stringifyJson({ outputs: jsonOutputs(outputs, { revealSensitive: false }) });
      log.emitEncoded("outputs", `Outputs: ${outputs.size}`, fields);
    },
    timings: (report) => log.emit("timings", `Timings: ${phaseTimes(report)}`, { timings: jsonTimings(report) }),
  };
}

export const unapprovable = error(
  "Plan file or auto-approve required",
  "With -json there is no prompt to approve the changes at. Add -auto-approve, or apply a saved plan.",
);
