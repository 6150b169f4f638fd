import type { ResourceInstance, SourceRange } from "@terrane/addrs";
import type { Path, Value } from "@terrane/lang";

/** The first three lead on to other causes. The rest are root causes. */
export type CauseKind =
  | "change"
  | "attribute"
  | "reference"
  | "edit"
  | "variable"
  | "drift"
  | "data"
  | "file"
  | "function"
  | "provider"
  | "ignored"
  | "new"
  | "removed"
  | "move"
  | "import"
  | "taint"
  | "deposed"
  | "request"
  | "deferral";

/** One step of an explanation. Steps are shared, so together they make an acyclic graph, not a tree. */
export interface Cause {
  readonly kind: CauseKind;
  /** What it is about: `aws_vpc.main.cidr_block`, `module.app.var.size`. */
  readonly subject: string;
  /** The words that follow the subject. They never hold a value. */
  readonly text: string;
  readonly range?: SourceRange | undefined;
  /** The resource instance that it belongs to, and for an attribute, the way to that. */
  readonly instance?: ResourceInstance | undefined;
  readonly path?: Path | undefined;
  readonly forcesReplacement?: boolean | undefined;
  /** The provider chooses this attribute's value, so it follows from its object's change and is no reason for it. */
  readonly computed?: boolean | undefined;
  readonly before?: Value | undefined;
  readonly after?: Value | undefined;
  /** Its values are left out, because they are sensitive or ephemeral, or flow into something that is. */
  readonly sensitive?: boolean | undefined;
  /** What it follows from. Worked out when first read, so that a long chain needs no deep stack. */
  readonly causes: readonly Cause[];
}

export type Facts = Omit<Cause, "causes">;

export function rootCause(facts: Facts): Cause {
  return { ...facts, causes: [] };
}

export function link(facts: Facts, find: () => readonly Cause[]): Cause {
  let found: readonly Cause[] | undefined;
  return {
    ...facts,
    get causes() {
      found ??= [...new Set(find())];
      return found;
    },
  };
}

const fewEnoughToCopy = 16;

/** Puts many causes behind one, so that n changes that read the same m others take n + m links. */
export function gathered(causes: readonly Cause[], subject: string, range: SourceRange | undefined): readonly Cause[] {
  if (causes.length <= fewEnoughToCopy) return causes;
  return [link({ kind: "reference", subject, text: "changes in many places", range }, () => causes)];
}

/** These causes and all that they follow from, each once, nearest first. */
export function reachableCauses(starts: Iterable<Cause>): Cause[] {
  const reached = new Set(starts);
  for (const { causes } of reached) for (const cause of causes) reached.add(cause);
  return [...reached];
}
