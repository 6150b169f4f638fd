import { type LocalProviderConfig, type ProviderConfig, type ProviderSource, providerConfig } from "@terrane/addrs";
import type { Expression } from "@terrane/lang";
import { providerForLocalName } from "../blocks/provider.ts";
import type { Config, ProviderBlock, ProviderReference } from "../model/module.ts";
import type { ProvidedBlock } from "../model/resource.ts";

/**
 * The configuration that a module means by an address: one passed to it, its own, or for a default configuration the
 * one that it inherits, which at the root may be an implied empty one. Undefined for an alias that nobody declares.
 */
export function resolveProvider(config: Config, address: LocalProviderConfig): ProviderConfig | undefined {
  return resolve(config, providerForLocalName(config.module, address.localName), address.alias);
}

export function providerConfigOf(config: Config, block: ProvidedBlock): ProviderConfig | undefined {
  return resolve(config, block.provider, block.providerReference?.address.alias);
}

/** The key with which a call above a block picks its provider's instance, and the module that this call leads to. */
export function passedProviderKey(
  config: Config,
  { provider, providerReference }: ProvidedBlock,
): { readonly callee: Config; readonly key: Expression } | undefined {
  let alias = providerReference?.address.alias;
  for (let callee = config; callee.parent; callee = callee.parent) {
    const passed = passedAs(callee, provider, alias);
    if (passed?.key) return { callee, key: passed.key };
    if (passed) alias = passed.address.alias;
    else if (alias !== undefined || providerBlockFor(callee, provider, alias)) break;
  }
  return undefined;
}

/** A module's own block for a configuration, whatever local name the block uses. */
export function providerBlockFor(
  { module }: Config,
  source: ProviderSource,
  alias: string | undefined,
): ProviderBlock | undefined {
  for (const block of module.providers.values()) {
    if (block.address.alias === alias && block.source.text === source.text) return block;
  }
  return undefined;
}

/** Whether a module may name a configuration in a call's `providers`. It may not name one that it only inherits. */
export function canPassOn(config: Config, { localName, alias }: LocalProviderConfig): boolean {
  const source = providerForLocalName(config.module, localName);
  if (isOwn(config, source, alias) || passedAs(config, source, alias)) return true;
  return !config.parent && alias === undefined && config.module.requiredProviders.has(localName);
}

/** Whether a configuration belongs to this module: it has a block for it, or is a root that is given it. */
function isOwn(config: Config, source: ProviderSource, alias: string | undefined): boolean {
  if (providerBlockFor(config, source, alias)) return true;
  const required = config.givenProviders ? [...config.module.requiredProviders.values()] : [];
  return required.some(
    (each) => each.source.text === source.text && each.configurationAliases.some((given) => given.alias === alias),
  );
}

/** What the caller calls the configuration that it passes for this one. */
function passedAs(
  { call, module }: Config,
  source: ProviderSource,
  alias: string | undefined,
): ProviderReference | undefined {
  return call?.providers?.find(
    ({ inChild: { address } }) =>
      address.alias === alias && providerForLocalName(module, address.localName).text === source.text,
  )?.inParent;
}

// Modules may have different names for a provider, so it is followed upwards by its source.
function resolve(config: Config, source: ProviderSource, alias: string | undefined): ProviderConfig | undefined {
  const { parent, path } = config;
  const passed = passedAs(config, source, alias);
  if (parent && passed) return resolve(parent, source, passed.address.alias);
  if (isOwn(config, source, alias)) return providerConfig(path, source, alias);
  if (alias !== undefined) return undefined;
  return parent ? resolve(parent, source, undefined) : providerConfig(path, source);
}
