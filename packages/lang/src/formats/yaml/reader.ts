import { FormatError } from "../format-error.ts";

const unprintable = /[^\t\n\x20-\x7e\xa0-\ufffd]/;
const documentMarker = /(?:---|\.\.\.)(?![^ \t\n\u2028\u2029])/y;

function isBreak(character: string | undefined): boolean {
  return character === "\n" || character === "\u2028" || character === "\u2029";
}

/** Whether a character, or the end of the text, separates words. */
export function isSeparator(character: string | undefined): boolean {
  return character === undefined || character === " " || character === "\t" || isBreak(character);
}

/** A place in a YAML document, by line and column. */
export class Reader {
  readonly #text: string;
  offset = 0;
  line = 1;
  #lineStart = 0;

  constructor(source: string) {
    this.#text = source.replace(/^\ufeff/, "").replace(/\r\n?|\x85/g, "\n");
    const bad = this.#text.search(unprintable);
    if (bad >= 0) this.fail("there is a control character", this.#text.slice(0, bad).split("\n").length);
  }

  get column(): number {
    return this.offset - this.#lineStart;
  }

  get atDocumentMarker(): boolean {
    documentMarker.lastIndex = this.offset;
    return this.column === 0 && documentMarker.test(this.#text);
  }

  peek(ahead = 0): string | undefined {
    return this.#text[this.offset + ahead];
  }

  /** Reads what a sticky pattern matches here, which must hold no line break. */
  take(pattern: RegExp): string {
    const start = this.offset;
    pattern.lastIndex = start;
    if (pattern.test(this.#text)) this.offset = pattern.lastIndex;
    return this.#text.slice(start, this.offset);
  }

  /** Reads a line break, if one is next. */
  takeBreak(): string {
    const character = this.peek();
    if (character === undefined || !isBreak(character)) return "";
    this.#lineStart = ++this.offset;
    this.line++;
    return character;
  }

  fail(reason: string, line: number = this.line): never {
    throw new FormatError(reason, line);
  }
}
