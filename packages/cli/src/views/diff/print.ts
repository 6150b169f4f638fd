import { goQuote } from "@terrane/lang";
import {
  attributeName,
  columnWidth,
  hiddenLine,
  inside,
  lineStart,
  nullNote,
  type Place,
  padded,
  replaceNote,
} from "./layout.ts";
import { printScalar } from "./print-scalar.ts";
import type { BlockDiff, Diff, Elements, Member, Members, SensitiveDiff } from "./tree.ts";

/** The text of a diff, from wherever its line has got to, without a final line break. */
export function print(diff: Diff, place: Place): string {
  switch (diff.kind) {
    case "scalar":
      return printScalar(diff, place, print);
    case "typeChange": {
      const half = { ...place, nullSuffix: false };
      return print(diff.before, half) + place.theme.arrow + print(diff.after, half);
    }
    case "unknown": {
      const before = diff.before && `${print(diff.before, { ...place, nullSuffix: false, replace: false })} -> `;
      return `${before ?? ""}(known after apply)${replaceNote(diff, place)}`;
    }
    case "sensitive":
      return diff.of === "block" ? printSensitiveBlock(diff, place) : `(sensitive value)${notes(diff, place)}`;
    case "writeOnly":
      return `(${diff.sensitive ? "sensitive, " : ""}write-only attribute)${notes(diff, place)}`;
    case "list":
      return printList(diff, place);
    case "set":
      return printSet(diff, place);
    case "map":
      return printMap(diff, place);
    case "object":
      return enclose("{}", printAttributes(diff.members, inside(place, diff.nested)), diff, place);
    case "block":
      return printBlock(diff, place);
  }
}

function notes(diff: Diff, place: Place): string {
  return nullNote(diff, place) + replaceNote(diff, place);
}

function enclose(brackets: "[]" | "{}", lines: string, diff: Diff, place: Place): string {
  if (lines === "") return brackets + notes(diff, place);
  return `${brackets[0]}${replaceNote(diff, place)}\n${lines}${lineStart(place)}${brackets[1]}${nullNote(diff, place)}`;
}

/** A whole line for a part, after the warning that its sensitivity changes, if it does. */
function line(label: string, diff: Diff, place: Place, end = ""): string {
  const warning = diff.kind === "sensitive" ? sensitivityWarning(diff, place) : "";
  return `${warning}${lineStart(place, diff.edit)}${label}${print(diff, place)}${end}\n`;
}

function sensitivityWarning({ of, was, willBe, valueEdit }: SensitiveDiff, { indent, theme }: Place): string {
  if (was === willBe || valueEdit === "create" || valueEdit === "delete") return "";
  const [first, second] = was
    ? ["will no longer be marked as sensitive", "after applying this change."]
    : ["will be marked as sensitive and will not", "display in UI output after applying this change."];
  const subject = of === "block" ? "block" : "attribute value";
  const ending = valueEdit === "no-op" ? " The value is unchanged." : "";
  return `${indent}  # ${theme.style.yellow("Warning")}: this ${subject} ${first}\n${indent}  # ${second}${ending}\n`;
}

function printSensitiveBlock(diff: SensitiveDiff, place: Place): string {
  const start = lineStart(place);
  return `{${replaceNote(diff, place)}\n${start}  # At least one attribute in this block is (or was) sensitive,\n${start}  # so its contents will not be displayed.\n${start}}`;
}

function isHidden(diff: Diff | undefined, place: Place): boolean {
  return !place.showUnchanged && (diff === undefined || diff.edit === "no-op");
}

/** In a plain list, each change is shown with its neighbours. */
function printList(diff: Elements, place: Place): string {
  const { elements, nested } = diff;
  const inner = inside(place, false);
  const context = { ...inner, showUnchanged: true };
  let [lines, skipped] = ["", 0];
  for (const [index, element] of elements.entries()) {
    const far = nested || (isHidden(elements[index - 1], place) && isHidden(elements[index + 1], place));
    if (far && isHidden(element, place)) {
      skipped++;
      continue;
    }
    if (!nested) [lines, skipped] = [lines + hiddenLine(skipped, "element", inner), 0];
    lines += line("", element, element.edit === "no-op" ? context : inner, ",");
  }
  return enclose("[]", lines + hiddenLine(skipped, "element", inner), diff, place);
}

/** Where a nested set or map forces replacement, its elements say so in its place. */
function replacementPlaces(diff: Elements | Members, place: Place, nullSuffix: boolean): [own: Place, inner: Place] {
  if (!diff.nested || !diff.replace) return [place, inside(place, nullSuffix)];
  return [{ ...place, replace: place.replace ?? false }, inside(place, nullSuffix, true)];
}

function printSet(diff: Elements, place: Place): string {
  if (diff.elements.length === 0) return enclose("[]", "", diff, place);
  const [own, inner] = replacementPlaces(diff, place, false);
  const shown = diff.elements.filter((element) => !isHidden(element, place));
  const lines = shown.map((element) => line("", element, inner, ",")).join("");
  return enclose("[]", lines + hiddenLine(diff.elements.length - shown.length, "element", inner), diff, own);
}

function printMap(diff: Members, place: Place): string {
  const [own, inner] = replacementPlaces(diff, place, diff.edit !== "delete" && !diff.nested);
  const width = diff.nested ? 0 : columnWidth(diff.members.map(([key]) => goQuote(key)));
  const shown = diff.members.filter(([, entry]) => !isHidden(entry, place));
  const lines = shown
    .map(([key, entry]) => line(`${padded(goQuote(key), width)} = `, entry, inner, entry.kind === "object" ? "," : ""))
    .join("");
  return enclose("{}", lines + hiddenLine(diff.members.length - shown.length, "element", inner), diff, own);
}

/** These help a reader to recognise an object, so they are shown even when they do not change. */
const identifying = new Set(["id", "name", "tags"]);

function printAttributes(members: readonly Member[], place: Place): string {
  const names = members.map(([name]) => attributeName(name));
  const width = columnWidth(names);
  let [lines, skipped] = ["", 0];
  for (const [index, [name, diff]] of members.entries()) {
    const own = identifying.has(name) ? { ...place, showUnchanged: true } : place;
    if (isHidden(diff, own)) skipped++;
    else lines += line(`${padded(names[index] ?? name, width)} = `, diff, own);
  }
  return lines + hiddenLine(skipped, "attribute", place);
}

function printBlock(diff: BlockDiff, place: Place): string {
  const inner = inside(place, true);
  let lines = printAttributes(diff.attributes, inner);
  let [skipped, previousType] = [0, ""];
  for (const { type, label, diff: block, replace } of diff.blocks) {
    if (isHidden(block, place)) {
      skipped++;
      continue;
    }
    if (type !== previousType && diff.attributes.length > 0) lines += "\n";
    previousType = type;
    const header = `${attributeName(type)} ${label === undefined ? "" : `${goQuote(label)} `}`;
    lines += line(header, block, replace ? { ...inner, replace } : inner);
  }
  if (skipped > 0) lines += `\n${hiddenLine(skipped, "block", inner)}`;
  const note = replaceNote(diff, place);
  return diff.bare ? `{}${note}` : `{${note}\n${lines}${lineStart(place)}}`;
}

/** Outputs, lined up as if those that do not change were there too. */
export function printOutputs(outputs: readonly Member[], place: Place): string {
  const width = columnWidth(outputs.map(([name]) => attributeName(name)));
  return outputs
    .filter(([, diff]) => diff.edit !== "no-op")
    .map(
      ([name, diff]) => `${lineStart(place, diff.edit)}${padded(attributeName(name), width)} = ${print(diff, place)}\n`,
    )
    .join("");
}
