import { error, hasErrors } from "@terrane/addrs";
import { withoutWriteOnly } from "@terrane/configs";
import { markedPaths, originOf, unknownAsNull, unmarkDeep, type Value } from "@terrane/lang";
import { compatibilityProblems, isReplace, type ResourceChange } from "@terrane/plans";
import type { ChangeVertex } from "../build/vertex.ts";
import { argumentsOf, conditionsHold, providerAccepts } from "../instance/arguments.ts";
import { readDataSource, storeData, unreadValue } from "../instance/data.ts";
import { type Diff, diff, isEqual, noObject } from "../instance/diff.ts";
import { blameless, nullProblems, unknownProblems, writeOnlyProblems } from "../instance/distrust.ts";
import { provision } from "../instance/provision.ts";
import { accepted, type Declared } from "../instance/subject.ts";
import { objectAt } from "../objects/place.ts";
import { markSensitive } from "../objects/sensitivity.ts";
import { restore, store } from "../objects/stored-form.ts";
import type { ProviderObject } from "../ports/provider.ts";
import type { ApplyLedger } from "./ledger.ts";

/** The life of an instance in an apply: check, plan again now that all is known, apply, record, provision, check. */
export async function applyChange(ledger: ApplyLedger, subject: Declared, vertex: ChangeVertex): Promise<void> {
  const { change } = vertex;
  if (!(await conditionsHold(subject))) return;
  if (change.action === "no-op") return void (await conditionsHold(subject, change.after));
  const config = await knownArguments(subject);
  if (!config) return;
  const value =
    change.action === "read"
      ? await read(ledger, subject, change, config)
      : await write(ledger, subject, vertex, config);
  if (!value) return;
  subject.run.evaluator.setInstance(subject.frame, subject.block, subject.address.key, value);
  await conditionsHold(subject, value);
}

async function knownArguments(subject: Declared): Promise<Value | undefined> {
  const { address, block, diagnostics } = subject;
  const config = await argumentsOf(subject);
  if (!config || config.whollyKnown) return config;
  const detail = `An argument of ${address.text} comes from ${originOf(config) ?? "something"} that this apply has not made. Plan again, without -target.`;
  diagnostics.push(error("Configuration contains unknown value", detail, block.range));
  return undefined;
}

async function read(
  ledger: ApplyLedger,
  subject: Declared,
  change: ResourceChange,
  config: Value,
): Promise<Value | undefined> {
  const value = await readDataSource(subject, config);
  const kept = value ?? (subject.block.check === undefined ? undefined : unreadValue(subject, config));
  if (kept) await ledger.record(change, { object: storeData(subject, kept) });
  return value;
}

/** Whether what the provider now plans is within what was approved. An update may turn out to be nothing. */
function isAsApproved(subject: Declared, change: ResourceChange, { action, planned }: Diff): boolean {
  const approved = isReplace(change.action) ? "create" : change.action;
  const problems =
    action === approved || (approved === "update" && action === "no-op")
      ? compatibilityProblems(unmarkDeep(change.after), unmarkDeep(planned.value))
      : [{ path: [], rule: `the plan was to ${approved} it, but now it would ${action} it` }];
  return blameless(subject, "Provider produced inconsistent final plan", problems, [change.after, planned.value]);
}

/** Creates or updates an object. Its new value, which is recorded even if it came with an error. */
async function write(
  ledger: ApplyLedger,
  subject: Declared,
  { change, deposeAs }: ChangeVertex,
  config: Value,
): Promise<Value | undefined> {
  const { run, address, schema, block, diagnostics } = subject;
  const stored = change.action === "update" ? objectAt(ledger.state, change) : undefined;
  const prior = stored ? restore(schema, stored) : noObject(subject);
  if (!change.validated && !(await providerAccepts(subject, config))) return undefined;
  const final = await diff(subject, prior, config, false);
  if (!final || !isAsApproved(subject, change, final)) return undefined;
  if (final.action === "no-op") return final.planned.value;
  if (run.environment.signal?.aborted) return undefined;

  const action = stored ? "update" : "create";
  const operation = { address, action, deposedKey: undefined } as const;
  await ledger.begin(operation);
  run.hooks({ type: "applyStart", address, action, value: markSensitive(schema.block, prior.value) });
  const made = await callProvider(subject, prior, final.planned, config);
  const provisioning = action === "create" && block.provisioners.some(({ when }) => when === "create");
  if (made) {
    // A new object counts as broken until it has been made without an error, and provisioned.
    const status = action === "create" && (provisioning || hasErrors(diagnostics)) ? "tainted" : "ready";
    const object = store(schema, made, { ...change, status });
    await ledger.record(change, { object, deposeAs, finished: operation });
    if (provisioning && !hasErrors(diagnostics)) {
      run.evaluator.setInstance(subject.frame, block, address.key, made.value);
      if (await provision(subject, block, "create", made.value))
        await ledger.record(change, { object: { ...object, status: "ready" } });
    }
  } else {
    await ledger.record(change, { object: objectAt(ledger.state, change), finished: operation });
  }
  const type = made && !hasErrors(diagnostics) ? "applyComplete" : "applyErrored";
  run.hooks({ type, address, action, value: made?.value ?? prior.value });
  return made?.value;
}

/** Whatever object the provider says exists, made fit to store even if it came with an error or breaks the rules. */
async function callProvider(
  subject: Declared,
  prior: ProviderObject,
  planned: ProviderObject,
  config: Value,
): Promise<ProviderObject | undefined> {
  const { provider, type, meta, schema } = subject;
  // Only what is sensitive has changed, which is no business of the provider's.
  if (isEqual(prior.value, planned.value)) return { ...prior, value: planned.value };
  const reply = await provider.apply({ type, meta, config, planned, prior: prior.value });
  const { object } = reply;
  const value = markSensitive(
    schema.block,
    withoutWriteOnly(schema.block, unknownAsNull(object.value)),
    markedPaths(planned.value, "sensitive"),
  );
  const invalid = [
    ...nullProblems(object.value),
    ...unknownProblems(object.value),
    ...writeOnlyProblems(subject, object.value),
  ];
  if (
    accepted(subject, reply) &&
    blameless(subject, "Provider returned invalid result object after apply", invalid, [value]) &&
    !reply.legacyTypeSystem
  ) {
    const problems = compatibilityProblems(unmarkDeep(planned.value), object.value);
    blameless(subject, "Provider produced inconsistent result after apply", problems, [planned.value, value]);
  }
  return value.kind === "null"
    ? undefined
    : { value, identity: object.identity && unknownAsNull(object.identity), private: object.private };
}
