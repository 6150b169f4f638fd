import { type Diagnostic, DiagnosticError, error, hasErrors, isIdentifier, quote } from "@terrane/addrs";
import { lexCode } from "../syntax/lexer.ts";
import { parseBody } from "../syntax/parse.ts";
import { isSecret } from "../values/marks.ts";
import type { Value } from "../values/value.ts";
import { formatLiteral } from "../values/value-text.ts";

export function checkName(name: string): void {
  if (isIdentifier(name)) return;
  const detail = `${quote(name)} must begin with a letter or an underscore, and hold only those, digits and dashes.`;
  throw new DiagnosticError(error("Invalid name", detail));
}

export function literalFor(name: string, value: Value): string {
  const refuse = (detail: string): never => {
    throw new DiagnosticError(error(`Cannot write the value of ${quote(name)}`, detail));
  };
  if (typeof value?.whollyKnown !== "boolean") refuse("It must be a Value, as stringValue and its kin make.");
  if (!value.whollyKnown) refuse("It is not known, in whole or in part. Write an expression that yields it.");
  if (isSecret(value.deepMarks)) refuse("It is sensitive or ephemeral. To put it in a file anyway, use unmarkDeep.");
  return formatLiteral(value);
}

/** Whatever else the text held would become part of the file, as another argument or as a comment over what follows. */
export function checkExpression(name: string, source: string): void {
  const head = `${name} = `;
  const diagnostics: Diagnostic[] = [];
  const body = parseBody({ name: "<expression>", text: `${head}${source}\n` }, diagnostics);
  if (hasErrors(diagnostics)) throw new DiagnosticError(diagnostics);
  const range = body.attributes.get(name)?.expression.range;
  if (range?.start === head.length && range.end === head.length + source.length) return;
  const detail = `The text for ${quote(name)} must be one expression, with no comment or anything else around it.`;
  throw new DiagnosticError(error("Invalid expression", detail, body.range));
}

/** A heredoc's closing marker must have its line to itself, with a line ending. */
export function endsInHeredoc(expression: string): boolean {
  return expression.includes("<<") && lexCode(`${expression}\n`).at(-3)?.kind === "closeHeredoc";
}

/** Gives an expression's further lines the file's ending and indentation. Those of a heredoc are its value, and stay. */
export function fitted(expression: string, lineEnding: string, indent: string): string {
  const tokens = lexCode(`${expression}\n`).slice(0, -2);
  let [text, offset] = ["", 0];
  for (const [i, { kind, start, end }] of tokens.entries()) {
    if (kind !== "newline") continue;
    const isBlankNext = tokens[i + 1]?.kind === "newline" && tokens[i + 1]?.start === end;
    text += expression.slice(offset, start) + lineEnding + (isBlankNext ? "" : indent);
    offset = end;
  }
  return text + expression.slice(offset);
}
