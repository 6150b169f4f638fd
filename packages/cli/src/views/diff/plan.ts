import { groupBy } from "@terrane/addrs";
import type { Schemas } from "@terrane/configs";
import {
  actionOf,
  type ChangeAction,
  type DeferralReason,
  type JsonPlanChanges,
  type JsonResourceChange,
  jsonPlanChanges,
  jsonResourceChanges,
  type Plan,
  type PlanMode,
  type ResourceChange,
} from "@terrane/plans";
import { printable, wrap } from "../../terminal/text.ts";
import { printInvoked, printTriggered } from "./actions.ts";
import { compareJson } from "./compare-json.ts";
import { createTheme, type Theme, topPlace } from "./layout.ts";
import { printOutputs } from "./print.ts";
import { compareResource, printResource } from "./resource.ts";
import { pathTree, sidesOf } from "./sides.ts";
import type { Member } from "./tree.ts";

export interface RenderOptions {
  readonly color: boolean;
  readonly width: number;
}

/** Drift, changes, the summary line and outputs. The text begins with an empty line and ends with a line break. */
export function renderPlan(plan: Plan, options: RenderOptions): string {
  const resourceChanges = plan.resourceChanges
    .filter(({ action, previousAddress, importing }) => action !== "no-op" || previousAddress || importing)
    .map(withoutSecretImportId);
  // The engine works out what is relevant only when it is asked.
  const relevantAttributes = plan.drift.length > 0 && plan.mode !== "refresh-only" ? plan.relevantAttributes : [];
  const relevant = new Set(relevantAttributes.map(({ resource }) => resource.text));
  const drift = plan.drift.filter(({ address }) => plan.mode === "refresh-only" || relevant.has(address.text));
  const json = jsonPlanChanges(plan, { resourceChanges: [], drift, relevantAttributes });
  return renderJsonPlan(
    { ...json, resource_changes: jsonResourceChanges(resourceChanges, plan.schemas) },
    plan.mode,
    plan.schemas,
    options,
  );
}

/** A JSON plan has no way to say that an import's id is sensitive. */
export function withoutSecretImportId(change: ResourceChange): ResourceChange {
  return change.importing?.id?.marks.sensitive
    ? { ...change, importing: { id: undefined, identity: undefined } }
    : change;
}

/** Each change is converted, drawn and let go in its turn, which keeps a very large plan from filling the heap. */
type Sections = Omit<JsonPlanChanges, "resource_changes"> & { readonly resource_changes: Iterable<JsonResourceChange> };

interface Page {
  readonly plan: Sections;
  readonly mode: PlanMode;
  readonly schemas: Schemas;
  readonly theme: Theme;
  readonly prose: (text: string) => string;
}

export function renderJsonPlan(plan: Sections, mode: PlanMode, schemas: Schemas, options: RenderOptions): string {
  const theme = createTheme(options.color);
  const page: Page = { plan, mode, schemas, theme, prose: (text) => `${wrap(text, options.width)}\n` };
  const drift = driftSection(page);
  const resources = changesSection(page);
  const outputs = outputsSection(page, resources.length === 0);
  const changes = [...resources, ...outputs, ...deferredSection(page)];
  const closing = changes.length > 0 ? changes : nothingToDo(page, drift.length > 0);
  const rule =
    drift.length > 0 && closing.length > 0 ? [`${theme.style.dim("─".repeat(Math.max(options.width - 1, 1)))}\n`] : [];
  return `\n${[...drift, ...rule, ...closing].join("\n")}`;
}

/** Unless drift is all that was asked for, only the attributes that a planned change was computed from are shown. */
function driftSection({ plan, mode, schemas, theme, prose }: Page): string[] {
  const relevant = groupBy(plan.relevant_attributes ?? [], ({ resource }) => resource);
  const shown = (plan.resource_drift ?? []).flatMap((change) => {
    if (mode === "refresh-only") return printResource(change, compareResource(change, schemas), "drift", theme);
    const paths = pathTree(relevant.get(change.address)?.map(({ attribute }) => attribute));
    const diff = paths && compareResource(change, schemas, paths);
    return diff && diff.edit !== "no-op" ? printResource(change, diff, "drift", theme) : [];
  });
  if (shown.length === 0) return [];
  const { bold, cyan } = theme.style;
  const advice =
    mode === "refresh-only"
      ? "Applying this refresh-only plan records these values in the state. It changes no real object."
      : "The plan below starts from these values. Where they disagree with the configuration, and ignore_changes does not cover them, it changes them back.";
  return [
    `${bold(cyan("Note:"))}${bold(" Some objects have changed since the last apply\n")}`,
    ...shown,
    prose(advice),
  ];
}

export const deferralReasons: Readonly<Record<DeferralReason, string>> = {
  instance_count_unknown: "its count or for_each is not known yet",
  resource_config_unknown: "its configuration is not known yet",
  provider_config_unknown: "its provider's configuration is not known yet",
  absent_prereq: "something that it needs does not exist yet",
  deferred_prereq: "something that it depends on was deferred",
};

function deferredSection({ plan, theme, prose }: Page): string[] {
  if (!plan.deferred_changes && !plan.deferred_outputs) return [];
  const { bold } = theme.style;
  const changes = plan.deferred_changes ?? [];
  const lines = changes.map(({ reason, waits_for: cause, resource_change: { address, deposed } }) => {
    const name = printable(deposed ? `${address} (deposed object ${deposed})` : address);
    const why =
      reason === "deferred_prereq" && cause ? "it has to wait for" : `${deferralReasons[reason]}${cause ? ":" : ""}`;
    return `${bold(`  # ${name}`)} was deferred\n  # (because ${why}${cause ? ` ${printable(cause)}` : ""})\n`;
  });
  const outputs = plan.deferred_outputs
    ? ` These outputs stay as they are until then: ${plan.deferred_outputs.join(", ")}.`
    : "";
  return [
    `${bold("Deferred:")} ${lines.length || "only outputs"} to plan later.\n`,
    ...lines,
    prose(`This plan is partial. Apply it and plan again for the rest, as "terrane apply -converge" does.${outputs}`),
  ];
}

const legend: readonly (readonly [ChangeAction, string])[] = [
  ["create", "create"],
  ["update", "update in-place"],
  ["delete", "destroy"],
  ["delete-then-create", "destroy and then create replacement"],
  ["create-then-delete", "create replacement and then destroy"],
  ["read", "read (data resources)"],
];

function isShown({ change, previous_address }: JsonResourceChange): boolean {
  const action = actionOf(change);
  return action !== "no-op" || previous_address !== undefined || change.importing !== undefined;
}

function changesSection({ plan, schemas, theme, prose }: Page): string[] {
  const actions = groupBy(
    plan.action_invocations ?? [],
    (each) => each.lifecycle_action_trigger?.triggering_resource_address,
  );
  const counts = new Map<ChangeAction | "import", number>();
  const count = (what: ChangeAction | "import"): number => counts.get(what) ?? 0;
  const diffs: string[] = [];
  for (const change of plan.resource_changes) {
    if (!isShown(change)) continue;
    const action = actionOf(change.change);
    counts.set(action, count(action) + 1);
    if (change.change.importing) counts.set("import", count("import") + 1);
    const triggered = actions.get(change.address);
    const text = printResource(change, compareResource(change, schemas), "planned", theme);
    diffs.push(triggered ? text + printTriggered(triggered, schemas, theme) : text);
  }
  const invoked = actions.get(undefined)?.map((action) => printInvoked(action, schemas, theme)) ?? [];
  if (diffs.length === 0 && invoked.length === 0) return [];

  const key = legend
    .filter(([action]) => count(action) > 0)
    .map(([action, text]) => `${theme.symbols[action]} ${text}\n`);
  const replaced = count("delete-then-create") + count("create-then-delete");
  const imported = count("import");
  const totals = `${count("create") + replaced} to add, ${count("update")} to change, ${count("delete") + replaced} to destroy.`;
  const invocations = plan.action_invocations ? ` Actions: ${plan.action_invocations.length} to invoke.` : "";
  return [
    ...(key.length > 0 ? [`The symbols in this plan mean:\n${key.join("")}`] : []),
    // Wrappers look for the second of these, word for word, to find where the diff begins.
    plan.errored
      ? prose("Planning failed part of the way. This is what had been planned by then:")
      : "Terraform will perform the following actions:\n",
    ...diffs,
    `${theme.style.bold("Plan:")} ${imported > 0 ? `${imported} to import, ` : ""}${totals}${invocations}\n`,
    ...invoked,
  ];
}

function outputsSection({ plan, theme, prose }: Page, alone: boolean): string[] {
  const outputs = Array.from(
    plan.output_changes ?? [],
    ([name, change]): Member => [name, compareJson(sidesOf(change))],
  );
  const lines = printOutputs(outputs, topPlace(theme));
  if (lines === "") return [];
  const note =
    alone && !plan.errored
      ? [prose("Applying this plan saves these outputs in the state. It changes no real object.")]
      : [];
  return [`Changes to Outputs:\n${lines}`, ...note];
}

function nothingToDo({ plan, mode, theme, prose }: Page, drifted: boolean): string[] {
  const { bold, green, red } = theme.style;
  if (plan.errored) return [`${bold(red("Planning failed."))}${bold(" The errors below say why.")}\n`];
  if (mode === "refresh-only" && drifted) return [];
  const [verdict, explanation] = {
    normal: [
      "Your infrastructure matches the configuration.",
      plan.applyable
        ? "No real object needs to change, but applying this plan brings the state up to date."
        : "There is nothing to apply.",
    ],
    destroy: ["No objects need to be destroyed.", "The state holds no object that still exists."],
    "refresh-only": [
      "Your infrastructure still matches the configuration.",
      "Every object is as the state records it.",
    ],
  }[mode];
  return [`${bold(green("No changes."))}${bold(` ${verdict}`)}\n`, prose(explanation ?? "")];
}
