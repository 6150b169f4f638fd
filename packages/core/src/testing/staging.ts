import {
  type LocalProviderConfig,
  type ProviderConfig,
  type ProviderSource,
  providerConfig,
  rootModule,
} from "@terrane/addrs";
import {
  allConfigs,
  type Config,
  type Module,
  providerBlockFor,
  providerForLocalName,
  providerRequirements,
  type RunBlock,
  type TestFile,
  type TestProvider,
  type TestSuite,
} from "@terrane/configs";
import { emptyBody } from "@terrane/lang";

/** A provider block of a test file, in the place that a run gives it. */
interface PlacedProvider {
  readonly address: ProviderConfig;
  readonly block: TestProvider;
}

/** A run's module, made ready for it. */
export interface Staging {
  readonly run: RunBlock;
  /** Its root has an empty provider block for each of the test's that it is given. */
  readonly config: Config;
  /** By the text of their address. */
  readonly providers: ReadonlyMap<string, PlacedProvider>;
}

export function stage(suite: TestSuite, file: TestFile, run: RunBlock): Staging {
  const config = suite.helpers.get(run) ?? suite.config;
  const [required, requiredByRoot] = [providerRequirements(config), ownRequirements(config)];
  const blocks = new Map(config.module.providers);
  const requiredProviders = new Map(config.module.requiredProviders);
  const providers = new Map<string, PlacedProvider>();
  const place = (address: ProviderConfig, block: TestProvider): void =>
    void providers.set(address.text, { address, block });

  for (const [local, block] of givenProviders(file, run)) {
    const { localName, alias } = local;
    const { range } = block;
    const source = sourceOf(config, localName);
    // A shared state may hold mocked objects of a provider that this module has no use for. They are not real either.
    if (required.has(source.text) || block.kind === "mock") place(providerConfig(rootModule, source, alias), block);
    if (!required.has(source.text)) continue;
    if (providerForLocalName(config.module, localName).text !== source.text)
      requiredProviders.set(localName, { localName, source, version: undefined, configurationAliases: [], range });
    const body = emptyBody(block.kind === "real" ? block.body.missingRange : range);
    blocks.set(local.text, { address: local, source, version: undefined, body, range });
    if (block.kind === "real" || requiredByRoot.has(source.text)) continue;
    // The mock can only be meant for the called modules, so a provider block of their own does not escape it.
    for (const called of allConfigs(config))
      if (providerBlockFor(called, source, alias)) place(providerConfig(called.path, source, alias), block);
  }
  const root = { ...config, module: { ...config.module, providers: blocks, requiredProviders }, underTest: true };
  return { run, providers, config: withModules(root, (module) => module) };
}

function ownRequirements(config: Config): ReadonlyMap<string, unknown> {
  return providerRequirements({ ...config, children: new Map() });
}

function givenProviders(file: TestFile, run: RunBlock): (readonly [LocalProviderConfig, TestProvider])[] {
  if (run.providers.length === 0) return Array.from(file.providers.values(), (block) => [block.address, block]);
  return run.providers.flatMap(({ inChild, inParent }) => {
    const block = file.providers.get(inParent.address.text);
    return block ? [[inChild.address, block] as const] : [];
  });
}

/** A name means what it does in the root module, or if that has no use for it, in the first called module that has. */
function sourceOf(config: Config, localName: string): ProviderSource {
  const usual = providerForLocalName(config.module, localName);
  if (ownRequirements(config).has(usual.text)) return usual;
  const namer = allConfigs(config).find(({ module }) => module.requiredProviders.has(localName));
  return namer ? providerForLocalName(namer.module, localName) : usual;
}

/** A copy of a tree of modules with each one changed. */
export function withModules(config: Config, change: (module: Module) => Module, parent?: Config): Config {
  const children = new Map<string, Config>();
  const copy = { ...config, module: change(config.module), parent, children };
  for (const [name, child] of config.children) children.set(name, withModules(child, change, copy));
  return copy;
}
