import { configResourceOf, entryFor, error, groupBy } from "@terrane/addrs";
import { descendant } from "@terrane/configs";
import { type ActionInvocation, isReplace, type Plan, type ResourceChange } from "@terrane/plans";
import { objectAt } from "../objects/place.ts";
import { stillNeeded } from "./deferred.ts";
import { addToModule, type Draft } from "./draft.ts";
import { dropIfCyclic, type Edge, orderSteps, type Step } from "./order.ts";
import {
  barrier,
  type ChangeVertex,
  type DestroyVertex,
  destroyName,
  type ResourceVertex,
  type Vertex,
} from "./vertex.ts";

export interface ApplyInput {
  readonly plan: Plan;
  /** A key that the instance does not use yet for a deposed object. */
  readonly newDeposedKey: (change: ResourceChange) => string;
}

/** Adds a vertex for each half of each planned change. */
export function addChanges(draft: Draft, { plan, newDeposedKey }: ApplyInput): void {
  const needed = stillNeeded(plan);
  for (const change of plan.resourceChanges) {
    const { action, address } = change;
    const deposeAs = action === "create-then-delete" ? newDeposedKey(change) : undefined;
    const staysDeposed = deposeAs !== undefined && needed.has(configResourceOf(address).text);
    if (action === "delete" || action === "forget" || (isReplace(action) && !staysDeposed)) {
      const deposedKey = change.deposedKey ?? deposeAs;
      draft.graph.add({ kind: "destroy", name: destroyName(address, deposedKey), change, deposedKey });
    }
    if (action === "delete" || action === "forget") continue;
    const resource = draft.resources.get(configResourceOf(address).text);
    const hasConditions = resource && resource.block.preconditions.length + resource.block.postconditions.length > 0;
    if (action === "no-op" && !hasConditions) continue;
    if (resource) addChange(draft, { kind: "change", name: address.text, change, resource, deposeAs });
    else draft.diagnostics.push(error("Resource has no configuration", noConfiguration(change)));
  }
}

function noConfiguration({ address }: ResourceChange): string {
  return `The plan changes ${address.text}, but was made without a block for it. If that block was generated, review it, then make a new plan and apply that.`;
}

function addChange(draft: Draft, vertex: ChangeVertex): void {
  const { graph, completions } = draft;
  const { resource, change } = vertex;
  graph.connect(addToModule(draft, resource.config, vertex), resource);
  const completion = entryFor(completions, resource, () => ({
    all: graph.add(barrier(resource.name)),
    byKey: new Map(),
  }));
  graph.connect(completion.all, vertex);
  if (change.address.key === undefined) return;
  graph.connect(
    entryFor(completion.byKey, change.address.key, () => graph.add(barrier(vertex.name))),
    vertex,
  );
}

/**
 * The state remembers `create_before_destroy` for the day when an object's block is gone. An apply records it by its
 * own graph, in which a reference with a literal key reaches only that instance; the next plan spreads it to the rest.
 */
export function markCreateFirst({ graph, resources, createFirst }: Draft): void {
  const changes = [...graph.vertices()].filter((vertex) => vertex.kind === "change");
  const declaring = [...resources.values(), ...changes].filter(
    (each) => (each.kind === "change" ? each.resource : each).block.createBeforeDestroy,
  );
  const inheriting = graph.reachableFrom(declaring);
  for (const vertex of changes) if (inheriting.has(vertex) || vertex.deposeAs !== undefined) createFirst.add(vertex);
}

/** Whether it is a deletion that comes after all that depends on its block has been created, updated or read. */
export function isDeletedLast({ action, deposedKey, createBeforeDestroy }: ResourceChange): boolean {
  return action === "delete" && (deposedKey !== undefined || createBeforeDestroy);
}

function stepOf(vertex: ChangeVertex | DestroyVertex, { priorState, previousRunState }: Plan): Step<Vertex> {
  const { change } = vertex;
  const { address, provider } = change;
  const [prior, stored] = [objectAt(priorState, change), objectAt(previousRunState, change)];
  const dependencies = prior?.dependencies ?? change.dependencies;
  const last = vertex.kind === "destroy" && (vertex.deposedKey !== undefined || isDeletedLast(change));
  const role = vertex.kind === "change" ? "create" : last ? "destroyLast" : "destroy";
  return { vertex, role, address, provider, dependencies, certain: (prior && stored?.dependencies) ?? dependencies };
}

/** Puts deletions in order, among themselves and with creates and updates. */
export function orderChanges({ graph }: Draft, { plan }: ApplyInput): void {
  const steps = [...graph.vertices()].flatMap((vertex) =>
    (vertex.kind === "change" && vertex.change.action !== "no-op") ||
    (vertex.kind === "destroy" && vertex.change.action !== "forget")
      ? stepOf(vertex, plan)
      : [],
  );
  orderSteps(graph, steps, barrier);
}

/** A check looks at the result of an apply, so its data source is read after every change that does not wait for it. */
export function readChecksLast({ graph }: Draft): void {
  const isScoped = (resource: ResourceVertex): boolean => resource.block.check !== undefined;
  const reads = [...graph.vertices()].filter((vertex) => vertex.kind === "change" && isScoped(vertex.resource));
  if (reads.length === 0) return;
  const downstream = graph.reversed().reachableFrom(reads);
  const changed = graph.add(barrier("(execute checks)", false));
  for (const vertex of graph.vertices()) {
    if ((vertex.kind === "change" || vertex.kind === "destroy") && !downstream.has(vertex))
      graph.connect(changed, vertex);
  }
  for (const read of reads) graph.connect(read, changed);
}

function addInvocation(draft: Draft, invocation: ActionInvocation): Vertex | undefined {
  const { module, action: address, text } = invocation.address;
  const config = descendant(draft.root, module.path);
  const action = config && draft.modules.get(config)?.referents.get(address.text);
  if (action?.kind !== "action") return undefined;
  const vertex = addToModule(draft, action.config, { kind: "invocation", name: text, invocation, action } as const);
  draft.graph.connect(vertex, action);
  return vertex;
}

/** An object is replaced only after the actions that come before its creation, unless they wait for its deletion. */
export function deleteAfterActions({ graph }: Draft, { plan }: ApplyInput): void {
  if (plan.actionInvocations.length === 0) return;
  const vertices = [...graph.vertices()];
  const deletions = new Map(vertices.flatMap((each) => (each.kind === "destroy" ? [[each.name, each] as const] : [])));
  const edges = vertices.flatMap((vertex): Edge<Vertex>[] => {
    const trigger = vertex.kind === "invocation" ? vertex.invocation.trigger : undefined;
    if (trigger?.kind !== "lifecycle" || trigger.event !== "before_create") return [];
    const deletion = deletions.get(destroyName(trigger.resource, undefined));
    return deletion ? [[deletion, vertex]] : [];
  });
  for (const edge of edges) graph.connect(...edge);
  dropIfCyclic(graph, edges);
}

/** Adds the planned actions. Those of one instance run one at a time, before or after its change. */
export function addInvocations(draft: Draft, { plan }: ApplyInput): void {
  if (plan.actionInvocations.length === 0) return;
  const { graph } = draft;
  const changes = new Map(
    [...graph.vertices()].flatMap((vertex) => (vertex.kind === "change" ? [[vertex.name, vertex] as const] : [])),
  );
  const byResource = groupBy(plan.actionInvocations, ({ trigger }) =>
    trigger.kind === "lifecycle" ? trigger.resource.text : "",
  );
  for (const [name, invocations] of byResource) {
    const change = changes.get(name);
    const added = (when: string): (Vertex | undefined)[] =>
      invocations
        .filter(({ trigger }) => (trigger.kind === "lifecycle" ? trigger.event : "after").startsWith(when))
        .map((invocation) => addInvocation(draft, invocation));
    const chain = [change?.resource, ...added("before"), change, ...added("after")];
    if (!change) continue;
    for (const [i, vertex] of chain.entries()) if (vertex) graph.connect(vertex, chain[i - 1]);
  }
}
