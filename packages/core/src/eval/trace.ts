import { describePlace, type Traversal } from "@terrane/addrs";
import { evaluate, freeTraversals, isMapping, isSequence, originOf, type Value } from "@terrane/lang";
import { referenceOf } from "./reference.ts";
import type { Definition, ModuleScope } from "./scope.ts";

/** Whether a value has an unknown part with this origin, or given none, any unknown part. */
function carries(value: Value, origin: string | undefined): boolean {
  if (value.whollyKnown) return false;
  if (value.kind === "unknown") return origin === undefined || value.origin === origin;
  const parts = isSequence(value) ? value.elements : isMapping(value) ? [...value.entries.values()] : [];
  return parts.some((part) => carries(part, origin));
}

/** Undefined where the expression has the unknown at first hand, from a resource or a function. */
function stepBack(
  traversals: readonly Traversal[],
  scope: ModuleScope,
  origin: string | undefined,
): Definition | undefined {
  for (const traversal of traversals) {
    const reference = referenceOf(traversal, []);
    if (!reference || !carries(evaluate({ ...traversal, kind: "traversal" }, scope, []), origin)) continue;
    return scope.definitions(reference).find((each) => carries(evaluate(each.expression, each.scope, []), origin));
  }
  return undefined;
}

/** Says where the unknown in a value made from these references comes from, and how it gets there, as the end of a sentence. */
export function traceUnknown(value: Value, traversals: readonly Traversal[], scope: ModuleScope): string {
  const origin = originOf(value);
  const lines: string[] = [];
  for (
    let step = stepBack(traversals, scope, origin);
    step;
    step = stepBack(freeTraversals(step.expression), step.scope, origin)
  ) {
    lines.push(`\n  ${step.name} (${describePlace(step.expression.range)})`);
  }
  const why = /^(module\.[^.[]+(\[(\d+|"(\\.|[^"\\])*")\])?\.)*data\./.test(origin ?? "")
    ? "which cannot be read until apply, as its arguments or what it depends on have changes pending"
    : "which is known only after apply";
  const route = lines.length > 0 ? ` It gets here through:${lines.reverse().join("")}` : "";
  return `comes from ${origin ?? "something"}, ${why}.${route}`;
}
