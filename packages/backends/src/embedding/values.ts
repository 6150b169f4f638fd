import { quote } from "@terrane/addrs";
import {
  type Value as EngineValue,
  impliedValue,
  type Json,
  JsonNumber,
  type JsonOutput,
  parseJson,
  RawJson,
} from "@terrane/lang";
import { invalidArgument } from "./diagnostics.ts";
import type { Value } from "./types.ts";

const deepest = 200;

export function isPlainObject(given: unknown): given is Readonly<Record<string, unknown>> {
  if (typeof given !== "object" || given === null) return false;
  const prototype: unknown = Object.getPrototypeOf(given);
  // Comparing with Object.prototype would refuse the objects of another realm, such as a test runner's.
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** `name` is what an error calls it. An error never shows the value, which may be a secret. */
export function engineValue(given: unknown, name: string): EngineValue {
  function convert(part: unknown, path: string, depth: number): Json {
    if (depth > deepest) throw invalidArgument(`${name} contains itself, or is nested more than ${deepest} deep.`);
    if (part === null || typeof part === "string" || typeof part === "boolean") return part;
    if (typeof part === "bigint" || Number.isFinite(part)) return new JsonNumber(String(part));
    if (Array.isArray(part)) return Array.from(part, (each, i) => convert(each, `${path}[${i}]`, depth + 1));
    if (!isPlainObject(part)) {
      const allowed = "null, a boolean, a finite number, a bigint, a string, an array or a plain object";
      throw invalidArgument(`${path} must be ${allowed}.`);
    }
    const members = Object.entries(part).filter(([, each]) => each !== undefined);
    return new Map(members.map(([key, each]) => [key, convert(each, `${path}[${quote(key)}]`, depth + 1)]));
  }
  return impliedValue(convert(given, name, 0));
}

export function plainValue(json: JsonOutput): Value {
  if (json === null || typeof json !== "object") return json;
  if (json instanceof JsonNumber) return plainNumber(json.text);
  if (json instanceof RawJson) return plainValue(parseJson(json.json));
  if (Array.isArray(json)) return json.map(plainValue);
  const members: [string, JsonOutput | undefined][] = json instanceof Map ? [...json] : Object.entries(json);
  // Unlike assignment, this makes a key such as "__proto__" an ordinary property.
  return Object.fromEntries(members.flatMap(([key, each]) => (each === undefined ? [] : [[key, plainValue(each)]])));
}

function plainNumber(text: string): number | bigint {
  const nearest = Number(text);
  return Number.isSafeInteger(nearest) || !/^-?\d+$/.test(text) ? nearest : BigInt(text);
}
