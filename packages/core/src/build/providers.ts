import {
  entryFor,
  error,
  localProviderConfig,
  type ProviderConfig,
  type ResourceInstance,
  withProviderKey,
} from "@terrane/addrs";
import { allConfigs, type Config, descendant, localNameFor, providerBlockFor, resolveProvider } from "@terrane/configs";
import { addToModule, type Draft } from "./draft.ts";
import type { ProviderVertex, Vertex } from "./vertex.ts";

/** One vertex configures all the instances of a block. */
function providerVertex(draft: Draft, instance: ProviderConfig): ProviderVertex {
  const address = withProviderKey(instance, undefined);
  return entryFor(draft.providers, address.text, () => {
    const config = descendant(draft.root, address.module) ?? draft.root;
    const block = providerBlockFor(config, address.provider, address.alias);
    return addToModule(draft, config, { kind: "provider", name: address.text, config, block, address });
  });
}

function providersUsedBy(vertex: Vertex): readonly ProviderConfig[] {
  switch (vertex.kind) {
    case "resource":
    case "action":
    case "doomed":
      return [vertex.provider];
    case "orphan":
      return vertex.instances.map(({ provider }) => provider);
    case "destroy":
      return vertex.change.action === "forget" ? [] : [vertex.change.provider];
    default:
      return [];
  }
}

/** Adds the provider configurations that are in use, and makes their users wait for them. */
export function addProviders(draft: Draft): void {
  for (const vertex of [...draft.graph.vertices()]) {
    for (const address of providersUsedBy(vertex)) draft.graph.connect(vertex, providerVertex(draft, address));
  }
}

/** Adds the provider configurations that nothing uses as well, so that they are validated. */
export function addUnusedProviders(draft: Draft): void {
  for (const config of allConfigs(draft.root)) {
    for (const { address } of config.module.providers.values()) {
      const resolved = resolveProvider(config, address);
      if (resolved) providerVertex(draft, resolved);
    }
  }
}

function currentProvider(root: Config, stored: ProviderConfig): ProviderConfig | undefined {
  if (!stored.module.parent && stored.alias === undefined) return stored;
  const config = descendant(root, stored.module);
  const found =
    config && resolveProvider(config, localProviderConfig(localNameFor(config.module, stored.provider), stored.alias));
  return found?.provider.text === stored.provider.text ? found : undefined;
}

/** The configuration that is to manage an object with no block of its own: the one that the state names. */
export function storedProvider(draft: Draft, address: ResourceInstance, stored: ProviderConfig): ProviderConfig {
  const found = draft.providers.get(stored.text)?.address ?? currentProvider(draft.root, stored);
  if (found) return withProviderKey(providerVertex(draft, found).address, stored.key);
  const detail = `${address.text} is still in the state, and only ${stored.text} knows how to reach it. Put that provider block back until the object is destroyed or forgotten, and remove it after that.`;
  draft.diagnostics.push(error("Provider configuration not present", detail));
  return stored;
}
