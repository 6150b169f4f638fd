import { printable } from "../../terminal/text.ts";

/** Text that is markup already. Any other string that is put into `html` is escaped. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Part = Markup | string | number | false | undefined | readonly Part[];

/** What a browser would show as nothing, or would let change the order of its neighbours. */
const invisible = /[\u00ad\u061c\u200b\u200e\u200f\u2028\u2029\u2060-\u2064\ufeff]/g;

function codeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function visible(text: string): string {
  return printable(text).replace(invisible, codeEscape);
}

const entities: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function sourceOf(part: Part, special: RegExp): string {
  if (part instanceof Markup) return part.source;
  if (part === false || part === undefined) return "";
  if (typeof part === "object") return part.map((each) => sourceOf(each, special)).join("");
  return visible(String(part)).replace(special, (found) => entities[found] ?? found);
}

/** A template of markup. A part that follows `="` is the whole value of an attribute, and any other is content. */
export function html(fixed: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  const pieces = fixed.map((text, i) => text + sourceOf(parts[i], text.endsWith('="') ? /[&<>"]/g : /[&<>]/g));
  return new Markup(pieces.join(""));
}

/** JSON for the inside of a `script` element, which no text can end. */
export function embeddedJson(data: unknown): Markup {
  const json = JSON.stringify(data, (_, value: unknown) => (typeof value === "string" ? visible(value) : value));
  return new Markup(json.replace(/[<>&]/g, codeEscape));
}
