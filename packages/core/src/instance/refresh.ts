import { error } from "@terrane/addrs";
import { markedPaths, markPaths, sensitiveMark } from "@terrane/lang";
import { normaliseBlocks } from "@terrane/plans";
import type { StoredObject } from "@terrane/states";
import { markSensitive } from "../objects/sensitivity.ts";
import { storedIdentity } from "../objects/stored-form.ts";
import type { ProviderObject } from "../ports/provider.ts";
import { blameless, deferralProblems, nullProblems, unknownProblems, writeOnlyProblems } from "./distrust.ts";
import { accepted, type Subject } from "./subject.ts";

/** Brings a stored object to its provider's current schema. Undefined after an error. */
export async function upgrade(subject: Subject, stored: StoredObject): Promise<ProviderObject | undefined> {
  const { provider, type, schema, address, diagnostics } = subject;
  const identityVersion = schema.identity?.version ?? Number.POSITIVE_INFINITY;
  if (
    stored.schemaVersion > schema.version ||
    (stored.identity !== undefined && stored.identitySchemaVersion > identityVersion)
  ) {
    const detail = `${address.text} was last written by a later version of its provider, in a form that this one cannot read. Allow that version again, and run init -upgrade.`;
    diagnostics.push(error("Resource instance managed by newer provider version", detail));
    return undefined;
  }

  const upgraded = await provider.upgradeState({ type, stored });
  if (!accepted(subject, upgraded)) return undefined;
  const problems = [
    ...nullProblems(upgraded.value),
    ...unknownProblems(upgraded.value),
    ...writeOnlyProblems(subject, upgraded.value),
  ];
  if (!blameless(subject, "Invalid resource state upgrade", problems)) return undefined;
  const value = markPaths(normaliseBlocks(schema.block, upgraded.value), stored.sensitivePaths, sensitiveMark);
  if (!schema.identity || stored.identity === undefined || stored.identitySchemaVersion === identityVersion) {
    return { value, identity: storedIdentity(schema, stored), private: stored.private };
  }
  const identity = await provider.upgradeIdentity({ type, stored });
  return accepted(subject, identity) ? { value, identity: identity.value, private: stored.private } : undefined;
}

/** Asks the provider what an object is like now. Its value is null if it is gone. Undefined after an error. */
export async function refresh(
  subject: Subject,
  current: ProviderObject,
  deposedKey?: string,
): Promise<ProviderObject | undefined> {
  const { run, provider, type, meta, schema, address } = subject;
  run.hooks({ type: "refreshStart", address, deposedKey, value: markSensitive(schema.block, current.value) });
  const reply = await provider.read({ type, meta, current });
  if (!accepted(subject, reply)) return undefined;
  const { object } = reply;
  const problems = [
    ...deferralProblems(reply),
    ...unknownProblems(object.value),
    ...writeOnlyProblems(subject, object.value),
  ];
  if (!blameless(subject, "Provider produced invalid object", problems)) return undefined;
  const value = markSensitive(
    schema.block,
    normaliseBlocks(schema.block, object.value),
    markedPaths(current.value, "sensitive"),
  );
  run.hooks({ type: "refreshComplete", address, deposedKey, value });
  return { value, identity: object.identity, private: object.private };
}
