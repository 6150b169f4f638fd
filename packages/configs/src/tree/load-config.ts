import { childModule, type Diagnostic, error, hasErrors, rootModule } from "@terrane/addrs";
import { builtInFunctions, type FunctionHost, type FunctionTable, type Scope } from "@terrane/lang";
import { type ConfigFiles, cleanPath } from "../files/config-files.ts";
import { nodeHost } from "../files/node-host.ts";
import { loadModule } from "../load/module.ts";
import type { InputValues } from "../model/input.ts";
import type { Config, Module, ModuleCallBlock } from "../model/module.ts";
import { checkProviderNames } from "../providers/check-names.ts";
import { checkProviderPassing } from "../providers/check-passing.ts";
import { bindConstants, constantsFromCall, constantsFromInputs, constVariables } from "./const-variables.ts";
import { ConstantScope } from "./constant-scope.ts";
import { onDemandScope, type VariableSource } from "./early-scope.ts";
import { checkArguments, checkCalledModule, checkRequiredVersions } from "./module-checks.ts";
import { evaluateSource, locateLocalModule, type ModuleLocator } from "./module-source.ts";

export interface LoadOptions {
  readonly files: ConfigFiles;
  /** The root module's folder, if it is not the working folder. */
  readonly dir?: string | undefined;
  /** By default only local paths are found. */
  readonly locate?: ModuleLocator | undefined;
  /** Whether to read the root module's .tfquery.hcl files too. */
  readonly query?: boolean | undefined;
  /** Asked only if the root module has a const variable, or a module's source uses a variable. */
  readonly variables?: ((root: Module) => InputValues) | undefined;
  /** Whether whoever runs the root module passes it its `configuration_aliases`. */
  readonly givenProviders?: boolean | undefined;
  /** For functions in a module's source. */
  readonly host?: FunctionHost | undefined;
}

const deepestNesting = 64;
const mostModules = 100_000;

/** Loads the root module and all that it calls. Undefined if there is any error. */
export async function loadConfig(options: LoadOptions, diagnostics: Diagnostic[]): Promise<Config | undefined> {
  const before = diagnostics.length;
  const root = await new TreeLoader(options, diagnostics).load();
  if (root) checkProviderPassing(root, diagnostics);
  return hasErrors(diagnostics, before) ? undefined : root;
}

interface OpenConfig extends Config {
  readonly children: Map<string, Config>;
}

interface Located {
  readonly call: ModuleCallBlock;
  readonly place?: (Pick<Config, "path" | "version" | "source" | "versionConstraint"> & { dir: string }) | undefined;
  readonly problems: readonly Diagnostic[];
}

class TreeLoader {
  readonly #options: LoadOptions;
  readonly #diagnostics: Diagnostic[];
  readonly #host: FunctionHost;
  readonly #functions: FunctionTable;
  readonly #called = new Map<string, Module | undefined>();
  #count = 0;
  #abandoned = false;

  constructor(options: LoadOptions, diagnostics: Diagnostic[]) {
    this.#options = options;
    this.#diagnostics = diagnostics;
    this.#host = options.host ?? nodeHost(".", undefined);
    this.#functions = builtInFunctions({ host: this.#host, phase: "plan" });
  }

  async load(): Promise<Config | undefined> {
    const { files, dir = ".", query, variables, givenProviders } = this.#options;
    const before = this.#diagnostics.length;
    const module = this.#read(() => loadModule(files, dir, this.#diagnostics, { query }));
    if (!module) return undefined;
    const root: OpenConfig = {
      path: rootModule,
      module,
      parent: undefined,
      call: undefined,
      children: new Map(),
      givenProviders,
    };
    const scope = this.#scope(root);
    if (constVariables(root).length > 0) {
      if (hasErrors(this.#diagnostics, before)) return root;
      bindConstants(scope, constantsFromInputs(root, variables?.(module), this.#diagnostics), this.#diagnostics);
      if (hasErrors(this.#diagnostics, before)) return root;
    }
    await this.#loadChildren(root, scope, { inputs: () => variables?.(module) });
    return root;
  }

  #scope(config: Config): ConstantScope {
    return new ConstantScope(config, this.#functions, this.#host.baseDir);
  }

  /** A module for a later Terraform is likely to have other errors, so that one goes first. */
  #read(load: () => Module | undefined): Module | undefined {
    const before = this.#diagnostics.length;
    const module = load();
    if (!module) return undefined;
    this.#diagnostics.splice(before, 0, ...checkRequiredVersions(module));
    checkProviderNames(module, this.#diagnostics);
    return module;
  }

  async #loadChildren(parent: OpenConfig, scope: ConstantScope, variables: VariableSource): Promise<void> {
    // Only Terraform has `const`, so a module that uses it is held to Terraform's rule.
    const caller =
      constVariables(parent).length > 0 ? scope : onDemandScope(parent, variables, this.#functions, this.#host.baseDir);
    // Siblings are fetched at the same time, and then read in order, so that errors come in a stable order.
    const calls = [...parent.module.moduleCalls.values()];
    for (const { call, place, problems } of await Promise.all(
      calls.map((each) => this.#locate(parent, each, caller)),
    )) {
      this.#diagnostics.push(...problems);
      if (!place || this.#abandoned) continue;
      const { dir, ...origin } = place;
      const module = this.#calledModule(cleanPath(dir), call);
      if (!module || this.#isLoop(parent, module, call)) continue;
      const child: OpenConfig = { ...origin, module, parent, call, children: new Map() };
      parent.children.set(call.name, child);
      checkArguments(child, call, this.#diagnostics);
      const before = this.#diagnostics.length;
      const childScope = this.#scope(child);
      bindConstants(childScope, constantsFromCall(child, scope, this.#diagnostics), this.#diagnostics);
      if (!hasErrors(this.#diagnostics, before)) await this.#loadChildren(child, childScope, { caller });
    }
  }

  async #locate(parent: Config, call: ModuleCallBlock, scope: Scope): Promise<Located> {
    const problems: Diagnostic[] = [];
    const wanted = evaluateSource(call, scope, problems);
    if (!wanted || !this.#withinLimits(parent, call)) return { call, problems };
    const path = childModule(parent.path, call.name);
    const locate = this.#options.locate ?? locateLocalModule;
    const found = await locate({ path, parentDir: parent.module.dir, ...wanted, call }, problems);
    const { source, version: versionConstraint } = wanted;
    return {
      call,
      problems,
      place: found && { path, dir: found.dir, version: found.version, source, versionConstraint },
    };
  }

  #calledModule(dir: string, call: ModuleCallBlock): Module | undefined {
    if (this.#called.has(dir)) return this.#called.get(dir);
    const module = this.#read(() => {
      const found: Diagnostic[] = [];
      const loaded = loadModule(this.#options.files, dir, found);
      // As in Terraform, old syntax in a called module passes without a warning: it is often someone else's to mend.
      if (!hasErrors(found)) return loaded;
      for (const each of found) this.#diagnostics.push(loaded ? each : { ...each, subject: call.range });
      return loaded;
    });
    if (module) checkCalledModule(module, this.#diagnostics);
    this.#called.set(dir, module);
    return module;
  }

  /** With const variables a module may call itself and still come to an end, so only the limits apply to it. */
  #isLoop(parent: Config, module: Module, call: ModuleCallBlock): boolean {
    const folders = [module.dir];
    for (let above: Config | undefined = parent; above; above = above.parent) {
      folders.unshift(above.module.dir);
      if (above.module.dir !== module.dir || constVariables(above).length > 0) continue;
      const detail = `These folders call each other without end: ${folders.join(" -> ")}. Remove one of the calls.`;
      this.#diagnostics.push(error("Module calls itself", detail, call.source.range));
      return true;
    }
    return false;
  }

  #withinLimits(parent: Config, call: ModuleCallBlock): boolean {
    if (this.#abandoned) return false;
    const tooDeep = parent.path.calls.length >= deepestNesting;
    if (!tooDeep && ++this.#count <= mostModules) return true;
    const limit = tooDeep ? `nested more than ${deepestNesting} deep` : `called from more than ${mostModules} places`;
    const detail = `Modules are ${limit}, which is past the limit. Look for one that calls itself.`;
    this.#diagnostics.push(error("Too many modules", detail, call.range));
    this.#abandoned = true;
    return false;
  }
}
