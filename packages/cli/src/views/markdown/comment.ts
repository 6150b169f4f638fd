import { counted, isDestructive, type Kind, kindNames } from "../review/kinds.ts";
import { changesNothing, type Entry, lossesOf, type Review, sectionsOf } from "../review/review.ts";
import { summaryLine } from "../summary-line.ts";
import { type Form, formsWithin, fullForm, listLine } from "./budget.ts";
import { fenced, noteText } from "./syntax.ts";

/** GitHub takes 65,536 characters. The rest is left for a title or a link around the summary. */
const limit = 65_000;
/** For the fences, and the lines that say what is missing. */
const reserve = 1500;
const namedAtTop = 10;

type Forms = ReadonlyMap<Entry, Form>;

function headline(review: Review): string {
  const isQuiet = changesNothing(review) && review.caveats.length === 0;
  return `### ${isQuiet ? "No changes." : summaryLine(review.tally, "plan")}\n`;
}

/** What nobody should have to unfold anything to see. */
function destruction(review: Review): string[] {
  const doomed = review.entries.filter(({ kind }) => isDestructive(kind));
  if (doomed.length === 0) return [];
  const lines = doomed.slice(0, namedAtTop).map((entry) => listLine(entry, `**${entry.kind}** `));
  if (doomed.length > namedAtTop) lines.push(`- and ${counted(doomed.length - namedAtTop, "other")}\n`);
  return [`> [!CAUTION]\n> This plan ${lossesOf(review)}.\n`, lines.join("")];
}

function section(kind: Kind, entries: readonly Entry[], forms: Forms): string {
  const shown = entries.flatMap((entry) => forms.get(entry) ?? []);
  const texts = (wanted: Form["detail"]): string[] =>
    shown.filter(({ detail }) => detail === wanted).map(({ text }) => text);
  const [diffs, lines] = [texts("diff"), texts("line")];
  if (shown.length < entries.length) lines.push(`- ${counted(entries.length - shown.length, "change")} not listed\n`);
  const summary = `<summary><b>${kindNames[kind].title}</b> (${entries.length.toLocaleString("en-US")})</summary>`;
  const blocks = [`<details>${summary}\n`, diffs.length > 0 && fenced(diffs), lines.join(""), "</details>\n"];
  return blocks.filter(Boolean).join("\n");
}

function omissions(entries: readonly Entry[], forms: Forms): string[] {
  const unlisted = entries.filter((entry) => !forms.has(entry)).length;
  const undiffed = entries.filter((entry) => entry.diff !== "" && forms.get(entry)?.detail === "line").length;
  const parts = [
    undiffed > 0 && `the diff of ${counted(undiffed, "listed change")}`,
    unlisted > 0 && `${counted(unlisted, "change")} altogether`,
  ].filter(Boolean);
  if (parts.length === 0) return [];
  const advice = "The totals count everything, and `terrane show` or `terrane show -html` shows it all.";
  return [`> [!NOTE]\n> Left out to fit a comment: ${parts.join(", and ")}. ${advice}\n`];
}

function assemble(review: Review, forms: Forms): string {
  const { entries, caveats } = review;
  return [
    headline(review),
    ...caveats.map((caveat) => `> [!WARNING]\n> ${noteText(caveat)}\n`),
    ...destruction(review),
    ...sectionsOf(entries).map(([kind, members]) => section(kind, members, forms)),
    ...omissions(entries, forms),
  ].join("\n");
}

/** A summary in GitHub's Markdown that fits one comment. */
export function renderComment(review: Review): string {
  const whole = assemble(review, new Map(review.entries.map((entry) => [entry, fullForm(entry)])));
  if (Buffer.byteLength(whole) <= limit) return whole;
  const room = limit - reserve - Buffer.byteLength(assemble(review, new Map()));
  return assemble(review, formsWithin(review.entries, room));
}
