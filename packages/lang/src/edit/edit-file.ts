import { type Diagnostic, DiagnosticError, error, hasErrors, type SourceFile } from "@terrane/addrs";
import { parseBody } from "../syntax/parse.ts";
import { BodyEditor } from "./body-editor.ts";
import type { EditableFile } from "./editable.ts";
import { cutBody, joinLines, type Lines } from "./lines.ts";
import { endsInHeredoc } from "./new-text.ts";

/** Opens a file in native syntax for edits that keep the rest of its text. Throws `DiagnosticError` if it does not parse. */
export function editFile(file: SourceFile): EditableFile {
  if (file.name.endsWith(".json")) {
    const detail = `${file.name} is in JSON syntax. Only native syntax can be edited here: use a JSON library for it.`;
    throw new DiagnosticError(error("Cannot edit a JSON file", detail));
  }
  const { text } = file;
  const byteOrderMark = text.startsWith("\ufeff") ? "\ufeff" : "";
  const lineEnding = /\r?\n/.exec(text)?.[0] ?? "\n";
  // The last line is lent an ending, so that no edit has to tell it from the others.
  const isOpenEnded = text !== byteOrderMark && !text.endsWith("\n");
  const lent = isOpenEnded ? (text.endsWith("\r") ? "\r\n" : lineEnding) : "";
  const diagnostics: Diagnostic[] = [];
  const parsed = parseBody(file, diagnostics);
  if (hasErrors(diagnostics)) throw new DiagnosticError(diagnostics);
  const body = cutBody(text + lent, parsed, 0, byteOrderMark);
  const editor = new BodyEditor(body, { lineEnding, indentStep: /^\t/m.test(text) ? "\t" : "  " });
  return Object.assign(editor, { toString: () => (isOpenEnded ? withoutLastEnding(body) : joinLines(body)) });
}

function withoutLastEnding(body: Lines): string {
  const last = body.lines.at(-1);
  const isNeeded = last?.kind === "attribute" && endsInHeredoc(last.expression);
  return isNeeded ? joinLines(body) : joinLines(body).replace(/\r?\n$/, "");
}
