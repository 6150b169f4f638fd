import { DiagnosticError, error, type ProviderConfig, type ResourceInstance, withProviderKey } from "@terrane/addrs";
import { impliedType, type ResourceSchema, withoutWriteOnly } from "@terrane/configs";
import { ephemeralMark, nullValue, unknownValue, type Value, withMarks } from "@terrane/lang";
import { type DeferredChange, deferredAddress, type Importing, type ResourceChange } from "@terrane/plans";
import type { ResourceVertex, Vertex } from "../build/vertex.ts";
import type { DeclaredInstance } from "../eval/expansion.ts";
import { argumentsOf } from "../instance/arguments.ts";
import { unreadValue } from "../instance/data.ts";
import { changeOf } from "../instance/diff.ts";
import { type ObjectAddress, objectAt } from "../objects/place.ts";
import { readableValue } from "../objects/stored-form.ts";
import type { Run } from "../run.ts";
import type { Obstacle } from "./obstacles.ts";
import type { Planning } from "./planning.ts";
import { isReplacementTriggered } from "./replace-triggers.ts";

// What is said of a deferred change when its provider cannot be asked: no more than the configuration and state show.

/** Set if a provider configuration is not known well enough to be used in this walk. */
export function providerObstacle({ unconfigured }: Run, provider: ProviderConfig): Obstacle | undefined {
  if (unconfigured.size === 0) return undefined;
  const { text } = withProviderKey(provider, undefined);
  return unconfigured.has(text) ? { reason: "provider_config_unknown", waitsFor: unconfigured.get(text) } : undefined;
}

function schemaOf({ schemas }: Run, { provider }: ProviderConfig, address: ResourceInstance): ResourceSchema {
  const { mode, type } = address.resource;
  const schema = schemas.get(provider.text)?.resources[mode].get(type);
  if (schema) return schema;
  const detail = `${address.text} is in the state, but ${provider.text} has no such type. Use a version that does.`;
  throw new DiagnosticError(error("Invalid resource type", detail));
}

function storedOrNull({ ledger }: Pick<Planning, "ledger">, object: ObjectAddress, schema: ResourceSchema): Value {
  const stored = objectAt(ledger.prior, object);
  return (stored && readableValue(schema.block, stored)) ?? nullValue(impliedType(schema.block));
}

export function defer(
  { ledger, obstacles }: Pick<Planning, "ledger" | "obstacles">,
  vertex: Vertex,
  deferred: DeferredChange,
): void {
  obstacles?.raise(vertex, deferredAddress(deferred));
  ledger.defer(deferred);
}

/** An instance with no `frame` is in a module whose instances are not known. */
export type Foreseen = Pick<DeclaredInstance, "address" | "iteration"> & Partial<Pick<DeclaredInstance, "frame">>;

export interface Circumstances extends Omit<DeferredChange, "change"> {
  readonly importing?: Importing | undefined;
}

/** Defers an instance that the configuration declares, or may. Expressions see it as unknown. */
export async function forecast(
  planning: Planning,
  vertex: ResourceVertex,
  instance: Foreseen,
  { importing, ...circumstances }: Circumstances,
): Promise<void> {
  const { run, obstacles } = planning;
  const { block, provider: providerAddress } = vertex;
  const { address, frame } = instance;
  const schema = schemaOf(run, providerAddress, address);
  const unknown = unknownValue(impliedType(schema.block));
  const isKept = block.address.mode === "managed" || block.address.mode === "data";
  if (frame) run.evaluator.setInstance(frame, block, address.key, isKept ? unknown : withMarks(unknown, ephemeralMark));
  if (!isKept) return obstacles?.raise(vertex, address.text);

  // What is wrong with the arguments is for the plan that has the instance to say: it may turn out not to exist.
  const config = frame && (await argumentsOf({ ...instance, run, frame, block, schema, diagnostics: [] }));
  const after = config ? withoutWriteOnly(schema.block, unreadValue({ schema }, config)) : unknown;
  const isStored = block.address.mode === "managed" && !circumstances.unexpanded;
  const before = isStored
    ? storedOrNull(planning, { address, deposedKey: undefined }, schema)
    : nullValue(impliedType(schema.block));
  const verdict = await likelyAction(planning, vertex, instance, isStored);
  const change = changeOf({ address, providerAddress }, { ...verdict, before, after, importing });
  const waitsFor = circumstances.waitsFor ?? obstacles?.before(vertex)?.waitsFor;
  defer(planning, vertex, { ...circumstances, waitsFor, change });
}

async function likelyAction(
  planning: Planning,
  { block }: ResourceVertex,
  { address, frame, iteration }: Foreseen,
  mayBeStored: boolean,
): Promise<Pick<ResourceChange, "action"> & Partial<Pick<ResourceChange, "reason">>> {
  if (block.address.mode === "data") return { action: "read" };
  if (planning.goal === "refresh") return { action: "no-op" };
  if (!mayBeStored || !frame || !planning.ledger.prior.instance(address)?.current) return { action: "create" };
  if (!(await isReplacementTriggered(planning, { block, frame, iteration, diagnostics: [] })))
    return { action: "update" };
  return {
    action: block.createBeforeDestroy ? "create-then-delete" : "delete-then-create",
    reason: "replace_by_triggers",
  };
}

/** The deferred deletion of a stored object. */
export function forecastDeletion(
  { run, ledger }: Pick<Planning, "run" | "ledger">,
  object: ObjectAddress & { readonly provider: ProviderConfig },
  action: "delete" | "forget" | "no-op",
  obstacle: Obstacle,
): DeferredChange {
  const { address, deposedKey, provider: providerAddress } = object;
  const schema = schemaOf(run, providerAddress, address);
  const before = storedOrNull({ ledger }, object, schema);
  const after = action === "no-op" ? before : nullValue(impliedType(schema.block));
  return { ...obstacle, change: changeOf({ address, providerAddress }, { action, before, after, deposedKey }) };
}
