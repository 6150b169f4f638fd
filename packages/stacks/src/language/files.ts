import { posix } from "node:path";
import { type Diagnostic, describePlace, error, type SourceRange } from "@terrane/addrs";
import {
  type ConfigFiles,
  type LocalValue,
  listFolder,
  parseSource,
  readSource,
  readVariableBlock,
  type VariableBlock,
} from "@terrane/configs";
import { type Block, type Body, readAttributes, readBodyPartly } from "@terrane/lang";

const patterns = {
  component: /^[^.].*\.(?:tfcomponent|tfstack)\.(?:hcl|json)$/s,
  deployment: /^[^.].*\.tfdeploy\.(?:hcl|json)$/s,
};

/** The files of one kind in a folder, parsed, in the order of their names. Undefined if there is no such folder. */
export function parseFolder(
  files: ConfigFiles,
  dir: string,
  kind: keyof typeof patterns,
  diagnostics: Diagnostic[],
): Body[] | undefined {
  return listFolder(files, dir, diagnostics)?.flatMap((path) => {
    const source = patterns[kind].test(posix.basename(path)) && readSource(files, path, diagnostics);
    return source ? parseSource(source, diagnostics) : [];
  });
}

/** Adds something to a table, unless its name is taken. */
export function declare<T extends { readonly range: SourceRange }>(
  table: Map<string, T>,
  kind: string,
  name: string,
  declared: T | undefined,
  diagnostics: Diagnostic[],
): void {
  if (!declared) return;
  const earlier = table.get(name);
  if (earlier) {
    const detail = `The ${kind} ${name} is declared at ${describePlace(earlier.range)} already. Rename or remove one of the two.`;
    diagnostics.push(error(`Duplicate ${kind}`, detail, declared.range));
  } else table.set(name, declared);
}

export function declareLocals(locals: Map<string, LocalValue>, { body }: Block, diagnostics: Diagnostic[]): void {
  for (const { name, expression, range } of readAttributes(body, diagnostics).values())
    declare(locals, "local value", name, { name, expression, range }, diagnostics);
}

export function declareVariable(
  variables: Map<string, VariableBlock>,
  block: Block,
  { typed }: { readonly typed: boolean },
  diagnostics: Diagnostic[],
): void {
  const schema = { attributes: ["type", "const", "deprecated"], required: typed ? ["type"] : [] };
  for (const { name, nameRange } of readBodyPartly(block.body, schema, diagnostics).attributes.values()) {
    if (name !== "type")
      diagnostics.push(error("Unsupported argument", `Only a module's variable can be "${name}".`, nameRange));
  }
  const variable = readVariableBlock(block, undefined, diagnostics);
  declare(variables, "variable", variable.name, variable, diagnostics);
}
