import { isMapping, isSequence, nullValue, type Path, type Value } from "@terrane/lang";
import { sameSensitivity } from "../objects/sensitivity.ts";
import { same } from "./compare.ts";
import type { Discretion } from "./discretion.ts";
import { isKey, type Key, partOf, type Route } from "./route.ts";

/** Whether two values can be compared part by part. */
function areAlike(a: Value, b: Value, discretion: Discretion): boolean {
  if (discretion.hidesKeys(a) || discretion.hidesKeys(b)) return false;
  if (isMapping(a) && isMapping(b)) return true;
  return isSequence(a) && isSequence(b) && a.kind !== "set" && b.kind !== "set" && a.length === b.length;
}

function keysOf(value: Value): Iterable<Key> {
  return isMapping(value) ? value.entries.keys() : isSequence(value) ? value.elements.keys() : [];
}

/** The innermost parts in which two values differ, among those that a route leads to or through. */
export function differences(before: Value, after: Value, discretion: Discretion, route: Route = []): Path[] {
  const found: Path[] = [];
  const visit = (a: Value, b: Value, path: Path): void => {
    if (same(a, b) && sameSensitivity(a, b)) return;
    if (!areAlike(a, b, discretion)) return void found.push(path);
    const step = route[path.length];
    const picked = isKey(step) ? step : typeof step === "object" && step.kind === "has" ? step.key : undefined;
    const count = found.length;
    for (const key of picked === undefined ? new Set([...keysOf(a), ...keysOf(b)]) : [picked]) {
      const [x = nullValue(), y = nullValue()] = [partOf(a, key), partOf(b, key)];
      visit(x, y, [...path, b.kind === "object" ? { kind: "attribute", name: String(key) } : { kind: "index", key }]);
    }
    // They differ in type alone, or in a key whose value is null.
    if (found.length === count && path.length >= Math.max(route.length, 1)) found.push(path);
  };
  visit(before, after, []);
  return found;
}
