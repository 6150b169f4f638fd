import { type BlockSchema, impliedType, type ResourceSchema } from "@terrane/configs";
import { CodecError, formatPath, markedPaths, type Value, valueFromJson, valueToJson } from "@terrane/lang";
import { type StoredObject, storedValue } from "@terrane/states";
import type { ProviderObject } from "../ports/provider.ts";
import { markSensitive } from "./sensitivity.ts";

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
