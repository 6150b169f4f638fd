import { groupBy, quote } from "@terrane/addrs";
import type { ComponentPlan, DeploymentPlan } from "@terrane/backends";
import { formatValue } from "@terrane/lang";
import { type JsonResourceChange, jsonPlanChanges, type OutputChange } from "@terrane/plans";
import { printable, printableLine } from "../../terminal/text.ts";
import { printTriggered } from "../diff/actions.ts";
import { createTheme, type Theme } from "../diff/layout.ts";
import { deferralReasons, withoutSecretImportId } from "../diff/plan.ts";
import { compareResource, printResource } from "../diff/resource.ts";
import { summaryLine } from "../summary-line.ts";
import { newsOf, planOfRound, tallyRound, verdictOf } from "./summary.ts";

function diffsOf(step: ComponentPlan, theme: Theme): string[] {
  const plan = planOfRound(step);
  if (!plan) return [];
  const resourceChanges = plan.resourceChanges
    .filter(({ action, previousAddress, importing }) => action !== "no-op" || previousAddress || importing)
    .map(withoutSecretImportId);
  const deferredChanges = plan.deferredChanges.map((each) => ({ ...each, change: withoutSecretImportId(each.change) }));
  const json = jsonPlanChanges({ ...plan, deferredChanges }, { resourceChanges, drift: [], relevantAttributes: [] });
  const inComponent = (address: string): string => `${step.address.text}.${address}`;
  const draw = (change: JsonResourceChange): string => {
    const { address, previous_address: previous } = change;
    const named = { ...change, address: inComponent(address), previous_address: previous && inComponent(previous) };
    return printResource(named, compareResource(change, plan.schemas), "planned", theme);
  };
  const triggered = groupBy(
    json.action_invocations ?? [],
    (action) => action.lifecycle_action_trigger?.triggering_resource_address,
  );
  return [
    ...(json.resource_changes ?? []).map(
      (change) => draw(change) + printTriggered(triggered.get(change.address) ?? [], plan.schemas, theme),
    ),
    ...(json.deferred_changes ?? []).map(({ reason, waits_for: cause, resource_change: change }) => {
      const why = step.status === "ready" ? `, because ${deferralReasons[reason]}${cause ? `: ${cause}` : ""}` : "";
      return `${theme.style.dim(printableLine(`  # Not in this round${why}. As far as is known:`))}\n${draw(change)}`;
    }),
  ];
}

function outputLine({ name, action, before, after, sensitive }: OutputChange, { symbols }: Theme): string {
  const [old, fresh] = [before, after].map((value) => (sensitive ? "(sensitive value)" : formatValue(value)));
  const values = action === "create" ? fresh : `${old} -> ${action === "delete" ? "null" : fresh}`;
  return `${symbols[action]} ${printable(`${name} = ${values}`).replaceAll("\n", "\n    ")}\n`;
}

function counted(count: number, what: string): string[] {
  return count === 0 ? [] : [`${count} component${count === 1 ? " is" : "s are"} ${what}.`];
}

/** One round of one deployment. The text begins with an empty line and ends with a line break. */
export function renderRound(plan: DeploymentPlan, color: boolean): string {
  const theme = createTheme(color);
  const { bold, green } = theme.style;
  const { components, outputChanges, round } = plan;
  const sections = newsOf(plan).flatMap((step) => {
    const verdict = verdictOf(step);
    if (!verdict) return [];
    return [`${bold(printableLine(`${step.address.text} ${verdict}.`))}\n`, ...diffsOf(step, theme)];
  });
  const outputs = outputChanges.flatMap((change) => (change.action === "no-op" ? [] : outputLine(change, theme)));
  if (outputs.length > 0) sections.push(`Changes to Outputs:\n${outputs.join("")}`);
  const deferred = components.filter(
    (step) => step.status === "deferred" || (step.status === "ready" && step.plan?.complete === false),
  );
  const stopped = components.filter(({ status }) => status === "failed" || status === "blocked");
  const totals = [
    summaryLine(tallyRound(plan), "plan"),
    ...counted(deferred.length, "deferred to a later round"),
    ...counted(stopped.length, "left out after an error"),
  ];
  const nothing = plan.destroy ? "No objects need to be destroyed." : "Your infrastructure matches the configuration.";
  const closing =
    sections.length > 0 || plan.errored || !plan.complete
      ? bold(totals.join(" "))
      : bold(`${green("No changes.")} ${nothing}`);
  const title = bold(`Deployment ${quote(plan.deployment)}${round > 1 ? `, round ${round}` : ""}:`);
  return `\n${[`${title}\n`, ...sections, `${closing}\n`].join("\n")}`;
}
