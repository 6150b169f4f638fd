import type { ResourceInstance } from "@terrane/addrs";
import { type BlockSchema, impliedType, type ResourceSchema, sensitivePaths, writeOnlyPaths } from "@terrane/configs";
import {
  CodecError,
  formatPath,
  markedPaths,
  markPaths,
  type Path,
  pathStartsWith,
  sensitiveMark,
  type Value,
  valueFromJson,
  valueToJson,
} from "@terrane/lang";
import { type InstanceState, type State, type StoredObject, storedValue } from "@terrane/states";
import type { ProviderObject } from "../ports/provider.ts";

/** Which of an instance's objects: the current one, or a deposed one. */
export interface ObjectAddress {
  readonly address: ResourceInstance;
  readonly deposedKey: string | undefined;
}

export function objectAt(state: State, { address, deposedKey }: ObjectAddress): StoredObject | undefined {
  const instance = state.instance(address);
  return deposedKey === undefined ? instance?.current : instance?.deposed.get(deposedKey);
}

const noDeposed: InstanceState["deposed"] = new Map();

/** An instance as it is in a state, but with one object put in or, if there is none, taken out. */
export function withObject(
  state: State,
  { address, deposedKey, provider }: ObjectAddress & Pick<InstanceState, "provider">,
  object: StoredObject | undefined,
): InstanceState {
  const { current, deposed = noDeposed } = state.instance(address) ?? {};
  if (deposedKey === undefined) return { address, provider, current: object, deposed };
  const others = [...deposed].filter(([key]) => key !== deposedKey);
  return { address, provider, current, deposed: new Map(object ? [...others, [deposedKey, object]] : others) };
}

/** What the engine, as opposed to the provider, knows of an object. */
export type Bookkeeping = Pick<StoredObject, "status" | "dependencies" | "createBeforeDestroy">;

export const noBookkeeping: Bookkeeping = { status: "ready", dependencies: [], createBeforeDestroy: false };

/** The stored form of an object whose value is wholly known, and marked where it is sensitive. */
export function store(
  schema: ResourceSchema,
  object: ProviderObject,
  { status, dependencies, createBeforeDestroy }: Bookkeeping,
): StoredObject {
  const { value, identity } = object;
  const identified = schema.identity && identity && identity.kind !== "null";
  return {
    status,
    schemaVersion: schema.version,
    attributes: valueToJson(value, impliedType(schema.block)),
    sensitivePaths: markedPaths(value, "sensitive"),
    identitySchemaVersion: schema.identity?.version ?? 0,
    identity: identified ? valueToJson(identity, impliedType(schema.identity.block)) : undefined,
    private: object.private,
    dependencies,
    createBeforeDestroy,
  };
}

/** Whether two forms of one object, under one schema, would be stored alike, dependencies apart. */
export function sameObject(a: StoredObject, b: StoredObject): boolean {
  const details = ({ sensitivePaths, createBeforeDestroy, private: bytes }: StoredObject): string =>
    `${sensitivePaths.map(formatPath)} ${createBeforeDestroy} ${bytes ?? ""}`;
  return a.attributes === b.attributes && a.identity === b.identity && details(a) === details(b);
}

export function storedIdentity({ identity: schema }: ResourceSchema, { identity }: StoredObject): Value | undefined {
  return schema && identity !== undefined ? valueFromJson(identity, impliedType(schema.block)) : undefined;
}

/** An object that was stored under the current schema. */
export function restore(schema: ResourceSchema, stored: StoredObject): ProviderObject {
  return {
    value: storedValue(stored, impliedType(schema.block)),
    identity: storedIdentity(schema, stored),
    private: stored.private,
  };
}

/** An object that no provider has upgraded. Undefined if it has an older schema, which only its provider could read. */
export function readableValue(block: BlockSchema, stored: StoredObject): Value | undefined {
  try {
    return markSensitive(block, storedValue(stored, impliedType(block)));
  } catch (thrown) {
    if (thrown instanceof CodecError) return undefined;
    throw thrown;
  }
}

/** A value from a provider, marked at these paths and wherever its schema says that it is sensitive. */
export function markSensitive(block: BlockSchema, value: Value, paths: readonly Path[] = []): Value {
  // A write-only attribute is always null here, whatever it was given.
  const writeOnly = paths.length > 0 ? writeOnlyPaths(block, value) : [];
  const kept = paths.filter((path) => !writeOnly.some((each) => pathStartsWith(path, each)));
  return markPaths(value, [...kept, ...sensitivePaths(block, value)], sensitiveMark);
}

export function sameSensitivity(a: Value, b: Value): boolean {
  if (!a.deepMarks.sensitive && !b.deepMarks.sensitive) return true;
  const [left, right] = [a, b].map((value) => markedPaths(value, "sensitive").map(formatPath).sort().join("\n"));
  return left === right;
}
