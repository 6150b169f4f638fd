import { compareText, entryFor } from "@terrane/addrs";
import type { Config } from "@terrane/configs";
import { Closure } from "../graph/closure.ts";
import type { Draft } from "./draft.ts";
import { mentionsOf } from "./mentions.ts";
import { referencedVertex, referencesIn } from "./references.ts";
import type { ActionVertex, OrphanVertex, ResourceVertex, Vertex } from "./vertex.ts";

type Member = ResourceVertex | OrphanVertex;

function isMember(vertex: Vertex): vertex is Member {
  return vertex.kind === "resource" || vertex.kind === "orphan";
}

/** `create_before_destroy` spreads to all that a resource depends on, or the replacements could not be ordered. */
export function spreadCreateBeforeDestroy({ graph, resources, createFirst }: Draft): void {
  const declaring = [...resources.values()].filter(({ block }) => block.createBeforeDestroy);
  for (const vertex of graph.reachableFrom(declaring)) createFirst.add(vertex);
}

/** What follows for each resource from its place in a plan's graph. */
export class Dependencies {
  readonly #draft: Draft;
  readonly #closure: Closure<Vertex, Member>;

  readonly #inherited = new Map<Config, readonly Member[]>();

  constructor(draft: Draft) {
    const members = [...draft.graph.vertices()]
      .filter(isMember)
      .sort((a, b) => compareText(a.address.text, b.address.text));
    this.#draft = draft;
    this.#closure = new Closure(draft.graph, members);
  }

  /** Every resource that it waits for. An apply leaves out those that it deletes for having left the configuration. */
  of(vertex: ResourceVertex | ActionVertex): {
    readonly dependencies: readonly string[];
    readonly dependenciesNow: readonly string[];
  } {
    const below = this.#closure.below(vertex);
    const dependencies = below.flatMap((member) => (member.kind === "resource" ? member.address.text : []));
    return {
      dependencies,
      dependenciesNow: dependencies.length === below.length ? dependencies : below.map(({ address }) => address.text),
    };
  }

  createsBeforeDestroying(vertex: ResourceVertex): boolean {
    return this.#draft.createFirst.has(vertex);
  }

  /** The managed resources whose pending changes keep a data source from being read during the plan. */
  awaitedBy(vertex: ResourceVertex): readonly Member[] {
    const { config, block } = vertex;
    const hasConditions = block.preconditions.length + block.postconditions.length > 0;
    const awaited = hasConditions
      ? this.#closure.below(vertex)
      : [...this.#named(vertex, config), ...this.#inheritedBy(config)];
    return [...new Set(awaited)].filter(({ address }) => address.resource.mode === "managed");
  }

  /**
   * What a block refers to directly, and what it names in `depends_on` with all that is behind that. Only a data
   * source that names a resource waits for that resource alone.
   */
  #named(vertex: Extract<Vertex, { kind: "resource" | "module" }>, author: Config): Member[] {
    return mentionsOf(vertex, this.#draft).flatMap((mentions) => {
      const explicit = mentions.place === "depends_on";
      if (!explicit && vertex.kind === "module") return [];
      return referencesIn([mentions]).flatMap((reference) => {
        const target = referencedVertex(this.#draft, author, reference);
        if (!target) return [];
        const behind = explicit && (vertex.kind === "module" || !isMember(target)) ? this.#closure.below(target) : [];
        return isMember(target) ? [target, ...behind] : behind;
      });
    });
  }

  #inheritedBy(config: Config): readonly Member[] {
    const { parent } = config;
    const expand = this.#draft.modules.get(config)?.expand;
    if (!parent || !expand) return [];
    return entryFor(this.#inherited, config, () => [...this.#named(expand, parent), ...this.#inheritedBy(parent)]);
  }
}
