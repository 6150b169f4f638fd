import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import {
  type AddressParser,
  type AddressPattern,
  type Diagnostic,
  hasWildcard,
  parseAddressPattern,
  parseTarget,
  type Target,
} from "@terrane/addrs";
import { sourceFrom, tryPath } from "../sources/files.ts";

/** A pattern if the text has a wildcard, and otherwise what `parse` makes of it. */
export function orPattern<Address>(
  parse: AddressParser<Address>,
  text: string,
  diagnostics: Diagnostic[],
): Address | AddressPattern | undefined {
  return (hasWildcard(text) ? parseAddressPattern : parse)(text, diagnostics);
}

/** The addresses in a `-target-file` or `-exclude-file`: one a line, among blank lines and `#` comments. */
export function readAddressFile(dir: string, name: string, diagnostics: Diagnostic[]): (Target | AddressPattern)[] {
  const bytes = tryPath("read", name, () => readFileSync(resolve(dir, name)), diagnostics);
  const file = bytes && sourceFrom(name, bytes, diagnostics);
  if (!file) return [];
  return [...file.text.matchAll(/^([ \t]*)([^\s#].*)/gm)].flatMap(
    ({ 0: line, 1: indent = "", 2: text = "", index }) => {
      const found: Diagnostic[] = [];
      const target = orPattern(parseTarget, text.trimEnd(), found);
      const subject = { file, start: index + indent.length, end: index + line.length };
      diagnostics.push(...found.map((each) => ({ ...each, subject })));
      return target ?? [];
    },
  );
}
