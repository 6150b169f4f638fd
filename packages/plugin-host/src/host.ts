import { builtInProvider, DiagnosticError, error, isBuiltInProvider, type ProviderSource } from "@terrane/addrs";
import type { ProviderSchema } from "@terrane/configs";
import type { Provider, Providers, StartOptions } from "@terrane/core";
import { createBuiltInProvider } from "./built-in/provider.ts";
import type { RemoteStateReader } from "./built-in/remote-state.ts";
import { builtInSchema } from "./built-in/schema.ts";
import { type PoolOptions, ProviderPool } from "./pool.ts";
import type { StateStoreProvider } from "./state-store.ts";

export interface PluginHostOptions extends PoolOptions {
  /** Serves `terraform_remote_state`. */
  readonly readRemoteState?: RemoteStateReader | undefined;
}

/** All the providers of one command: the built-in one in this process, and the others in processes of their own. */
export class PluginHost implements Providers {
  readonly #pool: ProviderPool;
  readonly #readRemoteState: RemoteStateReader | undefined;
  #builtInSchema: ProviderSchema | undefined;

  constructor(options: PluginHostOptions) {
    this.#pool = new ProviderPool(options);
    this.#readRemoteState = options.readRemoteState;
  }

  /** Starts a process for the next `start` to take, unless one is waiting already. */
  prestart(source: ProviderSource): void {
    if (!isBuiltInProvider(source)) this.#pool.spare(source).catch(() => {});
  }

  async schema(source: ProviderSource): Promise<ProviderSchema> {
    if (!isBuiltIn(source)) return this.#pool.schema(source);
    this.#builtInSchema ??= builtInSchema();
    return this.#builtInSchema;
  }

  async start(source: ProviderSource, options?: StartOptions): Promise<Provider> {
    return isBuiltIn(source) ? createBuiltInProvider(this.#readRemoteState) : this.#pool.start(source, options);
  }

  /** A process of its own, for one of the provider's state stores. */
  startStateStore(source: ProviderSource): Promise<StateStoreProvider> {
    return this.#pool.startStateStore(source);
  }

  /** Ends every process, without waiting for any. */
  close(): void {
    this.#pool.close();
  }
}

function isBuiltIn(source: ProviderSource): boolean {
  if (!isBuiltInProvider(source)) return false;
  if (source.type === builtInProvider.type) return true;
  const detail = `There is no built-in provider ${source.text}. The only one is ${builtInProvider.text}.`;
  throw new DiagnosticError(error("Unknown built-in provider", detail));
}
