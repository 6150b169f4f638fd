import type { BlockSchema } from "@terrane/configs";
import { formatNumber, isMapping, isSequence, type Value } from "@terrane/lang";

/** An object's known strings, numbers and booleans, each as text that also says where it is. */
export interface Leaves {
  readonly all: Set<string>;
  /** Those that only a configuration can have set. */
  readonly configured: Set<string>;
}

export function leavesOf(schema: BlockSchema, object: Value): Leaves {
  const leaves: Leaves = { all: new Set(), configured: new Set() };

  /** `block` describes the objects at or below `value`, where a schema does. */
  function visit(value: Value, path: string, computed: boolean, block: BlockSchema | undefined): void {
    if (isSequence(value)) {
      // A position in a set depends on the parts that are not known yet.
      for (const [i, element] of value.elements.entries())
        visit(element, `${path}[${value.kind === "set" ? "" : i}]`, computed, block);
    } else if (isMapping(value)) {
      for (const [key, part] of value.unorderedEntries) {
        const attribute = value.kind === "object" ? block?.attributes.get(key) : undefined;
        const inner = value.kind === "map" ? block : (attribute?.nested ?? block?.blocks.get(key))?.block;
        visit(part, `${path}.${JSON.stringify(key)}`, computed || attribute?.computed === true, inner);
      }
    } else if (value.kind !== "null" && value.kind !== "unknown") {
      const leaf = `${path}=${value.kind === "number" ? formatNumber(value) : JSON.stringify(value.value)}`;
      leaves.all.add(leaf);
      if (!computed) leaves.configured.add(leaf);
    }
  }

  visit(object, "", false, schema);
  return leaves;
}
