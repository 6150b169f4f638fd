import { type Diagnostic, describePlace, error, type SourceRange, shortProviderName, warning } from "@terrane/addrs";
import { readBody } from "@terrane/lang";
import { providerForLocalName } from "../blocks/provider.ts";
import type { Config, Module, ModuleCallBlock, ProviderBlock, ProviderReference } from "../model/module.ts";
import { allConfigs, describeModule } from "../model/navigate.ts";
import { checkProviderKeys } from "./check-keys.ts";

/** Checks each module call's `providers` argument against what the two modules declare. */
export function checkProviderPassing(root: Config, diagnostics: Diagnostic[]): void {
  const seen = new Set<Module>();
  for (const config of allConfigs(root)) {
    const { parent, call, module } = config;
    checkPassedOn(config, diagnostics);
    if (!seen.has(module)) checkProviderKeys(config, diagnostics);
    if (!parent || !call) continue;
    if (!seen.has(module)) checkPlaceholders(module, diagnostics);
    seen.add(module);
    checkOwnConfigurations(config, diagnostics);
    checkAliasesGiven(config, call, diagnostics);
    for (const { inChild, inParent } of call.providers ?? []) checkPair(config, inChild, parent, inParent, diagnostics);
  }
}

/** Before configuration_aliases, an empty provider block declared that the caller would pass a configuration. */
function isPlaceholder({ body, version, repetition }: ProviderBlock): boolean {
  const unread: Diagnostic[] = [];
  readBody(body, {}, unread);
  return unread.length === 0 && !version && !repetition;
}

function configures(module: Module, name: string): boolean {
  const block = module.providers.get(name);
  return block !== undefined && !isPlaceholder(block);
}

function checkPlaceholders(module: Module, diagnostics: Diagnostic[]): void {
  for (const { address, range } of [...module.providers.values()].filter(isPlaceholder)) {
    const entry = address.alias ? `with configuration_aliases = [${address.text}]` : "with its source";
    const detail = `An empty provider block is the old way for a module to ask for a configuration. Remove it, and list ${address.localName} in required_providers ${entry}.`;
    diagnostics.push(warning("Redundant empty provider block", detail, range));
  }
}

function checkOwnConfigurations(config: Config, diagnostics: Diagnostic[]): void {
  const own = [...config.module.providers.values()].find((block) => !isPlaceholder(block));
  if (!own) return;
  for (let above: Config | undefined = config; above?.call; above = above.parent) {
    const { repetition, enabled, dependsOn } = above.call;
    const range = repetition?.expression.range ?? enabled?.range ?? dependsOn[0]?.range;
    if (!range) continue;
    const detail = `${config.path.text} configures a provider of its own, at ${describePlace(own.range)}, so no call that leads to it can use ${repetition?.kind ?? (enabled ? "enabled" : "depends_on")}. Move the provider block to the root module, and pass it down with "providers".`;
    diagnostics.push(error("Module is incompatible with count, for_each, and depends_on", detail, range));
    return;
  }
}

function checkAliasesGiven({ module, path }: Config, call: ModuleCallBlock, diagnostics: Diagnostic[]): void {
  for (const { text, localName } of [...module.requiredProviders.values()].flatMap(
    (each) => each.configurationAliases,
  )) {
    if (configures(module, text) || call.providers?.some(({ inChild }) => inChild.address.text === text)) continue;
    const detail = `${path.text} needs a provider configuration called ${text}. Pass one: providers = { ${text} = ${localName} }`;
    diagnostics.push(error("Missing required provider configuration", detail, call.range));
  }
}

function checkPair(
  child: Config,
  { address, range }: ProviderReference,
  parent: Config,
  inParent: ProviderReference,
  diagnostics: Diagnostic[],
): void {
  const { module, path } = child;
  if (configures(module, address.text)) {
    const detail = `${path.text} has its own provider block for ${address.text}, so it cannot be given another. Remove that block, or this entry.`;
    diagnostics.push(error("Cannot override provider configuration", detail, range));
  }
  const wanted = providerForLocalName(module, address.localName);
  const given = providerForLocalName(parent.module, inParent.address.localName);
  if (wanted.text !== given.text) {
    const detail = `${address.text} in ${path.text} is a configuration of ${shortProviderName(wanted)}, but ${inParent.address.text} in ${describeModule(parent)} is one of ${shortProviderName(given)}. Give both modules the same source in required_providers, or pass another configuration.`;
    diagnostics.push(error("Provider type mismatch", detail, range));
  }
  const required = module.requiredProviders.get(address.localName);
  const listed = address.alias ? required?.configurationAliases.some(({ text }) => text === address.text) : required;
  const block = module.providers.get(address.text);
  if (!listed && !(block && isPlaceholder(block))) diagnostics.push(undeclared(child, address.text, range));
}

/** A default configuration that a module passes on must be one that it declares, and one that it has. */
function checkPassedOn(config: Config, diagnostics: Diagnostic[]): void {
  const { module, call, path } = config;
  for (const { providers = [] } of module.moduleCalls.values()) {
    for (const { address, range } of providers.map((each) => each.inParent)) {
      if (address.alias !== undefined || configures(module, address.text)) continue;
      if (!module.requiredProviders.has(address.text)) diagnostics.push(undeclared(config, address.text, range));
      else if (call && !call.providers?.some(({ inChild }) => inChild.address.text === address.text)) {
        const detail = `${path.text} passes ${address.text} on to a module of its own, but is not given it. Add ${address.text} = ${address.text} to this call's "providers".`;
        diagnostics.push(warning("Missing required provider configuration", detail, call.range));
      }
    }
  }
}

function undeclared(config: Config, name: string, range: SourceRange): Diagnostic {
  const [localName = name] = name.split(".");
  const assumed = shortProviderName(providerForLocalName(config.module, localName));
  const where = name === localName ? "required_providers" : "configuration_aliases";
  const detail = `${name} is not declared in ${describeModule(config)}, and is taken to be a configuration of ${assumed}. List it in that module's ${where}.`;
  return warning("Reference to undefined provider", detail, range);
}
