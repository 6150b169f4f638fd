// What the record and the plan file have in common: JSON that is checked as it is read, with values inside it.
import {
  CodecError,
  decodeMsgpack,
  dynamicType,
  encodeMsgpack,
  markedPaths,
  markPaths,
  type PathStep,
  sensitiveMark,
  stepKey,
  unmarkDeep,
  type Value,
} from "@terrane/lang";
import { anyKey, type ComponentAddress, componentAddress } from "../address.ts";

export class Malformed extends Error {}

/** Whether an exception from reading a document says that it is damaged. */
export function isDamage(thrown: unknown): thrown is Error {
  return thrown instanceof Malformed || thrown instanceof CodecError || thrown instanceof SyntaxError;
}

function expected(what: string): never {
  throw new Malformed(`${what} is missing`);
}

export function fields(json: unknown): Readonly<Record<string, unknown>> {
  return typeof json === "object" && json !== null && !Array.isArray(json) ? { ...json } : expected("an object");
}

export function list<T>(json: unknown, read: (element: unknown) => T): T[] {
  return Array.isArray(json) ? json.map((element) => read(element)) : expected("a list");
}

export function table<T>(json: unknown, read: (member: unknown) => T): Map<string, T> {
  return new Map(Object.entries(fields(json)).map(([name, member]) => [name, read(member)]));
}

export function text(json: unknown): string {
  return typeof json === "string" ? json : expected("a text");
}

export function count(json: unknown): number {
  return typeof json === "number" && Number.isInteger(json) ? json : expected("a number");
}

export function oneOf<T>(choices: readonly T[], json: unknown): T {
  return choices.find((choice) => choice === json) ?? expected(`one of ${choices.join(", ")}`);
}

export function optional<T>(json: unknown, read: (json: unknown) => T): T | undefined {
  return json === undefined ? undefined : read(json);
}

export function writeTable<T>(map: ReadonlyMap<string, T>, write: (member: T) => unknown): object {
  return Object.fromEntries(Array.from(map, ([name, member]) => [name, write(member)]));
}

export function writeBytes(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("base64");
}

export function readBytes(json: unknown): Uint8Array {
  return Buffer.from(text(json), "base64");
}

/** Keeps a value's type, its unknowns, and which of its parts are sensitive. */
export function writeValue(value: Value): object {
  if (value.deepMarks.ephemeral) throw new Error("An ephemeral value was about to be stored.");
  const sensitive = markedPaths(value, "sensitive").map((path) => path.map(stepKey));
  return { msgpack: writeBytes(encodeMsgpack(unmarkDeep(value), dynamicType)), sensitive };
}

export function readValue(json: unknown): Value {
  const { msgpack, sensitive } = fields(json);
  const step = (key: unknown): PathStep => ({ kind: "index", key: typeof key === "number" ? key : text(key) });
  const paths = list(sensitive, (path) => list(path, step));
  return markPaths(decodeMsgpack(readBytes(msgpack), dynamicType), paths, sensitiveMark);
}

export function readAddress(json: unknown): ComponentAddress {
  const steps = list(json, fields).map(({ name, key }) => ({
    name: text(name),
    key: key === anyKey ? anyKey : optional(key, text),
  }));
  return steps.length > 0 ? componentAddress(steps) : expected("an address");
}
