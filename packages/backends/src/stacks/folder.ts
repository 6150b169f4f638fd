import { relative } from "node:path";
import { type Diagnostic, DiagnosticError, didYouMean, error, hasErrors, quote } from "@terrane/addrs";
import {
  type ConfigFiles,
  diskFiles,
  type InputValues,
  installedModules,
  loadModule,
  nodeHost,
  snapshotFiles,
  type VariableArgument,
} from "@terrane/configs";
import type { FunctionHost } from "@terrane/lang";
import { builtInProvisioners } from "@terrane/plugin-host";
import { homeFolder } from "@terrane/registry";
import {
  type DeploymentBlock,
  type DeploymentConfig,
  DeploymentValues,
  loadDeployments,
  loadStack,
  type StackConfig,
  type StackEnvironment,
  type StackPlanFile,
  stackRequirements,
} from "@terrane/stacks";
import type { Encryption } from "../encryption/cipher.ts";
import { loadEncryption } from "../encryption/load.ts";
import { Plugins } from "../operations/plugins.ts";
import { defaultParallelism } from "../operations/project.ts";
import { recordingFiles } from "../operations/recording.ts";
import type { Runtime } from "../operations/runtime.ts";
import { defaultWorkspace } from "../storage/storage.ts";
import { deploymentVariables } from "./variables.ts";

/** A stack's files, variables and providers. Each is loaded when it is first asked for, and errors are thrown. */
export class StackFolder {
  readonly runtime: Runtime;
  readonly host: FunctionHost;
  /** The warnings that loading has found so far. */
  readonly diagnostics: Diagnostic[] = [];
  /** Every file that the configuration was loaded from. */
  readonly sources = new Map<string, Uint8Array>();
  readonly #args: readonly VariableArgument[];
  readonly #saved: StackPlanFile | undefined;
  readonly #files: ConfigFiles;
  #deployments: DeploymentConfig | undefined;
  #variables: InputValues | undefined;
  #encryption: Promise<Encryption> | undefined;
  #plugins: Plugins | undefined;

  /** With a saved plan, the configuration and the variables are that plan's. */
  constructor(runtime: Runtime, args: readonly VariableArgument[], saved?: StackPlanFile) {
    this.runtime = runtime;
    this.host = nodeHost(runtime.dir, homeFolder(runtime.env));
    this.#args = args;
    this.#saved = saved;
    this.#files = recordingFiles(saved ? snapshotFiles(saved.files) : diskFiles(runtime.dir), this.sources);
  }

  get plugins(): Plugins {
    const remoteCipher = async () => (await this.encryption()).remoteState();
    this.#plugins ??= this.#checked((found) => new Plugins(this.runtime, remoteCipher, found));
    return this.#plugins;
  }

  /** The component files and their modules, once the providers that they ask for are found to be installed. */
  async stack(): Promise<StackConfig> {
    const { dir, dataDir } = this.runtime;
    const found: Diagnostic[] = [];
    const locate = installedModules(this.#files, relative(dir, dataDir));
    const config = await loadStack({ files: this.#files, locate, host: this.host }, found);
    if (config) this.plugins.checkRequirements(stackRequirements(config), this.#saved, found);
    return this.#accept(config, [...found, ...this.plugins.overrideWarnings()]);
  }

  deploymentConfig(): DeploymentConfig {
    this.#deployments ??= this.#checked((found) => loadDeployments(this.#files, found));
    return this.#deployments;
  }

  /** The deployments of these names, or without any, all of them. There is at least one. */
  select(names: readonly string[] = []): DeploymentBlock[] {
    const { deployments } = this.deploymentConfig();
    if (deployments.size === 0) {
      const detail = 'Declare one in a file named *.tfdeploy.hcl: deployment "NAME" { inputs = { ... } }';
      throw new DiagnosticError(error("No deployments", detail));
    }
    return [...new Set(names.length > 0 ? names : deployments.keys())].map((name) => {
      const block = deployments.get(name);
      if (block) return block;
      const detail = `There is no deployment ${quote(name)}.${didYouMean(name, deployments.keys())} This stack has ${[...deployments.keys()].join(", ")}.`;
      throw new DiagnosticError(error("Unknown deployment", detail));
    });
  }

  /** What the environment, the variables files and the flags give the deployment files. */
  variables(): InputValues {
    const { variables } = this.deploymentConfig();
    const sources = { files: diskFiles(this.runtime.dir), env: this.runtime.env, args: this.#args };
    this.#variables ??= this.#checked((found) =>
      deploymentVariables(variables, sources, this.#saved?.variables, found),
    );
    return this.#variables;
  }

  values(variables = this.variables()): DeploymentValues {
    return new DeploymentValues(this.deploymentConfig(), variables, this.host);
  }

  /** What `TF_ENCRYPTION` sets. A stack has no block for it, so it is read for a module with nothing in it. */
  encryption(): Promise<Encryption> {
    this.#encryption ??= loadEncryption(this.runtime, loadModule(snapshotFiles(new Map()), ".", []));
    return this.#encryption;
  }

  environment(parallelism = defaultParallelism): StackEnvironment {
    const { dir, env, originalDir, signal } = this.runtime;
    const provisioners = builtInProvisioners({ dir, env });
    // As when Terraform opens a component's state by itself, so that it finds no changes.
    const workspace = defaultWorkspace;
    return { providers: this.plugins.host, provisioners, host: this.host, workspace, originalDir, parallelism, signal };
  }

  #checked<T>(load: (diagnostics: Diagnostic[]) => T | undefined): T {
    const found: Diagnostic[] = [];
    return this.#accept(load(found), found);
  }

  #accept<T>(loaded: T | undefined, found: readonly Diagnostic[]): T {
    if (loaded === undefined || hasErrors(found)) throw new DiagnosticError(found);
    this.diagnostics.push(...found);
    return loaded;
  }
}
