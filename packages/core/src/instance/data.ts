import { type Diagnostic, hasErrors, textWithin } from "@terrane/addrs";
import { markedPaths, unknownAsNull, unmarkDeep, type Value } from "@terrane/lang";
import { unreadObject } from "@terrane/plans";
import type { StoredObject } from "@terrane/states";
import { markSensitive } from "../objects/sensitivity.ts";
import { noBookkeeping, store } from "../objects/stored-form.ts";
import { providerAccepts } from "./arguments.ts";
import { blameless, deferralProblems, nullProblems, unknownProblems } from "./distrust.ts";
import { accepted, type Declared } from "./subject.ts";

/** Reads a data source whose arguments are all known. Undefined if that fails. */
export async function readDataSource(subject: Declared, config: Value): Promise<Value | undefined> {
  const { run, frame, block, diagnostics } = subject;
  if (block.check === undefined) return read(subject, config);
  // A check never stops an operation: a read that fails is one of its findings.
  const found: Diagnostic[] = [];
  const value = await read({ ...subject, diagnostics: found }, config);
  if (subject.deferrals.length > 0) return undefined;
  const failures = found
    .filter(({ severity }) => severity === "error")
    .map(({ summary, detail }) => (detail ? `${summary}: ${detail}` : summary));
  const check = `check.${block.check}`;
  const verdict = hasErrors(found)
    ? ({ status: "fail", message: failures.join("\n") } as const)
    : ({ status: "pass" } as const);
  const checkable = textWithin(frame.address, check);
  run.checks.report(textWithin(frame.config.path, check), checkable, "dataSource", [verdict]);
  diagnostics.push(
    ...found.map((diagnostic) => ({ ...diagnostic, severity: "warning", category: "check", checkable }) as const),
  );
  return value;
}

async function read(subject: Declared, config: Value): Promise<Value | undefined> {
  const { run, provider, type, meta, address, schema } = subject;
  if (!(await providerAccepts(subject, config))) return undefined;
  run.hooks({ type: "applyStart", address, action: "read", value: markSensitive(schema.block, config) });
  const reply = await provider.readDataSource({ type, meta, config });
  const problems = () => [...deferralProblems(reply), ...nullProblems(reply.value), ...unknownProblems(reply.value)];
  if (!accepted(subject, reply) || !blameless(subject, "Provider produced invalid object", problems())) {
    const type = subject.deferrals.length > 0 ? "applyComplete" : "applyErrored";
    run.hooks({ type, address, action: "read", value: markSensitive(schema.block, config) });
    return undefined;
  }
  const value = markSensitive(schema.block, reply.value, markedPaths(config, "sensitive"));
  run.hooks({ type: "applyComplete", address, action: "read", value });
  return value;
}

/** What is known of a data source that has not been read. */
export function unreadValue({ schema }: Pick<Declared, "schema">, config: Value): Value {
  return markSensitive(schema.block, unreadObject(schema.block, unmarkDeep(config)), markedPaths(config, "sensitive"));
}

/** One that a check failed to read is stored too, with nulls for all that it would have found. */
export function storeData({ schema }: Declared, value: Value): StoredObject {
  return store(schema, { value: unknownAsNull(value), identity: undefined, private: undefined }, noBookkeeping);
}
