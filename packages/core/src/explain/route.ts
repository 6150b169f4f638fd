import { entryFor, formatKey, isIdentifier } from "@terrane/addrs";
import {
  boolValue,
  dynamicUnknown,
  isMapping,
  isSequence,
  nullValue,
  numberValue,
  objectValue,
  type SequenceValue,
  stringValue,
  tupleValue,
  type Value,
  withMarks,
} from "@terrane/lang";
import { textOf } from "./compare.ts";

export type Key = string | number;

/** A step to one part of a value, to all of them, or last in a route, to a fact about which parts there are. */
export type Step =
  | Key
  | { readonly kind: "every" }
  | { readonly kind: "keys" }
  /** Whether a mapping has this key, or a sequence this element. */
  | { readonly kind: "has"; readonly key: string };

/** The part of a value that a question is about. */
export type Route = readonly Step[];

export const every: Step = { kind: "every" };
export const keys: Step = { kind: "keys" };
export const has = (key: string): Step => ({ kind: "has", key });

export function isKey(step: Step | undefined): step is Key {
  return typeof step === "string" || typeof step === "number";
}

/** Whether a step asks which parts there are, and not what is in them. */
export function asksForKeys(step: Step | undefined): boolean {
  return typeof step === "object" && step.kind !== "every";
}

/** As much of a route as can be written after a name. */
export function formatRoute(route: Route): string {
  const written = (step: Step): string => {
    if (!isKey(step)) return step.kind === "every" ? "[*]" : "";
    return typeof step === "string" && isIdentifier(step) ? `.${step}` : formatKey(step);
  };
  return route.map(written).join("");
}

export function partOf(value: Value, key: Key): Value | undefined {
  const part = isMapping(value) ? value.get(String(key)) : isSequence(value) ? value.at(Number(key)) : undefined;
  return part && withMarks(part, value.marks);
}

const elementTexts = new WeakMap<Value, ReadonlySet<string | undefined>>();

function contains(value: SequenceValue, text: string): Value {
  const found = entryFor(elementTexts, value, () => new Set(value.elements.map(textOf))).has(text);
  return found || value.whollyKnown ? boolValue(found) : dynamicUnknown;
}

function survey(value: Value, step: Exclude<Step, Key>, rest: Route): Value {
  if (isMapping(value)) {
    if (step.kind === "has") return boolValue(value.get(step.key) !== undefined);
    if (step.kind === "keys") return tupleValue(Array.from(value.entries.keys(), stringValue));
    return objectValue(new Map(Array.from(value.entries, ([key, part]) => [key, project(part, rest)])));
  }
  if (!isSequence(value)) return step.kind === "has" ? boolValue(false) : value;
  if (step.kind === "has") return contains(value, step.key);
  if (step.kind === "keys") return value.kind === "set" ? value : numberValue(value.length);
  return tupleValue(value.elements.map((element) => project(element, rest)));
}

const surveys = new WeakMap<Value, Map<string, Value>>();

/** What a route leads to, with the marks on the way. A part that is not there is null. */
export function project(whole: Value, route: Route): Value {
  let value = whole;
  for (const [i, step] of route.entries()) {
    if (value.kind === "unknown") return value;
    if (!isKey(step)) {
      const [known, collection] = [entryFor(surveys, value, () => new Map()), value];
      const result = entryFor(known, JSON.stringify(route.slice(i)), () =>
        survey(collection, step, route.slice(i + 1)),
      );
      return withMarks(result, value.marks);
    }
    value = partOf(value, step) ?? withMarks(nullValue(), value.marks);
  }
  return value;
}

/** A route up to where it picks from a set by position, which says nothing of how the set was written. */
export function outsideSets(whole: Value, route: Route): Route {
  let value: Value | undefined = whole;
  for (const [i, step] of route.entries()) {
    if (!value || !isKey(step)) break;
    if (value.kind === "set") return route.slice(0, i);
    value = partOf(value, step);
  }
  return route;
}
