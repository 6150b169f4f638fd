import { relative } from "node:path";
import { type Diagnostic, DiagnosticError, hasErrors } from "@terrane/addrs";
import {
  type Config,
  type ConfigFiles,
  collectVariables,
  diskFiles,
  type InputValues,
  installedModules,
  loadConfig,
  loadModule,
  type Module,
  nodeHost,
  snapshotFiles,
} from "@terrane/configs";
import type { Environment } from "@terrane/core";
import type { FunctionHost } from "@terrane/lang";
import type { Plan, PlanFile } from "@terrane/plans";
import { builtInProvisioners } from "@terrane/plugin-host";
import { homeFolder } from "@terrane/registry";
import type { Cipher, Encryption } from "../encryption/cipher.ts";
import { loadEncryption } from "../encryption/load.ts";
import { openState, type SessionOptions, type StateSession } from "../session/session.ts";
import { type Backend, type BackendOptions, openBackend, restoreBackend, savedBackend } from "../setup/backend.ts";
import { currentWorkspace } from "../setup/workspaces.ts";
import { Plugins } from "./plugins.ts";
import { recordingFiles } from "./recording.ts";
import type { Runtime } from "./runtime.ts";
import { plannedVariables } from "./variables.ts";

export interface ProjectOptions {
  /** `-var` and `-var-file`, in the order given. */
  readonly variables?: Parameters<typeof collectVariables>[0]["args"] | undefined;
  readonly stateFiles?: BackendOptions | undefined;
  /** Where the root module is, if not in the working folder. */
  readonly configDir?: string | undefined;
  /** Loads the `.tfquery.hcl` files too. */
  readonly query?: boolean | undefined;
  /** Takes the configuration and the backend from a plan file instead of the working folder. */
  readonly saved?: PlanFile | undefined;
}

export const defaultParallelism = 10;

/**
 * A working folder's configuration, variables, state and providers. Each is loaded when it is first asked for, and
 * released by the runtime's cleanup stack. Errors are thrown as `DiagnosticError`.
 */
export class Project {
  readonly runtime: Runtime;
  readonly saved: PlanFile | undefined;
  /** The warnings that loading has found so far. */
  readonly diagnostics: Diagnostic[] = [];
  /** Every file that the configuration was loaded from. */
  readonly sources = new Map<string, Uint8Array>();
  readonly #options: ProjectOptions;
  readonly #files: ConfigFiles;
  readonly #host: FunctionHost;
  #root: Module | undefined;
  #config: Promise<Config> | undefined;
  #variables: InputValues | undefined;
  #backend: Promise<Backend> | undefined;
  #encryption: Promise<Encryption> | undefined;
  #plugins: Plugins | undefined;
  #session: StateSession | undefined;

  constructor(runtime: Runtime, options: ProjectOptions = {}) {
    this.runtime = runtime;
    this.saved = options.saved;
    this.#options = options;
    this.#files = recordingFiles(this.saved ? snapshotFiles(this.saved.files) : diskFiles(runtime.dir), this.sources);
    this.#host = nodeHost(runtime.dir, homeFolder(runtime.env));
  }

  get workspace(): string {
    return currentWorkspace(this.runtime);
  }

  get plugins(): Plugins {
    const remoteCipher = async (): Promise<Cipher> => (await this.encryption()).remoteState();
    this.#plugins ??= this.#checked((diagnostics) => new Plugins(this.runtime, remoteCipher, diagnostics));
    return this.#plugins;
  }

  /** The root module alone, which needs no module to be installed. */
  rootModule(): Module {
    const { configDir = ".", query } = this.#options;
    this.#root ??= this.#checked((diagnostics) => loadModule(this.#files, configDir, diagnostics, { query }));
    return this.#root;
  }

  config(): Promise<Config> {
    this.#config ??= this.#loadConfig();
    return this.#config;
  }

  /** What the environment, the variables files and the flags give the root module. */
  variables(): InputValues {
    const { dir, env } = this.runtime;
    // Variables files are not recorded with the configuration: they may hold ephemeral values.
    const sources = { files: diskFiles(dir), env, args: this.#options.variables ?? [] };
    this.#variables ??= this.#checked((found) => collectVariables({ root: this.rootModule(), ...sources }, found));
    return this.#variables;
  }

  /** Gives values to the variables that have none from those sources. */
  addVariables(values: InputValues): void {
    this.#variables = new Map([...values, ...this.variables()]);
  }

  backend(): Promise<Backend> {
    this.#backend ??= this.encryption().then(({ state: cipher }) => {
      const options = { ...this.#options.stateFiles, cipher, variables: () => this.variables() };
      return this.saved
        ? restoreBackend(this.runtime, this.saved.backend, options)
        : openBackend(this.runtime, this.rootModule(), options);
    });
    return this.#backend;
  }

  async encryption(): Promise<Encryption> {
    const variables = (): InputValues =>
      new Map([...this.variables(), ...(this.saved ? plannedVariables(this.saved.plan) : [])]);
    this.#encryption ??= loadEncryption(this.runtime, this.rootModule(), variables);
    return this.#encryption;
  }

  async openState(options: Omit<SessionOptions, "signal">): Promise<StateSession> {
    const { cleanup, signal } = this.runtime;
    const session = await openState(await this.backend(), this.workspace, { ...options, signal });
    cleanup.defer(
      () => session.close(),
      () => session.abandon(),
    );
    this.diagnostics.push(...session.diagnostics);
    this.#session = session;
    return session;
  }

  /** A plan that has just been made from the open state, with all that applying it later takes. */
  async planFile(plan: Plan): Promise<PlanFile> {
    const { lineage = "", serial = 0 } = this.#session?.file ?? {};
    const [backend, lockFile] = [savedBackend(await this.backend()), this.plugins.lockFileText()];
    return { plan, lineage, serial, workspace: this.workspace, backend, files: this.sources, lockFile };
  }

  environment(): Environment {
    const { dir, env, originalDir, signal } = this.runtime;
    return {
      providers: this.plugins.host,
      provisioners: builtInProvisioners({ dir, env }),
      host: this.#host,
      workspace: this.workspace,
      originalDir,
      parallelism: defaultParallelism,
      signal,
    };
  }

  async #loadConfig(): Promise<Config> {
    const { dir, dataDir } = this.runtime;
    const { configDir, query } = this.#options;
    const variables = (root: Module): InputValues => {
      this.#root ??= root;
      return this.saved ? plannedVariables(this.saved.plan) : this.variables();
    };
    const locate = installedModules(this.#files, relative(dir, dataDir));
    const diagnostics: Diagnostic[] = [];
    const options = { files: this.#files, dir: configDir, locate, query, variables, host: this.#host };
    const loaded = await loadConfig(options, diagnostics);
    const config = this.#accept(loaded, diagnostics);
    this.#root = config.module;
    return config;
  }

  #checked<T>(load: (diagnostics: Diagnostic[]) => T | undefined): T {
    const diagnostics: Diagnostic[] = [];
    return this.#accept(load(diagnostics), diagnostics);
  }

  #accept<T>(loaded: T | undefined, diagnostics: readonly Diagnostic[]): T {
    if (loaded === undefined || hasErrors(diagnostics)) throw new DiagnosticError(diagnostics);
    for (const diagnostic of diagnostics) this.diagnostics.push(diagnostic);
    return loaded;
  }
}
