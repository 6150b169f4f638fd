import { type Diagnostic, describePlace, error, type SourceRange, textWithin, warning } from "@terrane/addrs";
import type { InputValue, InputValues, Module, VariableBlock } from "@terrane/configs";
import {
  ConversionError,
  conform,
  evaluate,
  formatType,
  unknownValue,
  type Value,
  valuesIdentical,
  withoutOptional,
} from "@terrane/lang";
import type { ValidationVertex, VariableVertex } from "../build/vertex.ts";
import type { Run } from "../run.ts";
import { checkConditions } from "./conditions.ts";
import { asDeclared } from "./declared.ts";
import { passDeprecated } from "./deprecations.ts";
import type { Frame } from "./frame.ts";
import { referenceOf } from "./reference.ts";
import type { ModuleScope } from "./scope.ts";

type Given = Pick<InputValue, "value" | "range">;

export function checkRequiredVariables({ variables }: Module, inputs: InputValues, diagnostics: Diagnostic[]): void {
  for (const [name, block] of variables) {
    if (block.default || inputs.has(name)) continue;
    const detail = `"${name}" has no default, and nothing sets it. Give it a value with -var, -var-file, a .tfvars file or TF_VAR_${name}.`;
    diagnostics.push(error("No value for required variable", detail, block.range));
  }
}

/** Gives a variable its value in every instance of its module. */
export function evaluateVariable(run: Run, { config, block }: VariableVertex, diagnostics: Diagnostic[]): void {
  for (const frame of run.evaluator.framesOf(config)) {
    const given = frame.call ? argumentFor(run, frame, block, diagnostics) : inputFor(run, block);
    frame.variables.set(block.name, asDeclared(block, finalValue(block, given, diagnostics)));
  }
}

function inputFor({ inputs }: Run, { name, constraint, default: fallback }: VariableBlock): Given | undefined {
  if (!inputs) return { value: unknownValue(withoutOptional(constraint.type)) };
  const input = inputs.get(name);
  // A plan keeps the defaults too, but nobody gave those.
  const isDefault = input?.source === "plan" && fallback && valuesIdentical(input.value, fallback);
  return isDefault ? undefined : input;
}

function argumentFor(
  { evaluator }: Run,
  { config, call, iteration }: Frame,
  block: VariableBlock,
  diagnostics: Diagnostic[],
): Given | undefined {
  const expression = config.call?.arguments.get(block.name)?.expression;
  if (!expression || !call) return undefined;
  const { range } = expression;
  const value = evaluate(expression, evaluator.scope(call.caller, iteration), diagnostics);
  if (!block.ephemeral && value.deepMarks.ephemeral) {
    const detail = `This value is ephemeral, so it may not be stored, and the module makes no such promise for "${block.name}". Declare that variable with ephemeral = true.`;
    diagnostics.push(error("Ephemeral value not allowed", detail, range));
  }
  return { value: passDeprecated(value, call.caller.config, range, diagnostics), range };
}

function finalValue(block: VariableBlock, given: Given | undefined, diagnostics: Diagnostic[]): Value | undefined {
  const { name, constraint } = block;
  const range = given?.range ?? block.range;
  if (!given) return block.default;
  const value = conform(given.value, constraint);
  if (value instanceof ConversionError) {
    // The way to the fault may run through a map's keys, which are part of the value.
    const fault = block.sensitive || block.ephemeral || given.value.deepMarks.sensitive ? "" : `: ${value}`;
    const detail = `"${name}" (${describePlace(block.range)}) takes ${formatType(constraint.type)}, and this value does not fit${fault}.`;
    diagnostics.push(error("Invalid value for input variable", detail, range));
    return undefined;
  }
  if (value.kind !== "null" && value.kind !== "unknown" && block.deprecated !== undefined) {
    const place = given.range ?? block.deprecatedRange;
    diagnostics.push(warning("Deprecated variable got a value", `"${name}" is deprecated: ${block.deprecated}`, place));
  }
  if (value.kind !== "null" || block.nullable) return value;
  if (!block.default)
    diagnostics.push(
      error(
        "Required variable not set",
        `"${name}" is not nullable and has no default, so it cannot be given null.`,
        range,
      ),
    );
  return block.default;
}

function sourceOf({ inputs }: Run, { config }: Frame, { name, range }: VariableBlock): SourceRange {
  return (config.call ? config.call.arguments.get(name)?.expression.range : inputs?.get(name)?.range) ?? range;
}

/** A variable's rules see its value even during validation, which hides it from everything else. */
function scopeOfRules({ evaluator }: Run, frame: Frame, { name }: VariableBlock): ModuleScope {
  const scope = evaluator.scope(frame);
  const value = frame.variables.get(name);
  return {
    ...scope,
    resolve: (traversal, diagnostics) => {
      const resolved = scope.resolve(traversal, diagnostics);
      const own = resolved && value && referenceOf(traversal, [])?.referent.text === `var.${name}`;
      return own ? { ...resolved, value } : resolved;
    },
  };
}

export function validateVariable(run: Run, { config, block }: ValidationVertex, diagnostics: Diagnostic[]): void {
  const text = `var.${block.name}`;
  const name = textWithin(config.path, text);
  run.checks.expect(name, () => []);
  for (const frame of run.evaluator.framesOf(config)) {
    const verdicts = checkConditions(
      block.validations,
      scopeOfRules(run, frame, block),
      {
        severity: "error",
        summary: "Invalid value for variable",
        secretMessage: "error",
        checkable: textWithin(frame.address, text),
        subject: sourceOf(run, frame, block),
        note: ({ range }) => `\n\nThe rule is at ${describePlace(range)}.`,
      },
      diagnostics,
    );
    run.checks.report(name, textWithin(frame.address, text), "rules", verdicts);
  }
}
