import { isIdentifier, quote } from "@terrane/addrs";
import type { Cause } from "@terrane/core";
import { formatLiteral, isMapping, isSequence, type Value } from "@terrane/lang";

const longest = 60;
const context = 15;

function oneLine(value: Value): string {
  if (value.kind === "unknown") return "(known after apply)";
  if (isSequence(value)) return `[${value.elements.map(oneLine).join(", ")}]`;
  if (!isMapping(value)) return formatLiteral(value);
  const items = Array.from(
    value.entries,
    ([key, part]) => `${isIdentifier(key) ? key : quote(key)} = ${oneLine(part)}`,
  );
  return items.length === 0 ? "{}" : `{ ${items.join(", ")} }`;
}

/** `"a" -> "b"`. Of long values it shows the place where they begin to differ. */
export function describeValues({ before, after, sensitive }: Cause): string | undefined {
  if (sensitive) return "(sensitive value)";
  if (!after) return undefined;
  const texts = (before ? [before, after] : [after]).map((value) => [...oneLine(value)]);
  const [first = [], second = first] = texts;
  const shared = first.findIndex((character, i) => character !== second[i]);
  const differsAt = shared < 0 && first !== second ? first.length : shared;
  const start = differsAt > longest - context && texts.some(({ length }) => length > longest) ? differsAt - context : 0;
  const cut = (text: readonly string[]): string =>
    `${start > 0 ? "..." : ""}${text.slice(start, start + longest).join("")}${text.length > start + longest ? "..." : ""}`;
  return `${before ? "" : "now "}${texts.map(cut).join(" -> ")}`;
}
