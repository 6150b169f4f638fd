import { compareText, type Diagnostic, error, hasErrors, warning } from "@terrane/addrs";
import {
  type InputValue,
  type InputValues,
  type Module,
  parseVariableText,
  type VariableBlock,
} from "@terrane/configs";
import { ConversionError, conform, type Value, valuesIdentical } from "@terrane/lang";
import type { Plan } from "@terrane/plans";
import type { OperationView } from "./operation.ts";

/** Asks for each required variable that has no value. The engine reports any that is still missing. */
export async function askForMissing(
  root: Module,
  given: InputValues,
  view: OperationView,
  diagnostics: Diagnostic[],
): Promise<InputValues> {
  const values = new Map(given);
  const missing = [...root.variables.values()].filter((each) => each.default === undefined && !given.has(each.name));
  for (const variable of missing.sort((a, b) => compareText(a.name, b.name))) {
    const text = await view.askVariable(variable);
    if (text === undefined) break;
    values.set(variable.name, { value: parseVariableText(variable, text, diagnostics), source: "prompt" });
    if (hasErrors(diagnostics)) break;
  }
  return values;
}

export function plannedVariables(plan: Plan): InputValues {
  return new Map([...plan.variables].map(([name, value]) => [name, { value, source: "plan" }]));
}

export function isSameInput(variable: VariableBlock, a: Value, b: Value): boolean {
  const [x, y] = [conform(a, variable.constraint), conform(b, variable.constraint)];
  return !(x instanceof ConversionError || y instanceof ConversionError) && valuesIdentical(x, y);
}

export function changedSincePlan(name: string, { source, range }: InputValue): Diagnostic[] {
  const reason = `A saved plan is applied with the values that it was made with, and var.${name} had another value then.`;
  if (source === "autoFile") return [];
  if (source === "environment") {
    return [warning("Variable ignored for a saved plan", `${reason} TF_VAR_${name} has no effect on this apply.`)];
  }
  return [error("Variable differs from the saved plan", `${reason} Leave it out, or make a new plan.`, range)];
}

/** A saved plan fixes every variable but the ephemeral ones, which must be set now if and only if they were then. */
export function checkAgainstPlan(root: Module, plan: Plan, given: InputValues, diagnostics: Diagnostic[]): void {
  for (const variable of root.variables.values()) {
    const { name, ephemeral } = variable;
    const [input, planned] = [given.get(name), plan.variables.get(name) ?? variable.default];
    const isAwaited = plan.applyTimeVariables.includes(name);
    if (isAwaited && !input) {
      const detail = `var.${name} is ephemeral, so the plan does not hold the value that it was given. Set it again with -var, -var-file or TF_VAR_${name}.`;
      diagnostics.push(error("No value for required variable", detail));
    } else if (ephemeral && input && !isAwaited && input.value.kind !== "null") {
      const detail = `var.${name} was not set when the plan was made, so it cannot be set for the apply. Leave it out, or make a new plan with it set.`;
      diagnostics.push(error("Ephemeral variable was not set during planning", detail, input.range));
    } else if (!ephemeral && input && planned && !isSameInput(variable, input.value, planned)) {
      diagnostics.push(...changedSincePlan(name, input));
    }
  }
}
