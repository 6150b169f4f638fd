import type { SuggestedMove } from "@terrane/plans";
import type { Style } from "../terminal/style.ts";
import { printable, wrap } from "../terminal/text.ts";

/** Text to paste into a configuration, as `fmt` would lay it out. */
export function movedBlocks(moves: readonly SuggestedMove[]): string {
  return moves.map(({ from, to }) => `moved {\n  from = ${from.text}\n  to   = ${to.text}\n}\n`).join("\n");
}

export function suggestionHeadline({ length }: readonly SuggestedMove[]): string {
  return length === 0 ? "No moves to suggest." : `Suggested moves: ${length}`;
}

/** The text begins with an empty line and ends with a line break. */
export function renderSuggestedMoves(moves: readonly SuggestedMove[], style: Style, width: number): string {
  const headline = `\n${style.bold(suggestionHeadline(moves))}\n`;
  if (moves.length === 0) return headline;
  const advice =
    "This plan destroys objects only to create the same ones at other addresses. To keep them, add this to the root module and plan again:";
  return `${headline}\n${wrap(advice, width)}\n\n${printable(movedBlocks(moves))}`;
}
