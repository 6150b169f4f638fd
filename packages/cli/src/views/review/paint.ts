/** A stretch of a diff, and the SGR code that the terminal's renderer gave it: 0 for none. */
export interface Run {
  readonly text: string;
  readonly code: number;
}

/**
 * Takes apart what the diff's renderer painted. It escapes every control character in a value, so a colour cannot be
 * forged, and a coloured `+` is a real one where a plain `+` may be a line of somebody's script.
 */
export function runsOf(painted: string): Run[] {
  const [first = "", ...rest] = painted.split("\x1b[");
  const runs = rest.map((piece) => ({ text: piece.slice(piece.indexOf("m") + 1), code: Number.parseInt(piece, 10) }));
  return [{ text: first, code: 0 }, ...runs].filter(({ text }) => text !== "");
}

export function linesOf(runs: readonly Run[]): Run[][] {
  const lines: Run[][] = [[]];
  for (const { text, code } of runs) {
    for (const [index, piece] of text.split("\n").entries()) {
      if (index > 0) lines.push([]);
      if (piece !== "") lines.at(-1)?.push({ text: piece, code });
    }
  }
  return lines;
}

export type Mark = "+" | "-" | "~";

/** The symbol that a line starts with, unless that is half of a replacement's `-/+`. */
export function markOf(line: readonly Run[]): Mark | undefined {
  const at = line.findIndex(({ text }) => text.trim() !== "");
  const { text, code } = line[at] ?? { text: "", code: 0 };
  const isMark = code !== 0 && (text === "+" || text === "-" || text === "~");
  return isMark && line[at + 1]?.text !== "/" ? text : undefined;
}

export function plainText(runs: readonly Run[]): string {
  return runs.map(({ text }) => text).join("");
}
