import { withoutOptional } from "../values/conformance.ts";
import { boolValue, normaliseText, nullValue, objectValue, stringValue, tupleValue } from "../values/construct.ts";
import { isInfinite } from "../values/number.ts";
import { formatNumber, parseNumber } from "../values/number-text.ts";
import type { Type } from "../values/type.ts";
import { aType } from "../values/type-text.ts";
import { isMapping, type MappingValue, type SequenceValue, type Value } from "../values/value.ts";
import { assembleMap, assembleObject, assembleSequence, partType, shapedAs } from "./assemble.ts";
import { CodecError, fromPart } from "./codec-error.ts";
import { type Json, JsonNumber, quoteJson, RawJson, stringifyJson } from "./json.ts";
import { JsonError, parseJson } from "./json-parser.ts";
import { typeFromJson, typeToJson } from "./type-json.ts";

/**
 * A wholly known value as JSON, marks ignored. Where `type` is undecided, `{"value", "type"}` records the value's own.
 * Without a type, it is plain JSON throughout. Throws `CodecError`.
 */
export function valueToJson(given: Value, type?: Type): string {
  if (given.kind === "unknown") throw new CodecError("JSON cannot hold an unknown value");
  if (type?.kind === "dynamic" && given.type.kind !== "dynamic") {
    return `{"value":${valueToJson(given)},"type":${stringifyJson(typeToJson(given.type))}}`;
  }
  const value = type && given.kind !== "null" ? shapedAs(given, type) : given;
  switch (value.kind) {
    case "null":
    case "unknown":
      return "null";
    case "string":
      return quoteJson(value.value);
    case "bool":
      return String(value.value);
    case "number":
      if (isInfinite(value)) throw new CodecError("JSON cannot hold an infinite number");
      return formatNumber(value);
    default:
      return containerToJson(value, type);
  }
}

function containerToJson(value: SequenceValue | MappingValue, type: Type | undefined): string {
  const parts: string[] = [];
  let key: string | number = 0;
  try {
    if (isMapping(value)) {
      for (const [name, part] of value.entries) {
        key = name;
        parts.push(`${quoteJson(name)}:${valueToJson(part, type && partType(type, name))}`);
      }
      return `{${parts.join(",")}}`;
    }
    for (const element of value.elements) {
      key = parts.length;
      parts.push(valueToJson(element, type && partType(type, key)));
    }
    return `[${parts.join(",")}]`;
  } catch (thrown) {
    throw fromPart(thrown, value.kind, key);
  }
}

function parsed(text: string): Json {
  try {
    return parseJson(text);
  } catch (thrown) {
    throw thrown instanceof JsonError ? new CodecError(`invalid JSON: ${thrown.message}`) : thrown;
  }
}

/** Reads what `valueToJson` writes. A string is taken for JSON text, not for a parsed string. Throws `CodecError`. */
export function valueFromJson(json: string | Json, type: Type): Value {
  return valueFromParsedJson(typeof json === "string" ? parsed(json) : json, type);
}

/** The same for a part of a parsed document, where a string is a string. */
function valueFromParsedJson(json: Json, type: Type): Value {
  if (json === null) return nullValue(withoutOptional(type));
  if (json instanceof RawJson) return valueFromJson(json.json, type);
  switch (type.kind) {
    case "string":
    case "number":
    case "bool":
      if (Array.isArray(json) || json instanceof Map) break;
      return type.kind === "string" && json instanceof JsonNumber
        ? stringValue(json.text)
        : shapedAs(impliedValue(json), type);
    case "dynamic": {
      const [value, ownType] = json instanceof Map ? [json.get("value"), json.get("type")] : [];
      if (value === undefined || ownType === undefined) throw new CodecError('"value" and "type" are required');
      return valueFromParsedJson(value, typeFromJson(ownType));
    }
    case "map":
      if (json instanceof Map) return assembleMap(type, decodeMembers(json, type));
      break;
    case "object": {
      if (!(json instanceof Map)) break;
      const entries = decodeMembers(json, type);
      if (entries.size < type.attributes.size) {
        for (const [name, each] of type.attributes)
          if (!entries.has(name)) entries.set(name, valueFromJson(null, each));
      }
      return assembleObject(type, entries);
    }
    case "tuple":
      if (!Array.isArray(json)) break;
      if (json.length !== type.elements.length) throw new CodecError(`${type.elements.length} elements are required`);
      return tupleValue(json.map((element, i) => decodePart(element, type, i)));
    default:
      if (!Array.isArray(json)) break;
      return assembleSequence(
        type,
        json.map((element, i) => decodePart(element, type, i)),
      );
  }
  throw new CodecError(`${aType(type)} is required`);
}

function decodePart(json: Json, container: Type, key: string | number): Value {
  try {
    return valueFromParsedJson(json, partType(container, key));
  } catch (thrown) {
    throw fromPart(thrown, container.kind, key);
  }
}

function decodeMembers(members: ReadonlyMap<string, Json>, type: Type): Map<string, Value> {
  const entries = new Map<string, Value>();
  for (const [name, member] of members) {
    const key = normaliseText(name);
    entries.set(key, decodePart(member, type, key));
  }
  return entries;
}

/** The value that JSON stands for where no type is given: arrays are tuples, and objects are objects. */
export function impliedValue(json: Json): Value {
  if (json === null) return nullValue();
  if (typeof json === "string") return stringValue(json);
  if (typeof json === "boolean") return boolValue(json);
  if (Array.isArray(json)) return tupleValue(json.map(impliedValue));
  if (json instanceof RawJson) return impliedValue(parsed(json.json));
  if (json instanceof Map) {
    const entries = new Map<string, Value>();
    for (const [name, member] of json) entries.set(normaliseText(name), impliedValue(member));
    return objectValue(entries);
  }
  const number = parseNumber(typeof json === "number" ? String(json) : json.text);
  if (!number) throw new CodecError("a number is outside the range of numbers, about 1e-19728 to 1e19728");
  return number;
}
