import { type Diagnostic, error } from "@terrane/addrs";
import { type Config, checkReference, type Repetition, type ResourceBlock, type Schemas } from "@terrane/configs";
import type { Blueprint } from "../build/draft.ts";
import { authorOf, importMentions, type Mentions, mentionsOf } from "../build/mentions.ts";
import type { ConfigVertex } from "../build/vertex.ts";
import { referenceOf } from "../eval/reference.ts";

interface Setting {
  readonly config: Config;
  readonly schemas: Schemas;
  readonly resource?: ResourceBlock | undefined;
  readonly repetition: Repetition["kind"] | undefined;
  readonly check?: string | undefined;
}

function repetitionOf(vertex: ConfigVertex): Repetition | undefined {
  if (vertex.kind === "variable" || vertex.kind === "module") return vertex.config.call?.repetition;
  if (vertex.kind === "provider") return vertex.block?.repetition;
  if (vertex.kind === "triggers") return vertex.resource.block.repetition;
  return vertex.kind === "resource" || vertex.kind === "action" ? vertex.block.repetition : undefined;
}

/** Checks every reference that a vertex makes, also those in a branch that evaluation would not take. */
export function checkReferences(vertex: ConfigVertex, blueprint: Blueprint, diagnostics: Diagnostic[]): void {
  const { root, schemas } = blueprint;
  const resource = vertex.kind === "resource" ? vertex.block : undefined;
  const check = vertex.kind === "check" ? vertex.block.name : resource?.check;
  const setting = { config: authorOf(vertex), schemas, resource, check, repetition: repetitionOf(vertex)?.kind };
  checkMentions(mentionsOf(vertex, blueprint), setting, diagnostics);
  for (const block of vertex.kind === "resource" ? vertex.imports : []) {
    checkMentions(
      importMentions(block),
      {
        config: root,
        schemas,
        resource: setting.config === root ? resource : undefined,
        repetition: block.forEach && "for_each",
      },
      diagnostics,
    );
  }
}

function checkMentions(
  all: readonly Mentions[],
  { config, schemas, resource, repetition, check }: Setting,
  diagnostics: Diagnostic[],
): void {
  for (const { traversals, place } of all) {
    const context = {
      config,
      schemas,
      check,
      self: place === "self" ? resource : undefined,
      repetition: place === "self" || place === "instance" ? repetition : undefined,
    };
    for (const traversal of traversals) {
      const reference = referenceOf(traversal, diagnostics);
      if (!reference) continue;
      checkReference(place === "depends_on" ? { ...reference, remaining: [] } : reference, context, diagnostics);
      if (place === "instance" && reference.referent.text === resource?.address.text) {
        const detail = `The arguments of ${resource.address.text} decide what it is, so they cannot come from it, nor from another of its instances.`;
        diagnostics.push(error("Self-referential block", detail, reference.range));
      }
    }
  }
}
