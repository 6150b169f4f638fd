import { type Diagnostic, error } from "./diagnostics.ts";
import type { SourceRange } from "./source.ts";
import { quote } from "./text.ts";

/** A name followed by steps that are all known without evaluating anything: `module.app["a"].id`. */
export interface Traversal {
  readonly root: string;
  readonly steps: readonly TraversalStep[];
  readonly range: SourceRange;
}

export type TraversalStep =
  | { readonly kind: "attribute"; readonly name: string; readonly range: SourceRange }
  /** A number is a safe integer. Any other key makes the expression an index operation, not a traversal. */
  | { readonly kind: "index"; readonly key: string | number; readonly range: SourceRange };

export function formatKey(key: string | number): string {
  return `[${typeof key === "string" ? quote(key) : key}]`;
}

export function formatSteps(steps: readonly TraversalStep[]): string {
  return steps.map((step) => (step.kind === "attribute" ? `.${step.name}` : formatKey(step.key))).join("");
}

export function formatTraversal(traversal: Traversal): string {
  return traversal.root + formatSteps(traversal.steps);
}

const literal = String.raw`(?:[^"\\\n$%]|\\[nrt"\\]|\\u[\da-fA-F]{4}|\\U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|\$\$\{|%%\{|[$%](?!\{))*`;

/** What `[*]` is read as. No address has a negative key. */
export const anyKey = -1;

type Syntax = readonly [root: RegExp, step: RegExp];

const syntaxes = new Map<string, Syntax>();

function syntaxFor(text: string, wildcards: boolean): Syntax {
  const star = wildcards ? "*" : "";
  const name = /^[ -~]*$/.test(text)
    ? String.raw`[A-Za-z_${star}][\w${star}-]*`
    : String.raw`[\p{ID_Start}_${star}][\p{ID_Continue}${star}-]*`;
  let syntax = syntaxes.get(name);
  if (!syntax) {
    const index = String.raw`\d{1,15}${wildcards ? "|[*]" : ""}`;
    syntax = [
      new RegExp(String.raw`\s*(${name})\s*`, "uy"),
      new RegExp(String.raw`(?:\.\s*(${name})|\[\s*(${index})\s*\]|\[\s*"(${literal})"\s*\])\s*`, "uy"),
    ];
    syntaxes.set(name, syntax);
  }
  return syntax;
}

const escaped = new Map([
  ["\\n", "\n"],
  ["\\r", "\r"],
  ["\\t", "\t"],
]);

function unquote(text: string): string {
  const decode = (match: string): string =>
    match.length > 3
      ? String.fromCodePoint(Number.parseInt(match.slice(2), 16))
      : (escaped.get(match) ?? match.slice(1));
  return text.replace(/\\u.{4}|\\U.{8}|\\.|\$\$\{|%%\{/g, decode).normalize("NFC");
}

/** Parses a traversal that stands alone, as on a command line or in a state file. */
export function parseTraversal(text: string, diagnostics: Diagnostic[]): Traversal | undefined {
  return scanTraversal(text, false, diagnostics);
}

/** With `wildcards`, a name may hold `*` and a key may be `*`. */
export function scanTraversal(text: string, wildcards: boolean, diagnostics: Diagnostic[]): Traversal | undefined {
  const file = { name: "<address>", text };
  const [rootPattern, stepPattern] = syntaxFor(text, wildcards);
  rootPattern.lastIndex = 0;
  const root = rootPattern.exec(text)?.[1];
  const steps: TraversalStep[] = [];
  let offset = rootPattern.lastIndex;
  while (root !== undefined && offset < text.length) {
    stepPattern.lastIndex = offset;
    const match = stepPattern.exec(text);
    if (!match) break;
    const [, attribute, digits, key = ""] = match;
    const range = { file, start: offset, end: stepPattern.lastIndex };
    if (attribute !== undefined) steps.push({ kind: "attribute", name: attribute, range });
    else if (digits === "*") steps.push({ kind: "index", key: anyKey, range });
    else steps.push({ kind: "index", key: digits === undefined ? unquote(key) : Number(digits), range });
    offset = range.end;
  }
  if (root !== undefined && offset === text.length) return { root, steps, range: { file, start: 0, end: offset } };
  const hint = text[offset] === "[" ? " A key is a whole number or a quoted string; a shell needs 'a.b[\"key\"]'." : "";
  const detail = `${quote(text)} stops being an address at character ${offset + 1}. An address is names joined by dots, with keys in brackets.${hint}`;
  diagnostics.push(error("Invalid address", detail));
  return undefined;
}
