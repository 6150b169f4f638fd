import type { ComponentPlan, DeploymentPlan } from "@terrane/backends";
import { emptyTally, type Tally, tallyPlan } from "@terrane/backends";
import type { DeferredChange, Plan } from "@terrane/plans";

/** A component's plan as this round stands by it: all that one which is not ready would do is deferred. */
export function planOfRound({ plan, status }: ComponentPlan): Plan | undefined {
  if (!plan || status === "ready") return plan;
  const changes = plan.resourceChanges.filter(({ action, importing }) => action !== "no-op" || importing);
  const forecast = changes.map((change): DeferredChange => ({ reason: "deferred_prereq", change }));
  return {
    ...plan,
    resourceChanges: [],
    actionInvocations: [],
    deferredChanges: [...forecast, ...plan.deferredChanges],
  };
}

/** Leaves out the components that an earlier round has shown, and that are still waiting. */
export function newsOf({ components, round }: DeploymentPlan): ComponentPlan[] {
  return components.filter(({ status, plan }) => round === 1 || status !== "deferred" || plan);
}

export function tallyRound({ components }: DeploymentPlan): Tally {
  const total = emptyTally();
  for (const { plan, status } of components) {
    if (!plan || status !== "ready") continue;
    const own = tallyPlan(plan);
    for (const key of ["add", "change", "import", "remove", "action_invocation"] as const) total[key] += own[key];
  }
  return total;
}

function hasChanges({ plan, action }: ComponentPlan): boolean {
  return action !== "apply" || plan?.applyable === true || plan?.complete === false;
}

/** What a round does with a component, as the rest of a sentence that begins with its address. */
export function verdictOf(step: ComponentPlan): string | undefined {
  const { action, status, reason, plan } = step;
  const because = reason === undefined ? "" : `: ${reason}`;
  if (status === "failed") return "has failed";
  if (status !== "ready") return `${action === "apply" ? "" : "is to be removed, but "}is ${status}${because}`;
  if (action !== "apply") return `will be ${action === "destroy" ? "destroyed" : "forgotten"}${because}`;
  if (!hasChanges(step)) return undefined;
  return plan?.complete ? "has changes" : "has changes, of which some are deferred";
}
