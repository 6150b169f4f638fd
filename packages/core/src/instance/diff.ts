import { impliedType, sensitivePaths, withoutWriteOnly, writeOnlyPaths } from "@terrane/configs";
import {
  formatPath,
  markedPaths,
  markPaths,
  nullValue,
  type Path,
  pathStartsWith,
  sensitiveMark,
  unmarkDeep,
  type Value,
  valueAtPath,
  valuesEqual,
  valuesIdentical,
} from "@terrane/lang";
import {
  ignoreAllChanges,
  ignoreChanges,
  ignoredParts,
  planProblems,
  proposedObject,
  type ResourceChange,
} from "@terrane/plans";
import { markSensitive, sameSensitivity } from "../objects/sensitivity.ts";
import type { PlanReply, ProviderObject } from "../ports/provider.ts";
import { blameless, deferralProblems, nullProblems, writeOnlyProblems } from "./distrust.ts";
import { accepted, type Declared, type Subject } from "./subject.ts";

/** What it takes to bring one object in line with its configuration. */
export interface Diff {
  readonly action: "no-op" | "create" | "update" | "replace";
  /** Its value is marked where it is sensitive. */
  readonly planned: ProviderObject;
  readonly replacePaths: readonly Path[];
  readonly configuredSensitive?: readonly Path[];
}

export function noObject({ schema }: Subject): ProviderObject {
  return { value: nullValue(impliedType(schema.block)), identity: undefined, private: undefined };
}

/** Has the provider plan an instance with valid arguments. A plan does this, and an apply does it again once all is known. */
export async function diff(
  subject: Declared,
  prior: ProviderObject,
  config: Value,
  forceReplace: boolean,
): Promise<Diff | undefined> {
  const update = await propose(subject, prior, config);
  if (!update) return undefined;
  if (prior.value.kind === "null") return { action: "create", planned: update.planned, replacePaths: [] };

  const replacePaths = changedPaths(subject, update.requiresReplace, prior.value, update.planned.value);
  if (!replacePaths) return undefined;
  if (forceReplace || replacePaths.length > 0) {
    // The new object owes nothing to the old one: not its computed attributes, nor those that were ignored.
    const fresh = await propose(subject, { ...noObject(subject), private: update.planned.private }, config);
    if (!fresh) return undefined;
    const configuredSensitive = [...markedPaths(config, "sensitive"), ...plannedSecrets(subject, prior.value, config)];
    const value = markedAsReplacement(subject, fresh.planned.value, configuredSensitive);
    return { action: "replace", planned: { ...fresh.planned, value }, replacePaths, configuredSensitive };
  }
  const before = markSensitive(subject.schema.block, prior.value);
  const unchanged = isEqual(before, update.planned.value) && sameSensitivity(before, update.planned.value);
  return { action: unchanged ? "no-op" : "update", planned: update.planned, replacePaths };
}

/** Terraform forgets the schema's marks when it plans a replacement. They are kept here wherever there is a value to hide. */
function markedAsReplacement({ schema }: Declared, planned: Value, configured: readonly Path[]): Value {
  const secrets = sensitivePaths(schema.block, planned).filter(
    (path) => valueAtPath(planned, path)?.kind !== "unknown",
  );
  return markPaths(unmarkDeep(planned), [...configured, ...secrets], sensitiveMark);
}

export function isEqual(a: Value, b: Value): boolean {
  if (!a.whollyKnown || !b.whollyKnown) return false;
  if (valuesIdentical(a, b)) return true;
  const equal = valuesEqual(a, b);
  return equal.kind === "bool" && equal.value;
}

function withIgnoredChanges({ block, schema }: Declared, prior: Value, value: Value, keepComputed: boolean): Value {
  if (prior.kind === "null") return value;
  if (block.ignoreChanges !== "all") return ignoreChanges(prior, value, block.ignoreChanges);
  return keepComputed ? prior : ignoreAllChanges(schema.block, prior);
}

/** Where the planned object is sensitive: where its configuration is, except that what is ignored stays as it was. */
function plannedSecrets({ block }: Declared, prior: Value, config: Value): readonly Path[] {
  const configured = markedPaths(config, "sensitive");
  if (prior.kind === "null" || block.ignoreChanges.length === 0) return configured;
  const ignored = block.ignoreChanges === "all" ? [[]] : ignoredParts(prior, config, block.ignoreChanges);
  const inherited = markedPaths(prior, "sensitive").flatMap((path) =>
    ignored.flatMap((part) => (pathStartsWith(path, part) ? [path] : pathStartsWith(part, path) ? [part] : [])),
  );
  return [...configured.filter((path) => !ignored.some((part) => pathStartsWith(path, part))), ...inherited];
}

async function propose(subject: Declared, prior: ProviderObject, markedConfig: Value): Promise<PlanReply | undefined> {
  const { provider, type, meta, schema } = subject;
  const before = unmarkDeep(prior.value);
  const config = withIgnoredChanges(subject, before, unmarkDeep(markedConfig), false);
  const sensitive = plannedSecrets(subject, prior.value, markedConfig);
  const proposed = proposedObject(schema.block, before, config);
  // The provider's host hides what is marked from its messages and logs.
  const hidden = [...sensitive, ...markedPaths(markedConfig, "sensitive"), ...markedPaths(markedConfig, "ephemeral")];
  const sent = markPaths(config, hidden, sensitiveMark);
  const reply = await provider.plan({ type, meta, prior, proposed, config: sent });
  if (!accepted(subject, reply)) return undefined;

  let { value } = reply.planned;
  // The legacy SDK turns null into zero values and rewrites what it is given, so its plans cannot be held to the rules.
  const problems = [
    ...deferralProblems(reply),
    ...(reply.legacyTypeSystem
      ? [...nullProblems(value), ...writeOnlyProblems(subject, value)]
      : planProblems(schema.block, before, config, value)),
  ];
  const marked =
    problems.length > 0
      ? [prior.value, sent, markSensitive(schema.block, config), markSensitive(schema.block, value)]
      : [];
  if (!blameless(subject, "Provider produced invalid plan", problems, marked)) return undefined;
  if (reply.legacyTypeSystem) value = withoutWriteOnly(schema.block, withIgnoredChanges(subject, before, value, true));
  return { ...reply, planned: { ...reply.planned, value: markSensitive(schema.block, value, sensitive) } };
}

/** Those of the paths that force a replacement where the value really does change. */
function changedPaths(subject: Subject, paths: readonly Path[], prior: Value, planned: Value): Path[] | undefined {
  if (paths.length === 0) return [];
  const distinct = [...new Map(paths.map((path) => [formatPath(path), path])).values()];
  const missing = distinct.filter((path) => !valueAtPath(prior, path) && !valueAtPath(planned, path));
  const problems = missing.map((path) => ({ path, rule: "it is said to force a replacement, but does not exist" }));
  if (!blameless(subject, "Provider produced invalid plan", problems, [prior, planned])) return undefined;
  const writeOnly = writeOnlyPaths(subject.schema.block, planned);
  return distinct.filter(
    (path) =>
      writeOnly.some((each) => pathStartsWith(path, each)) ||
      !isEqual(valueAtPath(prior, path) ?? nullValue(), valueAtPath(planned, path) ?? nullValue()),
  );
}

/** The provider's private data for deleting an object, after giving it the chance to object. Undefined after an error. */
export async function planDeletion(
  subject: Subject,
  prior: ProviderObject,
): Promise<Pick<ProviderObject, "private"> | undefined> {
  const { provider, type, meta, capabilities } = subject;
  if (!capabilities.planDestroy) return prior;
  const { value: nothing } = noObject(subject);
  const reply = await provider.plan({ type, meta, prior, proposed: nothing, config: nothing });
  if (!accepted(subject, reply)) return undefined;
  const kept =
    reply.planned.value.kind === "null" ? [] : [{ path: [], rule: "it is being deleted, but is planned to exist" }];
  return blameless(subject, "Provider produced invalid plan", [...deferralProblems(reply), ...kept])
    ? reply.planned
    : undefined;
}

/** A change with everything left at its most common value. */
export function changeOf(
  { address, providerAddress: provider }: Pick<Subject, "address" | "providerAddress">,
  given: Partial<ResourceChange> & Pick<ResourceChange, "action" | "before" | "after">,
): ResourceChange {
  return {
    address,
    previousAddress: undefined,
    deposedKey: undefined,
    provider,
    reason: undefined,
    beforeIdentity: undefined,
    afterIdentity: undefined,
    replacePaths: [],
    private: undefined,
    importing: undefined,
    generatedConfig: undefined,
    dependencies: [],
    createBeforeDestroy: false,
    ...given,
  };
}
