import { type Diagnostic, error, type SourceRange } from "@terrane/addrs";
import { isInfinite, isMapping, isSequence, type Value } from "@terrane/lang";

function holdsInfinity(value: Value): boolean {
  if (value.kind === "number") return isInfinite(value);
  if (isSequence(value)) return value.elements.some(holdsInfinity);
  if (isMapping(value)) for (const part of value.entries.values()) if (holdsInfinity(part)) return true;
  return false;
}

/** Refuses a value that the state could not hold, before anything is made from it. */
export function isStorable(value: Value, range: SourceRange, diagnostics: Diagnostic[]): boolean {
  if (!holdsInfinity(value)) return true;
  const detail =
    "A number here is infinite, and the state is JSON, which has no way to say that. Look for a division by zero.";
  diagnostics.push(error("Value cannot be stored", detail, range));
  return false;
}
