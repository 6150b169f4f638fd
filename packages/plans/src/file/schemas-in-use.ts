import { entryFor, type ProviderSource, type ResourceMode } from "@terrane/addrs";
import { allConfigs, type Config, type ResourceSchema, type Schemas, type SchemaTable } from "@terrane/configs";
import type { Plan } from "../plan.ts";

/** The plan's schemas, cut down to the types that it, its states or its configuration mention. */
export function schemasInUse(plan: Plan, config: Config | undefined): Schemas {
  const used = new Map<string, Set<string>>();
  const use = (provider: ProviderSource, { type }: { readonly type: string }): void => {
    entryFor(used, provider.text, () => new Set()).add(type);
  };
  for (const { module } of config ? allConfigs(config) : []) {
    for (const block of [...module.resources.values(), ...module.actions.values()]) use(block.provider, block.address);
  }
  const deferred = plan.deferredChanges.map(({ change }) => change);
  for (const list of [plan.resourceChanges, plan.drift, deferred, plan.priorState.resources()]) {
    for (const { provider, address } of list) use(provider.provider, address.resource);
  }
  for (const { provider, address } of plan.actionInvocations) use(provider.provider, address.action);

  return new Map(
    [...plan.schemas].map(([source, schema]) => {
      const types = used.get(source) ?? new Set<string>();
      const cut = (table: SchemaTable<ResourceSchema>): SchemaTable<ResourceSchema> => ({
        get: (name) => table.get(name),
        keys: () => types,
      });
      const ofMode = (mode: ResourceMode): SchemaTable<ResourceSchema> => cut(schema.resources[mode]);
      const resources = {
        managed: ofMode("managed"),
        data: ofMode("data"),
        ephemeral: ofMode("ephemeral"),
        list: ofMode("list"),
      };
      return [
        source,
        { ...schema, resources, actions: cut(schema.actions), stateStores: new Map(), functions: new Map() },
      ];
    }),
  );
}
