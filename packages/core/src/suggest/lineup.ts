import { entryFor, formatInstanceKey, groupBy, type ResourceInstance } from "@terrane/addrs";

/** The parts of an address that a move may leave as they were. An empty one is no evidence of anything. */
function traitsOf({ module, resource, key }: ResourceInstance): string[] {
  const [moduleKeys, ownKey] = [
    module.steps.map((step) => formatInstanceKey(step.key)).join(""),
    formatInstanceKey(key),
  ];
  // The last is for a key that passes between a resource and a module around it.
  return [module.path.text, resource.name, moduleKeys, ownKey, moduleKeys + ownKey];
}

/** Instances that only their addresses tell apart. */
export class Lineup {
  readonly members: readonly ResourceInstance[];
  /** For each choice of traits, the members by what they have in those. */
  readonly #indexes = new Map<string, Map<string, ResourceInstance[]>>();

  constructor(members: readonly ResourceInstance[]) {
    this.members = members;
  }

  /** The one member that shares with an address every trait that any member does, if there is just one. */
  closestTo(address: ResourceInstance): ResourceInstance | undefined {
    if (this.members.length === 1) return this.members[0];
    const traits = traitsOf(address);
    const shared = traits.flatMap((trait, i) => (trait !== "" && this.#sharing([i], traits).length > 0 ? i : []));
    const found = this.#sharing(shared, traits);
    return found.length === 1 ? found[0] : undefined;
  }

  #sharing(positions: readonly number[], traits: readonly string[]): readonly ResourceInstance[] {
    const pick = (all: readonly string[]): string => positions.map((i) => all[i]).join("\n");
    const index = entryFor(this.#indexes, positions.join(), () =>
      groupBy(this.members, (each) => pick(traitsOf(each))),
    );
    return index.get(pick(traits)) ?? [];
  }
}
