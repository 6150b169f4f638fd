import { entryFor, type ProviderSource } from "@terrane/addrs";
import { allConfigs, type Config, providerConfigOf } from "@terrane/configs";
import type { State } from "@terrane/states";
import type { Provider, Providers } from "../../ports/provider.ts";
import { forwardingTo } from "./forward.ts";

/**
 * A provider that is mocked throughout only validates, and is never configured, so one process of it can serve every
 * plan and apply of a suite. Starting one would otherwise be most of a mocked run's time.
 */
export class Validators {
  readonly #providers: Providers;
  readonly #started = new Map<string, Promise<Provider>>();

  constructor(providers: Providers) {
    this.#providers = providers;
  }

  /** The providers for work on a configuration and a state. `mocked` has the texts of configurations' addresses. */
  providersFor(root: Config, state: State, mocked: ReadonlyMap<string, unknown>): Providers {
    const blocks = allConfigs(root).flatMap((config) =>
      [...config.module.resources.values(), ...config.module.actions.values()].flatMap(
        (block) => providerConfigOf(config, block) ?? [],
      ),
    );
    const used = [...blocks, ...Array.from(state.resources(), ({ provider }) => provider)];
    const real = new Set(used.flatMap(({ text, provider }) => (mocked.has(text) ? [] : provider.text)));
    const fake = new Set(used.map(({ provider }) => provider.text).filter((source) => !real.has(source)));
    return {
      schema: (source) => this.#providers.schema(source),
      start: (source) => (fake.has(source.text) ? this.#lend(source) : this.#providers.start(source)),
    };
  }

  close(): void {
    // Whoever asked for a provider that would not start has reported it.
    for (const started of this.#started.values())
      started.then(
        (provider) => provider.close(),
        () => {},
      );
  }

  async #lend(source: ProviderSource): Promise<Provider> {
    const provider = await entryFor(this.#started, source.text, () => this.#providers.start(source));
    return { ...forwardingTo(provider), stop: async () => {}, close: () => {} };
  }
}
