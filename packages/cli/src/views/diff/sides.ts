import { type Json, JsonNumber } from "@terrane/lang";
import type { JsonChange, JsonPath } from "@terrane/plans";
import type { Edit } from "./tree.ts";

/** Paths, arranged so that following one step costs O(1). */
export interface PathTree {
  ends: boolean;
  readonly next: Map<string, PathTree>;
}

export function pathTree(paths: readonly JsonPath[] = []): PathTree | undefined {
  if (paths.length === 0) return undefined;
  const root: PathTree = { ends: false, next: new Map() };
  for (const path of paths) {
    let tree = root;
    for (const step of path) {
      const child = tree.next.get(String(step)) ?? { ends: false, next: new Map() };
      tree.next.set(String(step), child);
      tree = child;
    }
    tree.ends = true;
  }
  return root;
}

const everything: PathTree = { ends: true, next: new Map() };

/** A side is undefined where that part is not there at all, and null where it is there and null. */
export type Side = Json | undefined;

/** One place in a value, before and after a change, with what the JSON plan says about that place. */
export interface Sides {
  readonly before: Side;
  readonly after: Side;
  readonly unknown: Side;
  readonly beforeSensitive: Side;
  readonly afterSensitive: Side;
  readonly replace: PathTree | undefined;
  /** The parts whose changes are shown. The rest is drawn as if it were unchanged. */
  readonly relevant: PathTree;
  /** What stands for no value here: for a member that a schema declares, null is the same as absent. */
  readonly nothing: null | undefined;
  /**
   * Whether an empty string differs from null. The legacy SDK cannot tell them apart, so Terraform does only under a
   * schema that it could not have declared, and even then not inside a sequence or a sensitive value.
   */
  readonly exactStrings: boolean;
}

export function plainSides(before: Side, after: Side): Sides {
  return {
    before,
    after,
    unknown: false,
    beforeSensitive: false,
    afterSensitive: false,
    replace: undefined,
    relevant: everything,
    nothing: null,
    exactStrings: false,
  };
}

export function sidesOf(change: JsonChange, relevant: PathTree = everything): Sides {
  return {
    ...plainSides(change.before ?? undefined, change.after ?? undefined),
    unknown: change.after_unknown,
    beforeSensitive: change.before_sensitive,
    afterSensitive: change.after_sensitive,
    replace: pathTree(change.replace_paths),
    relevant,
  };
}

/** A value that is only being shown. */
export function standing(value: Side, sensitive: Side): Sides {
  return unchanged({ ...plainSides(value, value), beforeSensitive: sensitive });
}

export function unchanged(sides: Sides): Sides {
  return {
    ...sides,
    after: sides.before,
    unknown: false,
    afterSensitive: sides.beforeSensitive,
    relevant: everything,
    exactStrings: false,
  };
}

/** Where elements may have shifted, an index means little, so all of them count as relevant if any does. */
export function whollyRelevant(sides: Sides): Sides {
  return sides.relevant.ends ? sides : { ...sides, relevant: everything };
}

export function beforeOnly(sides: Sides): Sides {
  return { ...sides, after: undefined, unknown: false, afterSensitive: false };
}

export function afterOnly(sides: Sides): Sides {
  return { ...sides, before: undefined, beforeSensitive: false };
}

function memberOf(side: Side, key: string): Side {
  return side instanceof Map ? side.get(key) : undefined;
}

function child(sides: Sides, key: string, nothing: null | undefined): Sides {
  const relevant = sides.relevant.ends ? everything : sides.relevant.next.get(key);
  const before = memberOf(sides.before, key);
  const after = memberOf(sides.after, key);
  const found = {
    before: before === null ? nothing : before,
    after: after === null ? nothing : after,
    unknown: memberOf(sides.unknown, key),
    beforeSensitive: memberOf(sides.beforeSensitive, key),
    afterSensitive: memberOf(sides.afterSensitive, key),
    replace: sides.replace?.next.get(key),
    relevant: relevant ?? everything,
    nothing,
    exactStrings: sides.exactStrings,
  };
  return relevant ? found : unchanged(found);
}

/** An entry of a map, or of an object that has no schema. */
export function entry(sides: Sides, key: string): Sides {
  return child(sides, key, null);
}

export function attribute(sides: Sides, name: string): Sides {
  return child(sides, name, undefined);
}

export function withoutEmptyStrings(sides: Sides): Sides {
  const { before, after, nothing } = sides;
  if (sides.exactStrings || (before !== "" && after !== "")) return sides;
  return { ...sides, before: before === "" ? nothing : before, after: after === "" ? nothing : after };
}

/** An index before and an index after. Either may be -1, or past the end, for none. */
export type Pairing = readonly [before: number, after: number];

export function elementsOf(side: Side): readonly Json[] {
  return Array.isArray(side) ? side : [];
}

export function element(sides: Sides, [from, to]: Pairing): Sides {
  const before = elementsOf(sides.before)[from];
  const step = String(before === undefined ? to : from);
  const relevant = sides.relevant.ends ? everything : sides.relevant.next.get(step);
  const found = {
    before,
    after: elementsOf(sides.after)[to],
    unknown: elementsOf(sides.unknown)[to],
    beforeSensitive: elementsOf(sides.beforeSensitive)[from],
    afterSensitive: elementsOf(sides.afterSensitive)[to],
    replace: sides.replace?.next.get(step),
    relevant: relevant ?? everything,
    nothing: null,
    exactStrings: false,
  };
  return relevant ? found : unchanged(found);
}

/** There is no value here, and none is coming. */
export function isVacant({ before, after, unknown }: Sides): boolean {
  return isNothing(before) && isNothing(after) && unknown !== true;
}

export function isNothing(side: Side): side is null | undefined {
  return side === undefined || side === null;
}

export function forcesReplacement(sides: Sides): boolean {
  return sides.replace?.ends ?? false;
}

/** What happens to a container itself, whatever happens inside it. */
export function containerEdit({ before, after }: Sides): Edit {
  if (isNothing(before)) return isNothing(after) ? "no-op" : "create";
  return isNothing(after) ? "delete" : "no-op";
}

export function scalarEdit({ before, after }: Sides): Edit {
  if (before === undefined) return after === undefined ? "no-op" : "create";
  if (after === undefined) return "delete";
  const sameNumber = before instanceof JsonNumber && after instanceof JsonNumber && before.text === after.text;
  return sameNumber || before === after ? "no-op" : "update";
}
