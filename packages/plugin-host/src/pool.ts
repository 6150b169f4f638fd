import { DiagnosticError, entryFor, error, type ProviderSource } from "@terrane/addrs";
import type { ProviderSchema } from "@terrane/configs";
import type { Provider, StartOptions } from "@terrane/core";
import type { ProviderLocator } from "./located.ts";
import { Launcher, type LaunchOptions } from "./process/launcher.ts";
import type { Connection } from "./protocol/connection.ts";
import type { DescribedProvider } from "./protocol/schema.ts";
import type { Session } from "./protocol/session.ts";
import { Secrets } from "./secrets.ts";
import type { StateStoreProvider } from "./state-store.ts";

export interface PoolOptions extends LaunchOptions {
  readonly locate: ProviderLocator;
  /** Where schemas are kept between runs. */
  readonly cacheDir?: string | undefined;
  /** Tells providers that they may defer a change to a later plan, unless `start` is told otherwise. */
  readonly allowDeferral?: boolean | undefined;
}

/** The processes of external providers, and their schemas. Maps are keyed by the text of a source address. */
export class ProviderPool {
  readonly #options: PoolOptions;
  readonly #secrets = new Secrets();
  readonly #launcher: Launcher;
  readonly #located = new Map<string, ReturnType<ProviderLocator>>();
  readonly #described = new Map<string, Promise<DescribedProvider>>();
  readonly #spares = new Map<string, Promise<Connection>>();
  readonly #open = new Set<Connection>();
  readonly #askedForSchema = new WeakSet<Connection>();
  #closed = false;

  constructor(options: PoolOptions) {
    this.#options = options;
    this.#launcher = new Launcher(options, this.#secrets);
  }

  /** The process that the next `start` takes. A failure to start it is reported by whoever needs it. */
  spare(source: ProviderSource): Promise<Connection> {
    return entryFor(this.#spares, source.text, () => this.#connect(source));
  }

  async schema(source: ProviderSource): Promise<ProviderSchema> {
    return (await this.#describe(source)).schema;
  }

  async start(source: ProviderSource, { mayDefer }: StartOptions = {}): Promise<Provider> {
    const [session, { RemoteProvider }] = await Promise.all([this.#session(source), loadClient()]);
    return new RemoteProvider(session, mayDefer ?? this.#options.allowDeferral ?? false);
  }

  async startStateStore(source: ProviderSource): Promise<StateStoreProvider> {
    const [session, { RemoteProvider }] = await Promise.all([this.#session(source), loadClient()]);
    const { remoteStateStore } = await import("./protocol/remote-state-store.ts");
    return remoteStateStore(session, new RemoteProvider(session, false));
  }

  close(): void {
    this.#closed = true;
    for (const connection of this.#open) connection.close();
    this.#launcher.close();
  }

  async #session(source: ProviderSource): Promise<Session> {
    const { schema, schemaCallOptional } = await this.#describe(source);
    const spare = this.spare(source);
    this.#spares.delete(source.text);
    const [connection, { fetchSchema, Session }] = await Promise.all([spare, loadClient()]);
    if (!schemaCallOptional && !this.#askedForSchema.has(connection)) await fetchSchema(connection);
    return new Session(connection, schema, this.#secrets);
  }

  #describe(source: ProviderSource): Promise<DescribedProvider> {
    return entryFor(this.#described, source.text, async () => {
      const { cacheDir, env } = this.#options;
      const located = await this.#locate(source);
      const [cache, { fetchSchema, openSchema }] = await Promise.all([import("./schema-cache.ts"), loadClient()]);
      const hash = "hash" in located ? located.hash : undefined;
      const path = cacheDir && hash && cache.schemaCachePath(cacheDir, hash, env);
      const cached = path && cache.readCachedSchema(path);
      if (cached) return openSchema(source, cached);
      const connection = await this.spare(source);
      const encoded = await fetchSchema(connection);
      this.#askedForSchema.add(connection);
      const described = openSchema(source, encoded);
      if (path) cache.writeCachedSchema(path, encoded);
      return described;
    });
  }

  #locate(source: ProviderSource): ReturnType<ProviderLocator> {
    return entryFor(this.#located, source.text, () => this.#options.locate(source));
  }

  async #connect(source: ProviderSource): Promise<Connection> {
    const located = await this.#locate(source);
    if (this.#closed) throw tooLate(source);
    const [launched, { connect, Connection }] = await Promise.all([this.#launcher.launch(located), loadClient()]);
    const transport = await connect(launched.handshake);
    const connection: Connection = new Connection(launched, transport, () => this.#open.delete(connection));
    this.#open.add(connection);
    if (!this.#closed) return connection;
    connection.close();
    throw tooLate(source);
  }
}

function loadClient(): Promise<typeof import("./protocol/client.ts")> {
  return import("./protocol/client.ts");
}

function tooLate(source: ProviderSource): DiagnosticError {
  return new DiagnosticError(error("Operation ended", `The operation ended before ${source.text} was ready.`));
}
