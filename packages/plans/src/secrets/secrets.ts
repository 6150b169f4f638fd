import { type Json, JsonNumber } from "@terrane/lang";
import { unpackedFrom } from "./unpack.ts";

/** Anything shorter turns up by chance, and hiding it would both spoil what is shown and give it away. */
const usualShortest = { whole: 4, part: 8 };
/** A script, in Base64, in a document that is itself in Base64. */
const deepestPacking = 2;

function textOf(value: Json | undefined): string | undefined {
  if (value instanceof JsonNumber) return value.text;
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

/**
 * Recognises copies of sensitive values. Marks alone are not enough: a provider may copy a sensitive argument into a
 * result that has no mark, as `terraform_data` does from `input` to `output`.
 */
export class Secrets {
  readonly #shortest: typeof usualShortest;
  readonly #texts = new Set<string>();
  /** By how they begin, so that a search costs the same however many secrets there are. */
  readonly #lengths = new Map<string, Set<number>>();

  /** Takes the length of the shortest string to recognise as a whole value, and as part of one. */
  constructor(shortest: { readonly whole: number; readonly part: number } = usualShortest) {
    this.#shortest = shortest;
  }

  get isEmpty(): boolean {
    return this.#texts.size === 0;
  }

  /** Takes in the parts of a value that its mask, as in a JSON plan, calls sensitive. */
  add(value: Json | undefined, mask: Json | undefined): void {
    if (!mask) return;
    if (value instanceof Map) {
      for (const [key, each] of value) this.add(each, mask instanceof Map ? mask.get(key) : mask === true);
    } else if (Array.isArray(value)) {
      for (const [index, each] of value.entries()) this.add(each, Array.isArray(mask) ? mask[index] : mask === true);
    } else if (mask === true) {
      const text = textOf(value);
      // Small numbers are everywhere.
      const { whole } = typeof value === "string" ? this.#shortest : usualShortest;
      if (text && text.length >= whole) this.addText(text);
    }
  }

  /** Takes in one text, however short it is. */
  addText(text: string): void {
    const { part } = this.#shortest;
    this.#texts.add(text);
    for (const form of [text, text.trim(), JSON.stringify(text).slice(1, -1), Buffer.from(text).toString("base64")]) {
      if (form.length < part) continue;
      this.#texts.add(form);
      const start = form.slice(0, part);
      this.#lengths.set(start, (this.#lengths.get(start) ?? new Set<number>()).add(form.length));
    }
  }

  /** Whether a value holds a secret anywhere, its keys included. */
  areIn(value: Json | undefined): boolean {
    if (this.isEmpty) return false;
    if (value instanceof Map) return [...value].some(([key, each]) => this.areIn(key) || this.areIn(each));
    if (Array.isArray(value)) return value.some((each) => this.areIn(each));
    const text = textOf(value);
    return text !== undefined && this.#areInText(text, deepestPacking);
  }

  #areInText(text: string, depth: number): boolean {
    const { part } = this.#shortest;
    if (this.#texts.has(text)) return true;
    for (let at = 0; at + part <= text.length; at++) {
      const lengths = this.#lengths.get(text.slice(at, at + part));
      if (lengths) for (const length of lengths) if (this.#texts.has(text.slice(at, at + length))) return true;
    }
    return depth > 0 && unpackedFrom(text).some((inner) => this.#areInText(inner, depth - 1));
  }
}
