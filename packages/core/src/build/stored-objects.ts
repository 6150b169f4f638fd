import { configResourceOf, groupBy, textWithin } from "@terrane/addrs";
import { descendant } from "@terrane/configs";
import type { State } from "@terrane/states";
import { objectAt } from "../objects/place.ts";
import { withStoredKey } from "../providers/instances.ts";
import { addToModule, type Draft } from "./draft.ts";
import { orderSteps, type Step } from "./order.ts";
import { storedProvider } from "./providers.ts";
import { barrier, destroyName, type Vertex } from "./vertex.ts";

/** Adds a vertex for each resource that only the state has. */
export function addOrphans(draft: Draft, { state }: { readonly state: State }): void {
  const byBlock = groupBy(state.resources(), ({ address }) => textWithin(address.module.path, address.resource.text));
  for (const [name, resources] of byBlock) {
    const [first] = resources;
    if (!first || draft.resources.has(name)) continue;
    const instances = resources.flatMap(({ instances }) =>
      Array.from(instances.values(), (each) => ({
        ...each,
        provider: storedProvider(draft, each.address, each.provider),
      })),
    );
    const address = configResourceOf(first.address);
    const vertex = { kind: "orphan", name: `${name} (orphan)`, address, instances } as const;
    const config = descendant(draft.root, address.module);
    if (config) addToModule(draft, config, vertex);
    else draft.graph.add(vertex);
  }
}

/** Adds a vertex for each object in the state. */
export function addDoomedObjects(draft: Draft, { state }: { readonly state: State }): void {
  for (const { address, provider: stored, current, deposed } of state.sortedInstances()) {
    const declared = draft.resources.get(configResourceOf(address).text)?.provider;
    const provider = declared ? withStoredKey(draft.root, declared, stored) : storedProvider(draft, address, stored);
    for (const deposedKey of [...(current ? [undefined] : []), ...deposed.keys()]) {
      draft.graph.add({ kind: "doomed", name: destroyName(address, deposedKey), address, deposedKey, provider });
    }
  }
}

/** Plans deletions in the order in which they would happen, so that a target takes its dependants with it. */
export function orderDoomedObjects(
  { graph }: Draft,
  { state, stored }: { readonly state: State; readonly stored: State },
): void {
  const steps = [...graph.vertices()].flatMap((vertex): Step<Vertex> | [] => {
    if (vertex.kind !== "doomed") return [];
    const { address, provider } = vertex;
    const dependencies = objectAt(state, vertex)?.dependencies ?? [];
    return {
      vertex,
      role: "destroy",
      address,
      provider,
      dependencies,
      certain: objectAt(stored, vertex)?.dependencies ?? dependencies,
    };
  });
  orderSteps(graph, steps, barrier);
}
