import { entryFor, type Traversal } from "@terrane/addrs";
import {
  type BlockSchema,
  bodyTraversals,
  type Condition,
  type Config,
  type ImportBlock,
  type MetaArgument,
  metaArguments,
  type ResourceBlock,
} from "@terrane/configs";
import { type Body, type Expression, freeTraversals } from "@terrane/lang";
import type { Blueprint } from "./draft.ts";
import type { ConfigVertex } from "./vertex.ts";

/** Traversals that are written in one kind of place, which decides what they may mean. */
export interface Mentions {
  readonly traversals: readonly Traversal[];
  readonly place: MetaArgument["place"] | "depends_on";
}

/** The module in which a vertex's expressions are written. A module's arguments are written in its caller. */
export function authorOf(vertex: ConfigVertex): Config {
  if (vertex.kind === "triggers") return vertex.resource.config;
  return vertex.kind === "module" || vertex.kind === "variable"
    ? (vertex.config.parent ?? vertex.config)
    : vertex.config;
}

function inExpressions(place: Mentions["place"], expressions: readonly (Expression | undefined)[]): Mentions {
  return { place, traversals: expressions.flatMap((expression) => (expression ? freeTraversals(expression) : [])) };
}

function inConditions(place: Mentions["place"], conditions: readonly Condition[]): Mentions {
  return inExpressions(
    place,
    conditions.flatMap(({ condition, errorMessage }) => [condition, errorMessage]),
  );
}

function inBody(place: Mentions["place"], body: Body | undefined, schema: BlockSchema | undefined): Mentions {
  return { place, traversals: body && schema ? bodyTraversals(body, schema) : [] };
}

function inMeta(all: readonly MetaArgument[]): Mentions[] {
  return all.map(({ place, expressions }) => inExpressions(place, expressions));
}

export function importMentions(block: ImportBlock): readonly Mentions[] {
  return inMeta(metaArguments.import(block));
}

// Calls of one folder share their blocks, so each block is looked through once for each set of schemas.
const known = new WeakMap<object, WeakMap<object, readonly Mentions[]>>();

/** Everything that a vertex's expressions mention. */
export function mentionsOf(vertex: ConfigVertex, blueprint: Blueprint): readonly Mentions[] {
  if (vertex.kind !== "resource") return findMentions(vertex, blueprint);
  const byBlock = entryFor(known, blueprint.schemas, () => new WeakMap());
  return entryFor(byBlock, vertex.block, () => findMentions(vertex, blueprint));
}

function findMentions(vertex: ConfigVertex, blueprint: Blueprint): readonly Mentions[] {
  switch (vertex.kind) {
    case "module": {
      const { call } = vertex.config;
      return call ? [...inMeta(metaArguments.call(call)), { place: "depends_on", traversals: call.dependsOn }] : [];
    }
    case "variable": {
      const argument = vertex.config.call?.arguments.get(vertex.block.name);
      return argument ? [{ place: "instance", traversals: freeTraversals(argument.expression) }] : [];
    }
    case "validation":
      return [inConditions("plain", vertex.block.validations)];
    case "local":
      return [{ place: "plain", traversals: freeTraversals(vertex.block.expression) }];
    case "output": {
      const { expression, preconditions, dependsOn } = vertex.block;
      return [
        inExpressions("plain", [expression]),
        inConditions("plain", preconditions),
        { place: "depends_on", traversals: dependsOn },
      ];
    }
    case "check":
      return [inConditions("plain", vertex.block.asserts)];
    case "provider":
      return [
        inExpressions("plain", [vertex.block?.repetition?.expression]),
        inBody("instance", vertex.block?.body, blueprint.schemas.get(vertex.address.provider.text)?.provider),
      ];
    case "action": {
      const { body, provider, address } = vertex.block;
      const schema = blueprint.schemas.get(provider.text)?.actions.get(address.type);
      return [...inMeta(metaArguments.action(vertex.block)), inBody("instance", body, schema?.block)];
    }
    case "triggers":
      return inMeta(metaArguments.actionTriggers(vertex.resource.block));
    case "resource":
      return resourceMentions(vertex.block, blueprint);
  }
}

function resourceMentions(block: ResourceBlock, { schemas, provisioners }: Blueprint): readonly Mentions[] {
  const schema = schemas.get(block.provider.text)?.resources[block.address.mode].get(block.address.type);
  const meta = inMeta(metaArguments.resource(block));
  const mentions: Mentions[] = [
    ...meta.filter(({ place }) => place === "plain"),
    { place: "depends_on", traversals: block.dependsOn },
    inBody("instance", block.body, schema?.block),
    ...meta.filter(({ place }) => place !== "plain"),
    inBody("self", block.connection, block.connection && provisioners.connectionSchema),
    ...block.provisioners.flatMap(({ type, body, connection }) => [
      inBody("self", body, provisioners.byType.get(type)?.schema),
      inBody("self", connection, provisioners.connectionSchema),
    ]),
  ];
  return mentions.filter(({ traversals }) => traversals.length > 0);
}
