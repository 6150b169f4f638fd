import {
  type Diagnostic,
  hasErrors,
  type InstanceKey,
  type ResourceInstance,
  resourceInstance,
  warning,
} from "@terrane/addrs";
import { State } from "@terrane/states";
import type { Session } from "../run.ts";
import { convertInstance } from "./convert.ts";
import { type Holding, ModuleTree } from "./module-tree.ts";
import { orderMoves } from "./order-moves.ts";
import { declaredMoves, describeEnd, impliedMoves, type Move } from "./statements.ts";

export interface Moves {
  /** The state with everything at its new address. */
  readonly state: State;
  /** The former address of each instance that has moved, by the text of its present one. */
  readonly origins: ReadonlyMap<string, ResourceInstance>;
  readonly destinations: readonly ResourceInstance[];
  readonly declared: readonly Move[];
}

/** Says that something stays where it is, because its destination is taken. */
type Blocked = (from: string, to: string) => void;

/** Carries out the configuration's moves, and any `added` for a trial, on a copy of a state, before there is any graph. */
export async function applyMoves(
  session: Session,
  stored: State,
  diagnostics: Diagnostic[],
  added: readonly Move[] = [],
): Promise<Moves> {
  const declared = [...declaredMoves(session.root), ...added];
  const moves = orderMoves([...declared, ...impliedMoves(session.root, stored, declared)], diagnostics);
  if (moves.length === 0) return { state: stored, origins: new Map(), destinations: [], declared };
  const tree = ModuleTree.of(stored);
  const stuck: string[] = [];
  const blocked: Blocked = (from, to) => stuck.push(`\n  ${from} cannot move to ${to}`);
  for (const move of moves) {
    for (const base of tree.instancesAt(move.config.path.calls)) {
      if (describeEnd(base.address, move.from) === describeEnd(base.address, move.to)) continue;
      if (move.from.resource) await moveResource(session, base, move, blocked, diagnostics);
      else moveModule(base, move, blocked);
    }
  }
  if (stuck.length > 0 && !hasErrors(diagnostics)) {
    const detail = `The state already has objects at some destinations:${stuck.join("")}\n\nWhat stays behind is planned to be deleted. To keep it instead, settle this first with the state mv and state rm commands.`;
    diagnostics.push(warning("Unresolved resource instance address changes", detail));
  }
  return { ...flatten(tree, stored), declared };
}

function transfer(source: Holding, from: InstanceKey, destination: Holding, to: InstanceKey): void {
  const instance = source.instances.get(from);
  source.instances.delete(from);
  if (instance) destination.instances.set(to, instance);
}

async function moveResource(
  session: Session,
  base: ModuleTree,
  { from, to, single, range }: Move,
  blocked: Blocked,
  diagnostics: Diagnostic[],
): Promise<void> {
  if (!from.resource || !to.resource) return;
  const module = base.reach(to.steps);
  const [source, destination] = [base.reach(from.steps).holding(from.resource), module.holding(to.resource)];
  const keys = single
    ? source.instances.has(from.key)
      ? [[from.key, to.key]]
      : []
    : Array.from(source.instances.keys(), (key) => [key, key]);
  if (keys.length > 0 && (single ? destination.instances.has(to.key) : destination.instances.size > 0)) {
    blocked(describeEnd(base.address, from), describeEnd(base.address, to));
    return;
  }
  for (const [fromKey, toKey] of keys) {
    transfer(source, fromKey, destination, toKey);
    const instance = destination.instances.get(toKey);
    const address = resourceInstance(module.address, to.resource, toKey);
    if (instance && range)
      destination.instances.set(
        toKey,
        await convertInstance(session, instance, from.resource.type, address, range, diagnostics),
      );
  }
}

function moveModule(base: ModuleTree, { from, to, single }: Move, blocked: Blocked): void {
  const [last, target] = [from.steps.at(-1), to.steps.at(-1)];
  if (!last || !target) return;
  const instances = base.reach(from.steps.slice(0, -1)).calls.get(last.name);
  for (const key of single ? [last.key] : [...(instances?.keys() ?? [])]) {
    const top = instances?.get(key);
    const steps = [...to.steps.slice(0, -1), { name: target.name, key: single ? target.key : key }];
    const occupied = top?.descendants().map((source) => ({ source, holdings: source.holdings() })) ?? [];
    for (const { source, holdings } of occupied) {
      if (holdings.length === 0) continue;
      const destination = base.reach([...steps, ...source.address.steps.slice(top?.address.steps.length)]);
      if (destination.holdings().length > 0) {
        blocked(source.address.text, destination.address.text);
        continue;
      }
      for (const holding of holdings) {
        for (const each of [...holding.instances.keys()])
          transfer(holding, each, destination.holding(holding.resource), each);
      }
    }
  }
}

function flatten(tree: ModuleTree, stored: State): Omit<Moves, "declared"> {
  const state = new State();
  const origins = new Map<string, ResourceInstance>();
  const destinations: ResourceInstance[] = [];
  for (const module of tree.descendants()) {
    for (const { resource, instances } of module.holdings()) {
      for (const [key, instance] of instances) {
        const address = resourceInstance(module.address, resource, key);
        state.setInstance({ ...instance, address });
        if (address.text === instance.address.text) continue;
        origins.set(address.text, instance.address);
        destinations.push(address);
      }
    }
  }
  for (const [name, output] of stored.outputs) state.outputs.set(name, output);
  state.checkResults = stored.checkResults;
  state.emptyResources = stored.emptyResources;
  return { state, origins, destinations };
}
