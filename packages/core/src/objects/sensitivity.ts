import { type BlockSchema, sensitivePaths, writeOnlyPaths } from "@terrane/configs";
import {
  formatPath,
  markedPaths,
  markPaths,
  type Path,
  pathStartsWith,
  sensitiveMark,
  type Value,
} from "@terrane/lang";

/** A value from a provider, marked at these paths and wherever its schema says that it is sensitive. */
export function markSensitive(block: BlockSchema, value: Value, paths: readonly Path[] = []): Value {
  // A write-only attribute is always null here, whatever it was given.
  const writeOnly = paths.length > 0 ? writeOnlyPaths(block, value) : [];
  const kept = paths.filter((path) => !writeOnly.some((each) => pathStartsWith(path, each)));
  return markPaths(value, [...kept, ...sensitivePaths(block, value)], sensitiveMark);
}

export function sameSensitivity(a: Value, b: Value): boolean {
  if (!a.deepMarks.sensitive && !b.deepMarks.sensitive) return true;
  const [left, right] = [a, b].map((value) => markedPaths(value, "sensitive").map(formatPath).sort().join("\n"));
  return left === right;
}
