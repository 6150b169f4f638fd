import type { Block, NativeBody } from "../syntax/ast.ts";

/** A line without an item: blank, or a comment. A comment in `/*` may carry it over several lines of text. */
interface Filler {
  readonly kind: "filler";
  readonly text: string;
}

interface Item {
  /** Indentation and comments, from the start of its first line. */
  before: string;
  /** Blanks and comments to the end of its last line, with the line ending. In a one-line block there is none. */
  after: string;
}

export interface AttributeLine extends Item {
  readonly kind: "attribute";
  readonly name: string;
  /** From the name up to the expression. */
  readonly head: string;
  expression: string;
}

export interface BlockLine extends Item {
  readonly kind: "block";
  readonly type: string;
  readonly labels: readonly string[];
  /** From the type to the opening brace. */
  readonly head: string;
  readonly body: Lines;
}

export type Line = Filler | AttributeLine | BlockLine;

/** A body cut into pieces that, joined, are its text again. */
export interface Lines {
  /** The rest of the opening brace's line, which is empty only in a one-line block; or a file's byte order mark. */
  opening: string;
  readonly lines: Line[];
  /** What is before the closing brace on its line. */
  closing: string;
}

const blanksAndComments = /(?:[ \t]+|\/\*[\s\S]*?\*\/|(?:#|\/\/)[^\n]*)*(?:\r?\n)?/y;

function restOfLine(text: string, from: number): string {
  blanksAndComments.lastIndex = from;
  return blanksAndComments.exec(text)?.[0] ?? "";
}

/** Cuts up a body that parsed without an error. Its text begins at `start`, with `opening`. */
export function cutBody(text: string, { attributes, blocks }: NativeBody, start: number, opening: string): Lines {
  const lines: Line[] = [];
  let offset = start + opening.length;

  /** Takes whole lines of filler, and gives the beginning of the next line. */
  function takeFiller(): string {
    for (;;) {
      const piece = restOfLine(text, offset);
      offset += piece.length;
      if (!piece.endsWith("\n")) return piece;
      lines.push({ kind: "filler", text: piece });
    }
  }

  for (const item of [...attributes.values(), ...blocks].sort((a, b) => a.range.start - b.range.start)) {
    const { start: first, end: last } = item.range;
    const around = { before: takeFiller(), after: restOfLine(text, last) };
    if ("expression" in item) {
      const split = item.expression.range.start;
      const [head, expression] = [text.slice(first, split), text.slice(split, last)];
      lines.push({ kind: "attribute", name: item.name, head, expression, ...around });
    } else lines.push({ kind: "block", ...cutBlock(text, item), ...around });
    offset = last + around.after.length;
  }
  return { opening, lines, closing: takeFiller() };
}

function cutBlock(
  text: string,
  { type, labels, body, range }: Block,
): Pick<BlockLine, "type" | "labels" | "head" | "body"> {
  if (body.kind !== "nativeBody") throw new Error("A native block has a body of another syntax.");
  const inside = body.range.start + 1;
  const rest = restOfLine(text, inside);
  const head = text.slice(range.start, inside);
  return { type, labels, head, body: cutBody(text, body, inside, rest.endsWith("\n") ? rest : "") };
}

function lineText(line: Line): string {
  if (line.kind === "filler") return line.text;
  const content = line.kind === "attribute" ? line.expression : `${joinLines(line.body)}}`;
  return line.before + line.head + content + line.after;
}

export function joinLines({ opening, lines, closing }: Lines): string {
  return opening + lines.map(lineText).join("") + closing;
}

export function isBlank(line: Line | undefined): boolean {
  return line?.kind === "filler" && line.text.trim() === "";
}
