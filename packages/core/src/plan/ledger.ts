import {
  compareResourceInstances,
  compareText,
  configResourceOf,
  entryFor,
  type ResourceInstance,
  resourceOf,
} from "@terrane/addrs";
import { nullValue, unmarkDeep, type Value } from "@terrane/lang";
import {
  type ActionInvocation,
  type DeferredChange,
  isReplace,
  type OutputChange,
  type ResourceChange,
} from "@terrane/plans";
import type { State, StoredObject } from "@terrane/states";
import { isDeletedLast } from "../build/changes.ts";
import { isEqual } from "../instance/diff.ts";
import type { Subject } from "../instance/subject.ts";
import { withObject } from "../objects/place.ts";
import { sameObject } from "../objects/stored-form.ts";

/** What planning found out about one object. What is left out stays as it was. */
export interface Outcome {
  readonly deposedKey?: string | undefined;
  /** The stored object under its provider's current schema. */
  readonly upgraded?: StoredObject | undefined;
  /** The object as it is now, or null if it is gone. */
  readonly current?: StoredObject | null | undefined;
  readonly drift?: ResourceChange | undefined;
  readonly change?: ResourceChange | undefined;
}

function byAddress(a: ResourceChange, b: ResourceChange): number {
  return compareResourceInstances(a.address, b.address) || compareText(a.deposedKey ?? "", b.deposedKey ?? "");
}

function byName(outputs: ReadonlyMap<string, OutputChange>): OutputChange[] {
  return [...outputs.values()].sort((a, b) => compareText(a.name, b.name));
}

/** The one place where a plan's findings are written down, and where later vertices look them up. */
export class PlanLedger {
  readonly previous: State;
  readonly prior: State;
  readonly invocations: ActionInvocation[] = [];
  /** Whether `prior` differs from `previous` in any managed object. */
  refreshedSomething = false;
  /** The blocks whose changes keep a data source unread, and so something else deferred. */
  readonly blocking = new Set<string>();
  readonly #moves: ReadonlyMap<string, ResourceInstance>;
  readonly #changes = new Set<ResourceChange>();
  readonly #drift: ResourceChange[] = [];
  readonly #outputs = new Map<string, OutputChange>();
  readonly #byInstance = new Map<string, ResourceChange>();
  readonly #deferred: DeferredChange[] = [];
  readonly #deferredBlocks = new Set<string>();
  readonly #deferredOutputs = new Map<string, OutputChange>();
  /** For each resource with a change, whether any of them updates or replaces. */
  readonly #updates = new Map<string, boolean>();
  /** For each resource block, the module instances in which it has something to do. */
  readonly #pending = new Map<string, Set<string>>();
  /** The same, without the deletions that come last. */
  readonly #pendingFirst = new Map<string, Set<string>>();

  /** `moves` has the former address of each instance that has moved, by its present one. */
  constructor(state: State, moves: ReadonlyMap<string, ResourceInstance>) {
    this.previous = state.clone();
    this.prior = state.clone();

    this.#moves = moves;
  }

  commit({ address, providerAddress: provider }: Pick<Subject, "address" | "providerAddress">, outcome: Outcome): void {
    const { deposedKey, upgraded, current, drift, change } = outcome;
    const place = { address, deposedKey, provider };
    this.refreshedSomething ||=
      upgraded !== undefined && current !== undefined && !(current && sameObject(upgraded, current));
    if (upgraded) this.previous.setInstance(withObject(this.previous, place, upgraded));
    if (current !== undefined) this.prior.setInstance(withObject(this.prior, place, current ?? undefined));
    const previousAddress = this.#moves.get(address.text);
    if (drift && (drift.action !== "no-op" || previousAddress)) this.#drift.push({ ...drift, previousAddress });
    if (change) this.#addChange(previousAddress ? { ...change, previousAddress } : change);
  }

  #addChange(change: ResourceChange): void {
    const { address, action, deposedKey } = change;
    this.#changes.add(change);
    if (deposedKey === undefined) this.#byInstance.set(address.text, change);
    const { text } = resourceOf(address);
    this.#updates.set(text, action === "update" || isReplace(action) || this.#updates.get(text) === true);
    if (action === "no-op") return;
    for (const pending of isDeletedLast(change) ? [this.#pending] : [this.#pending, this.#pendingFirst])
      entryFor(pending, configResourceOf(address).text, () => new Set()).add(address.module.text);
  }

  /** Leaves a change for a later plan, and takes it out of this one if it was in it. */
  defer(deferred: DeferredChange): void {
    const { change, unexpanded } = deferred;
    const previousAddress = unexpanded ? undefined : this.#moves.get(change.address.text);
    this.#changes.delete(change);
    this.#deferred.push({ ...deferred, change: { ...change, previousAddress } });
    this.#deferredBlocks.add(configResourceOf(change.address).text);
  }

  hasDeferred(block: string): boolean {
    return this.#deferredBlocks.has(block);
  }

  /** Makes an instance's planned object depend on more resources. */
  addDependencies({ text }: ResourceInstance, more: readonly string[]): void {
    const change = this.#byInstance.get(text);
    if (!change || more.length === 0) return;
    const dependencies = [...new Set([...change.dependencies, ...more])].sort(compareText);
    this.#changes.delete(change);
    this.#addChange({ ...change, dependencies });
  }

  /** Plans a root output's new value, or with none, its removal. */
  commitOutput(name: string, marked: Value | undefined, sensitive: boolean): void {
    const change = this.#outputChange(name, marked, sensitive);
    this.#outputs.set(name, change);
    if (!marked) return;
    const after = unmarkDeep(marked);
    if (after.kind === "null") this.prior.outputs.delete(name);
    else if (after.whollyKnown) this.prior.outputs.set(name, { value: after, sensitive });
  }

  /** Notes what is known of a root output that depends on a deferred change. The state keeps the value that it has. */
  deferOutput(name: string, marked: Value, sensitive: boolean): void {
    this.#deferredOutputs.set(name, this.#outputChange(name, marked, sensitive));
  }

  #outputChange(name: string, marked: Value | undefined, sensitive: boolean): OutputChange {
    const stored = this.previous.outputs.get(name);
    const before = stored?.value ?? nullValue();
    const after = marked ? unmarkDeep(marked) : nullValue();
    const unchanged =
      (before.kind === "null" && after.kind === "null") || (isEqual(before, after) && stored?.sensitive === sensitive);
    const action = !marked ? "delete" : unchanged ? "no-op" : stored ? "update" : "create";
    return {
      name,
      action,
      before,
      after: action === "no-op" ? before : after,
      sensitive: sensitive || stored?.sensitive === true,
    };
  }

  hasMoved({ text }: ResourceInstance): boolean {
    return this.#moves.has(text);
  }

  changeTo(instance: string): ResourceChange | undefined {
    return this.#byInstance.get(instance);
  }

  /** Whether any instance of a resource, in one module instance, is to be updated or replaced. Undefined if it has none. */
  updates(resource: string): boolean | undefined {
    return this.#updates.get(resource);
  }

  /** Whether a resource block has something to do, in one module instance or else in any. */
  isPending(block: string, module: string | undefined, { exceptLast = false } = {}): boolean {
    const modules = (exceptLast ? this.#pendingFirst : this.#pending).get(block);
    return modules !== undefined && (module === undefined || modules.has(module));
  }

  get resourceChanges(): ResourceChange[] {
    return [...this.#changes].sort(byAddress);
  }

  get drift(): ResourceChange[] {
    return this.#drift.toSorted(byAddress);
  }

  get outputChanges(): OutputChange[] {
    return byName(this.#outputs);
  }

  get deferredChanges(): DeferredChange[] {
    return this.#deferred.toSorted((a, b) => byAddress(a.change, b.change));
  }

  get deferredOutputs(): OutputChange[] {
    return byName(this.#deferredOutputs);
  }
}
