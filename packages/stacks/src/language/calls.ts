// The blocks that name a source: `component`, `stack` and `removed`.
import {
  type Diagnostic,
  describePlace,
  error,
  isIdentifier,
  localProviderConfig,
  type TraversalStep,
} from "@terrane/addrs";
import { constantBool, constantString, nameLabel, soleBlock } from "@terrane/configs";
import {
  type Attribute,
  asItems,
  asList,
  asNative,
  asTraversal,
  type Block,
  type BodyContent,
  type BodySchema,
  type Expression,
  numberValue,
  readBody,
  stringValue,
} from "@terrane/lang";
import type { CallBlock, ComponentBlock, Origin, PassedProvider, RemovedBlock } from "./model.ts";

const callArguments = ["source", "version", "for_each", "inputs", "depends_on"];
const stackSchema: BodySchema = { attributes: callArguments, required: ["source"] };
const componentSchema: BodySchema = { attributes: [...callArguments, "providers"], required: ["source"] };
const removedSchema: BodySchema = {
  attributes: ["from", "source", "version", "for_each", "providers"],
  required: ["from", "source"],
  blocks: new Map([["lifecycle", []]]),
};

function readOrigin({ attributes }: BodyContent, diagnostics: Diagnostic[]): Origin | undefined {
  const written = attributes.get("source");
  const source = constantString(written, diagnostics);
  const version = constantString(attributes.get("version"), diagnostics);
  return written && source !== undefined ? { source, version, expression: written.expression } : undefined;
}

/** A name, or the expression of a key in brackets. */
type Piece = string | Expression;

function pieceOf(step: TraversalStep): Piece {
  if (step.kind === "attribute") return step.name;
  const value = typeof step.key === "string" ? stringValue(step.key) : numberValue(step.key);
  return { kind: "literal", value, range: step.range };
}

/** Takes apart an address whose keys may be any expression. Empty if it is none. */
function piecesOf(expression: Expression): Piece[] {
  const extended = (base: Expression, more: Piece[]): Piece[] => {
    const pieces = piecesOf(base);
    return pieces.length > 0 ? [...pieces, ...more] : [];
  };
  if (expression.kind === "traversal") return [expression.root, ...expression.steps.map(pieceOf)];
  if (expression.kind === "relativeTraversal") return extended(expression.source, expression.steps.map(pieceOf));
  return expression.kind === "index" ? extended(expression.collection, [expression.key]) : [];
}

function readDependsOn(attribute: Attribute | undefined, diagnostics: Diagnostic[]): Expression[] {
  if (!attribute) return [];
  const refuse = ({ range }: Expression): [] => {
    const detail = "depends_on is a list of components and embedded stacks, as in [component.network, stack.base].";
    diagnostics.push(error("Invalid depends_on", detail, range));
    return [];
  };
  return (asList(attribute.expression) ?? refuse(attribute.expression)).flatMap((element) => {
    const native = asNative(element, []);
    const [kind, name, key, extra] = piecesOf(native);
    const valid = (kind === "component" || kind === "stack") && typeof name === "string";
    return valid && typeof key !== "string" && extra === undefined ? native : refuse(element);
  });
}

function readProviders(attribute: Attribute | undefined, diagnostics: Diagnostic[]): PassedProvider[] {
  if (!attribute) return [];
  const items = asItems(attribute.expression);
  const form = "providers = { aws = provider.aws.main, aws.west = provider.aws.regional[each.key] }";
  if (!items)
    diagnostics.push(error("Invalid providers", `Write this map out, as in ${form}.`, attribute.expression.range));
  const passed = new Map<string, PassedProvider>();
  for (const { key, value } of items ?? []) {
    const written = asTraversal(key);
    const steps = written?.steps.map((step) => (step.kind === "attribute" ? step.name : "")) ?? [];
    const names = [...(written?.root ?? "").split("."), ...steps];
    const address = localProviderConfig(names[0] ?? "", names[1]);
    if (names.length > 2 || !names.every(isIdentifier)) {
      const detail = `Each key is what the module calls a provider, with or without an alias, as in ${form}.`;
      diagnostics.push(error("Invalid providers", detail, key.range));
    } else if (passed.has(address.text)) {
      diagnostics.push(error("Duplicate provider address", `${address.text} is passed twice.`, key.range));
    } else passed.set(address.text, { address, expression: value });
  }
  return [...passed.values()];
}

function readCall(block: Block, content: BodyContent, diagnostics: Diagnostic[]): CallBlock | undefined {
  const { attributes } = content;
  const name = nameLabel(block, 0, `${block.type} name`, diagnostics);
  const origin = readOrigin(content, diagnostics);
  const dependsOn = readDependsOn(attributes.get("depends_on"), diagnostics);
  const [forEach, inputs] = [attributes.get("for_each")?.expression, attributes.get("inputs")?.expression];
  return (
    origin && { name, text: `${block.type}.${name}`, origin, forEach, inputs, dependsOn, range: block.headerRange }
  );
}

export function readStackCall(block: Block, diagnostics: Diagnostic[]): CallBlock | undefined {
  return readCall(block, readBody(block.body, stackSchema, diagnostics), diagnostics);
}

export function readComponent(block: Block, diagnostics: Diagnostic[]): ComponentBlock | undefined {
  const content = readBody(block.body, componentSchema, diagnostics);
  const call = readCall(block, content, diagnostics);
  return call && { ...call, providers: readProviders(content.attributes.get("providers"), diagnostics) };
}

function readTarget(expression: Expression): RemovedBlock["from"] | undefined {
  const pieces = piecesOf(asNative(expression, []));
  const steps: RemovedBlock["from"][number][] = [];
  while (pieces.length > 0) {
    const [kind, name] = pieces.splice(0, 2);
    const key = typeof pieces[0] === "object" ? pieces[0] : undefined;
    if (key) pieces.shift();
    if (typeof name !== "string" || kind !== (pieces.length > 0 ? "stack" : "component")) return undefined;
    steps.push({ name, key });
  }
  return steps.length > 0 ? steps : undefined;
}

export function readRemoved(block: Block, diagnostics: Diagnostic[]): RemovedBlock | undefined {
  const content = readBody(block.body, removedSchema, diagnostics);
  const { attributes } = content;
  const origin = readOrigin(content, diagnostics);
  const providers = readProviders(attributes.get("providers"), diagnostics);
  const lifecycle = soleBlock(content, "lifecycle", diagnostics);
  const settings = lifecycle && readBody(lifecycle.body, { attributes: ["destroy"] }, diagnostics).attributes;
  const destroy = constantBool(settings?.get("destroy"), diagnostics) ?? true;
  const [written, forEach] = [attributes.get("from")?.expression, attributes.get("for_each")?.expression];
  if (!written) return undefined;
  const from = readTarget(written);
  if (!from || (forEach && !from.some(({ key }) => key))) {
    const detail = from
      ? "With for_each, from says which instance each element stands for, as in component.NAME[each.key]."
      : "from names one component, as in component.NAME, component.NAME[KEY] or stack.NAME.component.NAME.";
    return void diagnostics.push(error("Invalid removed block", detail, written.range));
  }
  const text = `the removed block at ${describePlace(block.headerRange)}`;
  return origin && { text, from, origin, forEach, providers, destroy, range: block.headerRange };
}
