import { modulePrefix } from "../address-text.ts";
import { isDestructive, type Kind, kindNames } from "../review/kinds.ts";
import type { Note } from "../review/notes.ts";
import { plainText, runsOf } from "../review/paint.ts";
import { type Entry, sectionsOf } from "../review/review.ts";
import { html, type Markup, visible } from "./html.ts";

/** Where an entry's row leads in the page's data. */
export interface Links {
  readonly block: number | undefined;
  readonly step: number | undefined;
}

/** A browser lays out a batch only when it comes near the screen. The style sheet knows this number too. */
const batchSize = 50;
const unfoldedAtFirst = { ofAnyKind: 6, destructive: 20 };

export function noteMarkup({ text, names = [] }: Note): Markup {
  return html`${text}${names.map((name, i) => html`${i > 0 && ","} <code>${name}</code>`)}`;
}

export function badge(kind: Kind): Markup {
  return html`<span class="badge" aria-hidden="true">${kindNames[kind].symbol}</span>`;
}

/** One text node, which costs a browser little. The script colours it, from the runs' lengths, when it is looked at. */
function diffMarkup(painted: string): Markup {
  const runs = runsOf(painted.trimEnd().replaceAll("\r\n", "\n")).map((run) => ({ ...run, text: visible(run.text) }));
  const paint = runs.map(({ text, code }) => (code ? `${text.length}:${code}` : text.length)).join(" ");
  return html`<pre data-paint="${paint}">${plainText(runs)}</pre>`;
}

function row(entry: Entry, { block, step }: Links, isOpen: boolean): Markup {
  const { kind, also, address, notes, diff } = entry;
  const module = modulePrefix(address);
  const name = html`<span class="address">${module && html`<span>${module}</span>`}${address.slice(module.length)}</span>`;
  const why = notes.map((note, i) => html`${i > 0 && (note.text.startsWith("and ") ? " " : " · ")}${noteMarkup(note)}`);
  const head = html`${badge(kind)}${name}${why.length > 0 && html` <span class="note">${why}</span>`}`;
  const attributes = html`class="row" data-kind="${kind}"${[
    also.length > 0 && html` data-also="${also.join(" ")}"`,
    block !== undefined && html` data-block="${block}"`,
    step !== undefined && html` data-step="${step}"`,
  ]}`;
  if (diff === "") return html`<div ${attributes}><div class="head" tabindex="0">${head}</div></div>\n`;
  return html`<details ${attributes}${isOpen && html` open`}><summary class="head">${head}</summary>\n${diffMarkup(diff)}</details>\n`;
}

/** The rows, under a heading for each kind. They stand in the order of `entries`, and need no script to be read. */
export function sectionsMarkup(entries: readonly Entry[], linksOf: (entry: Entry) => Links): Markup[] {
  const isSmall = entries.length <= unfoldedAtFirst.ofAnyKind;
  const open = new Set(
    entries.slice(0, unfoldedAtFirst.destructive).filter(({ kind }) => isSmall || isDestructive(kind)),
  );
  return sectionsOf(entries).map(([kind, members]) => {
    const rows = members.map((entry) => row(entry, linksOf(entry), open.has(entry)));
    const batches = Array.from(
      { length: Math.ceil(rows.length / batchSize) },
      (_, i) => html`<div class="batch">\n${rows.slice(i * batchSize, (i + 1) * batchSize)}</div>`,
    );
    return html`<section class="group" data-kind="${kind}">
<h2>${kindNames[kind].title} <span class="count">${members.length.toLocaleString("en-US")}</span></h2>
<div class="card">${batches}</div>
</section>\n`;
  });
}
