import {
  childInstance,
  formatInstanceKey,
  type InstanceKey,
  type MoveEndpoint,
  type ResourceInstance,
  resourceOf,
} from "@terrane/addrs";
import type { SuggestedMove } from "@terrane/plans";
import type { State } from "@terrane/states";
import type { Pair } from "./rehearse.ts";

/** A module call, a module instance, a resource or an instance: something that an address lies in, and that can move. */
interface Level {
  readonly endpoint: MoveEndpoint;
  /** What it adds to the level above. */
  readonly token: string;
  /** Tells an instance without a key from all the instances, which are spelt alike. */
  readonly id: string;
  readonly lacksKey: boolean;
}

/** From the instance outwards. */
function levelsOf(address: ResourceInstance): Level[] {
  const both = (one: MoveEndpoint, key: InstanceKey, all: MoveEndpoint, name: string): Level[] => [
    { endpoint: one, token: formatInstanceKey(key), id: `one ${one.text}`, lacksKey: key === undefined },
    { endpoint: all, token: name, id: `all ${all.text}`, lacksKey: false },
  ];
  const levels = both(address, address.key, resourceOf(address), address.resource.text);
  for (let module = address.module; module.parent; module = module.parent) {
    const { name = "", key } = module.steps.at(-1) ?? {};
    levels.push(...both(module, key, childInstance(module.parent, name), `module.${name}`));
  }
  return levels;
}

interface Option {
  readonly from: Level;
  readonly to: Level;
  readonly id: string;
}

/** The blocks that would each make a pair's move, the widest first. */
function optionsFor(pair: Pair): Option[] {
  const [sources, destinations] = [levelsOf(pair.from), levelsOf(pair.to)];
  const options: Option[] = [];
  for (const [i, from] of sources.entries()) {
    const to = destinations[i];
    if (!to) break;
    // Without a key on either side, a block means all the instances.
    if (!from.lacksKey || !to.lacksKey) options.unshift({ from, to, id: `${from.id}\n${to.id}` });
    if (from.token !== to.token) break;
  }
  return options;
}

function tally(ids: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

function census(addresses: readonly ResourceInstance[]): Map<string, number> {
  return tally(addresses.flatMap((address) => levelsOf(address).map(({ id }) => id)));
}

function addressesIn(state: State): ResourceInstance[] {
  return [...state.resources()].flatMap(({ instances }) => Array.from(instances.values(), ({ address }) => address));
}

export interface Surroundings {
  /** The state that the blocks will act on, and the same once refreshed. */
  readonly stored: State;
  readonly prior: State;
  /** Whether the configuration would accept a block. */
  allows(block: SuggestedMove): boolean;
}

export interface Arrangement {
  readonly blocks: readonly SuggestedMove[];
  /** The pairs for which no block can be written. */
  readonly unwritable: readonly Pair[];
}

/** The fewest blocks that make these moves and no others: one for a whole resource or module, where all of it moves alike. */
export function arrangeBlocks(pairs: readonly Pair[], { stored, prior, allows }: Surroundings): Arrangement {
  const options = pairs.map(optionsFor);
  const served = tally(options.flat().map(({ id }) => id));
  const present = census(addressesIn(prior).filter(({ resource }) => resource.mode === "managed"));
  const occupied = census(addressesIn(stored));
  const arriving = census(pairs.map(({ to }) => to));
  const blockOf = ({ from, to }: Option): SuggestedMove => ({ from: from.endpoint, to: to.endpoint });
  const isExact = ({ from, to, id }: Option): boolean =>
    served.get(id) === present.get(from.id) && served.get(id) === arriving.get(to.id) && !occupied.has(to.id);

  const blocks = new Map<string, SuggestedMove>();
  const unwritable: Pair[] = [];
  for (const [i, pair] of pairs.entries()) {
    const option = options[i]?.find((each) => blocks.has(each.id) || (isExact(each) && allows(blockOf(each))));
    if (option) blocks.set(option.id, blockOf(option));
    else unwritable.push(pair);
  }
  return { blocks: [...blocks.values()], unwritable };
}
