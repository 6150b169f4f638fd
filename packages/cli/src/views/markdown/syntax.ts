// Whatever users wrote goes into a code span or a fence, where it is no markup and mentions nobody.
import { printable, printableLine } from "../../terminal/text.ts";
import type { Note } from "../review/notes.ts";
import { linesOf, markOf, plainText, runsOf } from "../review/paint.ts";

const longestSpan = 300;

/** A run of backticks that is longer than any in the text. */
export function delimiter(text: string, atLeast: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), atLeast));
}

export function code(given: string): string {
  const characters = [...printableLine(given)];
  const text = characters.slice(0, longestSpan).join("") + (characters.length > longestSpan ? "…" : "");
  const ticks = delimiter(text, 1);
  const space = /^$|^[` ]|[` ]$/.test(text) ? " " : "";
  return `${ticks}${space}${text}${space}${ticks}`;
}

export function noteText({ text, names = [] }: Note, most = 5): string {
  const more = names.length > most ? ` and ${names.length - most} more` : "";
  return `${text} ${names.slice(0, most).map(code).join(", ")}${more}`.trimEnd();
}

/** A diff with each line's symbol in the first column, where highlighters look for it. They know `~` as `!`. */
export function diffLines(painted: string): string {
  const lines = linesOf(runsOf(painted.trimEnd())).map((line) => {
    const [mark, text] = [markOf(line), plainText(line).replace(/\r$/, "")];
    return mark ? (mark === "~" ? "!" : mark) + text.replace(mark, " ").slice(1) : text;
  });
  return `${printable(lines.join("\n"))}\n`;
}

export function fenced(diffs: readonly string[]): string {
  const text = diffs.join("\n");
  const fence = delimiter(text, 3);
  return `${fence}diff\n${text}${fence}\n`;
}
