import { entryFor, groupBy } from "@terrane/addrs";
import {
  formatNumber,
  isMapping,
  isSequence,
  type MappingValue,
  nullValue,
  type SequenceValue,
  type Value,
  valuesIdentical,
} from "@terrane/lang";

/** A string, number or bool as the string that it converts to. */
export function textOf(value: Value): string | undefined {
  if (value.kind === "number") return formatNumber(value);
  return value.kind === "string" || value.kind === "bool" ? String(value.value) : undefined;
}

const verdicts = new WeakMap<Value, WeakMap<Value, boolean>>();

/** Whether two values are certain to be the same. Many instances ask this of one pair of large values. */
export function same(a: Value, b: Value): boolean {
  if (!a.whollyKnown || !b.whollyKnown) return false;
  if (!isMapping(a) && !isSequence(a)) return a.kind === "null" ? b.kind === "null" : valuesIdentical(a, b);
  return entryFor(
    entryFor(verdicts, a, () => new WeakMap()),
    b,
    () => valuesIdentical(a, b),
  );
}

/** Providers on the legacy SDK store these for what is not set. */
export function isBlank(value: Value): boolean {
  if (isMapping(value)) return value.size === 0;
  if (isSequence(value)) return value.length === 0;
  return value.kind === "null" || ["", "0", "false"].includes(textOf(value) ?? "unknown");
}

/**
 * Whether a stored value could have come from a written one, by conversion to its type. `padded` says that its objects
 * have a schema, and so have gained the attributes that were left out.
 */
export function agrees(stored: Value, written: Value, padded = false): boolean {
  if (isMapping(stored) && isMapping(written)) {
    const isPadded = padded && stored.kind === "object";
    if (!isPadded && stored.size !== written.size) return false;
    return [...written.unorderedEntries].every(([key, part]) => {
      const other = stored.get(key) ?? nullValue();
      return (isPadded && part.kind === "null" && isBlank(other)) || agrees(other, part, padded);
    });
  }
  if (isSequence(stored) && isSequence(written)) {
    if (stored.kind === "set" || written.kind === "set") {
      const { added, dropped } = unmatched(stored, written, padded);
      return added.length + dropped.length === 0;
    }
    return (
      stored.length === written.length &&
      written.elements.every((part, i) => agrees(stored.at(i) ?? part, part, padded))
    );
  }
  if (stored.kind === "null" || written.kind === "null") return stored.kind === written.kind;
  return textOf(stored) !== undefined && textOf(stored) === textOf(written);
}

const primitiveNames = (value: MappingValue): string[] =>
  [...value.entries].flatMap(([name, part]) => (textOf(part) === undefined ? [] : name));

/** The positions of the written elements that agree with no stored one, and the stored ones that are left over. */
export function unmatched(
  stored: SequenceValue,
  written: SequenceValue,
  padded: boolean,
): { added: number[]; dropped: Value[] } {
  // Only elements whose primitive parts are equal are compared, which keeps this from being quadratic.
  const digest = (value: Value, names: readonly string[]): string =>
    JSON.stringify(isMapping(value) ? names.map((name) => textOf(value.get(name) ?? nullValue())) : [textOf(value)]);
  const indexes = new Map<string, Map<string, Value[]>>();
  const left = new Set(stored.elements);
  const added = written.elements.flatMap((element, i) => {
    const names = isMapping(element) ? primitiveNames(element) : [];
    const index = entryFor(indexes, names.join(), () => groupBy(stored.elements, (each) => digest(each, names)));
    const candidates = index.get(digest(element, names))?.filter((each) => agrees(each, element, padded)) ?? [];
    const match = candidates.find((each) => left.has(each)) ?? candidates[0];
    if (match) left.delete(match);
    return match ? [] : i;
  });
  return { added, dropped: [...left] };
}
