import { type Json, JsonNumber, parseJson, RawJson } from "@terrane/lang";
import type { Diff, Member, Scalar } from "../diff/tree.ts";

/** Anything shorter turns up by chance, and hiding it would both spoil the diff and give it away. */
const shortest = { whole: 4, part: 8 };

function textOf(value: Json | undefined): string | undefined {
  if (value instanceof JsonNumber) return value.text;
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

/**
 * The sensitive values of a plan. A provider may copy one to an attribute that nothing marks, as `terraform_data` does
 * from `input` to `output`. A terminal shows that copy, but a page or a comment is passed around, so they hide it too.
 */
export class Secrets {
  readonly #texts = new Set<string>();
  /** By how they begin, so that a search costs the same however many secrets there are. */
  readonly #lengths = new Map<string, Set<number>>();

  /** Takes in the parts of a value that its mask, from a JSON plan, calls sensitive. */
  add(value: Json | undefined, mask: Json | undefined): void {
    if (!mask) return;
    if (value instanceof RawJson) this.add(parseJson(value.json), mask);
    else if (value instanceof Map) {
      for (const [key, each] of value) this.add(each, mask instanceof Map ? mask.get(key) : mask === true);
    } else if (Array.isArray(value)) {
      for (const [index, each] of value.entries()) this.add(each, Array.isArray(mask) ? mask[index] : mask === true);
    } else if (mask === true) {
      const text = textOf(value);
      if (text && text.length >= shortest.whole) this.addText(text);
    }
  }

  /** Takes in one text, however short it is. */
  addText(text: string): void {
    this.#texts.add(text);
    for (const form of [text, text.trim(), JSON.stringify(text).slice(1, -1), Buffer.from(text).toString("base64")]) {
      if (form.length < shortest.part) continue;
      this.#texts.add(form);
      const start = form.slice(0, shortest.part);
      this.#lengths.set(start, (this.#lengths.get(start) ?? new Set<number>()).add(form.length));
    }
  }

  isIn(value: Scalar): boolean {
    const text = textOf(value);
    if (text === undefined || this.#texts.size === 0) return false;
    if (this.#texts.has(text)) return true;
    for (let at = 0; at + shortest.part <= text.length; at++) {
      const lengths = this.#lengths.get(text.slice(at, at + shortest.part));
      if (lengths) for (const length of lengths) if (this.#texts.has(text.slice(at, at + length))) return true;
    }
    return false;
  }

  /** The same diff, with each part that repeats a secret shown as sensitive. */
  hideIn(diff: Diff): Diff {
    if (this.#texts.size === 0) return diff;
    const members = (all: readonly Member[]): Member[] => all.map(([name, each]) => [name, this.hideIn(each)]);
    switch (diff.kind) {
      case "scalar":
        return this.isIn(diff.before) || this.isIn(diff.after) ? hidden(diff) : diff;
      case "typeChange":
        return { ...diff, before: this.hideIn(diff.before), after: this.hideIn(diff.after) };
      case "unknown":
        return { ...diff, before: diff.before && this.hideIn(diff.before) };
      case "list":
      case "set":
        return { ...diff, elements: diff.elements.map((each) => this.hideIn(each)) };
      case "map":
      case "object":
        return diff.members.some(([key]) => this.isIn(key))
          ? hidden(diff)
          : { ...diff, members: members(diff.members) };
      case "block": {
        const blocks = diff.blocks.map((block) => ({
          ...block,
          label: block.label !== undefined && this.isIn(block.label) ? "(sensitive value)" : block.label,
          diff: this.hideIn(block.diff),
        }));
        return { ...diff, attributes: members(diff.attributes), blocks };
      }
      case "sensitive":
      case "writeOnly":
        return diff;
    }
  }
}

function hidden({ edit, replace }: Diff): Diff {
  return { kind: "sensitive", of: "attribute", edit, valueEdit: edit, replace, was: true, willBe: true };
}
