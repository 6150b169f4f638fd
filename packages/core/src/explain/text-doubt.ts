import { stringValue } from "@terrane/lang";
import type { Doubt } from "./question.ts";

// Which of the values that were written into a string can account for its being another string than the one stored?

/** A value, and each place at which it may have been written into the string. */
export interface Piece {
  readonly text: string;
  readonly offsets: readonly number[];
}

export function locate(text: string | undefined, whole: string): Piece {
  const offsets: number[] = [];
  for (let at = text ? whole.indexOf(text) : -1; text && at >= 0; at = whole.indexOf(text, at + text.length))
    offsets.push(at);
  return { text: text ?? "", offsets };
}

class Comparison {
  readonly #was: string;
  readonly #is: string;
  /** The lengths of their common beginning and their common end, which may overlap. */
  #head = 0;
  #tail = 0;

  constructor(was: string, is: string) {
    this.#was = was;
    this.#is = is;
    const shorter = Math.min(was.length, is.length);
    while (this.#head < shorter && was[this.#head] === is[this.#head]) this.#head++;
    while (this.#tail < shorter && was.at(-1 - this.#tail) === is.at(-1 - this.#tail)) this.#tail++;
  }

  /** What a piece must have been, if it alone has changed. */
  former({ text, offsets }: Piece): string | undefined {
    const [was, is] = [this.#was, this.#is];
    const fits = (first: number, last: number, count: number): string | undefined => {
      const length = text.length + (was.length - is.length) / count;
      const covers = first <= this.#head && is.length - last - text.length <= this.#tail;
      return covers && length >= 0 && Number.isInteger(length) ? was.slice(first, first + length) : undefined;
    };
    for (const at of offsets) {
      const alone = fits(at, at, 1);
      if (alone !== undefined) return alone;
    }
    const all = offsets.length > 1 ? fits(offsets[0] ?? 0, offsets.at(-1) ?? 0, offsets.length) : undefined;
    return all !== undefined && is.split(text).join(all) === was ? all : undefined;
  }

  /** Whether the stored string has a piece too, between the same neighbours. */
  keeps({ text, offsets }: Piece): boolean {
    const is = this.#is;
    // Short texts, and those that are often there twice, are told apart only by more of what is around them.
    const margin = text.length < 3 || text === "true" || text === "false" ? 8 : 1;
    const isKept = (start: number): boolean => {
      const end = start + text.length;
      if (end < this.#head || is.length - start < this.#tail) return true;
      return start >= margin && end + margin <= is.length && this.#was.includes(is.slice(start - margin, end + margin));
    };
    return offsets.length > 0 && offsets.every(isKept);
  }
}

/** The doubt that falls on each piece. */
export function shareDoubt(
  { was, sure }: { readonly was: string; readonly sure: boolean },
  is: string,
  pieces: readonly Piece[],
): (Doubt | undefined)[] {
  const comparison = new Comparison(was, is);
  const formers = pieces.map((piece) => comparison.former(piece));
  const culprits = formers.filter((former) => former !== undefined).length;
  return pieces.map((piece, i) => {
    const former = formers[i];
    if (former !== undefined) return { was: stringValue(former), sure: sure && culprits === 1 };
    const cleared = culprits > 0 ? piece.offsets.length > 0 : comparison.keeps(piece);
    return cleared ? undefined : { was: undefined, sure: false };
  });
}
