import { type Diagnostic, hasErrors } from "@terrane/addrs";
import { withoutWriteOnly } from "@terrane/configs";
import { markedPaths, unknownAsNull } from "@terrane/lang";
import type { StoredObject } from "@terrane/states";
import type { DestroyVertex } from "../build/vertex.ts";
import { noObject, planDeletion } from "../instance/diff.ts";
import { blameless } from "../instance/distrust.ts";
import { provision } from "../instance/provision.ts";
import { accepted, leavingSubject, type Subject } from "../instance/subject.ts";
import { objectAt } from "../objects/place.ts";
import { markSensitive } from "../objects/sensitivity.ts";
import { restore, store } from "../objects/stored-form.ts";
import type { ProviderObject } from "../ports/provider.ts";
import type { Removals } from "../refactor/removals.ts";
import type { Run } from "../run.ts";
import type { ApplyLedger } from "./ledger.ts";

/** Deletes one object, after its destroy-time provisioners; or only takes it out of the state. */
export async function destroyObject(
  run: Run,
  ledger: ApplyLedger,
  removals: Removals,
  { change, deposedKey }: DestroyVertex,
  diagnostics: Diagnostic[],
): Promise<void> {
  const { address } = change;
  const stored = objectAt(ledger.state, { address, deposedKey });
  if (!stored) return;
  if (change.action === "forget" || address.resource.mode !== "managed")
    return ledger.record(change, { object: undefined, deposedKey });

  const subject = leavingSubject(run, address, change.provider, diagnostics);
  const object = restore(subject.schema, stored);
  // What was planned for a replacement that is created first is for the new object.
  const planned = change.action === "create-then-delete" ? await planDeletion(subject, object) : change;
  if (!planned) return;
  const event = {
    address,
    deposedKey,
    action: "delete",
    value: markSensitive(subject.schema.block, object.value),
  } as const;
  run.hooks({ type: "applyStart", ...event });
  const provisioned =
    deposedKey === undefined && stored.status === "ready" ? (subject.block ?? removals.blockFor(address)) : undefined;
  if (await provision(subject, provisioned, "destroy", event.value)) {
    const operation = { address, action: "delete", deposedKey } as const;
    await ledger.begin(operation);
    await ledger.record(change, {
      object: await callProvider(subject, stored, { ...object, private: planned.private }),
      deposedKey,
      finished: operation,
    });
  }
  run.hooks({ type: hasErrors(diagnostics) ? "applyErrored" : "applyComplete", ...event });
}

/** What is left of the object: nothing, unless the deletion failed. */
async function callProvider(
  subject: Subject,
  stored: StoredObject,
  prior: ProviderObject,
): Promise<StoredObject | undefined> {
  const { provider, type, meta, schema } = subject;
  const { value: nothing } = noObject(subject);
  const reply = await provider.apply({
    type,
    meta,
    config: nothing,
    prior: prior.value,
    planned: { ...prior, value: nothing },
  });
  const { object } = reply;
  const succeeded = accepted({ ...subject, block: undefined }, reply);
  if (object.value.kind === "null") return succeeded ? undefined : stored;
  if (succeeded)
    blameless(subject, "Provider returned invalid result object after apply", [
      { path: [], rule: "it was deleted, but still exists" },
    ]);
  const value = markSensitive(
    schema.block,
    withoutWriteOnly(schema.block, unknownAsNull(object.value)),
    markedPaths(prior.value, "sensitive"),
  );
  return value.kind === "null"
    ? stored
    : store(schema, { value, identity: prior.identity, private: object.private }, stored);
}
