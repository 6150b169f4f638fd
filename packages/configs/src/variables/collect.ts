import { type Diagnostic, didYouMean, entryFor, error, hasErrors, quote, warning } from "@terrane/addrs";
import { type Attribute, readAttributes, type Value } from "@terrane/lang";
import type { ConfigFiles } from "../files/config-files.ts";
import { listFolder, parseSource, readSource } from "../load/source-files.ts";
import type { InputValue, InputValues } from "../model/input.ts";
import type { Module, VariableBlock } from "../model/module.ts";
import { constantValue, parseVariableText } from "./parse-value.ts";

/** A `-var` or `-var-file` option, or a value that a program gives. */
export type VariableArgument =
  | { readonly kind: "var"; readonly text: string }
  | { readonly kind: "file"; readonly path: string }
  | { readonly kind: "value"; readonly name: string; readonly value: Value };

export interface VariableSources {
  readonly root: Module;
  readonly files: ConfigFiles;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** In the order of the command line. */
  readonly args: readonly VariableArgument[];
}

/** What is written for a variable. How it is read depends on the variable's declaration. */
export interface Assignment {
  readonly source: InputValue["source"];
  readonly written: string | Attribute;
  /** What a program gave, in place of anything written. */
  readonly value?: Value;
}

const environmentPrefix = "TF_VAR_";

/** The values given for the root module's variables. Only the assignment that wins is evaluated. */
export function collectVariables({ root, ...sources }: VariableSources, diagnostics: Diagnostic[]): InputValues {
  const winners = collectAssignments(sources, diagnostics);
  const values = new Map<string, InputValue>();
  for (const [name, assignment] of winners) {
    const variable = root.variables.get(name);
    if (variable) values.set(name, assignedValue(variable, assignment, diagnostics));
  }
  reportUndeclared(root, winners, diagnostics);
  return values;
}

/** The assignment that wins for each name, declared or not. `dir` is where the automatic files are. */
export function collectAssignments(
  { files, env, args, dir = "." }: Omit<VariableSources, "root"> & { readonly dir?: string },
  diagnostics: Diagnostic[],
): ReadonlyMap<string, Assignment> {
  const winners = new Map<string, Assignment>();
  const addFile = (path: string, source: Assignment["source"]): void => {
    for (const written of readAssignments(files, path, diagnostics)) winners.set(written.name, { source, written });
  };
  for (const [name, written] of Object.entries(env)) {
    if (!name.startsWith(environmentPrefix) || written === undefined) continue;
    winners.set(name.slice(environmentPrefix.length), { source: "environment", written });
  }
  for (const path of automaticFiles(listFolder(files, dir, diagnostics) ?? [])) addFile(path, "autoFile");
  for (const argument of args) {
    if (argument.kind === "file") addFile(argument.path, "namedFile");
    else if (argument.kind === "value")
      winners.set(argument.name, { source: "caller", written: "", value: argument.value });
    else {
      const [name, written] = splitArgument(argument.text, diagnostics) ?? [];
      if (name !== undefined && written !== undefined) winners.set(name, { source: "argument", written });
    }
  }
  return winners;
}

export function assignedValue(
  variable: VariableBlock,
  { source, written, value }: Assignment,
  diagnostics: Diagnostic[],
): InputValue {
  if (value) return { source, value };
  if (typeof written === "string") return { source, value: parseVariableText(variable, written, diagnostics) };
  const { expression } = written;
  return { source, value: constantValue(variable, () => expression, diagnostics), range: expression.range };
}

function automaticFiles(names: readonly string[]): string[] {
  const standard = names.filter((name) => /(?:^|\/)terraform\.tfvars(?:\.json)?$/.test(name));
  return [...standard, ...names.filter((name) => /\.auto\.tfvars(?:\.json)?$/.test(name))];
}

function readAssignments(files: ConfigFiles, path: string, diagnostics: Diagnostic[]): Iterable<Attribute> {
  const before = diagnostics.length;
  const file = readSource(files, path, diagnostics);
  const body = file && parseSource({ ...file, confidential: true }, diagnostics);
  if (!body || hasErrors(diagnostics, before)) return [];
  const declaration = body.kind === "nativeBody" && body.blocks.find((block) => block.type === "variable");
  if (!declaration) return readAttributes(body, diagnostics).values();
  const detail = "A variables file gives values, as in name = value. Variable blocks belong in a .tf file.";
  diagnostics.push(error("Variable declaration in .tfvars file", detail, declaration.typeRange));
  return [];
}

function splitArgument(text: string, diagnostics: Diagnostic[]): [name: string, value: string] | undefined {
  const equals = text.indexOf("=");
  const name = text.slice(0, Math.max(equals, 0));
  if (name !== "" && name === name.trim()) return [name, text.slice(equals + 1)];
  // The text is not quoted: without its name, it may be a secret.
  const problem =
    name === "" ? "A -var option has no NAME= before its value" : `There is a space around ${quote(name.trim())}`;
  diagnostics.push(error("Invalid -var option", `${problem}. Write it as -var NAME=VALUE, with no spaces around "=".`));
  return undefined;
}

const mostNamesShown = 10;

/** A typing mistake on the command line is an error. Files and the environment are often shared between modules. */
function reportUndeclared(root: Module, winners: ReadonlyMap<string, Assignment>, diagnostics: Diagnostic[]): void {
  const summary = "Value for undeclared variable";
  const byFile = new Map<string, string[]>();
  for (const [name, { source, written }] of winners) {
    if (root.variables.has(name)) continue;
    if (source === "argument" || source === "caller") {
      const giver = source === "caller" ? "The call" : "-var";
      const hint = didYouMean(name, root.variables.keys()) || " Add a variable block, or remove the option.";
      diagnostics.push(error(summary, `${giver} sets ${quote(name)}, which the root module does not declare.${hint}`));
    } else if (typeof written !== "string") {
      entryFor(byFile, written.range.file.name, () => []).push(name);
    }
  }
  for (const [file, names] of byFile) {
    const more = names.length > mostNamesShown ? ` and ${names.length - mostNamesShown} more` : "";
    const hint = didYouMean(names[0] ?? "", root.variables.keys()) || " Add a variable block for each that is needed.";
    const listed = names.slice(0, mostNamesShown).map(quote).join(", ") + more;
    diagnostics.push(warning(summary, `${file} sets ${listed}, which the root module does not declare.${hint}`));
  }
}
