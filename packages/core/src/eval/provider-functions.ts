import { DiagnosticError, entryFor, type ProviderSource } from "@terrane/addrs";
import type { FunctionSchema, Module, Schemas } from "@terrane/configs";
import {
  dynamicType,
  encodeMsgpack,
  type FunctionDefinition,
  FunctionError,
  type FunctionHost,
  type FunctionTable,
  tupleValue,
  unknownValue,
  type Value,
} from "@terrane/lang";
import type { FunctionReply, Provider } from "../ports/provider.ts";

export interface ProviderFunctionOptions {
  readonly schemas: Schemas;
  readonly host: FunctionHost;
  readonly provider: (source: ProviderSource) => Promise<Provider>;
  /** Digests of calls and of their results, which have to be the same in a plan and in its apply. */
  readonly results: Map<string, string>;
}

/**
 * Functions that providers define. Evaluation is synchronous and a call is not, so a call that has no answer yet
 * starts one and yields an unknown. Whoever evaluates then awaits all such calls together and evaluates again.
 */
export class ProviderFunctions {
  readonly #options: ProviderFunctionOptions;
  readonly #replies = new Map<string, FunctionReply>();
  readonly #underWay = new Map<string, Promise<void>>();
  #missed: Promise<void>[] = [];

  constructor(options: ProviderFunctionOptions) {
    this.#options = options;
  }

  /** The calls that evaluation has needed, and not had, since this was last asked. */
  takeMissed(): readonly Promise<void>[] {
    const missed = this.#missed;
    if (missed.length > 0) this.#missed = [];
    return missed;
  }

  /** The functions that a module may call: those of the providers that it requires. */
  tableFor({ requiredProviders }: Pick<Module, "requiredProviders">): FunctionTable {
    const functionsOf = (source: ProviderSource) => this.#options.schemas.get(source.text)?.functions;
    return {
      get: (qualified) => {
        const [prefix, localName = "", name = "", extra] = qualified.split("::");
        const source =
          prefix === "provider" && extra === undefined ? requiredProviders.get(localName)?.source : undefined;
        const schema = source && functionsOf(source)?.get(name);
        return schema && this.#define(source, name, schema);
      },
      names: () =>
        [...requiredProviders].flatMap(([localName, { source }]) =>
          Array.from(functionsOf(source)?.keys() ?? [], (name) => `provider::${localName}::${name}`),
        ),
    };
  }

  #define(source: ProviderSource, name: string, schema: FunctionSchema): FunctionDefinition {
    const { params, variadic, returns } = schema;
    const allowDynamicType = true;
    return {
      summary: schema.summary ?? "",
      params: params.map((parameter) => ({ ...parameter, allowDynamicType })),
      variadic: variadic && { ...variadic, allowDynamicType },
      returns: () => returns,
      call: (args) => {
        const mustWait = args.some((arg, i) => !arg.whollyKnown && !(params[i] ?? variadic)?.allowUnknown);
        return (mustWait ? undefined : this.#answer(source, name, args)) ?? unknownValue(returns);
      },
    };
  }

  #answer(source: ProviderSource, name: string, args: readonly Value[]): Value | undefined {
    const key = `${source.text} ${name} ${this.#digest(tupleValue(args))}`;
    const reply = this.#replies.get(key);
    if (reply && "error" in reply) throw new FunctionError(reply.error, reply.argument);
    if (!reply) this.#missed.push(entryFor(this.#underWay, key, () => this.#ask(key, source, name, args)));
    return reply?.value;
  }

  async #ask(key: string, source: ProviderSource, name: string, args: readonly Value[]): Promise<void> {
    const { provider, results } = this.#options;
    let reply: FunctionReply;
    try {
      reply = await (await provider(source)).callFunction(name, args);
    } catch (thrown) {
      if (!(thrown instanceof DiagnosticError)) throw thrown;
      reply = { error: thrown.message, argument: undefined };
    }
    if ("value" in reply && reply.value.whollyKnown) {
      const digest = this.#digest(reply.value);
      if (entryFor(results, key, () => digest) !== digest) {
        reply = {
          error: `${source.text} gave another result for the same arguments during the plan`,
          argument: undefined,
        };
      }
    }
    this.#replies.set(key, reply);
  }

  #digest(value: Value): string {
    return Buffer.from(this.#options.host.hash("sha256", encodeMsgpack(value, dynamicType))).toString("base64");
  }
}
