import { entryFor, groupBy, type ResourceInstance } from "@terrane/addrs";
import type { BlockSchema } from "@terrane/configs";
import type { Value } from "@terrane/lang";
import type { ResourceChange } from "@terrane/plans";
import { type Leaves, leavesOf } from "./leaves.ts";
import { Lineup } from "./lineup.ts";

interface Entry extends Leaves {
  readonly address: ResourceInstance;
  /** The same for objects that were configured alike. */
  readonly settings: string;
}

/** The provider is asked about each lineup, so their number is what keeps the search linear. */
const mostLineups = 4;

/** The objects of one type that a plan deletes, indexed by their values. */
export class Lookalikes {
  readonly #schema: BlockSchema;
  readonly #entries: readonly Entry[];
  readonly #byLeaf = new Map<string, Entry[]>();
  readonly #answers = new Map<string, { readonly lineups: Lineup[]; readonly exact: boolean }>();

  constructor(schema: BlockSchema, deletions: readonly ResourceChange[]) {
    this.#schema = schema;
    this.#entries = deletions.map(({ address, before }) => {
      const leaves = leavesOf(schema, before);
      return { ...leaves, address, settings: [...leaves.configured].sort().join("\n") };
    });
    for (const entry of this.#entries) for (const leaf of entry.all) entryFor(this.#byLeaf, leaf, () => []).push(entry);
  }

  /** The objects that are worth comparing with one that is to be created. Those in a lineup were configured alike. */
  of(planned: Value): Lineup[] {
    const { all } = leavesOf(this.#schema, planned);
    const seen = [...all].filter((leaf) => this.#byLeaf.has(leaf)).sort();
    const { lineups, exact } = entryFor(this.#answers, seen.join("\n"), () => this.#search(seen));
    // Among near misses there is no telling which are nearest, so it is all of them or none.
    return (exact && seen.length === all.size) || lineups.length <= mostLineups ? lineups.slice(0, mostLineups) : [];
  }

  /** A value that would rule out everything is passed over: it may be ignored, or stored in another spelling. */
  #search(leaves: readonly string[]): { lineups: Lineup[]; exact: boolean } {
    const holders = (leaf: string): readonly Entry[] => this.#byLeaf.get(leaf) ?? [];
    const [rarest, ...others] = leaves.toSorted((a, b) => holders(a).length - holders(b).length);
    let found = rarest === undefined ? this.#entries : holders(rarest);
    let exact = true;
    for (const leaf of others) {
      const narrowed = found.filter(({ all }) => all.has(leaf));
      if (narrowed.length > 0) found = narrowed;
      else exact = false;
    }
    const plainestFirst = found.toSorted((a, b) => a.configured.size - b.configured.size);
    const groups = groupBy(plainestFirst, ({ settings }) => settings).values();
    return { lineups: Array.from(groups, (group) => new Lineup(group.map(({ address }) => address))), exact };
  }
}
