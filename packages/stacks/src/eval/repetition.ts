import { type Diagnostic, error, type SourceRange } from "@terrane/addrs";
import {
  describeType,
  dynamicUnknown,
  isMapping,
  isSecret,
  isSequence,
  stringType,
  stringValue,
  unknownValue,
  type Value,
} from "@terrane/lang";
import { anyKey, type Key } from "../address.ts";

/** One instance of a block. `value` is `each.value`, and undefined without `for_each`. */
export interface Iteration {
  readonly key: Key;
  readonly value: Value | undefined;
}

export type Expansion = ReadonlyMap<Key, Iteration>;

export const anyIteration: Iteration = { key: anyKey, value: dynamicUnknown };
export const singleExpansion: Expansion = new Map([[undefined, { key: undefined, value: undefined }]]);
/** That of a block whose `for_each` is unknown or wrong. */
const unknownExpansion: Expansion = new Map([[anyKey, anyIteration]]);

const mostInstances = 10_000;

export function eachKey({ key }: Iteration): Value {
  return typeof key === "string" ? stringValue(key) : unknownValue(stringType);
}

/** A text says why the value will not do. */
function expansionOrRefusal(value: Value): Expansion | string {
  if (isSecret(isSequence(value) ? value.deepMarks : value.marks))
    return "comes from a sensitive or ephemeral value, but its keys are shown and stored";
  const usage = "must be a map, or a set or list of strings";
  if (value.kind === "null") return `${usage}, not null`;
  if (value.kind === "unknown" && !["string", "number", "bool"].includes(value.type.kind)) return unknownExpansion;
  if (!isMapping(value) && !isSequence(value)) return `${usage}, not ${describeType(value.type)}`;
  if ((isMapping(value) ? value.size : value.length) > mostInstances)
    return `asks for more than ${mostInstances} instances, which is the limit for one block`;
  if (isMapping(value)) return new Map(Array.from(value.entries, ([key, each]) => [key, { key, value: each }]));
  if (!value.whollyKnown) return unknownExpansion;
  const expansion = new Map<Key, Iteration>();
  for (const element of value.elements) {
    if (element.kind !== "string")
      return `${usage}, and this holds ${element.kind === "null" ? "null" : describeType(element.type)}`;
    expansion.set(element.value, { key: element.value, value: element });
  }
  return expansion;
}

export function expand(value: Value, range: SourceRange, diagnostics: Diagnostic[]): Expansion {
  const result = expansionOrRefusal(value);
  if (typeof result !== "string") return result;
  diagnostics.push(error("Invalid for_each argument", `for_each ${result}.`, range));
  return unknownExpansion;
}
