import { goQuote, type Json, JsonError, JsonNumber, parseJson, sortedByKey } from "@terrane/lang";
import { compareJson } from "./compare-json.ts";
import { inside, lineStart, nullNote, type Place, replaceNote } from "./layout.ts";
import { pairLines } from "./pairing.ts";
import { plainSides } from "./sides.ts";
import type { Diff, Edit, Scalar, ScalarDiff } from "./tree.ts";

type Print = (diff: Diff, place: Place) => string;

/** A string that holds JSON is shown as the value that it encodes, by `print`, and one with several lines as a heredoc. */
export function printScalar(diff: ScalarDiff, place: Place, print: Print): string {
  const { edit } = diff;
  const before = edit === "create" ? undefined : diff.before;
  const after = edit === "delete" ? undefined : diff.after;
  const beforeJson = embeddedJson(before);
  const afterJson = edit === "no-op" ? beforeJson : embeddedJson(after);
  if (edit === "update" && (beforeJson === undefined) !== (afterJson === undefined)) {
    const half = (own: Edit): string =>
      printScalar({ ...diff, edit: own, replace: false }, { ...place, nullSuffix: false }, print);
    return half("delete") + place.theme.arrow + half("create");
  }
  if (beforeJson !== undefined || afterJson !== undefined) {
    return printEncoded(diff, compareJson(plainSides(beforeJson, afterJson)), place, print);
  }
  if (isMultiline(before) || isMultiline(after)) return printHeredoc(diff, place);
  const shown = literal(edit === "create" ? diff.after : diff.before, place);
  const gone = diff.textual && diff.before === null ? "" : nullNote(diff, place);
  const change = edit === "update" ? place.theme.arrow + literal(diff.after, place) : gone;
  return shown + change + replaceNote(diff, place);
}

function literal(value: Scalar, { theme }: Place): string {
  if (value === null) return theme.style.dim("null");
  if (typeof value === "string") return goQuote(value);
  return value instanceof JsonNumber ? value.text : String(value);
}

/** JSON that is nested deeper than this is shown as the string that it is. */
const depthLimit = 200;

function embeddedJson(value: Scalar | undefined): Json | undefined {
  if (typeof value !== "string" || (value[0] !== "{" && value[0] !== "[")) return undefined;
  let tooDeep = false;
  const sorted = (json: Json, depth: number): Json => {
    tooDeep ||= depth > depthLimit;
    if (tooDeep) return null;
    if (Array.isArray(json)) return json.map((each) => sorted(each, depth + 1));
    if (!(json instanceof Map)) return json;
    return new Map(Array.from(sortedByKey(json), ([key, each]) => [key, sorted(each, depth + 1)]));
  };
  try {
    const json = sorted(parseJson(value), 0);
    return tooDeep ? undefined : json;
  } catch (thrown) {
    if (thrown instanceof JsonError) return undefined;
    throw thrown;
  }
}

function printEncoded(diff: ScalarDiff, content: Diff, place: Place, print: Print): string {
  const onlyWhitespace = diff.edit === "update" && content.edit === "no-op";
  const inner = { ...inside(place, false), showUnchanged: place.showUnchanged || onlyWhitespace };
  const text = print(content, inner);
  const whitespace = onlyWhitespace ? ` # whitespace changes${diff.replace ? " force replacement" : ""}` : "";
  const replace = onlyWhitespace ? "" : replaceNote(diff, place);
  if (!text.includes("\n")) return `jsonencode(${text})${whitespace}${replace}`;
  const start = lineStart(inner, diff.edit === "update" && !onlyWhitespace ? "update" : "no-op");
  return `jsonencode(${whitespace}\n${start}${text}${replace}\n${lineStart(place)})${nullNote(diff, place)}`;
}

function isMultiline(value: Scalar | undefined): value is string {
  return typeof value === "string" && value.includes("\n");
}

function linesOf(value: Scalar): string[] {
  return isMultiline(value) ? value.trim().split("\n") : [String(value)];
}

// A carriage return at the end of a line is part of a CRLF, and hides nothing.
const unprintable = /\r(?!$)|[^\t\r -~\xa0-\uffff]|[\u202a-\u202e\u2066-\u2069]/g;

function printHeredoc(diff: ScalarDiff, place: Place): string {
  const inner = inside(place, false);
  const line = (edit: Edit, text = ""): string =>
    `${lineStart(inner, edit)}${text.replace(unprintable, (character) => goQuote(character).slice(1, -1))}\n`;
  let body = "";
  if (diff.edit === "update") {
    const [before, after] = [linesOf(diff.before), linesOf(diff.after)];
    for (const [from, to] of pairLines(before, after)) {
      const [removed, added] = [before[from], after[to]];
      if (removed !== undefined) body += line(removed === added ? "no-op" : "delete", removed);
      if (added !== undefined && added !== removed) body += line("create", added);
    }
  } else {
    for (const text of linesOf(diff.edit === "create" ? diff.after : diff.before)) body += line("no-op", text);
  }
  return `<<-EOT${replaceNote(diff, place)}\n${body}${lineStart(place)}EOT${nullNote(diff, place)}`;
}
