import { compareText, impliedLocalName, type ProviderSource } from "@terrane/addrs";
import { providerForLocalName } from "../blocks/provider.ts";
import type { Config, Module, VersionRequirement } from "../model/module.ts";
import { allConfigs, descendant } from "../model/navigate.ts";

export interface ProviderRequirement {
  readonly source: ProviderSource;
  readonly constraints: VersionRequirement[];
}

/** The providers that a module and those below it name or imply, by the text of their source and in its order. */
export function providerRequirements(config: Config): Map<string, ProviderRequirement> {
  const found = new Map<string, ProviderRequirement>();
  for (const module of new Set(allConfigs(config).map((each) => each.module))) addModule(found, module);
  for (const { to, providerReference } of config.module.imports) {
    if (descendant(config, to.module)?.module.resources.has(to.resource.text)) continue;
    const localName = providerReference?.address.localName ?? impliedLocalName(to.resource.type);
    add(found, providerForLocalName(config.module, localName));
  }
  return new Map([...found].sort(([a], [b]) => compareText(a, b)));
}

function addModule(found: Map<string, ProviderRequirement>, module: Module): void {
  for (const { source, version } of module.requiredProviders.values()) add(found, source, version);
  for (const { source, version } of module.providers.values()) add(found, source, version);
  for (const { provider } of module.resources.values()) add(found, provider);
  for (const { provider } of module.actions.values()) add(found, provider);
}

function add(found: Map<string, ProviderRequirement>, source: ProviderSource, version?: VersionRequirement): void {
  const requirement = found.get(source.text) ?? { source, constraints: [] };
  found.set(source.text, requirement);
  if (version) requirement.constraints.push(version);
}
