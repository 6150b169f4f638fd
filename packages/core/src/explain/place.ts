import type { SourceRange } from "@terrane/addrs";
import { type Expression, isSequence } from "@terrane/lang";
import { textOf } from "./compare.ts";
import type { Key } from "./route.ts";
import type { Site } from "./site.ts";

/** The innermost expression that can be seen to give a part of a value. In a dynamic block, that is in its content. */
export function placeOf(expression: Expression, site: Site, route: readonly Key[]): SourceRange {
  const [key, ...rest] = route;
  if (key === undefined) return expression.range;
  const inside = (inner: Expression | undefined, remaining = rest): SourceRange =>
    inner ? placeOf(inner, site, remaining) : expression.range;
  switch (expression.kind) {
    case "object":
      return inside(
        expression.items.findLast((item) => item.key.kind === "literal" && textOf(item.key.value) === key)?.value,
      );
    case "tuple":
      return inside(expression.elements[Number(key)]);
    case "for":
      return inside(expression.value);
    case "call": {
      if (expression.name === "one") return inside(expression.args[0], [0, ...route]);
      let position = Number(key);
      for (const arg of expression.name === "concat" ? expression.args : []) {
        const { now } = site.values(arg);
        const length =
          arg.kind === "tuple" ? arg.elements.length : isSequence(now) ? now.length : Number.POSITIVE_INFINITY;
        if (position < length) return inside(arg, [position, ...rest]);
        position -= length;
      }
      return expression.range;
    }
    default:
      return expression.range;
  }
}
