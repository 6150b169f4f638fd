import {
  childInstance,
  entryFor,
  type InstanceKey,
  type ModuleInstance,
  type ModuleStep,
  type Resource,
  rootInstance,
} from "@terrane/addrs";
import type { InstanceState, State } from "@terrane/states";

/** The instances of one resource. Each still has the address that it began with. */
export interface Holding {
  readonly resource: Resource;
  readonly instances: Map<InstanceKey, InstanceState>;
}

/** A state arranged by module instance, so that a move costs what it moves. */
export class ModuleTree {
  readonly address: ModuleInstance;
  readonly calls = new Map<string, Map<InstanceKey, ModuleTree>>();
  readonly #holdings = new Map<string, Holding>();

  constructor(address: ModuleInstance) {
    this.address = address;
  }

  static of(state: State): ModuleTree {
    const root = new ModuleTree(rootInstance);
    for (const { address, instances } of state.resources()) {
      const holding = root.reach(address.module.steps).holding(address.resource);
      for (const [key, instance] of instances) holding.instances.set(key, instance);
    }
    return root;
  }

  /** The module instance at the end of some steps, made if need be. */
  reach(steps: readonly ModuleStep[]): ModuleTree {
    return steps.reduce<ModuleTree>(
      (parent, { name, key }) =>
        entryFor(
          entryFor(parent.calls, name, () => new Map()),
          key,
          () => new ModuleTree(childInstance(parent.address, name, key)),
        ),
      this,
    );
  }

  /** Every instance of the module at the end of some calls. */
  instancesAt(calls: readonly string[]): ModuleTree[] {
    return calls.reduce<ModuleTree[]>(
      (parents, name) => parents.flatMap((parent) => [...(parent.calls.get(name)?.values() ?? [])]),
      [this],
    );
  }

  holding(resource: Resource): Holding {
    return entryFor(this.#holdings, resource.text, () => ({ resource, instances: new Map() }));
  }

  /** The resources that have instances. */
  holdings(): Holding[] {
    return [...this.#holdings.values()].filter(({ instances }) => instances.size > 0);
  }

  /** This module instance and all inside it. */
  descendants(): ModuleTree[] {
    const all: ModuleTree[] = [this];
    for (const each of all)
      for (const instances of each.calls.values()) for (const child of instances.values()) all.push(child);
    return all;
  }
}
