import { type Diagnostic, error, hasErrors, type InstanceKey } from "@terrane/addrs";
import type { Repetition } from "@terrane/configs";
import {
  boolType,
  ConversionError,
  convert,
  describeType,
  describeValues,
  dynamicUnknown,
  type Expression,
  evaluate,
  formatNumber,
  freeTraversals,
  isMapping,
  numberType,
  numberValue,
  originOf,
  stringType,
  stringValue,
  unknownValue,
  type Value,
  withMarks,
} from "@terrane/lang";
import { evaluateAndUse } from "./deprecations.ts";
import type { ModuleScope } from "./scope.ts";
import { traceUnknown } from "./trace.ts";

/** What `count.index`, `each.key` and `each.value` mean in one instance. */
export interface Iteration {
  readonly key: InstanceKey;
  readonly index?: Value;
  readonly eachKey?: Value;
  readonly eachValue?: Value;
}

/** The instances of a block in one instance of its module; undefined while they cannot be known. */
export type Instances = ReadonlyMap<InstanceKey, Iteration> | undefined;

export const onlyInstance: Iteration = { key: undefined };
const single: Instances = new Map([[undefined, onlyInstance]]);

const maxInstances = 1_000_000;

/** The iteration of an instance that is known only by its key, as one that is being destroyed is. */
export function iterationOf(key: InstanceKey): Iteration {
  if (key === undefined) return onlyInstance;
  return typeof key === "number" ? { key, index: numberValue(key) } : { key, eachKey: stringValue(key) };
}

/** An iteration that stands for all of a block's, for validation. */
export function anyIteration(repetition: Pick<Repetition, "kind"> | undefined): Iteration {
  if (!repetition) return onlyInstance;
  if (repetition.kind === "count") return { key: undefined, index: unknownValue(numberType) };
  return { key: undefined, eachKey: unknownValue(stringType), eachValue: dynamicUnknown };
}

/** Why a value will not do, as the rest of a sentence that begins with the argument's name. */
type Refusal = string;

/** What decides a block's instances. It has at most one of the two. */
export interface Repeatable {
  readonly repetition: Repetition | undefined;
  readonly enabled?: Expression | undefined;
}

const readers = { count: countInstances, for_each: forEachInstances, enabled: enabledInstances };

/** Evaluates `count`, `for_each` or `enabled`. Where `unknowns` is "refuse", an undefined result comes with an error. */
export function expand(
  { repetition, enabled }: Repeatable,
  scope: ModuleScope,
  unknowns: "allow" | "refuse",
  diagnostics: Diagnostic[],
): Instances {
  const expression = repetition?.expression ?? enabled;
  if (!expression) return single;
  const kind = repetition?.kind ?? "enabled";
  const before = diagnostics.length;
  const value = evaluateAndUse(expression, scope, diagnostics);
  if (hasErrors(diagnostics, before)) return undefined;
  const result = readers[kind](value);
  const refusal =
    result === undefined && unknowns === "refuse"
      ? whyUnknown(kind, traceUnknown(value, freeTraversals(expression), scope))
      : result;
  if (typeof refusal !== "string") return refusal;
  const values = describeValues(expression, scope);
  diagnostics.push({ ...error(`Invalid ${kind} argument`, `${kind} ${refusal}`, expression.range), values });
  return undefined;
}

function whyUnknown(kind: keyof typeof readers, trace: string): Refusal {
  const what = { count: "the number", for_each: "the keys", enabled: "the condition" }[kind];
  return `decides which instances there are, so the plan has to know it, but it ${trace}\n\nWork out ${what} from values in the configuration. Or leave this block for later with -allow-deferral, or have "terrane apply -converge" plan and apply in as many rounds as it takes.`;
}

/** The attribute that keeps a block's instances from being known. */
export function repetitionOrigin({ repetition, enabled }: Repeatable, scope: ModuleScope): string | undefined {
  const expression = repetition?.expression ?? enabled;
  return expression && originOf(evaluate(expression, scope, []));
}

const tooMany = `asks for more than ${maxInstances} instances, which is the limit for one block.`;
const ephemeral =
  "comes from an ephemeral value, but instance keys are kept in the plan and the state. Use a value that is not ephemeral.";

function enabledInstances(given: Value): Instances | Refusal {
  if (given.marks.sensitive)
    return "comes from a sensitive value, which the plan would give away. If that does no harm, wrap it in nonsensitive().";
  if (given.marks.ephemeral) return ephemeral;
  if (given.kind === "null") return "is null. Give true or false.";
  const value = convert(given, boolType);
  if (value instanceof ConversionError) return `must be true or false, not ${describeType(given.type)}.`;
  if (value.kind !== "bool") return undefined;
  return value.value ? single : new Map();
}

function countInstances(given: Value): Instances | Refusal {
  if (given.marks.ephemeral) return ephemeral;
  if (given.kind === "null") return "is null. Give a whole number; 0 leaves the block without instances.";
  const value = convert(given, numberType);
  if (value instanceof ConversionError) return `must be a whole number, not ${describeType(given.type)}.`;
  if (value.kind !== "number") return undefined;
  const count = Number(formatNumber(value));
  const shown = given.marks.sensitive ? "" : `, not ${count}`;
  if (count > maxInstances) return tooMany;
  if (count < 0 || !Number.isInteger(count)) return `must be a whole number, 0 or more${shown}.`;
  const instances = new Map<InstanceKey, Iteration>();
  for (let key = 0; key < count; key++) instances.set(key, iterationOf(key));
  return instances;
}

function forEachInstances(value: Value): Instances | Refusal {
  if (value.marks.sensitive) {
    return "comes from a sensitive value, which the instances' addresses would show. Use keys that are not sensitive, or wrap them in nonsensitive().";
  }
  if (value.marks.ephemeral) return ephemeral;
  if (value.kind === "null")
    return "is null. Give a map or a set of strings; an empty one leaves the block without instances.";
  const { type } = isMapping(value) ? { type: undefined } : value;
  if (type && type.kind !== "dynamic" && type.kind !== "set" && type.kind !== "map" && type.kind !== "object") {
    const advice =
      type.kind === "list" || type.kind === "tuple"
        ? " Convert it with toset(), or build a map with a for expression."
        : "";
    return `must be a map or a set of strings, not ${describeType(type)}.${advice}`;
  }
  const instances = new Map<InstanceKey, Iteration>();
  if (isMapping(value)) {
    if (value.size > maxInstances) return tooMany;
    for (const [key, element] of value.entries)
      instances.set(key, { key, eachKey: stringValue(key), eachValue: withMarks(element, value.marks) });
    return instances;
  }
  if (value.kind !== "set" || !value.whollyKnown) return undefined;
  if (value.length > maxInstances) return tooMany;
  for (const element of value.elements) {
    if (element.kind === "null")
      return "is a set that holds null, which cannot be a key. Leave it out with compact() or a for expression.";
    if (element.kind !== "string") return `must be a map or a set of strings, not ${describeType(value.type)}.`;
    instances.set(element.value, { key: element.value, eachKey: element, eachValue: element });
  }
  return instances;
}
