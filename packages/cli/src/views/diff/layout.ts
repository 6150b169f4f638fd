import { isIdentifier } from "@terrane/addrs";
import { goQuote } from "@terrane/lang";
import type { ChangeAction } from "@terrane/plans";
import { createStyle, type Style } from "../../terminal/style.ts";
import type { Diff, Edit } from "./tree.ts";

/** The fixed pieces of a diff, painted once. */
export interface Theme {
  readonly style: Style;
  /** What precedes each line: four columns, or nothing where a value is only being shown. */
  readonly gutter: Readonly<Record<Edit, string>>;
  readonly symbols: Readonly<Record<ChangeAction, string>>;
  readonly arrow: string;
}

export function createTheme(color: boolean): Theme {
  const style = createStyle(color);
  const [plus, minus] = [style.green("+"), style.red("-")];
  const symbols = {
    "no-op": "   ",
    create: `  ${plus}`,
    delete: `  ${minus}`,
    update: `  ${style.yellow("~")}`,
    read: ` ${style.cyan("<=")}`,
    forget: ` ${style.red(".")}`,
    "delete-then-create": `${minus}/${plus}`,
    "create-then-delete": `${plus}/${minus}`,
  };
  const gutter = {
    "no-op": "    ",
    create: `${symbols.create} `,
    delete: `${symbols.delete} `,
    update: `${symbols.update} `,
  };
  return { style, gutter, symbols, arrow: ` ${style.yellow("->")} ` };
}

export function withoutGutter(theme: Theme): Theme {
  return { ...theme, gutter: { "no-op": "", create: "", update: "", delete: "" } };
}

/** Where a part is printed, and what its surroundings ask of it. */
export interface Place {
  readonly theme: Theme;
  readonly indent: string;
  readonly showUnchanged: boolean;
  /** Whether a deletion ends in `-> null`. */
  readonly nullSuffix: boolean;
  /** Overrules the part's own say on `# forces replacement`. */
  readonly replace: boolean | undefined;
}

export function topPlace(theme: Theme, showUnchanged = false, indent = ""): Place {
  return { theme, indent, showUnchanged, nullSuffix: true, replace: undefined };
}

export function inside({ theme, indent, showUnchanged }: Place, nullSuffix: boolean, replace?: boolean): Place {
  return { theme, indent: `${indent}    `, showUnchanged, nullSuffix, replace };
}

export function lineStart({ theme, indent }: Place, edit: Edit = "no-op"): string {
  return indent + theme.gutter[edit];
}

export function nullNote({ edit }: Diff, { nullSuffix, theme }: Place): string {
  return nullSuffix && edit === "delete" ? ` ${theme.style.dim("-> null")}` : "";
}

export function replaceNote(diff: Diff, { replace = diff.replace, theme }: Place): string {
  return replace ? ` ${theme.style.red("# forces replacement")}` : "";
}

export function hiddenLine(count: number, noun: string, place: Place): string {
  if (count === 0) return "";
  return `${lineStart(place)}${place.theme.style.dim(`# (${count} unchanged ${noun}${count === 1 ? "" : "s"} hidden)`)}\n`;
}

const plainName = /^[a-z_][\w-]*$/i;

export function attributeName(name: string): string {
  return plainName.test(name) || isIdentifier(name) ? name : goQuote(name);
}

const ascii = /^[ -~]*$/;

/** Terraform measures the widest name in bytes, and pads each by characters. */
export function columnWidth(names: readonly string[]): number {
  return names.reduce((width, name) => Math.max(width, ascii.test(name) ? name.length : Buffer.byteLength(name)), 0);
}

export function padded(name: string, width: number): string {
  return name.padEnd(ascii.test(name) ? width : width + name.length - [...name].length);
}
