import { isDestructive } from "../review/kinds.ts";
import { type Entry, sectionsOf } from "../review/review.ts";
import { code, delimiter, diffLines, noteText } from "./syntax.ts";

/** How an entry appears. One that has no form is only counted. */
export interface Form {
  readonly detail: "diff" | "line";
  readonly text: string;
}

export function listLine({ address, notes }: Entry, prefix = ""): string {
  const why = notes.map((note) => noteText(note)).join("; ");
  return `- ${prefix}${code(address)}${why && `: ${why}`}\n`;
}

const lineForm = (entry: Entry): Form => ({ detail: "line", text: listLine(entry) });

export function fullForm(entry: Entry): Form {
  return entry.diff === "" ? lineForm(entry) : { detail: "diff", text: diffLines(entry.diff) };
}

/** In bytes, which are never fewer than characters, however those are counted. A diff may lengthen its fence. */
function sizeOf(form: Form | undefined): number {
  if (!form) return 0;
  return Buffer.byteLength(form.text) + (form.detail === "diff" ? 1 + 2 * delimiter(form.text, 0).length : 0);
}

/** Spends the room on the names of destructive changes, their diffs, the other names, and the other diffs, in turn. */
export function formsWithin(entries: readonly Entry[], room: number): Map<Entry, Form> {
  const forms = new Map<Entry, Form>();
  let left = room;
  const offer = (entry: Entry, form: Form): void => {
    const cost = sizeOf(form) - sizeOf(forms.get(entry));
    if (cost > left) return;
    left -= cost;
    forms.set(entry, form);
  };
  for (const destructive of [true, false]) {
    const group = entries.filter(({ kind }) => isDestructive(kind) === destructive);
    // Short sections go first, so that thousands of creations do not crowd out one import.
    const sections = sectionsOf(group).sort(([, a], [, b]) => a.length - b.length);
    for (const [, members] of sections) for (const entry of members) offer(entry, lineForm(entry));
    if (group.some((entry) => !forms.has(entry))) break;
    for (const entry of group) offer(entry, fullForm(entry));
  }
  return forms;
}
