import { type Diagnostic, error } from "@terrane/addrs";
import type { InputValue, InputValues, Module } from "@terrane/configs";
import type { Plan } from "@terrane/plans";

/** The variables of an apply: those that the plan kept, and those that are given because it could not keep or know them. */
export function applyInputs(
  { variables }: Module,
  plan: Plan,
  given: InputValues | undefined,
  diagnostics: Diagnostic[],
): InputValues {
  const inputs = new Map<string, InputValue>();
  for (const [name, value] of plan.variables) inputs.set(name, { value, source: "plan" });
  for (const [name, input] of given ?? []) {
    if (variables.get(name)?.ephemeral || plan.variables.get(name)?.whollyKnown === false) inputs.set(name, input);
  }
  for (const name of plan.applyTimeVariables) {
    if ((inputs.get(name)?.value.kind ?? "null") !== "null") continue;
    const detail = `"${name}" is ephemeral, so the plan did not keep its value. Set it again, with -var, -var-file or TF_VAR_${name}.`;
    diagnostics.push(error("No value for required variable", detail, variables.get(name)?.range));
  }
  return inputs;
}
