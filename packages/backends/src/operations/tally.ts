import type { EngineEvent } from "@terrane/core";
import { isReplace, type Plan } from "@terrane/plans";

/** How many objects a plan would affect, or an apply did. Named as in the event stream. */
export interface Tally {
  add: number;
  change: number;
  import: number;
  remove: number;
  action_invocation: number;
}

export function emptyTally(): Tally {
  return { add: 0, change: 0, import: 0, remove: 0, action_invocation: 0 };
}

export function tallyPlan({ resourceChanges, actionInvocations }: Plan): Tally {
  const tally = { ...emptyTally(), action_invocation: actionInvocations.length };
  for (const { address, action, importing } of resourceChanges) {
    if (address.resource.mode !== "managed") continue;
    if (importing) tally.import++;
    if (action === "update") tally.change++;
    if (action === "create" || isReplace(action)) tally.add++;
    if (action === "delete" || isReplace(action)) tally.remove++;
  }
  return tally;
}

export function tallyEvent(tally: Tally, event: EngineEvent): void {
  if (event.type === "importComplete") tally.import++;
  if (event.type === "actionComplete") tally.action_invocation++;
  if (event.type !== "applyComplete" || event.address.resource.mode !== "managed") return;
  if (event.action === "create") tally.add++;
  if (event.action === "update") tally.change++;
  if (event.action === "delete") tally.remove++;
}
