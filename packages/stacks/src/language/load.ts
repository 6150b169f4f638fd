import { posix } from "node:path";
import { type Diagnostic, error, hasErrors, type ModulePath, modulePath, quote, rootModule } from "@terrane/addrs";
import {
  allConfigs,
  type Config,
  type ConfigFiles,
  loadConfig,
  type ModuleCallBlock,
  type ModuleLocator,
  withoutSecrets,
} from "@terrane/configs";
import type { FunctionHost } from "@terrane/lang";
import { shortDigest } from "../digest.ts";
import { readDeclarations } from "./declarations.ts";
import { parseFolder } from "./files.ts";
import { hostedOnly } from "./hosted.ts";
import type { CallBlock, ComponentBlock, Loaded, Origin, RemovedBlock, Repeatable, StackConfig } from "./model.ts";

export interface StackLoadOptions {
  readonly files: ConfigFiles;
  /** Asked for every source that is not a local path. Without it, only those are found. */
  readonly locate?: ModuleLocator | undefined;
  readonly host?: FunctionHost | undefined;
}

type SourcedBlock = Repeatable & { readonly origin: Origin };

type Chain = readonly [Folder, ...Folder[]];

const deepestNesting = 16;

export function isLocalPath(source: string): boolean {
  return /^\.\.?(?:[/\\]|$)/.test(source);
}

/** Loads the stack in the working folder, with its embedded stacks and its modules. Undefined if there is any error. */
export async function loadStack(
  options: StackLoadOptions,
  diagnostics: Diagnostic[],
): Promise<StackConfig | undefined> {
  const before = diagnostics.length;
  const stack = await new StackLoader(options, diagnostics).stack([{ id: ".", dir: "." }], undefined);
  return hasErrors(diagnostics, before) ? undefined : stack;
}

/** A folder of configuration. Its `id` says where it came from, and is the same before and after it is installed. */
interface Folder {
  readonly id: string;
  readonly dir: string;
}

function folderId(parent: Folder, { source, version }: Origin): string {
  return isLocalPath(source) ? posix.join(parent.id, source, ".") : `@${source}${version ? `@${version}` : ""}`;
}

/** Modules are installed by source, not by block: many blocks share one copy, and `removed` finds the one that was used. */
function installPath(id: string, { text }: SourcedBlock, within: ModulePath = rootModule): ModulePath {
  const hint = /[\w-]+(?:\/+[\w-]+)?(?=(?:\.\w+)*\/?(?:[?@]|$))/.exec(withoutSecrets(id))?.[0] ?? "module";
  const name = `${hint.replace(/\/+/, "-").slice(0, 40)}-${shortDigest(id)}`;
  return { ...modulePath([name, ...within.calls]), text: within.text ? `${text}.${within.text}` : text };
}

/** The installer points at a `module` block in its messages. This is a stack's block in that shape. */
function asModuleCall({ text, origin, range }: SourcedBlock): ModuleCallBlock {
  const unused = { version: undefined, repetition: undefined, providers: undefined, ignoreNestedDeprecations: false };
  return { ...unused, name: text, source: origin.expression, arguments: new Map(), dependsOn: [], range };
}

class StackLoader {
  readonly #options: StackLoadOptions;
  readonly #diagnostics: Diagnostic[];
  /** By their folder's id, so that each is read once however many blocks name it. */
  readonly #modules = new Map<string, Config | undefined>();
  readonly #stacks = new Map<string, StackConfig | undefined>();

  constructor(options: StackLoadOptions, diagnostics: Diagnostic[]) {
    this.#options = options;
    this.#diagnostics = diagnostics;
  }

  /** `chain` is the stack's own folder, and then those of the stacks around it. */
  async stack(chain: Chain, call: CallBlock | undefined): Promise<StackConfig | undefined> {
    const [folder] = chain;
    const bodies = parseFolder(this.#options.files, folder.dir, "component", this.#diagnostics);
    if (bodies?.length === 0) {
      const place = call ? quote(folder.dir) : "this folder";
      const advice = call ? "For a module, use a component block." : "Change to the stack's folder, or use -chdir.";
      const detail = `There is no .tfcomponent.hcl or .tfstack.hcl file in ${place}. ${advice}`;
      this.#diagnostics.push(error("No stack configuration", detail, call?.origin.expression.range));
    }
    if (!bodies?.length) return undefined;
    const declared = readDeclarations(folder.dir, bodies, this.#diagnostics);

    const components = new Map<string, Loaded<ComponentBlock>>();
    for (const [name, block] of declared.components) {
      const config = await this.#module(folder, block);
      if (config) components.set(name, { ...block, config });
    }
    const removed: Loaded<RemovedBlock>[] = [];
    for (const block of declared.removed) {
      const config = await this.#module(folder, block);
      if (config) removed.push({ ...block, config });
    }
    const stacks = new Map<string, Loaded<CallBlock, StackConfig>>();
    for (const [name, block] of declared.stacks) {
      const config = await this.#embedded(chain, block);
      if (config) stacks.set(name, { ...block, config });
    }
    return { ...declared, components, removed, stacks };
  }

  async #embedded(chain: Chain, block: CallBlock): Promise<StackConfig | undefined> {
    const { source, expression } = block.origin;
    if (/^[\w-]+\/[\w-]+$/.test(source)) {
      const instead = `Give a local path such as ${quote(`./${source}`)}, or a git or archive address, instead.`;
      return void this.#diagnostics.push(hostedOnly("A stack from the private registry", instead, expression.range));
    }
    const id = folderId(chain[0], block.origin);
    if (chain.length > deepestNesting || chain.some((folder) => folder.id === id)) {
      const folders = chain.map(({ dir }) => dir).reverse();
      const detail = `A stack may not embed itself, nor may stacks be nested more than ${deepestNesting} deep: ${folders.join(" -> ")} -> ${withoutSecrets(source)}.`;
      return void this.#diagnostics.push(error("Stack embeds itself", detail, expression.range));
    }
    return this.#once(this.#stacks, chain[0], block, (folder) => this.stack([folder, ...chain], block));
  }

  #module(parent: Folder, block: SourcedBlock): Promise<Config | undefined> {
    return this.#once(this.#modules, parent, block, async ({ id, dir }) => {
      const { files, host } = this.#options;
      const locate: ModuleLocator = (request, found) =>
        this.#locate({ ...request, path: installPath(id, block, request.path) }, found);
      const config = await loadConfig({ files, dir, host, locate, givenProviders: true }, this.#diagnostics);
      if (config) checkComponentModule(config, block, this.#diagnostics);
      return config;
    });
  }

  async #once<T>(
    loaded: Map<string, T | undefined>,
    parent: Folder,
    block: SourcedBlock,
    load: (folder: Folder) => Promise<T | undefined>,
  ): Promise<T | undefined> {
    const { source, version, expression } = block.origin;
    if (version !== undefined && isLocalPath(source)) {
      const detail = 'Only a module from a registry has versions, and this is a local path. Remove "version".';
      return void this.#diagnostics.push(error("Invalid registry module source address", detail, expression.range));
    }
    const id = folderId(parent, block.origin);
    if (!loaded.has(id)) {
      const request = { path: installPath(id, block), parentDir: parent.dir, source, version };
      const found = await this.#locate({ ...request, call: asModuleCall(block) }, this.#diagnostics);
      loaded.set(id, found && (await load({ id, dir: found.dir })));
    }
    return loaded.get(id);
  }

  readonly #locate: ModuleLocator = async (request, diagnostics) => {
    const { path, parentDir, source, call } = request;
    const refuse = (summary: string, detail: string): undefined =>
      void diagnostics.push(error(summary, detail, call.source.range));
    const { files, locate } = this.#options;
    if (!isLocalPath(source))
      return locate ? locate(request, diagnostics) : refuse("Module not installed", `${path.text} is not installed.`);
    const dir = posix.join(parentDir, source.replaceAll("\\", "/")).replace(/(.)\/$/, "$1");
    if (files.list(dir)) return { dir };
    return refuse("Unreadable module directory", `${path.text} needs the folder ${quote(dir)}, and there is none.`);
  };
}

function checkComponentModule(config: Config, { origin }: SourcedBlock, diagnostics: Diagnostic[]): void {
  if (config.module.files.length === 0) {
    const detail = `There is no .tf file in ${quote(config.module.dir)}. To embed another stack, use a stack block.`;
    diagnostics.push(error("No configuration files", detail, origin.expression.range));
  }
  for (const module of new Set(allConfigs(config).map((each) => each.module))) {
    for (const { address, range } of module.providers.values()) {
      const detail = `A component's module gets its providers from the stack. Move this block to a .tfcomponent.hcl file, and pass it with providers = { ${address.text} = provider.${address.localName}.NAME }.`;
      diagnostics.push(error("Provider block in a component's module", detail, range));
    }
  }
}
