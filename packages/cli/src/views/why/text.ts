import { describePlace } from "@terrane/addrs";
import { type Cause, reachableCauses } from "@terrane/core";
import { formatPath } from "@terrane/lang";
import type { Finding, Findings } from "../../explaining/findings.ts";
import type { Style } from "../../terminal/style.ts";
import { printableLine, wrap } from "../../terminal/text.ts";
import { describeValues } from "./values.ts";

/** How many of the causes behind one step are followed. The JSON form has them all. */
const mostBranches = 20;
const deepestIndent = 60;

export function isRoot({ kind }: Cause): boolean {
  return kind !== "change" && kind !== "attribute" && kind !== "reference";
}

const nameWithin = ({ path = [] }: Cause): string => formatPath(path).slice(1);

/** What follows the first sentence of a root cause is said once, at the end. */
function describe(cause: Cause, style: Style, subject: string, inFull: boolean): string {
  const [first = "", ...rest] = cause.text.split(". ");
  const values = describeValues(cause);
  const place = cause.range ? ` ${style.dim(`(${printableLine(describePlace(cause.range))})`)}` : "";
  const text = printableLine(`${cause.instance ? cause.text : first}${values ? `: ${values}` : ""}`);
  const more = inFull && !cause.instance && rest.length > 0 ? `\n    ${rest.join(". ")}.` : "";
  return `${style.bold(printableLine(subject))} ${cause.forcesReplacement ? style.red(text) : text}${place}${more}`;
}

/** Root causes in different parts of a secret read the same, since they name none of them. */
function distinct(causes: readonly Cause[], style: Style): readonly Cause[] {
  const keyOf = (cause: Cause): Cause | string =>
    isRoot(cause) ? describe(cause, style, cause.subject, false) : cause;
  return causes.length > 1 ? [...new Map(causes.map((cause) => [keyOf(cause), cause])).values()] : causes;
}

/** A chain goes straight down, and only a fork indents. Chains can be thousands of steps long, so nothing recurses. */
function chain(start: Cause, style: Style, seen: Set<Cause>): string[] {
  const lines: string[] = [];
  const stack: ({ cause: Cause; indent: number; marker: string } | string)[] = [
    { cause: start, indent: 0, marker: "" },
  ];
  for (let item = stack.pop(); item !== undefined; item = stack.pop()) {
    if (typeof item === "string") {
      lines.push(item);
      continue;
    }
    const { cause, indent, marker } = item;
    const causes = distinct(cause.causes, style);
    const isOwn =
      cause.kind === "attribute" && cause.instance?.text === start.instance?.text && cause.path && indent === 2;
    const isRepeat = seen.has(cause) && causes.length > 0;
    const line = describe(cause, style, isOwn ? nameWithin(cause) : cause.subject, false);
    lines.push(`${" ".repeat(indent)}${marker}${line}${isRepeat ? style.dim(", see above") : ""}`);
    seen.add(cause);
    if (isRepeat) continue;
    const isFork = causes.length > 1 || cause === start;
    const inner = Math.min(indent + (isFork || marker === "- " ? 2 : 0), deepestIndent);
    const shown = cause === start ? causes : causes.slice(0, mostBranches);
    if (shown.length < causes.length)
      stack.push(`${" ".repeat(inner)}- and ${causes.length - shown.length} more, which -json lists`);
    for (const each of shown.toReversed())
      stack.push({ cause: each, indent: inner, marker: isFork ? "- " : "because " });
  }
  return lines;
}

function section({ cause, attributes }: Finding, style: Style, seen: Set<Cause>, width: number): string {
  const computed = attributes.filter((each) => each.computed).map(nameWithin);
  const lead = cause.instance?.resource.mode === "data" ? "Its results change in" : "Left to the provider";
  const aside =
    computed.length > 0 ? wrap(printableLine(`${lead}: ${computed.join(", ")}`), width - 2).split("\n") : [];
  return [...chain(cause, style, seen), ...aside.map((line) => `  ${style.dim(line)}`)].join("\n");
}

export function renderFindings({ findings, unchanged, note }: Findings, style: Style, width: number): string {
  const seen = new Set<Cause>();
  const paragraphs = findings.map((finding) => section(finding, style, seen, width));
  if (findings.length > 0 && unchanged > 0)
    paragraphs.push(
      unchanged === 1 ? "1 other instance does not change." : `${unchanged} other instances do not change.`,
    );
  const roots = reachableCauses(findings.map(({ cause }) => cause)).filter(isRoot);
  const lines = [...new Set(roots.map((root) => `  - ${describe(root, style, root.subject, true)}`))];
  const more = lines.length > mostBranches ? [`  - and ${lines.length - mostBranches} more, which -json lists`] : [];
  if (lines.length > 0)
    paragraphs.push(
      [style.bold(lines.length === 1 ? "Root cause:" : "Root causes:"), ...lines.slice(0, mostBranches), ...more].join(
        "\n",
      ),
    );
  if (note) paragraphs.push(wrap(printableLine(note), width));
  return `${paragraphs.join("\n\n")}\n`;
}
