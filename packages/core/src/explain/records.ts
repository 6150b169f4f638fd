import {
  configResourceOf,
  entryFor,
  groupBy,
  type InstanceKey,
  type ModuleInstance,
  type Resource,
  type ResourceInstance,
  resourceOf,
  textWithin,
} from "@terrane/addrs";
import type { BlockSchema, Config, ResourceBlock } from "@terrane/configs";
import { dynamicUnknown, nullValue, type Value } from "@terrane/lang";
import { type DeferredChange, deferredAddress, type Plan, type ResourceChange } from "@terrane/plans";
import type { State } from "@terrane/states";
import { readableValue } from "../objects/stored-form.ts";
import { Discretion } from "./discretion.ts";

/** One instance's object at three moments. It is null when there is none. */
export interface History {
  /** As the last run left it. */
  readonly previous: Value;
  /** As refreshing found it. For a data source, and an object that is gone and will be made again, as `previous`. */
  readonly prior: Value;
  readonly next: Value;
}

/** A plan's lists, indexed. */
export class Records {
  readonly plan: Plan;
  readonly discretion: Discretion;
  readonly #changes: ReadonlyMap<string, ResourceChange>;
  readonly #deferrals: ReadonlyMap<string, DeferredChange>;
  readonly #changesByBlock: ReadonlyMap<string, readonly ResourceChange[]>;
  readonly #instances = new Map<string, Map<InstanceKey, ResourceInstance>>();
  readonly #storedKeys = new Map<string, Set<InstanceKey>>();
  readonly #requested: ReadonlySet<string>;
  readonly #histories = new Map<string, History>();

  constructor(root: Config, plan: Plan) {
    this.plan = plan;
    this.discretion = new Discretion(root, plan);
    const current = plan.resourceChanges.filter(({ deposedKey }) => deposedKey === undefined);
    this.#changes = new Map(current.map((change) => [change.address.text, change]));
    const deferred = plan.deferredChanges.filter(({ change }) => change.deposedKey === undefined);
    this.#deferrals = new Map(
      deferred.flatMap((each) =>
        [each.change.address.text, deferredAddress(each)].map((text) => [text, each] as const),
      ),
    );
    const pending = plan.resourceChanges.filter(({ action }) => action !== "no-op");
    this.#changesByBlock = groupBy(pending, ({ address }) => configResourceOf(address).text);
    this.#requested = new Set(plan.forceReplace.map(({ text }) => text));
    const stored = plan.previousRunState.sortedInstances();
    for (const { address } of [
      ...stored,
      ...plan.priorState.sortedInstances(),
      ...current,
      ...deferred.map(({ change }) => change),
    ])
      entryFor(this.#instances, resourceOf(address).text, () => new Map()).set(address.key, address);
    for (const { address } of stored) this.#noteStored(address);
  }

  changeTo({ text }: ResourceInstance): ResourceChange | undefined {
    return this.#changes.get(text);
  }

  /** For instances whose keys are not known, the address either leaves those out or has `[*]` for them. */
  deferralOf({ text }: { readonly text: string }): DeferredChange | undefined {
    return this.#deferrals.get(text);
  }

  isNamedByReplace({ text }: ResourceInstance): boolean {
    return this.#requested.has(text);
  }

  /** Takes the address of a block, and covers all instances of its module. */
  pendingIn(block: string): readonly ResourceChange[] {
    return this.#changesByBlock.get(block) ?? [];
  }

  /** Those that there were, and those that there will be. */
  instancesOf(module: ModuleInstance, resource: Resource): ResourceInstance[] {
    return [...(this.#instances.get(textWithin(module, resource.text))?.values() ?? [])];
  }

  /** The keys that the last run left for a resource or a module call, such as `module.a[0].module.b`. */
  storedKeys(text: string): ReadonlySet<InstanceKey> {
    return this.#storedKeys.get(text) ?? new Set();
  }

  schemaOf({ provider, address }: ResourceBlock): BlockSchema | undefined {
    return this.plan.schemas.get(provider.text)?.resources[address.mode].get(address.type)?.block;
  }

  historyOf(address: ResourceInstance, schema: BlockSchema): History {
    return entryFor(this.#histories, address.text, () => {
      const change = this.changeTo(address);
      const previous = objectIn(this.plan.previousRunState, address, schema);
      const refreshed = (): Value => objectIn(this.plan.priorState, address, schema);
      const isRefreshed = address.resource.mode === "managed" && change?.action !== "create";
      const prior = isRefreshed ? (change?.before ?? refreshed()) : previous;
      return { previous, prior, next: change?.after ?? refreshed() };
    });
  }

  #noteStored(address: ResourceInstance): void {
    entryFor(this.#storedKeys, resourceOf(address).text, () => new Set()).add(address.key);
    for (let module = address.module; module.parent; module = module.parent) {
      const step = module.steps.at(-1);
      entryFor(this.#storedKeys, textWithin(module.parent, `module.${step?.name}`), () => new Set()).add(step?.key);
    }
  }
}

/** Unknown if the plan left it out, and it has an older schema. */
function objectIn(state: State, address: ResourceInstance, schema: BlockSchema): Value {
  const object = state.instance(address)?.current;
  return object ? (readableValue(schema, object) ?? dynamicUnknown) : nullValue();
}
