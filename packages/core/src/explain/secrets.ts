import { isMapping, isSecret, isSequence, type Value } from "@terrane/lang";
import type { Facts } from "./cause.ts";

export function holdsSecret(...values: readonly (Value | undefined)[]): boolean {
  return values.some((value) => value !== undefined && isSecret(value.deepMarks));
}

function partsOf(value: Value): Iterable<Value> {
  return isMapping(value) ? value.unorderedEntries.values() : isSequence(value) ? value.elements : [];
}

/** Each secret is recognised whole, and this many of them inside longer strings too, which takes a search for each. */
const mostSought = 256;
const shortestSought = 4;

/**
 * Decides which values a cause may hold. Marks alone are not enough: a provider may copy a sensitive argument into a
 * result that has no mark, as `terraform_data` does.
 */
export class Secrets {
  readonly #texts = new Set<string>();
  readonly #sought: readonly string[];

  /** Learns the strings that are marked in some values. */
  constructor(values: Iterable<Value>) {
    const learn = (value: Value, isInside: boolean): void => {
      if (!isInside && !holdsSecret(value)) return;
      if (value.kind === "string" && value.value !== "") this.#texts.add(value.value);
      for (const part of partsOf(value)) learn(part, isInside || isSecret(value.marks));
    };
    for (const value of values) learn(value, false);
    this.#sought = [...this.#texts].filter(({ length }) => length >= shortestSought).slice(0, mostSought);
  }

  areIn(...values: readonly (Value | undefined)[]): boolean {
    return holdsSecret(...values) || (this.#texts.size > 0 && values.some((each) => each && this.#isCopiedInto(each)));
  }

  /** The only way for values to get into a cause. */
  shown(before: Value | undefined, after: Value, secret: boolean): Pick<Facts, "before" | "after" | "sensitive"> {
    return secret || this.areIn(before, after) ? { sensitive: true } : { before, after };
  }

  #isCopiedInto(value: Value): boolean {
    if (value.kind !== "string") return [...partsOf(value)].some((part) => this.#isCopiedInto(part));
    return this.#texts.has(value.value) || this.#sought.some((text) => value.value.includes(text));
  }
}
