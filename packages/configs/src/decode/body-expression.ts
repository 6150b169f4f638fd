import type { SourceRange } from "@terrane/addrs";
import { type Body, type Expression, type ForExpression, type ObjectItem, stringValue } from "@terrane/lang";
import { cached, isSingle } from "../schema/implied.ts";
import type { BlockSchema } from "../schema/schema.ts";
import type { Generator } from "./dynamic-block.ts";
import { type BlockGroup, type Layout, layoutOf, type WrittenBlock } from "./layout.ts";

/**
 * A body as one object expression, so that an analysis of expressions needs no case for blocks. Nested blocks become
 * objects, and dynamic ones loops. The collection of such a loop has the `blockType` that it generates. What is not
 * written is left out, and nothing is converted to the schema's types.
 */
export function bodyExpression(body: Body, schema: BlockSchema): Expression {
  return objectOf(layoutOf(body, schema));
}

const text = (value: string, range: SourceRange): Expression => ({ kind: "literal", value: stringValue(value), range });
const name = (root: string, range: SourceRange): Expression => ({ kind: "traversal", root, steps: [], range });
const object = (items: ObjectItem[], range: SourceRange): Expression => ({ kind: "object", items, json: false, range });

function call(name: string, args: Expression[], range: SourceRange): Expression {
  return { kind: "call", name, nameRange: range, args, expandFinal: false, range };
}

const objectOf: (layout: Layout) => Expression = cached(({ attributes, groups, missingRange }) =>
  object(
    [
      ...attributes.map((each) => ({ key: text(each.name, each.nameRange), value: each.expression })),
      ...groups.map((group) => ({ key: text(group.name, missingRange), value: collectionOf(group, missingRange) })),
    ],
    missingRange,
  ),
);

function collectionOf({ name, blocks, nested: { nesting } }: BlockGroup, owner: SourceRange): Expression {
  const range = blocks.find(({ generator }) => generator)?.generator?.forEach.range ?? blocks[0]?.range ?? owner;
  const parts = blocks.map((block) => blocksOf(block, name, nesting === "map"));
  if (nesting === "map") return call("merge", parts, range);
  const all = call("concat", [{ kind: "tuple", elements: [], range }, ...parts], range);
  return isSingle(nesting) ? call("one", [all], range) : all;
}

function blocksOf({ layout, key, generator, range }: WrittenBlock, type: string, labelled: boolean): Expression {
  const value = objectOf(layout);
  if (generator) return { ...loop(generator.iterator, iteratorsOf(generator, type), value), key: generator.label };
  return labelled
    ? object([{ key: text(key ?? "", range), value }], range)
    : { kind: "tuple", elements: [value], range };
}

/** `[for key, value in FOR_EACH : { key = key, value = value }]` */
function iteratorsOf({ forEach }: Generator, blockType: string): ForExpression & { readonly blockType: string } {
  const { range } = forEach;
  const items = ["key", "value"].map((each) => ({ key: text(each, range), value: name(each, range) }));
  return { ...loop("value", forEach, object(items, range)), keyName: "key", blockType };
}

function loop(valueName: string, collection: Expression, value: Expression): ForExpression {
  const plain = { keyName: undefined, key: undefined, condition: undefined, grouped: false };
  return { kind: "for", ...plain, valueName, collection, value, range: collection.range };
}
