import { type Diagnostic, error } from "@terrane/addrs";
import type { ResourceBlock } from "@terrane/configs";
import {
  boolType,
  boolValue,
  ConversionError,
  convert,
  describeType,
  type Expression,
  evaluate,
  numberToDouble,
  numberType,
  numberValue,
  type Scope,
  type Value,
} from "@terrane/lang";

export const defaultLimit = 100;

function setting(
  name: string,
  expression: Expression | undefined,
  fallback: Value,
  scope: Scope,
  diagnostics: Diagnostic[],
): Value {
  if (!expression) return fallback;
  const value = convert(evaluate(expression, scope, diagnostics), fallback.type);
  if (
    !(value instanceof ConversionError) &&
    value.kind !== "null" &&
    !(value.kind === "number" && numberToDouble(value) < 1)
  )
    return value;
  const expected = fallback.type === numberType ? "a number, 1 or more" : describeType(boolType);
  diagnostics.push(error(`Invalid ${name} argument`, `${name} must be ${expected}.`, expression.range));
  return fallback;
}

/** A list block's `include_resource` and `limit`. */
export function listSettings(
  block: ResourceBlock,
  scope: Scope,
  diagnostics: Diagnostic[],
): { includeResource: Value; limit: Value } {
  return {
    includeResource: setting("include_resource", block.includeResource, boolValue(false), scope, diagnostics),
    limit: setting("limit", block.limit, numberValue(defaultLimit), scope, diagnostics),
  };
}
