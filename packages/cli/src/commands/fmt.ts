import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type Diagnostic, error } from "@terrane/addrs";
import { formatFile } from "@terrane/lang";
import type { Flags, FlagValues } from "../arguments/flags.ts";
import { type Command, type Context, defineCommand } from "../command.ts";
import { replaceContent, sourceFrom, tryPath, visibleEntries } from "../sources/files.ts";
import { unifiedDiff } from "../sources/unified-diff.ts";
import { printable, printableLine } from "../terminal/text.ts";

const flags = {
  list: { type: "boolean", default: true, help: "Do not list the files whose formatting differs." },
  write: { type: "boolean", default: true, help: "Do not change any file." },
  diff: { type: "boolean", help: "Show the changes as a unified diff." },
  check: { type: "boolean", help: "Change nothing, and exit with status 3 if any file's formatting differs." },
  recursive: { type: "boolean", help: "Format the files in subfolders too." },
} as const satisfies Flags;

type Options = FlagValues<typeof flags>;

/** The files that a command formats. */
interface Kinds {
  readonly names: RegExp;
  /** As a noun phrase. */
  readonly description: string;
}

interface Search {
  readonly recursive: boolean;
  readonly kinds: Kinds;
}

const formattable = /\.(?:tf|tofu|tfvars|(?:tftest|tofutest|tfmock|tfquery)\.hcl)$/;

function* filesIn(
  dir: string,
  name: string,
  { recursive, kinds }: Search,
  diagnostics: Diagnostic[],
): Generator<string> {
  for (const entry of visibleEntries(dir, name, diagnostics)) {
    const path = join(name, entry.name);
    if (!entry.isDirectory()) {
      if (kinds.names.test(path)) yield path;
    } else if (recursive) yield* filesIn(dir, path, { recursive, kinds }, diagnostics);
  }
}

/** The files that the operands stand for, up to the first operand that is of no use. */
function* filesOf(
  operands: readonly string[],
  dir: string,
  search: Search,
  diagnostics: Diagnostic[],
): Generator<string> {
  for (const operand of operands) {
    const name = relative(dir, resolve(dir, operand)) || ".";
    const stats = tryPath("read", name, () => statSync(resolve(dir, name)), diagnostics);
    if (!stats) return;
    if (stats.isDirectory()) yield* filesIn(dir, name, search, diagnostics);
    else if (search.kinds.names.test(name)) yield name;
    else {
      const detail = `fmt takes ${search.kinds.description}. For any other HCL, use: fmt - < FILE`;
      diagnostics.push(error(`Cannot format ${name}`, detail));
      return;
    }
  }
}

/** Formatted text as UTF-8. A comment may hold bytes that are not UTF-8, and gets them back. */
function encodeLike(original: Buffer, text: string): Buffer {
  const encoded = Buffer.from(text);
  if (!text.includes("\ufffd") || isUtf8(original)) return encoded;
  const beyondAscii = /[\x80-\xff]+/g;
  const isDamaged = (run: string): boolean => Buffer.from(run, "latin1").toString().includes("\ufffd");
  const runs = (original.toString("latin1").match(beyondAscii) ?? []).filter(isDamaged).reverse();
  const restored = encoded.toString("latin1").replace(beyondAscii, (run) => (isDamaged(run) && runs.pop()) || run);
  return Buffer.from(restored, "latin1");
}

function formatBytes(name: string, bytes: Buffer, diagnostics: Diagnostic[]): Buffer | undefined {
  const file = sourceFrom(name, bytes, diagnostics);
  const text = file && formatFile(file, diagnostics);
  return text === undefined ? undefined : encodeLike(bytes, text);
}

/** What goes to a pipe is a file or a patch, and has to be exact. */
function printSource({ stdout }: Context, text: string): void {
  const shown = stdout.isTerminal ? printable(text.replaceAll("\r\n", "\n")) : text;
  stdout.write(shown.endsWith("\n") ? shown : `${shown}\n`);
}

/** Says whether the formatting differs, as does the next. */
async function formatInput({ check, diff }: Options, context: Context, diagnostics: Diagnostic[]): Promise<boolean> {
  const before = Buffer.from(await context.stdin.readAll());
  const after = formatBytes("<stdin>", before, diagnostics);
  if (!after) return false;
  const differs = !after.equals(before);
  if (!check && !diff) printSource(context, after.toString());
  else if (!check && differs) printSource(context, unifiedDiff("<stdin>", before, after, context.env));
  return differs;
}

function formatPath(name: string, options: Options, context: Context, diagnostics: Diagnostic[]): boolean {
  const path = resolve(context.dir, name);
  const before = tryPath("read", name, () => readFileSync(path), diagnostics);
  const after = before && formatBytes(name, before, diagnostics);
  if (!before || !after) return false;
  const differs = !after.equals(before);
  const writes = options.write && !options.check;
  if (differs && options.list) context.stdout.line(printableLine(name));
  if (differs && writes) tryPath("write", name, () => replaceContent(path, after), diagnostics);
  if (differs && options.diff) printSource(context, unifiedDiff(name, before, after, context.env));
  if (!options.list && !options.write && !options.diff && !options.check) printSource(context, after.toString());
  return differs;
}

export function fmtCommand(subject: string, kinds: Kinds): Command<typeof flags> {
  return defineCommand({
    description: `Rewrites ${subject} in the canonical style, which is Terraform's. A target is a file or a folder, and the default is the working folder. JSON files are left alone. The target "-" formats standard input to standard output.

The exit status is 2 if a file cannot be read or has a syntax error. The other files are still formatted.`,
    operands: ["[TARGET...]"],
    flags,
    async run({ flags: options, operands }, context) {
      const diagnostics: Diagnostic[] = [];
      let differs = false;
      if (operands.length === 1 && operands[0] === "-") differs = await formatInput(options, context, diagnostics);
      else {
        for (const name of filesOf(
          operands.length > 0 ? operands : ["."],
          context.dir,
          { recursive: options.recursive, kinds },
          diagnostics,
        )) {
          differs = formatPath(name, options, context, diagnostics) || differs;
        }
      }
      if (context.report(diagnostics) !== 0) return 2;
      return options.check && differs ? 3 : 0;
    },
  });
}

export const command = fmtCommand("configuration, variables and test files", {
  names: formattable,
  description: ".tf, .tofu, .tfvars, test, mock and query files",
});
