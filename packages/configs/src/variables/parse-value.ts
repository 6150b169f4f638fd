import { type Diagnostic, hasErrors } from "@terrane/addrs";
import { dynamicUnknown, type Expression, evaluate, parseExpression, stringValue, type Value } from "@terrane/lang";
import type { VariableBlock } from "../model/module.ts";

/** The value of text from `-var`, the environment or a prompt. It is not converted to the variable's type yet. */
export function parseVariableText(variable: VariableBlock, text: string, diagnostics: Diagnostic[]): Value {
  if (!variable.parsesText) return stringValue(text);
  const file = { name: `<value for var.${variable.name}>`, text, confidential: isSecret(variable) };
  return constantValue(variable, (found) => parseExpression(file, found), diagnostics);
}

function isSecret(variable: VariableBlock): boolean {
  return variable.sensitive || variable.ephemeral;
}

/** Evaluates what is written for a variable. An error about a secret keeps its place, and loses its wording. */
export function constantValue(
  variable: VariableBlock,
  read: (diagnostics: Diagnostic[]) => Expression,
  diagnostics: Diagnostic[],
): Value {
  const found: Diagnostic[] = [];
  const expression = read(found);
  const value = hasErrors(found) ? dynamicUnknown : evaluate(expression, undefined, found);
  const summary = "Invalid value for input variable";
  const detail = `The value for var.${variable.name}, which is secret and so not shown, is not a valid constant. Strings need quotes, and references and functions are not allowed.`;
  for (const each of found) {
    diagnostics.push(isSecret(variable) ? { severity: each.severity, summary, detail, subject: each.subject } : each);
  }
  return value;
}
