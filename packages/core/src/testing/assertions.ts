import { type Diagnostic, didYouMean, error, hasErrors, type Traversal } from "@terrane/addrs";
import { type Condition, checkReference, type InputValues, type RunBlock } from "@terrane/configs";
import { freeTraversals, type ObjectValue, type Resolved, type Scope } from "@terrane/lang";
import { checkConditions } from "../eval/conditions.ts";
import { referenceOf } from "../eval/reference.ts";
import type { ModuleScope } from "../eval/scope.ts";
import type { Run } from "../run.ts";
import { gravestStatus, type TestStatus } from "./results.ts";
import { type FileValues, nameAfter } from "./variables.ts";

/** All that an assertion can see. */
export interface Observed {
  /** The plan or apply, which has ended. */
  readonly walk: Run;
  readonly outputs: ObjectValue;
  readonly inputs: InputValues;
  readonly values: FileValues;
}

export async function checkAssertions(
  run: RunBlock,
  observed: Observed,
  diagnostics: Diagnostic[],
): Promise<TestStatus> {
  const { evaluator } = observed.walk;
  const inModule = evaluator.scope(evaluator.root);
  const scope: ModuleScope = {
    ...inModule,
    resolve: (traversal, found) => resolve(traversal, observed, inModule, found),
  };
  const statuses: TestStatus[] = ["pass"];
  for (const assertion of run.asserts)
    statuses.push(await evaluator.settle(diagnostics, () => checkAssertion(run, assertion, scope, diagnostics)));
  return gravestStatus(statuses);
}

const failure = { severity: "error", summary: "Test assertion failed" } as const;

function checkAssertion(
  { command }: RunBlock,
  assertion: Condition,
  scope: ModuleScope,
  diagnostics: Diagnostic[],
): TestStatus {
  const { condition, errorMessage } = assertion;
  const found: Diagnostic[] = [];
  // A mistaken name is an error even where `try`, or a branch that is not taken, would hide it.
  for (const traversal of [...freeTraversals(condition), ...freeTraversals(errorMessage)])
    scope.resolve(traversal, found);
  const [verdict] = hasErrors(found) ? [] : checkConditions([assertion], scope, failure, found);
  const mistakes = found.filter(({ summary }) => summary !== failure.summary);
  if (!verdict || hasErrors(mistakes)) {
    diagnostics.push(...mistakes);
    return "error";
  }
  diagnostics.push(...found);
  if (verdict.status !== "unknown") return verdict.status;
  const detail =
    command === "plan"
      ? "The condition uses a value that the plan does not know. Give the run command = apply, or supply the value from a mock or an override with override_during = plan."
      : "The condition uses a value that this run did not work out, because of a target or an expected failure.";
  diagnostics.push(error("Unknown condition value", detail, condition.range));
  return "error";
}

function resolve(
  traversal: Traversal,
  { walk: { root, schemas }, outputs, inputs, values }: Observed,
  inModule: Scope,
  diagnostics: Diagnostic[],
): Resolved | undefined {
  const remaining = traversal.steps.slice(1);
  if (traversal.root === "run") return values.resolve(traversal, diagnostics);
  const output = nameAfter("output", traversal);
  if (output !== undefined) {
    const value = outputs.get(output);
    if (value) return { value, remaining };
    const detail = `The module under test has no output "${output}".${didYouMean(output, root.module.outputs.keys())}`;
    return void diagnostics.push(error("Reference to undeclared output value", detail, traversal.range));
  }
  const variable = nameAfter("var", traversal);
  if (variable !== undefined && !root.module.variables.has(variable)) {
    const value = inputs.get(variable)?.value;
    if (value) return { value, remaining };
    if (values.defines(variable) || values.assignments.has(variable)) return values.resolve(traversal, diagnostics);
  }
  const before = diagnostics.length;
  const reference = referenceOf(traversal, diagnostics);
  if (reference) checkReference(reference, { config: root, schemas }, diagnostics);
  return hasErrors(diagnostics, before) ? undefined : inModule.resolve(traversal, diagnostics);
}
