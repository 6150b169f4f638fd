import { tallyPlan } from "@terrane/backends";
import { isMapping, stepKey, unmarkDeep, valuesIdentical } from "@terrane/lang";
import { type ChangeAction, deferredAddress, isReplace, type Plan, type ResourceChange } from "@terrane/plans";
import { printableLine } from "../terminal/text.ts";
import { createTheme } from "./diff/layout.ts";
import { type RenderOptions, renderPlan } from "./diff/plan.ts";
import { type Kind, kindOfAction } from "./review/kinds.ts";
import { summaryLine } from "./summary-line.ts";

interface Row {
  readonly action: ChangeAction;
  readonly verb: Kind;
  readonly address: string;
  readonly notes: readonly (string | false | undefined)[];
}

const mostNames = 4;

function listed(names: readonly string[]): string {
  const rest = names.length - mostNames;
  return `${names.slice(0, mostNames).join(", ")}${rest > 0 ? ` and ${rest} more` : ""}`;
}

/** Only the names that the schema gives, never a value or a map's key: those may be secret. */
function changedAttributes({ before, after }: ResourceChange): string[] {
  const [was, willBe] = [unmarkDeep(before), unmarkDeep(after)];
  if (!isMapping(was) || !isMapping(willBe)) return [];
  return [...willBe.entries].flatMap(([name, value]) => {
    const old = was.get(name);
    return old && valuesIdentical(old, value) ? [] : name;
  });
}

function cause(change: ResourceChange): string | undefined {
  const { action, reason, replacePaths } = change;
  if (action === "update") return listed(changedAttributes(change));
  if (!isReplace(action)) return undefined;
  if (reason === "replace_because_tainted") return "tainted";
  if (reason === "replace_by_request") return "requested";
  if (reason === "replace_by_triggers") return "replace_triggered_by";
  const names = new Set(replacePaths.flatMap(([first]) => (first ? String(stepKey(first)) : [])));
  return names.size > 0 ? `forced by ${listed([...names])}` : undefined;
}

function changeRow(change: ResourceChange): Row | [] {
  const { address, action, previousAddress, importing, deposedKey } = change;
  const unchanged = action === "no-op";
  if (unchanged && !previousAddress && !importing) return [];
  if (action === "delete" && address.resource.mode !== "managed") return [];
  const notes = [
    deposedKey && `deposed object ${deposedKey}`,
    previousAddress && `${unchanged ? "" : "moved "}from ${previousAddress.text}`,
    importing && !unchanged && "imported",
    cause(change),
  ];
  return { action, verb: kindOfAction[action] ?? (importing ? "import" : "move"), address: address.text, notes };
}

/** In a refresh-only plan, what it records takes the place of changes. */
function driftRow(change: ResourceChange): Row | [] {
  const row = changeRow(change);
  if (Array.isArray(row) || change.action === "no-op") return row;
  return { ...row, verb: "drift", notes: [...row.notes, change.action === "delete" && "deleted"] };
}

function rowsOf(plan: Plan): Row[] {
  return [
    ...(plan.mode === "refresh-only" ? plan.drift.flatMap(driftRow) : []),
    ...plan.resourceChanges.flatMap(changeRow),
    ...plan.actionInvocations.map(({ address, trigger }): Row => {
      const notes = [trigger.kind === "lifecycle" && `triggered by ${trigger.resource.text}`];
      return { action: "no-op", verb: "invoke", address: address.text, notes };
    }),
    ...plan.deferredChanges.map((deferred): Row => {
      const { change, waitsFor, reason } = deferred;
      const notes = [
        change.deposedKey && `deposed object ${change.deposedKey}`,
        waitsFor ? `waits for ${waitsFor}` : reason,
      ];
      return { action: "no-op", verb: "deferred", address: deferredAddress(deferred), notes };
    }),
    ...plan.outputChanges.flatMap(({ name, action }): Row | [] =>
      action === "no-op" ? [] : { action, verb: kindOfAction[action], address: `output.${name}`, notes: [] },
    ),
    ...(plan.deferredOutputs ?? []).map(
      ({ name }): Row => ({ action: "no-op", verb: "deferred", address: `output.${name}`, notes: [] }),
    ),
  ];
}

/** One line for each change, and the totals. The text begins with an empty line and ends with a line break. */
export function renderPlanSummary(plan: Plan, options: RenderOptions): string {
  const rows = rowsOf(plan);
  if (rows.length === 0) return renderPlan(plan, options);
  const { style, symbols } = createTheme(options.color);
  const width = rows.reduce((widest, { verb }) => Math.max(widest, verb.length), 0);
  const lines = rows.map(({ action, verb, address, notes }) => {
    const note = printableLine(notes.filter(Boolean).join("; "));
    // A diff sets the symbol for forgetting one column to the left.
    return `${action === "forget" ? " " : ""}${symbols[action]} ${verb.padEnd(width)} ${printableLine(address)}${note && ` ${style.dim(`(${note})`)}`}\n`;
  });
  const failure = plan.errored ? "Planning failed part of the way. This is what had been planned by then:\n\n" : "";
  const totals = summaryLine(tallyPlan(plan), "plan").replace("Plan:", style.bold);
  return `\n${failure}${lines.join("")}\n${totals}\n`;
}
