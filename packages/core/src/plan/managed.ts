import { compareText } from "@terrane/addrs";
import type { Value } from "@terrane/lang";
import { withMarks } from "@terrane/lang";
import { type ChangeReason, type Importing, isReplace, type ResourceChange } from "@terrane/plans";
import { argumentsOf, conditionsHold, providerAccepts } from "../instance/arguments.ts";
import { changeOf, type Diff, diff, noObject } from "../instance/diff.ts";
import { generateBlock, importObject } from "../instance/import.ts";
import type { Declared } from "../instance/subject.ts";
import { markSensitive } from "../objects/sensitivity.ts";
import { type Bookkeeping, store } from "../objects/stored-form.ts";
import type { Planning } from "./planning.ts";
import { isReplacementTriggered } from "./replace-triggers.ts";
import { checkPreventDestroy, type Examined, examine } from "./stored.ts";

/** What the graph and the import blocks say about an instance. */
export interface Wanted extends Omit<Bookkeeping, "status"> {
  /** `dependencies`, and those that this plan deletes. */
  readonly dependenciesNow: readonly string[];
  readonly importing: Importing | undefined;
  /** Its block is to be generated. */
  readonly generated: boolean;
  /** Set if its change is to wait for a later plan. It is planned all the same, as a preview. */
  readonly defer: ((change: ResourceChange) => void) | undefined;
}

/** The life of a managed instance in a plan: find its object, see what has to change, and check the result. */
export async function planManaged(planning: Planning, subject: Declared, wanted: Wanted): Promise<void> {
  const { run, ledger, goal } = planning;
  const found = await findObject(planning, subject, wanted);
  if (!found) return;
  const change = goal === "refresh" ? undefined : await planChange(planning, subject, wanted, found);

  // No apply will come to an unchanged object, so it takes its new dependencies here. Any other may be deleted first,
  // in an order that has to suit both the old and the new ones.
  const { current, object } = found;
  const { createBeforeDestroy, defer } = wanted;
  const dependencies =
    change?.action === "no-op" && !defer
      ? wanted.dependenciesNow
      : merge(current?.dependencies ?? [], planning.refresh ? wanted.dependenciesNow : []);
  // An import that the provider then puts off must not reach the state.
  if (subject.deferrals.length > 0 && !found.upgraded) return;
  const kept = current && { ...current, dependencies, createBeforeDestroy };
  ledger.commit(subject, { ...found, current: kept, change: defer ? undefined : change });
  if (!change && goal !== "refresh") return;

  const value = change?.after ?? object.value;
  run.evaluator.setInstance(subject.frame, subject.block, subject.address.key, value);
  if (change && defer) return defer(change);
  if (!change) await conditionsHold(subject);
  if (change && isReplace(change.action)) checkPreventDestroy(subject, "replace it");
  if (value.kind !== "null") await conditionsHold(subject, value);
}

function merge(a: readonly string[], b: readonly string[]): readonly string[] {
  if (b.length === 0 || (a.length === b.length && a.every((each, i) => each === b[i]))) return a;
  return [...new Set([...a, ...b])].sort(compareText);
}

async function findObject(
  { ledger, refresh, adopt }: Planning,
  subject: Declared,
  { importing }: Wanted,
): Promise<Examined | undefined> {
  const stored = ledger.prior.instance(subject.address)?.current;
  if (stored) return examine(subject, stored, refresh);
  const adopted = adopt && !importing ? await adopt(subject) : undefined;
  if (adopted) return examine(subject, adopted, false);
  if (!importing) return { object: noObject(subject), current: null };
  const object = await importObject(subject, importing);
  return (
    object && {
      object,
      current: store(subject.schema, object, { status: "ready", dependencies: [], createBeforeDestroy: false }),
    }
  );
}

async function planChange(
  planning: Planning,
  declared: Declared,
  wanted: Wanted,
  { object, current, upgraded }: Examined,
): Promise<ResourceChange | undefined> {
  const { dependencies, createBeforeDestroy } = wanted;
  const asked = upgraded ? undefined : wanted.importing;
  // The provider completes an identity, with a region for example.
  const importing =
    asked?.identity && object.identity
      ? { ...asked, identity: withMarks(object.identity, asked.identity.deepMarks) }
      : asked;
  const generated = wanted.generated && importing ? await generateBlock(declared, object.value) : undefined;
  const subject = generated?.subject ?? declared;
  const before = markSensitive(subject.schema.block, object.value);
  const common = {
    before,
    beforeIdentity: object.identity,
    importing,
    generatedConfig: generated?.text,
    dependencies,
    createBeforeDestroy,
  };

  const triggered = await isReplacementTriggered(planning, subject);
  const requested = planning.forceReplace.has(subject.address.text);
  const tainted = current?.status === "tainted";
  const config: Value | undefined =
    triggered !== undefined && (await conditionsHold(subject)) ? await argumentsOf(subject) : undefined;
  const said = subject.diagnostics.length;
  const valid = config && (await providerAccepts(subject, config));
  const validated = config?.whollyKnown && !config.deepMarks.ephemeral && subject.diagnostics.length === said;
  const result =
    config &&
    valid &&
    (await diff(
      subject,
      tainted ? { ...noObject(subject), private: object.private } : object,
      config,
      triggered === true || requested,
    ));
  if (subject.deferrals.length > 0) return undefined;
  // A generated block that does not plan is still worth writing, to be put right by hand.
  if (!result) return generated && changeOf(subject, { ...common, action: "no-op", after: before });

  const { planned, replacePaths, configuredSensitive } = result;
  const replacement = createBeforeDestroy ? "create-then-delete" : "delete-then-create";
  const action = tainted || result.action === "replace" ? replacement : result.action;
  const reason = reasonFor(result, { triggered, tainted, requested });
  return changeOf(subject, {
    ...common,
    action,
    reason,
    after: planned.value,
    afterIdentity: planned.identity,
    private: planned.private,
    replacePaths,
    configuredSensitive,
    validated,
  });
}

function reasonFor(
  { action }: Diff,
  cause: Record<"triggered" | "tainted" | "requested", boolean | undefined>,
): ChangeReason | undefined {
  if (cause.triggered) return "replace_by_triggers";
  if (cause.tainted) return "replace_because_tainted";
  if (action !== "replace") return undefined;
  return cause.requested ? "replace_by_request" : "replace_because_cannot_update";
}
