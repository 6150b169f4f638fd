import { type Diagnostic, didYouMean, error, quote, warning } from "@terrane/addrs";
import {
  assignedValue,
  collectAssignments,
  type InputValue,
  type InputValues,
  type VariableBlock,
} from "@terrane/configs";
import type { Value } from "@terrane/lang";
import { changedSincePlan, isSameInput } from "../operations/variables.ts";

/** The values for the deployment files' variables. A saved plan fixes all but the ephemeral ones. */
export function deploymentVariables(
  declared: ReadonlyMap<string, VariableBlock>,
  sources: Parameters<typeof collectAssignments>[0],
  saved: ReadonlyMap<string, Value> | undefined,
  diagnostics: Diagnostic[],
): InputValues {
  const values = new Map<string, InputValue>(
    Array.from(saved ?? [], ([name, value]) => [name, { value, source: "plan" }]),
  );
  for (const [name, assignment] of collectAssignments(sources, diagnostics)) {
    const variable = declared.get(name);
    if (!variable) {
      const hint = didYouMean(name, declared.keys()) || " Declare it there, and pass it on in a deployment's inputs.";
      const detail = `A value is given for ${quote(name)}, which no .tfdeploy.hcl file declares.${hint}`;
      // Files and the environment are often shared with other configurations.
      const report = assignment.source === "argument" || assignment.source === "caller" ? error : warning;
      if (assignment.source !== "environment") diagnostics.push(report("Value for undeclared variable", detail));
      continue;
    }
    const input = assignedValue(variable, assignment, diagnostics);
    const planned = saved?.get(name) ?? variable.default;
    if (!saved || variable.ephemeral) values.set(name, input);
    else if (planned && !isSameInput(variable, input.value, planned))
      diagnostics.push(...changedSincePlan(name, input));
  }
  return values;
}
