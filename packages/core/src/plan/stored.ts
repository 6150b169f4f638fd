import { error } from "@terrane/addrs";
import { valuesIdentical } from "@terrane/lang";
import type { ChangeReason, ResourceChange } from "@terrane/plans";
import type { StoredObject } from "@terrane/states";
import { changeOf, noObject, planDeletion } from "../instance/diff.ts";
import { refresh, upgrade } from "../instance/refresh.ts";
import type { Subject } from "../instance/subject.ts";
import { type ObjectAddress, objectAt } from "../objects/place.ts";
import { sameSensitivity } from "../objects/sensitivity.ts";
import { store } from "../objects/stored-form.ts";
import type { ProviderObject } from "../ports/provider.ts";
import type { Run } from "../run.ts";
import type { Outcome, PlanLedger } from "./ledger.ts";
import type { Planning } from "./planning.ts";

/** A stored object, brought up to date. */
export interface Examined extends Outcome {
  readonly object: ProviderObject;
  readonly current: StoredObject | null;
}

/** Upgrades a stored object and, if asked to, refreshes it. Undefined after an error. */
export async function examine(
  subject: Subject,
  stored: StoredObject,
  refreshing: boolean,
  deposedKey?: string,
): Promise<Examined | undefined> {
  const { schema } = subject;
  const before = await upgrade(subject, stored);
  const object = before && refreshing ? await refresh(subject, before, deposedKey) : before;
  if (!before || !object) return undefined;
  const upgraded = store(schema, before, stored);
  const gone = object.value.kind === "null";
  const same = valuesIdentical(before.value, object.value) && sameSensitivity(before.value, object.value);
  const current = gone
    ? null
    : same && !object.identity && !before.identity
      ? { ...upgraded, private: object.private }
      : store(schema, object, stored);
  const drift =
    deposedKey === undefined
      ? changeOf(subject, {
          action: gone ? "delete" : same ? "no-op" : "update",
          before: before.value,
          after: object.value,
        })
      : undefined;
  return { object, deposedKey, upgraded, current, drift };
}

export function checkPreventDestroy({ block, address, diagnostics }: Subject, why: string): void {
  if (!block?.preventDestroy) return;
  const detail = `${address.text} has prevent_destroy set, but the plan would ${why}. Undo that change, leave the resource out with -target, or if it may go, remove prevent_destroy.`;
  diagnostics.push(error("Instance cannot be destroyed", detail, block.range));
}

/** Undefined for an object that is gone already, and after an error. */
export async function deletionOf(
  subject: Subject,
  { object, current, deposedKey }: Examined,
  action: "delete" | "forget",
  reason?: ChangeReason,
): Promise<ResourceChange | undefined> {
  if (!current) return undefined;
  const { value: after } = noObject(subject);
  const planned = action === "delete" ? await planDeletion(subject, object) : object;
  const { dependencies, createBeforeDestroy } = current;
  const details = { deposedKey, reason, beforeIdentity: object.identity, dependencies, createBeforeDestroy };
  return planned && changeOf(subject, { action, before: object.value, after, private: planned.private, ...details });
}

function reasonToDelete({ run, block, address }: Subject, ledger: PlanLedger): ChangeReason {
  if (!block) return ledger.hasMoved(address) ? "delete_because_no_move_target" : "delete_because_no_resource_config";
  if (!run.evaluator.root.find(address.module)) return "delete_because_no_module";
  if (block.enabled && address.key === undefined) return "delete_because_enabled_false";
  const repetition = block.repetition?.kind;
  if (typeof address.key === "number" && repetition === "count") return "delete_because_count_index";
  return typeof address.key === "string" && repetition === "for_each"
    ? "delete_because_each_key"
    : "delete_because_wrong_repetition";
}

/** Takes an instance that is on its way out from the sight of expressions. */
export function hide({ evaluator }: Run, { address, deposedKey }: ObjectAddress): void {
  const frame = deposedKey === undefined ? evaluator.root.find(address.module) : undefined;
  const block = frame?.config.module.resources.get(address.resource.text);
  if (frame && block) evaluator.setInstance(frame, block, address.key, undefined);
}

/** Plans for an object that is in the state and no longer wanted: an instance that is not declared, or a deposed one. */
export async function planUnwanted(
  { ledger, removals, goal, refresh }: Planning,
  subject: Subject,
  deposedKey: string | undefined,
): Promise<void> {
  const { run, address, block } = subject;
  const stored = objectAt(ledger.prior, { address, deposedKey });
  if (!stored) return;
  if (address.resource.mode !== "managed") {
    hide(run, { address, deposedKey });
    ledger.commit(subject, { current: null });
    return;
  }
  const action = !block && removals.forgets(address) ? "forget" : "delete";
  const examined = await examine(subject, stored, refresh && (action === "delete" || goal === "refresh"), deposedKey);
  if (!examined) return;
  const reason = deposedKey === undefined ? reasonToDelete(subject, ledger) : undefined;
  const change = goal === "refresh" ? undefined : await deletionOf(subject, examined, action, reason);
  if (change || !examined.current) hide(run, { address, deposedKey });
  ledger.commit(subject, { ...examined, change });
  if (change?.action === "delete" && deposedKey === undefined) checkPreventDestroy(subject, "delete it");
}
