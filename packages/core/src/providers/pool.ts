import { entryFor, type ProviderConfig, type ProviderSource } from "@terrane/addrs";
import type { Provider, Providers } from "../ports/provider.ts";

/** The provider processes of one operation. The one that validates goes on to serve the first configuration. */
export class ProviderPool {
  readonly #providers: Providers;
  readonly #signal: AbortSignal | undefined;
  readonly #started: Promise<Provider>[] = [];
  readonly #first = new Map<string, Promise<Provider>>();
  readonly #claimed = new Set<string>();
  readonly #configured = new Map<string, Provider>();
  readonly #stopAll = (): void => this.#forEach((provider) => void provider.stop());

  constructor(providers: Providers, signal: AbortSignal | undefined) {
    this.#providers = providers;
    this.#signal = signal;
    signal?.addEventListener("abort", this.#stopAll);
  }

  /** A provider for calls that need no configuration. */
  any(source: ProviderSource): Promise<Provider> {
    return entryFor(this.#first, source.text, () => this.#start(source));
  }

  /** A provider that nobody has configured, to become the one for an address. */
  async claim({ provider: source, text }: ProviderConfig, mock?: (provider: Provider) => Provider): Promise<Provider> {
    const taken = this.#claimed.has(source.text);
    this.#claimed.add(source.text);
    const provider = await (taken ? this.#start(source) : this.any(source));
    this.#configured.set(text, mock?.(provider) ?? provider);
    return provider;
  }

  /** Makes somebody else's provider the one for an address. It is not stopped or closed here. */
  borrow({ text }: ProviderConfig, provider: Provider): void {
    this.#configured.set(text, provider);
  }

  has(address: ProviderConfig): boolean {
    return this.#configured.has(address.text);
  }

  /** The provider that was claimed for an address. Its vertex comes before all that ask. */
  configured(address: ProviderConfig): Provider {
    const provider = this.#configured.get(address.text);
    if (!provider) throw new Error(`${address.text} is used before it is configured`);
    return provider;
  }

  close(): void {
    this.#signal?.removeEventListener("abort", this.#stopAll);
    this.#forEach((provider) => provider.close());
  }

  #start(source: ProviderSource): Promise<Provider> {
    const started = this.#providers.start(source);
    this.#started.push(started);
    return started;
  }

  #forEach(action: (provider: Provider) => void): void {
    // Whoever asked for a provider that would not start has reported it.
    for (const started of this.#started) started.then(action, () => {});
  }
}
