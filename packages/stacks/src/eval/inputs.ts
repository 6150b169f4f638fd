import { type Diagnostic, describePlace, didYouMean, error, quote, type SourceRange } from "@terrane/addrs";
import type { InputValue, InputValues, VariableBlock } from "@terrane/configs";
import {
  asItems,
  boolType,
  ConversionError,
  conform,
  convert,
  describeType,
  dynamicUnknown,
  type Expression,
  ephemeralMark,
  evaluate,
  formatType,
  isMapping,
  isSecret,
  type Scope,
  sensitiveMark,
  type TypeConstraint,
  unknownValue,
  type Value,
  withMarks,
  withoutOptional,
} from "@terrane/lang";

/** The same value, with no part left to be computed later, when no cell would be there to note what that reads. */
export function computed<V extends Value>(value: V): V {
  void value.deepMarks;
  return value;
}

/** Something with a declared type: a variable or an output. */
interface Declared {
  readonly constraint: TypeConstraint;
  readonly sensitive: boolean;
  readonly ephemeral: boolean;
  readonly range: SourceRange;
}

/** A value with the marks that its block declares; without one, any value that the block could have. */
export function asDeclared({ constraint, sensitive, ephemeral }: Declared, given?: Value): Value {
  const value = given ?? unknownValue(withoutOptional(constraint.type));
  const hidden = sensitive ? withMarks(value, sensitiveMark) : value;
  return ephemeral ? withMarks(hidden, ephemeralMark) : hidden;
}

/** A value in the type that a block declares. Undefined after an error. */
export function fit(
  kind: "input variable" | "output",
  block: Declared & { readonly name: string },
  given: Value,
  range: SourceRange,
  diagnostics: Diagnostic[],
): Value | undefined {
  const named = `${quote(block.name)} (${describePlace(block.range)})`;
  if (given.deepMarks.ephemeral && !block.ephemeral) {
    const detail = `This value is ephemeral, so it may not be stored, and ${named} makes no such promise. Declare that ${kind} with ephemeral = true.`;
    return void diagnostics.push(error("Ephemeral value not allowed", detail, range));
  }
  const value = conform(given, block.constraint);
  if (!(value instanceof ConversionError)) return value;
  // The way to the fault may run through a map's keys, which are part of the value.
  const fault = isSecret(asDeclared(block, given).deepMarks) ? "" : `: ${value}`;
  const detail = `${named} takes ${formatType(block.constraint.type)}, and this value does not fit${fault}.`;
  return void diagnostics.push(error(`Invalid value for ${kind}`, detail, range));
}

/** A block with an `inputs` argument. */
interface Caller {
  readonly inputs: Expression | undefined;
  readonly range: SourceRange;
}

/** Evaluates `inputs`, and checks it against the variables that it is for. A value that will not do becomes unknown. */
export function evaluateInputs(
  { inputs: expression, range }: Caller,
  variables: ReadonlyMap<string, VariableBlock>,
  scope: Scope,
  diagnostics: Diagnostic[],
): InputValues {
  const given = expression && computed(evaluate(expression, scope, diagnostics));
  if (given && given.kind !== "null" && !isMapping(given)) {
    if (given.kind !== "unknown") {
      const detail = `inputs is an object with a value for each variable, not ${describeType(given.type)}.`;
      diagnostics.push(error("Invalid inputs", detail, expression.range));
    }
    const value = given.kind === "unknown" ? withMarks(dynamicUnknown, given.marks) : dynamicUnknown;
    return new Map(Array.from(variables.keys(), (name) => [name, { value, source: "caller" }]));
  }
  const places = new Map<string, SourceRange>();
  for (const { key, value } of (expression && asItems(expression)) ?? [])
    if (key.kind === "literal" && key.value.kind === "string") places.set(key.value.value, value.range);

  const inputs = new Map<string, InputValue>();
  for (const [name, entry] of given && isMapping(given) ? given.entries : []) {
    const [variable, place] = [variables.get(name), places.get(name) ?? expression?.range ?? range];
    const value = withMarks(entry, (given ?? entry).marks);
    if (variable) {
      const fits = fit("input variable", variable, value, place, diagnostics);
      inputs.set(name, { value: fits ? value : dynamicUnknown, source: "caller", range: place });
    } else {
      const named = given && isSecret(given.marks) ? "of one of these names" : quote(name);
      const hint = didYouMean(name, variables.keys()) || " Declare it, or remove it from inputs.";
      diagnostics.push(error("Value for undeclared variable", `There is no variable ${named}.${hint}`, place));
    }
  }
  for (const { name, default: fallback, range: declared } of variables.values()) {
    if (fallback || inputs.has(name)) continue;
    const detail = `The variable ${quote(name)} (${describePlace(declared)}) has no default. Add it to inputs.`;
    diagnostics.push(error("No value for required variable", detail, expression?.range ?? range));
    inputs.set(name, { value: dynamicUnknown, source: "caller" });
  }
  return inputs;
}

/** What `var.NAME` stands for. */
export function variableValue(block: VariableBlock, given: InputValue | undefined, diagnostics: Diagnostic[]): Value {
  const { name, nullable, default: fallback } = block;
  const range = given?.range ?? block.range;
  const value = given && fit("input variable", block, given.value, range, diagnostics);
  if (given && (value?.kind !== "null" || nullable)) return asDeclared(block, value);
  if (!fallback) {
    const detail = given
      ? `${quote(name)} is not nullable and has no default, so it cannot be given null.`
      : `${quote(name)} has no default, and nothing sets it. Give it a value with -var, -var-file or TF_VAR_${name}.`;
    diagnostics.push(error("No value for required variable", detail, range));
  }
  return asDeclared(block, fallback);
}

/** Checks a variable's `validation` blocks, in a scope that has its value. */
export function checkVariable(block: VariableBlock, place: SourceRange, scope: Scope, diagnostics: Diagnostic[]): void {
  for (const { condition, errorMessage, range } of block.validations) {
    const verdict = convert(evaluate(condition, scope, diagnostics), boolType);
    if (verdict instanceof ConversionError || verdict.kind === "null") {
      diagnostics.push(error("Invalid condition result", "A condition must be true or false.", condition.range));
    } else if (verdict.kind === "bool" && !verdict.value) {
      const message = evaluate(errorMessage, scope, diagnostics);
      const shown = message.kind === "string" && !isSecret(message.marks);
      const text = shown ? message.value : "The rule's message is secret, or not a string, and so is not shown.";
      diagnostics.push(
        error("Invalid value for variable", `${text}\n\nThe rule is at ${describePlace(range)}.`, place),
      );
    }
  }
}
