import { unmarkDeep } from "@terrane/lang";
import { compatibilityProblems, type ResourceChange } from "@terrane/plans";
import type { ComponentPlan, DeploymentPlan } from "./model.ts";
import { doesSomething } from "./plan.ts";

const keyOf = ({ address, deposedKey = "" }: ResourceChange): string => `${address.text} ${deposedKey}`;

function keepsTo(shown: ComponentPlan | undefined, { action, plan }: ComponentPlan): boolean {
  if (shown?.action !== action || plan?.actionInvocations.length) return false;
  const forecast = [
    ...(shown.plan?.deferredChanges.map(({ change }) => change) ?? []),
    ...(shown.status === "ready" ? [] : (shown.plan?.resourceChanges ?? [])),
  ];
  const changes = new Map(forecast.map((change) => [keyOf(change), change]));
  return (plan?.resourceChanges ?? []).every((change) => {
    if (change.address.resource.mode !== "managed" || (change.action === "no-op" && !change.importing)) return true;
    const earlier = changes.get(keyOf(change));
    if (earlier?.action !== change.action) return false;
    return compatibilityProblems(unmarkDeep(earlier.after), unmarkDeep(change.after)).length === 0;
  });
}

/** The first instance for which a later round would do anything but fill in the unknowns of a plan's forecast. */
export function unforeseen(reviewed: DeploymentPlan, later: DeploymentPlan): ComponentPlan | undefined {
  const shown = new Map(reviewed.components.map((step) => [step.address.text, step]));
  return later.components.find((step) => doesSomething(step) && !keepsTo(shown.get(step.address.text), step));
}
