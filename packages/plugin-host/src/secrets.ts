import { entryFor } from "@terrane/addrs";
import { formatNumber, isMapping, isSequence, type Value } from "@terrane/lang";

// Hiding every "1" or "on" would make a message unreadable, and give the secret away by the gaps.
const shortest = 4;

/** The sensitive and ephemeral texts that providers have seen, so that they can be kept out of what providers say. */
export class Secrets {
  readonly #texts = new Set<string>();
  /** By their first characters: a search costs the same however many secrets there are. */
  readonly #lengths = new Map<string, Set<number>>();

  /** Learns the parts of a value that are marked. */
  addMarked(value: Value): void {
    const { sensitive, ephemeral } = value.deepMarks;
    if (!sensitive && !ephemeral) return;
    if (value.marks.sensitive || value.marks.ephemeral) this.add(value);
    else for (const part of partsOf(value)) this.addMarked(part);
  }

  /** Learns all of a value. */
  add(value: Value): void {
    if (value.kind === "number") this.#addText(formatNumber(value));
    else if (value.kind !== "string") for (const part of partsOf(value)) this.add(part);
    else if (!this.#texts.has(value.value)) for (const form of printedForms(value.value)) this.#addText(form);
  }

  hide(text: string): string {
    if (this.#texts.size === 0) return text;
    let result = "";
    let hiddenTo = 0;
    for (let start = 0; start + shortest <= text.length; start++) {
      const end = start + this.#longestAt(text, start);
      if (end === start || end <= hiddenTo) continue;
      if (start >= hiddenTo) result += `${text.slice(hiddenTo, start)}(sensitive value)`;
      hiddenTo = end;
    }
    return result + text.slice(hiddenTo);
  }

  #longestAt(text: string, start: number): number {
    let longest = 0;
    for (const length of this.#lengths.get(text.slice(start, start + shortest)) ?? []) {
      const fits = length > longest && start + length <= text.length;
      if (fits && this.#texts.has(text.slice(start, start + length))) longest = length;
    }
    return longest;
  }

  #addText(text: string): void {
    if (text.length < shortest) return;
    const prefix = text.slice(0, shortest);
    this.#texts.add(text);
    entryFor(this.#lengths, prefix, () => new Set()).add(text.length);
  }
}

function partsOf(value: Value): Iterable<Value> {
  if (isSequence(value)) return value.elements;
  return isMapping(value) ? value.entries.values() : [];
}

/** As it is, line by line, and quoted, with and without the escapes that Go's JSON has for HTML. */
function printedForms(text: string): string[] {
  const quoted = JSON.stringify(text).slice(1, -1);
  const forHtml = quoted.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
  return [text, quoted, forHtml, ...text.split(/[\r\n]+/).map((line) => line.trim())];
}
