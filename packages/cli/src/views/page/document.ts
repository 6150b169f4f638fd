import { createHash } from "node:crypto";
import { script, style } from "../../../build/page-assets.mjs";
import type { Entry, Review } from "../review/review.ts";
import { summaryLine } from "../summary-line.ts";
import { blockAddress, blocksOf, closuresOf } from "./blocks.ts";
import type { PageData } from "./data.ts";
import { graphPane, header, listPane, toolbar } from "./frame.ts";
import { embeddedJson, html, Markup } from "./html.ts";
import { type Links, sectionsMarkup } from "./rows.ts";
import { type Explained, stepTable } from "./steps.ts";

/** What is known only of a plan that was made here. */
export interface Origin extends Explained {
  readonly workspace: string;
}

/** The page may run its own script and style, and may do nothing else: no request, no form, no markup from a string. */
function securityPolicy(): string {
  const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;
}

function factsOf({ mode }: Review, origin: Origin | undefined): Markup[] {
  const kind = mode === "normal" ? [] : [html`${mode} plan`];
  if (!origin) return [...kind, html`remote run`];
  const { timestamp } = origin.plan;
  const time = timestamp.replace("T", " ").replace(/:\d\dZ$/, " UTC");
  return [...kind, html`workspace <b>${origin.workspace}</b>`, html`<time datetime="${timestamp}">${time}</time>`];
}

export function renderPage(review: Review, origin?: Origin): string {
  const blocks = blocksOf(closuresOf(origin?.plan, review.entries));
  const indexes = new Map(blocks.map(({ address }, index) => [address, index]));
  const table = origin && stepTable(review.entries, indexes, origin);
  const linksOf = (entry: Entry): Links => ({
    block: indexes.get(blockAddress(entry) ?? ""),
    step: table?.starts.get(entry),
  });
  const data: PageData = { blocks, steps: table?.steps ?? [] };
  // The empty icon keeps a browser from asking a server for one.
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${summaryLine(review.tally, "plan")}</title>
<link rel="icon" href="data:,">
<style>${new Markup(style)}</style>
</head>
<body>
${header(review, factsOf(review, origin))}
${toolbar(review, blocks)}
<main>
${listPane(sectionsMarkup(review.entries, linksOf))}
${graphPane(origin !== undefined)}
</main>
<script type="application/json" id="data">${embeddedJson(data)}</script>
<script>${new Markup(script)}</script>
</body>
</html>
`.source;
}
