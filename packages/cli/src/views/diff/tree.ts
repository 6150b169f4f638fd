import type { JsonNumber } from "@terrane/lang";

export type Edit = "no-op" | "create" | "update" | "delete";

export type Scalar = null | boolean | string | number | JsonNumber;

/** How one part of a value changes. Comparing builds a tree of these, and printing walks it. */
export type Diff = ScalarDiff | TypeChange | UnknownDiff | SensitiveDiff | WriteOnly | Elements | Members | BlockDiff;

interface Node {
  readonly edit: Edit;
  /** The provider cannot make this change in place. */
  readonly replace: boolean;
}

export interface ScalarDiff extends Node {
  readonly kind: "scalar";
  readonly before: Scalar;
  readonly after: Scalar;
  /** Its schema says that it is a string, which shows in how a null is printed. */
  readonly textual: boolean;
}

interface TypeChange extends Node {
  readonly kind: "typeChange";
  readonly before: Diff;
  readonly after: Diff;
}

interface UnknownDiff extends Node {
  readonly kind: "unknown";
  readonly before: Diff | undefined;
}

/** It keeps no trace of the values, so that printing cannot leak them. */
export interface SensitiveDiff extends Node {
  readonly kind: "sensitive";
  readonly of: "attribute" | "block";
  readonly was: boolean;
  readonly willBe: boolean;
  /** What happens to the value itself. */
  readonly valueEdit: Edit;
}

interface WriteOnly extends Node {
  readonly kind: "writeOnly";
  readonly sensitive: boolean;
}

export interface Elements extends Node {
  readonly kind: "list" | "set";
  /** It is a nested attribute, which is laid out a little differently from a plain value of the same type. */
  readonly nested: boolean;
  readonly elements: readonly Diff[];
}

export type Member = readonly [name: string, diff: Diff];

export interface Members extends Node {
  readonly kind: "map" | "object";
  readonly nested: boolean;
  readonly members: readonly Member[];
}

export interface BlockDiff extends Node {
  readonly kind: "block";
  readonly attributes: readonly Member[];
  readonly blocks: readonly NestedBlock[];
  /** It holds nothing, not even an empty list of blocks. */
  readonly bare: boolean;
}

export interface NestedBlock {
  readonly type: string;
  readonly label: string | undefined;
  readonly diff: Diff;
  /** A change to the blocks of its type as a whole forces replacement. */
  readonly replace: boolean;
}

/** What happens to a container, given what has been seen to happen so far and what happens to one more part. */
export function withPart(whole: Edit, part: Edit): Edit {
  return part === "no-op" || part === whole ? whole : "update";
}
