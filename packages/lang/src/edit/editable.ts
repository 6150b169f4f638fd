import type { Value } from "../values/value.ts";

/**
 * The arguments and blocks of a file or of a block. An edit changes its own lines and no others, so the equals signs
 * of neighbours are not lined up again: `formatSource` does that. One that is refused throws `DiagnosticError` and
 * changes nothing.
 */
export interface EditableBody {
  /** The source text of each argument's expression, by name, in the order of the file. */
  attributes(): Map<string, string>;
  /** Writes a value, which must be known and not secret. A new argument goes after the last one. */
  setAttribute(name: string, value: Value): void;
  /** The same with the source text of any expression, such as `var.size * 2`. */
  setExpression(name: string, source: string): void;
  /** Removes the argument's lines, and says whether there was one. */
  removeAttribute(name: string): boolean;
  /** The blocks directly inside, or those whose header begins with this type and these labels. */
  blocks(type?: string, ...labels: string[]): EditableBlock[];
  /** Adds an empty block at the end, after a blank line. */
  addBlock(type: string, ...labels: string[]): EditableBlock;
  /** Removes the block's lines and a blank line above them, and says whether it was directly inside. */
  removeBlock(block: EditableBlock): boolean;
}

export interface EditableBlock extends EditableBody {
  readonly type: string;
  readonly labels: readonly string[];
}

export interface EditableFile extends EditableBody {
  /** The file as it now is. */
  toString(): string;
}
