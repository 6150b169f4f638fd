import { type Diagnostic, diagnosticsOf, isBuiltInProvider, type ProviderSource } from "@terrane/addrs";
import { type ProviderSchema, rangeOfPath, type Schemas } from "@terrane/configs";
import type { Environment, Provider, Providers, Reply } from "@terrane/core";
import { dynamicType, encodeMsgpack, unmarkDeep } from "@terrane/lang";
import { digest } from "../digest.ts";
import type { PassedProviders } from "../eval/binding.ts";
import type { ProviderSettings } from "../eval/instances.ts";
import type { StackConfig } from "../language/model.ts";
import { allStacks } from "../language/navigate.ts";
import type { StackEnvironment } from "./ports.ts";

/** How many configured providers are kept running while no component is using them. */
const mostIdle = 8;

interface Configured {
  readonly key: string;
  /** Undefined if it would not start, or refused its settings. */
  readonly provider: Promise<Provider | undefined>;
  users: number;
}

/** The schemas of the providers that the stacks themselves name. */
export async function stackSchemas(root: StackConfig, providers: Providers): Promise<Schemas> {
  const named = [...allStacks(root)].flatMap((stack) => [
    ...stack.requiredProviders.values(),
    ...stack.providers.values(),
  ]);
  const sources = new Map(named.map(({ source }) => [source.text, source]));
  return new Map(
    await Promise.all(Array.from(sources, async ([text, each]) => [text, await providers.schema(each)] as const)),
  );
}

/** The same provider, for a borrower that must not close it. */
function borrowed(provider: Provider): Provider {
  return new Proxy(provider, {
    get(target, name): unknown {
      const member: unknown = name === "close" ? () => {} : Reflect.get(target, name);
      return typeof member === "function" ? member.bind(target) : member;
    },
  });
}

/**
 * The provider processes of one phase of one round, whose number does not depend on that of the components: one for
 * each type, which validates, and one for each distinct configuration in use.
 */
export class SharedProviders implements Providers {
  /** What providers have said of their settings. */
  readonly diagnostics: Diagnostic[] = [];
  readonly #environment: StackEnvironment;
  readonly #unconfigured = new Map<string, Promise<Provider>>();
  readonly #configured = new Map<string, Configured>();
  readonly #idle = new Set<Configured>();
  readonly #running = new Set<Provider>();
  readonly #stopAll = (): void => {
    for (const provider of this.#running) void provider.stop();
  };

  constructor(environment: StackEnvironment) {
    this.#environment = environment;
    environment.signal?.addEventListener("abort", this.#stopAll);
  }

  schema(source: ProviderSource): Promise<ProviderSchema> {
    return this.#environment.providers.schema(source);
  }

  /** The engine configures none of these, since it is lent all that it would. The built-in one has no process to save. */
  start(source: ProviderSource): Promise<Provider> {
    if (isBuiltInProvider(source)) return this.#environment.providers.start(source);
    const shared = this.#unconfigured.get(source.text) ?? this.#launch(source).then(borrowed);
    this.#unconfigured.set(source.text, shared);
    return shared;
  }

  async validate(settings: ProviderSettings): Promise<void> {
    await this.#accept(settings, await (await this.start(settings.source)).validateProviderConfig(settings.config));
  }

  /** An environment for one component's validation, which configures nothing. */
  forValidation(): Environment {
    return { ...this.#environment, providers: this, lend: () => Promise.resolve("unknown") };
  }

  /** Lends a component its providers for as long as `work` takes. Undefined if one cannot be configured. */
  async lending<T>(passed: PassedProviders, work: (environment: Environment) => Promise<T>): Promise<T | undefined> {
    const taken = new Map<string, Configured>();
    for (const [text, settings] of passed) if (settings?.config.whollyKnown) taken.set(text, this.#take(settings));
    try {
      const lent = new Map<string, Provider>();
      for (const [text, entry] of taken) {
        const provider = await entry.provider;
        if (!provider) return undefined;
        lent.set(text, provider);
      }
      const lend: Environment["lend"] = ({ text, provider }) =>
        isBuiltInProvider(provider) && !passed.has(text) ? undefined : Promise.resolve(lent.get(text) ?? "unknown");
      return await work({ ...this.#environment, providers: this, lend });
    } finally {
      for (const entry of taken.values()) this.#release(entry);
    }
  }

  close(): void {
    this.#environment.signal?.removeEventListener("abort", this.#stopAll);
    for (const provider of this.#running) this.#end(provider);
  }

  #take(settings: ProviderSettings): Configured {
    const key = `${settings.source.text} ${digest(encodeMsgpack(unmarkDeep(settings.config), dynamicType))}`;
    const entry = this.#configured.get(key) ?? { key, provider: this.#configure(settings), users: 0 };
    this.#configured.set(key, entry);
    this.#idle.delete(entry);
    entry.users++;
    return entry;
  }

  #release(entry: Configured): void {
    if (--entry.users === 0) this.#idle.add(entry);
    const [oldest] = this.#idle;
    if (!oldest || this.#idle.size <= mostIdle) return;
    this.#idle.delete(oldest);
    this.#configured.delete(oldest.key);
    void oldest.provider.then((provider) => provider && this.#end(provider));
  }

  async #configure(settings: ProviderSettings): Promise<Provider | undefined> {
    try {
      const provider = await this.#launch(settings.source);
      const accepted =
        (await this.#accept(settings, await provider.validateProviderConfig(settings.config))) &&
        (await this.#accept(settings, await provider.configure(settings.config)));
      return accepted ? provider : void this.#end(provider);
    } catch (thrown) {
      return void this.diagnostics.push(...diagnosticsOf(thrown));
    }
  }

  async #accept({ name, source, block }: ProviderSettings, { diagnostics }: Reply): Promise<boolean> {
    const schema = (await this.schema(source)).provider;
    for (const { path, ...said } of diagnostics) {
      const subject = (path?.length ? rangeOfPath(block.config, schema, path) : undefined) ?? block.range;
      this.diagnostics.push({ ...said, subject, address: name });
    }
    return diagnostics.every(({ severity }) => severity !== "error");
  }

  async #launch(source: ProviderSource): Promise<Provider> {
    const provider = await this.#environment.providers.start(source, { mayDefer: true });
    this.#running.add(provider);
    return provider;
  }

  #end(provider: Provider): void {
    if (this.#running.delete(provider)) provider.close();
  }
}
