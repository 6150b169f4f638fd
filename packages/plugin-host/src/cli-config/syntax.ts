import { DiagnosticError, describePlace, error, type SourceFile, type SourceRange } from "@terrane/addrs";

// CLI configuration is written in the first version of HCL, or in JSON. It has no expressions, and it allows quoted
// argument names, which the configuration language does not. One small grammar covers both spellings.

type Setting = string | number | boolean | null | readonly Setting[] | Section;

/** A block or an object. `a "b" { }` is read as `a = { b = { } }`. A name may repeat. */
export interface Section {
  readonly entries: readonly Entry[];
}

export interface Entry {
  readonly name: string;
  readonly value: Setting;
  readonly range: SourceRange;
}

const deepestNesting = 32;
const gap = /(?:\s+|(?:#|\/\/).*|\/\*[\s\S]*?\*\/)*/y;
const token = /"(?:[^"\\\n]|\\.)*"|<<-?(\w+)\r?\n[\s\S]*?^[ \t]*\1\r?$|[\p{L}\p{N}_.+-]+|[\s\S]/muy;

export function parseSettings(file: SourceFile): Section {
  return new Parser(file).document();
}

class Parser {
  readonly #file: SourceFile;
  #start = 0;
  /** Empty at the end of the file. */
  #token = "";

  constructor(file: SourceFile) {
    this.#file = file;
    this.#advance();
  }

  document(): Section {
    const section = this.#accept("{") ? this.#section("}", 0) : this.#section("", 0);
    if (this.#token !== "") this.#fail("the end of the file");
    return section;
  }

  #section(closing: string, depth: number): Section {
    const entries: Entry[] = [];
    while (!this.#accept(closing)) {
      entries.push(this.#entry(depth + 1));
      this.#accept(",");
    }
    return { entries };
  }

  #entry(depth: number): Entry {
    const range = this.#range();
    if (depth > deepestNesting || !/^(?:".|[\p{L}_])/u.test(this.#token)) this.#fail('a name or a closing "}"');
    const name = this.#token.startsWith('"') ? this.#string() : this.#advance();
    const hasValue = this.#accept("=") || this.#accept(":") || this.#token === "{";
    return { name, range, value: hasValue ? this.#value(depth) : { entries: [this.#entry(depth + 1)] } };
  }

  #value(depth: number): Setting {
    if (depth > deepestNesting) this.#fail("less nesting");
    if (this.#accept("{")) return this.#section("}", depth);
    if (this.#accept("[")) return this.#list(depth);
    if (this.#token.startsWith('"')) return this.#string();
    if (this.#token.startsWith("<<")) return this.#advance().replace(/^.*\r?\n|.*\r?$/g, "");
    if (this.#accept("null")) return null;
    if (this.#token === "true" || this.#token === "false") return this.#advance() === "true";
    if (/^-?\d+(?:\.\d+)?$/.test(this.#token)) return Number(this.#advance());
    return this.#fail("a value, such as a quoted string");
  }

  #list(depth: number): Setting[] {
    const elements: Setting[] = [];
    while (!this.#accept("]")) {
      elements.push(this.#value(depth + 1));
      if (!this.#accept(",") && this.#token !== "]") this.#fail('a comma or a closing "]"');
    }
    return elements;
  }

  #string(): string {
    try {
      const text = String(JSON.parse(this.#token.replaceAll("\t", "\\t")));
      this.#advance();
      return text;
    } catch {
      return this.#fail("a string that ends on its line, with each backslash doubled");
    }
  }

  #accept(text: string): boolean {
    if (this.#token !== text) return false;
    this.#advance();
    return true;
  }

  /** Moves to the next token, and returns the one left behind. */
  #advance(): string {
    const passed = this.#token;
    gap.lastIndex = this.#start + passed.length;
    gap.exec(this.#file.text);
    this.#start = token.lastIndex = gap.lastIndex;
    this.#token = token.exec(this.#file.text)?.[0] ?? "";
    return passed;
  }

  #range(): SourceRange {
    return { file: this.#file, start: this.#start, end: this.#start + this.#token.length };
  }

  #fail(expected: string): never {
    throw invalidSetting(this.#range(), `expected ${expected}.`);
  }
}

/** The place is named and never quoted, because these files hold tokens. */
export function invalidSetting(range: SourceRange, problem: string): DiagnosticError {
  return new DiagnosticError(error("Invalid CLI configuration", `At ${describePlace(range)}: ${problem}`));
}

function isList(value: Setting): value is readonly Setting[] {
  return Array.isArray(value);
}

/** What a block holds. JSON may spell one block as a list of objects. */
export function entriesOf({ name, value, range }: Entry): readonly Entry[] {
  return (isList(value) ? value : [value]).flatMap((part) => {
    if (typeof part === "object" && part !== null && !isList(part)) return part.entries;
    throw invalidSetting(range, `"${name}" must be a block.`);
  });
}

/** One entry for each block, where JSON spells several of one type as a list. */
export function blocksOf(entry: Entry): readonly Entry[] {
  return isList(entry.value) ? entry.value.map((value) => ({ ...entry, value })) : [entry];
}

export function textOf({ name, value, range }: Entry): string {
  if (typeof value === "string") return value;
  throw invalidSetting(range, `"${name}" must be a quoted string.`);
}

export function textsOf(entry: Entry): string[] {
  if (isList(entry.value)) return entry.value.map((value) => textOf({ ...entry, value }));
  throw invalidSetting(entry.range, `"${entry.name}" must be a list of quoted strings.`);
}

export function flagOf({ name, value, range }: Entry): boolean {
  if (value === true || value === "true" || value === 1) return true;
  if (value === false || value === "false" || value === 0) return false;
  throw invalidSetting(range, `"${name}" must be true or false.`);
}
