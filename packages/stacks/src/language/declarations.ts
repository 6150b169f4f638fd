import { builtInProvider, type Diagnostic, didYouMean, error } from "@terrane/addrs";
import {
  constantBool,
  constantString,
  type LocalValue,
  nameLabel,
  type RequiredProvider,
  readRequiredProviders,
  soleBlock,
  type VariableBlock,
} from "@terrane/configs";
import { type Block, type Body, type BodySchema, emptyBody, parseTypeConstraint, readBody } from "@terrane/lang";
import { readComponent, readRemoved, readStackCall } from "./calls.ts";
import { declare, declareLocals, declareVariable } from "./files.ts";
import { withoutHostedBlocks } from "./hosted.ts";
import type { CallBlock, ComponentBlock, OutputBlock, ProviderBlock, StackDeclarations } from "./model.ts";

const fileSchema: BodySchema = {
  blocks: new Map([
    ["required_providers", []],
    ["provider", ["type", "name"]],
    ["variable", ["name"]],
    ["locals", []],
    ["output", ["name"]],
    ["component", ["name"]],
    ["stack", ["name"]],
    ["removed", []],
  ]),
};
const providerSchema: BodySchema = { attributes: ["for_each"], blocks: new Map([["config", []]]) };
const outputSchema: BodySchema = {
  attributes: ["type", "value", "description", "sensitive", "ephemeral"],
  required: ["type", "value"],
};

function readProvider(
  block: Block,
  required: ReadonlyMap<string, RequiredProvider>,
  diagnostics: Diagnostic[],
): ProviderBlock | undefined {
  const [type = ""] = block.labels;
  const name = nameLabel(block, 1, "provider name", diagnostics);
  const content = readBody(block.body, providerSchema, diagnostics);
  const source = required.get(type)?.source ?? (type === builtInProvider.type ? builtInProvider : undefined);
  if (!source) {
    const detail = `A stack names the source of each of its providers. Add this one to required_providers.${didYouMean(type, required.keys())}`;
    return void diagnostics.push(error("Provider not in required_providers", detail, block.labelRanges[0]));
  }
  return {
    text: `provider.${type}.${name}`,
    source,
    forEach: content.attributes.get("for_each")?.expression,
    config: soleBlock(content, "config", diagnostics)?.body ?? emptyBody(block.headerRange),
    range: block.headerRange,
  };
}

function readOutput(block: Block, diagnostics: Diagnostic[]): OutputBlock | undefined {
  const { attributes } = readBody(block.body, outputSchema, diagnostics);
  const [type, value] = [attributes.get("type"), attributes.get("value")];
  constantString(attributes.get("description"), diagnostics);
  if (!type || !value) return undefined;
  return {
    name: nameLabel(block, 0, "output name", diagnostics),
    constraint: parseTypeConstraint(type.expression, diagnostics),
    expression: value.expression,
    sensitive: constantBool(attributes.get("sensitive"), diagnostics) ?? false,
    ephemeral: constantBool(attributes.get("ephemeral"), diagnostics) ?? false,
    range: block.headerRange,
  };
}

/** What the component files of a folder declare together. */
export function readDeclarations(dir: string, bodies: readonly Body[], diagnostics: Diagnostic[]): StackDeclarations {
  const blocks = bodies.flatMap(
    (body) => readBody(withoutHostedBlocks(body, diagnostics), fileSchema, diagnostics).blocks,
  );
  const ofType = (type: string): Block[] => blocks.filter((block) => block.type === type);
  const table = <T extends { readonly range: Block["range"] }>(
    type: string,
    read: (block: Block, diagnostics: Diagnostic[]) => T | undefined,
    prefix = "",
  ): Map<string, T> => {
    const declared = new Map<string, T>();
    for (const block of ofType(type))
      declare(declared, type, prefix + block.labels.join("."), read(block, diagnostics), diagnostics);
    return declared;
  };

  const requiredProviders = new Map<string, RequiredProvider>();
  for (const required of ofType("required_providers").flatMap((block) => readRequiredProviders(block, diagnostics))) {
    declare(requiredProviders, "required provider", required.localName, required, diagnostics);
    if (required.configurationAliases.length === 0) continue;
    const detail = "Only a module has configuration_aliases. In a stack, each provider block names a configuration.";
    diagnostics.push(error("Unsupported argument", detail, required.range));
  }
  const variables = new Map<string, VariableBlock>();
  for (const block of ofType("variable")) declareVariable(variables, block, { typed: true }, diagnostics);
  const locals = new Map<string, LocalValue>();
  for (const block of ofType("locals")) declareLocals(locals, block, diagnostics);
  return {
    dir,
    requiredProviders,
    variables,
    locals,
    providers: table("provider", (block) => readProvider(block, requiredProviders, diagnostics), "provider."),
    outputs: table("output", readOutput),
    components: table<ComponentBlock>("component", readComponent),
    stacks: table<CallBlock>("stack", readStackCall),
    removed: ofType("removed").flatMap((block) => readRemoved(block, diagnostics) ?? []),
  };
}
