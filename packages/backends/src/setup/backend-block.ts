import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import {
  type Diagnostic,
  DiagnosticError,
  didYouMean,
  error,
  hasErrors,
  quote,
  type SourceRange,
} from "@terrane/addrs";
import {
  type BackendBlock,
  type BlockSchema,
  backendScope,
  decodeBody,
  type InputValues,
  impliedType,
  type Module,
  nodeHost,
  rangeOfPath,
} from "@terrane/configs";
import {
  type Body,
  ConversionError,
  convert,
  decodeSource,
  evaluate,
  isMapping,
  isPrimitiveType,
  objectOf,
  objectValue,
  originOf,
  parseBody,
  parseExpression,
  parseJsonBody,
  readBodyPartly,
  type Scope,
  stringValue,
  type Type,
  type Value,
} from "@terrane/lang";
import { homeFolder } from "@terrane/registry";
import { describeFailure } from "../storage/attempt.ts";
import { checked } from "../storage/checked.ts";
import { backendDefinition, stateStoreType } from "../storage/registry.ts";
import type { WorkingDirectory } from "../storage/storage.ts";
import { blockHash } from "./block-hash.ts";

/** A backend block by itself, which may leave even required arguments to `-backend-config`. */
export interface PartialBackend {
  readonly type: string;
  readonly schema: BlockSchema;
  readonly config: Value;
  /** By which Terraform tells that the block has been edited since `init`. */
  readonly hash: number;
  readonly body: Body;
  readonly range: SourceRange;
}

export async function readBackendBlock(
  block: BackendBlock,
  root: Module,
  working: WorkingDirectory,
  variables: (() => InputValues) | undefined,
): Promise<PartialBackend> {
  const { kind, body, range } = block;
  if (kind === "backend" && block.type === "cloud") {
    const detail = 'Write "cloud { ... }" directly in the terraform block.';
    throw new DiagnosticError(error("Unsupported backend type", detail, range));
  }
  const store = kind === "state_store" ? splitStateStore(block, root) : undefined;
  const type = store?.type ?? block.type;
  const { schema } = await backendDefinition(type, working, range);
  const config = checked((diagnostics) => {
    // To Terraform, "${...}" in a JSON backend block is plain text.
    const host = nodeHost(working.dir, homeFolder(working.env));
    const scope = range.file.name.endsWith(".tf.json") ? undefined : backendScope(root, () => variables?.(), host);
    const own = decodePartly(store?.rest ?? body, schema, diagnostics, scope);
    if (!hasErrors(diagnostics)) checkStorable(own, block, schema, diagnostics);
    const provider = store && schema.blocks.get("provider")?.block;
    return provider
      ? withArguments(own, schema, [["provider", decodeBody(store.provider, provider, undefined, diagnostics)]])
      : own;
  });
  return { type, schema, config, hash: blockHash(type, config), body, range };
}

function splitStateStore(
  { type, body, range }: BackendBlock,
  root: Module,
): { type: string; provider: Body; rest: Body } {
  const { blocks, rest } = checked((d) => readBodyPartly(body, { blocks: new Map([["provider", ["name"]]]) }, d));
  const [provider, other] = blocks;
  const source = root.requiredProviders.get(provider?.labels[0] ?? "")?.source;
  if (provider && source && !other) return { type: stateStoreType(source, type), provider: provider.body, rest };
  const detail =
    "A state_store block needs one provider block inside it, labelled with a name from required_providers.";
  throw new DiagnosticError(error("Invalid state_store block", detail, range));
}

function checkStorable(config: Value, { body, range }: BackendBlock, schema: BlockSchema, d: Diagnostic[]): void {
  for (const [name, value] of isMapping(config) ? config.entries : []) {
    const { sensitive, ephemeral } = value.deepMarks;
    if (value.whollyKnown && !sensitive && !ephemeral) continue;
    const detail = value.whollyKnown
      ? `"${name}" comes from a sensitive or ephemeral value, but backend settings are stored in .terraform and in plan files. Give credentials through the backend's environment variables.`
      : `"${name}" is needed before the state is read, when ${originOf(value) ?? "its value"} is not known. Only variables, paths and locals made of those are.`;
    d.push(
      error("Invalid backend configuration", detail, rangeOfPath(body, schema, [{ kind: "attribute", name }]) ?? range),
    );
  }
}

function decodePartly(body: Body, schema: BlockSchema, diagnostics: Diagnostic[], scope?: Scope): Value {
  const relaxed = [...schema.attributes].map(
    ([name, each]) => [name, { ...each, required: false, optional: true }] as const,
  );
  return decodeBody(body, { ...schema, attributes: new Map(relaxed) }, scope, diagnostics);
}

export function withArguments(config: Value, schema: BlockSchema, changes: Iterable<readonly [string, Value]>): Value {
  return objectValue(new Map([...(isMapping(config) ? config.entries : []), ...changes]), impliedType(schema));
}

/** Applies one `-backend-config`: `name=value`, or the path of a file of arguments. */
export function applyOverride(config: Value, schema: BlockSchema, given: string, dir: string, d: Diagnostic[]): Value {
  const equals = given.indexOf("=");
  if (equals < 0 || existsSync(resolve(dir, given)))
    return withArguments(config, schema, readFile(given, dir, schema, d));
  const name = given.slice(0, equals).trim();
  const value = parseArgument(schema, name, given.slice(equals + 1), d);
  return value ? withArguments(config, schema, [[name, value]]) : config;
}

export function parseArgument(schema: BlockSchema, name: string, text: string, d: Diagnostic[]): Value | undefined {
  const type = schema.attributes.get(name)?.type;
  if (!type) {
    const detail = `This backend has no argument ${quote(name)}.${didYouMean(name, schema.attributes.keys())}`;
    d.push(error("Invalid -backend-config", detail));
    return undefined;
  }
  const source = isPrimitiveType(type) ? undefined : decodeSource(`-backend-config=${name}`, Buffer.from(text), d);
  const given = source
    ? evaluate(parseExpression({ ...source, confidential: true }, d), undefined, d)
    : stringValue(text);
  const value = convert(given, withOptionalAttributes(type));
  if (!(value instanceof ConversionError)) return value;
  d.push(error("Invalid -backend-config", `The value given for "${name}" does not suit it: ${value}.`));
  return undefined;
}

function readFile(path: string, dir: string, schema: BlockSchema, d: Diagnostic[]): [string, Value][] {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(resolve(dir, path));
  } catch (thrown) {
    const detail = `${quote(path)} is neither name=value nor a file that can be read: ${describeFailure(thrown)}.`;
    d.push(error("Invalid -backend-config", detail));
    return [];
  }
  const source = decodeSource(path, bytes, d);
  const parse = path.endsWith(".json") ? parseJsonBody : parseBody;
  const values = source && decodePartly(parse({ ...source, confidential: true }, d), schema, d);
  const entries = values && isMapping(values) ? [...values.entries] : [];
  return entries.filter(([name, value]) => value.kind !== "null" && name !== "provider");
}

/** An object that is given as a value, not written in a block, may leave attributes out too. */
export function withOptionalAttributes(type: Type): Type {
  return type.kind === "object" ? objectOf(type.attributes, new Set(type.attributes.keys())) : type;
}
