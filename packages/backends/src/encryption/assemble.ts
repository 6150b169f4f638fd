import { DiagnosticError, entryFor, error, quote, type SourceRange } from "@terrane/addrs";
import { type BlockSchema, blockSchema, decodeBody } from "@terrane/configs";
import {
  type Body,
  boolType,
  childScope,
  listOf,
  numberType,
  objectValue,
  readBodyPartly,
  type Scope,
  stringType,
  stringValue,
  unmarkDeep,
  type Value,
} from "@terrane/lang";
import { checked } from "../storage/checked.ts";
import { optional, required, Settings } from "../storage/settings.ts";
import type { WorkingDirectory } from "../storage/storage.ts";
import type { Declaration, Declarations } from "./blocks.ts";
import { keyProviders } from "./key-providers/registry.ts";
import { type Keys, rememberedKeys } from "./keys.ts";
import type { Method } from "./methods.ts";

const summary = "Invalid encryption settings";

/** Evaluates the methods that a target names, and only the key providers that those need. */
export class Assembler {
  readonly #declarations: Declarations;
  readonly #scope: Scope;
  readonly #working: WorkingDirectory;
  readonly #keys = new Map<string, Keys>();

  constructor(declarations: Declarations, scope: Scope, working: WorkingDirectory) {
    this.#declarations = declarations;
    this.#working = working;
    // A reference to a key provider or a method evaluates to its address, so that an expression can choose one.
    this.#scope = childScope(
      scope,
      new Map(["key_provider", "method"].map((kind) => [kind, references(declarations, kind)])),
    );
  }

  addresses(type: string): string[] {
    return [...this.#declarations.keys()].filter((address) => address.startsWith(`${type}.`));
  }

  /** The target's method, then its fallbacks. */
  async methods(address: string): Promise<Method[]> {
    const declaration = this.#declarations.get(address);
    if (!declaration) return [];
    const schema = blockSchema({
      attributes: { ...optional(stringType, "method"), ...optional(boolType, "enforced") },
    });
    const read = (body: Body): { settings: Settings; fallback: Body | undefined } => {
      const { blocks, rest } = checked((d) =>
        readBodyPartly(body, { attributes: [], blocks: new Map([["fallback", []]]) }, d),
      );
      if (blocks[1]) throw invalid("For a second fallback, put its block inside the first.", blocks[1].headerRange);
      return { settings: this.#settings(rest, schema, declaration.range), fallback: blocks[0]?.body };
    };
    const methods: Method[] = [];
    for (let body: Body | undefined = declaration.body; body; ) {
      const { settings, fallback } = read(body);
      const method = settings.text("method");
      if (method) methods.push(await this.#method(method, declaration.range));
      else if (fallback) settings.reject("A fallback needs a method to fall back from.");
      body = fallback;
    }
    // The environment cannot lift what the configuration enforces.
    const enforced = declaration.bodies.some((body) => read(body).settings.flag("enforced"));
    if (enforced && (methods.length === 0 || methods.some(({ kind }) => kind === "unencrypted"))) {
      const fault =
        methods.length === 0 ? "no method is set. Is TF_ENCRYPTION missing?" : 'it has an "unencrypted" method.';
      throw invalid(`Encryption of the ${address} is enforced, but ${fault}`, declaration.range);
    }
    return methods;
  }

  async #method(address: string, user: SourceRange): Promise<Method> {
    const { labels, body, range } = this.#declared("method", address, user);
    if (labels[0] === "unencrypted") {
      this.#settings(body, blockSchema({}), range);
      return { kind: "unencrypted", address };
    }
    if (labels[0] !== "aes_gcm") throw invalid("The methods that Terrane has are aes_gcm and unencrypted.", range);
    const attributes = { ...required(stringType, "keys"), ...optional(listOf(numberType), "aad") };
    const settings = this.#settings(body, blockSchema({ attributes }), range);
    return {
      kind: "aes_gcm",
      address,
      keys: await this.#keysOf(settings.required("keys"), range, []),
      aad: settings.bytes("aad"),
    };
  }

  async #keysOf(address: string, user: SourceRange, chained: readonly string[]): Promise<Keys> {
    const known = this.#keys.get(address);
    if (known) return known;
    const { labels, body, range } = this.#declared("key_provider", address, user);
    if (chained.includes(address)) throw invalid(`The chain of key providers leads back to ${address}.`, range);
    const definition = await keyProviders.get(labels[0] ?? "")?.();
    if (!definition)
      throw invalid(`The key providers that Terrane has are ${[...keyProviders.keys()].join(", ")}.`, range);
    const attributes = { ...definition.attributes, ...optional(stringType, "encrypted_metadata_alias") };
    const settings = this.#settings(body, blockSchema({ ...definition, attributes }), range);
    const maker = definition.create(settings, this.#working);
    const chain = settings.text("chain");
    const input = chain ? await this.#keysOf(chain, range, [...chained, address]) : undefined;
    const keys = rememberedKeys(settings.text("encrypted_metadata_alias") ?? address, maker, input);
    this.#keys.set(address, keys);
    return keys;
  }

  #declared(kind: string, address: string, user: SourceRange): Declaration {
    const declaration = address.startsWith(`${kind}.`) ? this.#declarations.get(address) : undefined;
    if (!declaration) throw invalid(`This needs a reference to a ${kind} block, such as ${kind}.TYPE.NAME.`, user);
    return declaration;
  }

  #settings(body: Body, schema: BlockSchema, range: SourceRange): Settings {
    const value = checked((diagnostics) => decodeBody(body, schema, this.#scope, diagnostics));
    const unknown = value.kind === "object" && [...value.entries].find(([, each]) => !each.whollyKnown);
    if (unknown) {
      const origin = (unknown[1].kind === "unknown" && unknown[1].origin) || "something in it";
      throw invalid(
        `${quote(unknown[0])} is needed before the state is read, when ${origin} has no value. Use variables that are set, and locals made of those.`,
        range,
      );
    }
    return new Settings(unmarkDeep(value), this.#working, { summary, range });
  }
}

function references(declarations: Declarations, kind: string): Value {
  const byType = new Map<string, Map<string, Value>>();
  for (const [
    address,
    {
      labels: [type = "", name = ""],
    },
  ] of declarations) {
    if (address.startsWith(`${kind}.`)) entryFor(byType, type, () => new Map()).set(name, stringValue(address));
  }
  return objectValue(new Map([...byType].map(([type, names]) => [type, objectValue(names)])));
}

function invalid(detail: string, range: SourceRange): DiagnosticError {
  return new DiagnosticError(error(summary, detail, range));
}
