import { error, type Reference, referencedKey, referencedOutput } from "@terrane/addrs";
import type { Config } from "@terrane/configs";
import { referenceOf } from "../eval/reference.ts";
import type { Draft } from "./draft.ts";
import { authorOf, importMentions, type Mentions, mentionsOf } from "./mentions.ts";
import type { ConfigVertex, Vertex } from "./vertex.ts";

export function isConfigVertex(vertex: Vertex): vertex is ConfigVertex {
  return "config" in vertex || vertex.kind === "triggers";
}

/** The vertex that gives a reference its value. A module's output is waited for alone; anything else of it, with all of it. */
export function referencedVertex({ modules }: Draft, config: Config, reference: Reference): Vertex | undefined {
  const { referent } = reference;
  const child = referent.kind === "moduleCall" ? config.children.get(referent.name) : undefined;
  const output = child && modules.get(child)?.outputs.get(referencedOutput(reference) ?? "");
  return output ?? modules.get(config)?.referents.get(referent.text);
}

/** The well-formed references among some mentions. Validation reports the others. */
export function referencesIn(mentions: readonly Mentions[]): Reference[] {
  return mentions.flatMap(({ traversals }) => traversals.flatMap((traversal) => referenceOf(traversal, []) ?? []));
}

function connect(draft: Draft, vertex: Vertex, config: Config, mentions: readonly Mentions[]): void {
  for (const reference of referencesIn(mentions)) {
    const target = referencedVertex(draft, config, reference);
    if (target === vertex && vertex.kind === "local") {
      const detail = `${reference.referent.text} uses its own value, so it has none. Give the value that it builds on another name.`;
      draft.diagnostics.push(error("Self-referencing local value", detail, reference.range));
    }
    if (target === vertex || reference.referent.kind === "action") continue;
    // During apply, a literal key waits for just that instance, provided that it changes.
    const completion = target?.kind === "resource" ? draft.completions.get(target) : undefined;
    draft.graph.connect(
      vertex,
      completion ? (completion.byKey.get(referencedKey(reference)) ?? completion.all) : target,
    );
  }
}

/** Makes each vertex wait for what its expressions mention. */
export function connectReferences(draft: Draft): void {
  for (const vertex of draft.graph.vertices()) {
    if (isConfigVertex(vertex)) connect(draft, vertex, authorOf(vertex), mentionsOf(vertex, draft));
  }
}

/** Makes a resource wait for what its import blocks mention. They are all in the root module. */
export function connectImports(draft: Draft): void {
  for (const vertex of draft.resources.values())
    connect(draft, vertex, draft.root, vertex.imports.flatMap(importMentions));
}

/** While destroying, a resource's value is what the state holds, so it waits for nothing. */
export function detachStoredResources({ graph, resources }: Draft): void {
  for (const vertex of resources.values()) {
    if (vertex.block.address.mode === "ephemeral") continue;
    for (const dependency of graph.dependenciesOf(vertex)) graph.disconnect(vertex, dependency);
  }
}
