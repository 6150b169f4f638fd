import { configResourceOf, type Diagnostic, error, hasErrors } from "@terrane/addrs";
import {
  type BlockSchema,
  type Config,
  decodeBody,
  type ProvidedBlock,
  rangeOfPath,
  writeOnlyPaths,
} from "@terrane/configs";
import { formatPath, markedPaths, pathStartsWith, type Scope, type Value, valuesIdentical } from "@terrane/lang";
import { checkConditions } from "../eval/conditions.ts";
import { useDeprecatedArguments } from "../eval/deprecations.ts";
import { isStorable } from "../eval/storable.ts";
import { accepted, type Declared } from "./subject.ts";

export interface Arguments {
  readonly config: Config;
  readonly block: Pick<ProvidedBlock, "body">;
  readonly schema: BlockSchema;
  /** Whether they end up in a plan or a state, where only write-only ones may be ephemeral. */
  readonly stored: boolean;
}

/** The value of a block's body, with its marks; undefined after an error. */
export function evaluateArguments(
  { config, block: { body }, schema, stored }: Arguments,
  scope: Scope,
  diagnostics: Diagnostic[],
): Value | undefined {
  const before = diagnostics.length;
  const value = decodeBody(body, schema, scope, diagnostics);
  if (stored && value.deepMarks.ephemeral) {
    const writeOnly = writeOnlyPaths(schema, value);
    for (const path of markedPaths(value, "ephemeral")) {
      if (writeOnly.some((allowed) => pathStartsWith(path, allowed))) continue;
      const detail = `${formatPath(path.slice(0, 1)).slice(1)} is kept in the plan and the state, where an ephemeral value must never be. Use a write-only argument if there is one, or a value that is not ephemeral.`;
      diagnostics.push(
        error("Invalid use of ephemeral value", detail, rangeOfPath(body, schema, path) ?? body.missingRange),
      );
    }
  }
  return hasErrors(diagnostics, before) ? undefined : useDeprecatedArguments(value, config, body, schema, diagnostics);
}

export function argumentsOf({
  run,
  frame,
  iteration,
  block,
  schema,
  diagnostics,
}: Pick<Declared, "run" | "frame" | "iteration" | "block" | "schema" | "diagnostics">): Promise<Value | undefined> {
  const { mode } = block.address;
  const request = { config: frame.config, block, schema: schema.block, stored: mode === "managed" || mode === "data" };
  return run.evaluator.settle(diagnostics, () => {
    const value = evaluateArguments(request, run.evaluator.scope(frame, iteration), diagnostics);
    return value && (!request.stored || isStorable(value, block.range, diagnostics)) ? value : undefined;
  });
}

/** Has the provider look at the arguments again, now that more of them are known. */
export async function providerAccepts(subject: Declared, config: Value): Promise<boolean> {
  const { run, provider, type, block } = subject;
  const { mode } = block.address;
  if (mode === "list") return true;
  // Instances of a block often have the same arguments, and then one answer serves them all.
  let last = run.lastValidations.get(block);
  if (last?.provider !== provider || !valuesIdentical(last.config, config)) {
    last = { provider, config, reply: provider.validateResource({ mode, type, config }) };
    run.lastValidations.set(block, last);
  }
  return accepted(subject, await last.reply);
}

/** Checks an instance's preconditions, or with its value, its postconditions. True unless that gave an error. */
export async function conditionsHold(subject: Declared, self?: Value): Promise<boolean> {
  const { run, block, frame, iteration, address, diagnostics } = subject;
  const [group, summary] = self
    ? (["postconditions", "Resource postcondition failed"] as const)
    : (["preconditions", "Resource precondition failed"] as const);
  if (block[group].length === 0) return true;
  const before = diagnostics.length;
  const scope = run.evaluator.scope(frame, iteration, self && run.evaluator.exposed(block, address, self));
  const verdicts = await run.evaluator.settle(diagnostics, () =>
    checkConditions(block[group], scope, { severity: run.conditions, summary, checkable: address.text }, diagnostics),
  );
  run.checks.report(configResourceOf(address).text, address.text, group, verdicts);
  return !hasErrors(diagnostics, before);
}
