import { quote } from "@terrane/addrs";
import type { Value } from "../values/value.ts";
import type { EditableBlock, EditableBody } from "./editable.ts";
import { type AttributeLine, type BlockLine, isBlank, type Lines } from "./lines.ts";
import { checkExpression, checkName, endsInHeredoc, fitted, literalFor } from "./new-text.ts";

/** How a file writes what it has, which is how it gets what is new. */
export interface Style {
  readonly lineEnding: string;
  readonly indentStep: string;
}

const indentOf = ({ before }: AttributeLine | BlockLine): string => /^[ \t]*/.exec(before)?.[0] ?? "";

export class BodyEditor implements EditableBody {
  readonly #body: Lines;
  readonly #style: Style;
  /** Undefined for a file's own body. */
  readonly #owner: BlockLine | undefined;
  readonly #editors = new Map<BlockLine, EditableBlock>();

  constructor(body: Lines, style: Style, owner?: BlockLine) {
    this.#body = body;
    this.#style = style;
    this.#owner = owner;
  }

  attributes(): Map<string, string> {
    return new Map(
      this.#body.lines.flatMap((line) => (line.kind === "attribute" ? [[line.name, line.expression]] : [])),
    );
  }

  setAttribute(name: string, value: Value): void {
    this.setExpression(name, literalFor(name, value));
  }

  setExpression(name: string, source: string): void {
    const expression = source.trim();
    checkName(name);
    checkExpression(name, expression);
    const { lineEnding } = this.#style;
    const line = this.#attribute(name) ?? this.#addAttribute(name);
    if (endsInHeredoc(expression)) {
      this.#unfold();
      if (line.after.trim() !== "") this.#moveCommentBelow(line);
    }
    line.expression = fitted(expression, lineEnding, indentOf(this.#oneLineOwner() ?? line));
  }

  removeAttribute(name: string): boolean {
    const line = this.#attribute(name);
    if (line) this.#body.lines.splice(this.#body.lines.indexOf(line), 1);
    return line !== undefined;
  }

  blocks(type?: string, ...labels: string[]): EditableBlock[] {
    return this.#body.lines
      .filter((line) => line.kind === "block")
      .filter((line) => (type ?? line.type) === line.type && labels.every((label, i) => label === line.labels[i]))
      .map((line) => this.#editorOf(line));
  }

  addBlock(type: string, ...labels: string[]): EditableBlock {
    checkName(type);
    this.#unfold();
    const { lines } = this.#body;
    const head = [type, ...labels.map(quote), "{"].join(" ");
    const body = { opening: "", lines: [], closing: "" };
    const line: BlockLine = { kind: "block", type, labels, head, body, ...this.#newSurroundings() };
    if (lines.length > 0) lines.push({ kind: "filler", text: this.#style.lineEnding });
    lines.push(line);
    return this.#editorOf(line);
  }

  removeBlock(block: EditableBlock): boolean {
    const { lines } = this.#body;
    const index = block instanceof BlockEditor && block.#owner ? lines.indexOf(block.#owner) : -1;
    if (index < 0) return false;
    const above = isBlank(lines[index - 1]) ? 1 : 0;
    lines.splice(index - above, 1 + above);
    return true;
  }

  #attribute(name: string): AttributeLine | undefined {
    return this.#body.lines.find((line): line is AttributeLine => line.kind === "attribute" && line.name === name);
  }

  #addAttribute(name: string): AttributeLine {
    this.#unfold();
    const { lines } = this.#body;
    const line: AttributeLine = {
      kind: "attribute",
      name,
      head: `${name} = `,
      expression: "",
      ...this.#newSurroundings(),
    };
    const last = lines.findLastIndex(({ kind }) => kind === "attribute");
    lines.splice(last < 0 ? lines.length : last + 1, 0, line);
    return line;
  }

  #moveCommentBelow(line: AttributeLine): void {
    const { lines } = this.#body;
    lines.splice(lines.indexOf(line) + 1, 0, { kind: "filler", text: indentOf(line) + line.after.trimStart() });
    line.after = this.#style.lineEnding;
  }

  #editorOf(line: BlockLine): EditableBlock {
    const editor = this.#editors.get(line) ?? new BlockEditor(line, this.#style);
    this.#editors.set(line, editor);
    return editor;
  }

  #newSurroundings(): { before: string; after: string } {
    const sibling = this.#body.lines.findLast((line) => line.kind !== "filler");
    const usual = this.#owner ? indentOf(this.#owner) + this.#style.indentStep : "";
    return { before: sibling ? indentOf(sibling) : usual, after: this.#style.lineEnding };
  }

  #oneLineOwner(): BlockLine | undefined {
    return this.#body.opening === "" ? this.#owner : undefined;
  }

  /** A block on one line can hold one argument and no more, so it gets lines before it grows. */
  #unfold(): void {
    const owner = this.#oneLineOwner();
    if (!owner) return;
    const { lineEnding, indentStep } = this.#style;
    const body = this.#body;
    body.opening = body.closing.trimEnd() + lineEnding;
    body.closing = indentOf(owner);
    for (const line of body.lines.filter((each) => each.kind !== "filler")) {
      line.before = body.closing + indentStep + line.before.trimStart();
      line.after = line.after.trimEnd() + lineEnding;
    }
  }
}

class BlockEditor extends BodyEditor implements EditableBlock {
  readonly type: string;
  readonly labels: readonly string[];

  constructor(line: BlockLine, style: Style) {
    super(line.body, style, line);
    this.type = line.type;
    this.labels = line.labels;
  }
}
