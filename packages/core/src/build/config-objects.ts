import {
  configResource,
  error,
  groupBy,
  type ProviderConfig,
  providerConfig,
  rootModule,
  textWithin,
} from "@terrane/addrs";
import {
  allConfigs,
  type Config,
  type ImportBlock,
  type ProvidedBlock,
  providerConfigOf,
  type ResourceBlock,
} from "@terrane/configs";
import { addToModule, type Draft, type ModuleVertices } from "./draft.ts";
import { barrier, type ResourceVertex } from "./vertex.ts";

/** Adds a vertex for every block in the configuration, providers apart. */
export function addConfigObjects(draft: Draft): void {
  const imports = groupBy(draft.root.module.imports, (block) => block.to.text);
  for (const config of allConfigs(draft.root)) {
    const module = addModule(draft, config);
    addNamedValues(draft, config, module);
    for (const block of config.module.resources.values()) {
      addResource(draft, config, block, imports.get(textWithin(config.path, block.address.text)) ?? [], false);
    }
    for (const block of config.module.actions.values()) {
      const name = textWithin(config.path, block.address.text);
      const provider = providerOf(draft, config, block);
      module.referents.set(
        block.address.text,
        addToModule(draft, config, { kind: "action", name, config, block, provider }),
      );
    }
    for (const block of config.module.checks.values()) {
      const check = addToModule(draft, config, {
        kind: "check",
        name: textWithin(config.path, `check.${block.name}`),
        config,
        block,
      });
      draft.graph.connect(check, block.dataSource && module.referents.get(block.dataSource.text));
    }
  }
}

function addModule(draft: Draft, config: Config): ModuleVertices {
  const { parent, call, path } = config;
  const close = barrier(parent ? `${path.text} (close)` : "root", false);
  const expand = parent && addToModule(draft, parent, { kind: "module", name: path.text, config } as const);
  if (parent && call) {
    draft.modules.get(parent)?.referents.set(`module.${call.name}`, addToModule(draft, parent, close));
    draft.graph.connect(close, expand);
  }
  const module = { expand, close, referents: new Map(), outputs: new Map() };
  draft.modules.set(config, module);
  return module;
}

function addNamedValues(draft: Draft, config: Config, { referents, outputs }: ModuleVertices): void {
  for (const block of config.module.variables.values()) {
    const text = `var.${block.name}`;
    const name = textWithin(config.path, text);
    const variable = addToModule(draft, config, { kind: "variable", name, config, block });
    referents.set(text, variable);
    if (block.validations.length === 0) continue;
    const validation = addToModule(draft, config, { kind: "validation", name: `${name} (validation)`, config, block });
    draft.graph.connect(validation, variable);
    referents.set(text, validation);
  }
  for (const block of config.module.locals.values()) {
    const text = `local.${block.name}`;
    referents.set(
      text,
      addToModule(draft, config, { kind: "local", name: textWithin(config.path, text), config, block }),
    );
  }
  for (const block of config.module.outputs.values()) {
    const name = textWithin(config.path, `output.${block.name}`);
    outputs.set(block.name, addToModule(draft, config, { kind: "output", name, config, block } as const));
  }
}

export function addResource(
  draft: Draft,
  config: Config,
  block: ResourceBlock,
  imports: readonly ImportBlock[],
  generated: boolean,
): void {
  const address = configResource(config.path, block.address);
  const provider = providerOf(draft, config, block);
  const vertex: ResourceVertex = {
    kind: "resource",
    name: address.text,
    config,
    block,
    address,
    provider,
    imports,
    generated,
  };
  draft.resources.set(address.text, addToModule(draft, config, vertex));
  draft.modules.get(config)?.referents.set(block.address.text, vertex);
}

/** Adds what plans each resource's actions. An apply has its invocations in their place. */
export function addTriggers(draft: Draft): void {
  for (const resource of draft.resources.values()) {
    if (resource.block.actionTriggers.length === 0) continue;
    const triggers = draft.graph.add({ kind: "triggers", name: `${resource.name} (triggers)`, resource });
    draft.graph.connect(triggers, resource);
    const referents = draft.modules.get(resource.config)?.referents;
    for (const { actions } of resource.block.actionTriggers) {
      for (const { action } of actions) draft.graph.connect(triggers, referents?.get(action.text));
    }
  }
}

function providerOf({ diagnostics }: Draft, config: Config, block: ProvidedBlock): ProviderConfig {
  const found = providerConfigOf(config, block);
  if (found) return found;
  const name = block.providerReference?.address.text;
  const detail = `This module has no provider configuration ${name}. Add a provider block with that alias, or pass one in through the module call's providers argument.`;
  diagnostics.push(error("Provider configuration not present", detail));
  return providerConfig(rootModule, block.provider);
}
