import { type Diagnostic, error, hasErrors, textWithin } from "@terrane/addrs";
import type { OutputBlock } from "@terrane/configs";
import {
  ConversionError,
  conform,
  deprecationMark,
  dynamicType,
  ephemeralMark,
  evaluate,
  formatType,
  type Scope,
  sensitiveMark,
  unknownValue,
  type Value,
  withMarks,
  withoutDeprecations,
  withoutOptional,
} from "@terrane/lang";
import type { OutputVertex } from "../build/vertex.ts";
import type { Run } from "../run.ts";
import { checkConditions } from "./conditions.ts";
import { useDeprecated } from "./deprecations.ts";
import type { Frame } from "./frame.ts";
import { isStorable } from "./storable.ts";

/** Gives an output its value in every instance of its module, and returns the last, which for the root is the only one. */
export function evaluateOutput(run: Run, vertex: OutputVertex, diagnostics: Diagnostic[]): Value | undefined {
  const { config, block, name } = vertex;
  run.checks.expect(name, () => []);
  let value: Value | undefined;
  for (const frame of run.evaluator.framesOf(config)) {
    const scope = run.evaluator.scope(frame);
    const before = diagnostics.length;
    if (block.preconditions.length > 0) {
      const checkable = textWithin(frame.address, `output.${block.name}`);
      const failure =
        run.phase === "validate"
          ? undefined
          : { severity: run.conditions, summary: "Module output value precondition failed", checkable };
      const verdicts = checkConditions(block.preconditions, scope, failure, diagnostics);
      run.checks.report(name, checkable, "preconditions", verdicts);
    }
    value = hasErrors(diagnostics, before) ? undefined : outputValue(frame, block, scope, diagnostics);
    const isKept = !config.parent && (run.phase === "plan" || run.phase === "apply");
    if (value && isKept && !isStorable(value, block.expression.range, diagnostics)) value = undefined;
    const planned = run.knownOutputs?.get(textWithin(frame.address, `output.${block.name}`));
    if (value) frame.setOutput(block.name, planned ?? asSeenByCaller(run, vertex, value));
  }
  return value;
}

function outputValue(
  { config }: Frame,
  block: OutputBlock,
  scope: Scope,
  diagnostics: Diagnostic[],
): Value | undefined {
  const { expression, constraint } = block;
  const before = diagnostics.length;
  const given = evaluate(expression, scope, diagnostics);
  const value = constraint ? conform(given, constraint) : given;
  if (value instanceof ConversionError) {
    const fault = block.sensitive || given.deepMarks.sensitive ? "" : `: ${value}`;
    const detail = `The output's type is ${formatType(constraint?.type ?? dynamicType)}, and this value does not fit${fault}.`;
    diagnostics.push(error("Invalid output value", detail, expression.range));
    return undefined;
  }
  if (value.deepMarks.ephemeral && !block.ephemeral) {
    const advice = config.parent
      ? "Declare the output with ephemeral = true."
      : "Leave that part out, for example with ephemeralasnull().";
    diagnostics.push(
      error(
        "Ephemeral value not allowed",
        `This value is ephemeral, and an ordinary output may be stored. ${advice}`,
        expression.range,
      ),
    );
  }
  // A root that is given its providers was written to be called, and so may pass on what is sensitive.
  if (value.deepMarks.sensitive && !block.sensitive && !config.parent && !config.givenProviders) {
    const detail =
      "This output would show a sensitive value. Declare it with sensitive = true, or if it is safe to show, wrap it in nonsensitive().";
    diagnostics.push(error("Output refers to sensitive values", detail, block.range));
  }
  if (hasErrors(diagnostics, before)) return undefined;
  return block.deprecated === undefined
    ? useDeprecated(value, config, expression.range, diagnostics)
    : withoutDeprecations(value);
}

function asSeenByCaller({ phase }: Run, { block, name }: OutputVertex, actual: Value): Value {
  // Validation takes a module's word for its outputs: only what they declare is relied on.
  let value = phase === "validate" ? unknownValue(block.constraint && withoutOptional(block.constraint.type)) : actual;
  if (block.sensitive && phase !== "validate") value = withMarks(value, sensitiveMark);
  if (block.ephemeral && phase !== "validate") value = withMarks(value, ephemeralMark);
  if (block.deprecated !== undefined)
    value = withMarks(
      value,
      deprecationMark({ message: block.deprecated, origin: name.replace(/output\.(?=[^.]*$)/, "") }),
    );
  return value;
}
