// The parts of the page around its rows. What needs the script has the class `live`, and is hidden without it.
import { type Kind, kindNames, kinds } from "../review/kinds.ts";
import { changesNothing, lossesOf, type Review } from "../review/review.ts";
import type { Block } from "./data.ts";
import { html, type Markup } from "./html.ts";
import { badge, noteMarkup } from "./rows.ts";

function totals(review: Review): Markup {
  if (changesNothing(review) && review.caveats.length === 0) return html`No changes.`;
  const { add, change, remove, import: imports } = review.tally;
  const total = (kind: Kind, count: number, verb: string): Markup =>
    html`<span class="total"${count > 0 && html` data-kind="${kind}"`}><b>${count}</b> to ${verb}</span>`;
  const first = imports > 0 && html`${total("import", imports, "import")}, `;
  return html`Plan: ${first}${total("create", add, "add")}, ${total("update", change, "change")}, ${total("destroy", remove, "destroy")}.`;
}

function verdict(review: Review): Markup | undefined {
  const losses = lossesOf(review);
  if (losses) return html`<p class="verdict" data-kind="destroy">This plan ${losses}</p>`;
  // A plan that failed or is partial cannot vouch for what it has not come to.
  return review.caveats.length > 0 ? undefined : html`<p class="verdict">Nothing is destroyed</p>`;
}

export function header(review: Review, facts: readonly Markup[]): Markup {
  return html`<header>
<p class="facts"><span class="brand">Terrane</span>${facts.map((fact) => html` <span>${fact}</span>`)}</p>
<button type="button" id="theme" class="live quiet">Switch theme</button>
<div class="headline"><h1>${totals(review)}</h1>${verdict(review)}</div>
${review.caveats.map((caveat) => html`<p class="caveat">${noteMarkup(caveat)}</p>\n`)}</header>`;
}

export function toolbar({ entries }: Review, blocks: readonly Block[]): Markup {
  const chips = kinds.map((kind) => {
    const count = entries.filter((entry) => entry.kind === kind || entry.also.includes(kind)).length;
    const label = html`${badge(kind)}${kindNames[kind].title} <span class="count">${count.toLocaleString("en-US")}</span>`;
    return count > 0 && html`<button type="button" data-kind="${kind}" aria-pressed="false">${label}</button>\n`;
  });
  const modules = [...new Set(blocks.flatMap((block) => block.modules))];
  return html`<div id="toolbar" class="live" role="search">
<div class="search"><input id="search" type="search" aria-label="Search changes" aria-keyshortcuts="/" placeholder="Search addresses and values" autocomplete="off" spellcheck="false"><kbd aria-hidden="true">/</kbd></div>
<select id="module" aria-label="Filter by module"${modules.length === 0 && html` hidden`}><option value="*">All modules</option><option value="">Root module</option>${modules.map((module) => html`<option>${module}</option>`)}</select>
<div id="kinds" role="group" aria-label="Filter by kind of change">\n${chips}</div>
<div id="views" class="segments" role="group" aria-label="View">
<button type="button" value="list" aria-pressed="false">Changes</button><button type="button" value="both" aria-pressed="true">Both</button><button type="button" value="graph" aria-pressed="false">Graph</button>
</div>
</div>`;
}

export function listPane(sections: readonly Markup[]): Markup {
  return html`<section id="list" aria-label="Changes">
<div class="bar live"${sections.length === 0 && html` hidden`}><p id="status" role="status"></p>
<button type="button" id="clear" class="quiet" hidden>Clear filters</button>
<button type="button" id="expand" class="quiet">Expand all</button><button type="button" id="collapse" class="quiet">Collapse all</button></div>
${sections.length > 0 ? sections : html`<p class="empty">This plan has nothing to review.</p>`}
<p id="no-match" class="empty" hidden>No change matches.</p>
</section>`;
}

export function graphPane(hasDependencies: boolean): Markup {
  const hint = hasDependencies
    ? "Arrows lead to dependants. Select a resource to follow its causes."
    : "A remote plan does not say what depends on what, so there are no arrows.";
  return html`<section id="graph" class="live" aria-label="Dependency graph">
<div class="tools">
<div class="segments"><button type="button" id="changed-only" aria-pressed="false">Changes only</button></div>
<div id="folding" class="segments"><button type="button" id="fold">Fold modules</button><button type="button" id="unfold">Unfold</button></div>
<div class="segments"><button type="button" id="zoom-out" aria-label="Zoom out">−</button><button type="button" id="zoom-in" aria-label="Zoom in">+</button><button type="button" id="fit">Fit</button></div>
</div>
<svg id="canvas" tabindex="0" role="group" aria-label="Resources. Arrow keys pan, plus and minus zoom, 0 fits, and Tab goes through them.">
<defs>${["arrow", "arrow-near", "arrow-cause"].map((id) => html`<marker id="${id}" viewBox="0 0 8 8" refX="6" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0.5 8 4 0 7.5z"/></marker>`)}</defs>
<g id="scene"></g>
</svg>
<div id="inspector"><p id="omitted" hidden></p><p id="hint">${hint}</p><div id="selected" aria-live="polite"></div></div>
</section>`;
}
