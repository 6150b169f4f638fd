// What a component's module is given: its variables' values, and its providers.
import {
  type Diagnostic,
  error,
  isBuiltInProvider,
  type ProviderConfig,
  type ProviderSource,
  parseProviderSource,
  providerConfig,
  rootModule,
  shortProviderName,
} from "@terrane/addrs";
import {
  allConfigs,
  type Config,
  type InputValues,
  localNameFor,
  providerConfigOf,
  providerForLocalName,
} from "@terrane/configs";
import { isMapping, type Value } from "@terrane/lang";
import type { Reader } from "./cells.ts";
import type { Evaluation } from "./evaluation.ts";
import { evaluateInputs } from "./inputs.ts";
import type { ComponentInstance, DeclaredComponent, ProviderSettings } from "./instances.ts";

/** By the text of the module's provider configuration. Undefined where it is not known yet which provider is meant. */
export type PassedProviders = ReadonlyMap<string, ProviderSettings | undefined>;

const usedProviders = new WeakMap<Config, ReadonlyMap<string, ProviderConfig>>();

/** The configurations that a module and those below it expect from outside, by their text. */
export function providersUsedBy(root: Config): ReadonlyMap<string, ProviderConfig> {
  const known = usedProviders.get(root);
  if (known) return known;
  const aliases = [...root.module.requiredProviders.values()].flatMap(({ source, configurationAliases }) =>
    configurationAliases.map(({ alias }) => providerConfig(rootModule, source, alias)),
  );
  const inUse = allConfigs(root).flatMap((config) =>
    [...config.module.resources.values(), ...config.module.actions.values()].flatMap(
      (block) => providerConfigOf(config, block) ?? [],
    ),
  );
  const used = new Map([...aliases, ...inUse].map((address) => [address.text, address]));
  usedProviders.set(root, used);
  return used;
}

export function checkPassed(
  { block }: ComponentInstance,
  wanted: Iterable<ProviderConfig>,
  passed: PassedProviders,
  reason: string,
  diagnostics: Diagnostic[],
): void {
  for (const { text, provider, alias } of wanted) {
    if (passed.has(text) || (isBuiltInProvider(provider) && alias === undefined)) continue;
    const name = localNameFor(block.config.module, provider) + (alias === undefined ? "" : `.${alias}`);
    const detail = `${reason} a configuration of ${shortProviderName(provider)}. Add it to providers, as in ${name} = provider.${provider.type}.NAME.`;
    diagnostics.push(error("Missing required provider configuration", detail, block.range));
  }
}

/** The source that a provider's value names, which even an unknown one may. */
function sourceOf({ type }: Value): ProviderSource | undefined {
  const [text, other] = type.kind === "object" ? type.attributes.keys() : [];
  return text === undefined || other !== undefined ? undefined : parseProviderSource(text, []);
}

export async function bindProviders(
  evaluation: Evaluation,
  reader: Reader,
  instance: ComponentInstance,
): Promise<PassedProviders> {
  const { config, providers } = instance.block;
  const used = providersUsedBy(config);
  const passed = new Map<string, ProviderSettings | undefined>();
  for (const { address, expression } of providers) {
    const refuse = (summary: string, detail: string): void =>
      void reader.diagnostics.push(error(summary, detail, expression.range));
    const value = await evaluation.evaluate(reader, instance, expression);
    const wanted = providerConfig(rootModule, providerForLocalName(config.module, address.localName), address.alias);
    const source = sourceOf(value) ?? wanted.provider;
    const name = isMapping(value) ? value.get(source.text) : undefined;
    const cell = name?.kind === "string" ? evaluation.providerNamed(name.value) : undefined;
    // A module that does not name a provider itself may still call one that needs it.
    const insists = used.has(wanted.text) || config.module.requiredProviders.has(address.localName);
    if (!cell && value.kind !== "unknown" && name?.kind !== "unknown") {
      const detail = "This is not one provider. Write provider.TYPE.NAME, with a [KEY] if that block has for_each.";
      refuse("Invalid provider reference", detail);
    } else if (insists && source.text !== wanted.provider.text) {
      const detail = `The module's ${address.text} is a configuration of ${shortProviderName(wanted.provider)}, and this is one of ${shortProviderName(source)}.`;
      refuse("Provider type mismatch", detail);
    }
    const key = insists ? wanted : providerConfig(rootModule, source, address.alias);
    passed.set(key.text, cell && (await reader.get(cell)));
  }
  checkPassed(instance, used.values(), passed, "The module uses", reader.diagnostics);
  return passed;
}

export function bindInputs(evaluation: Evaluation, reader: Reader, instance: DeclaredComponent): Promise<InputValues> {
  const { block } = instance;
  return evaluation.inScope(reader, instance, (scope, found) =>
    evaluateInputs(block, block.config.module.variables, scope, found),
  );
}

export interface Binding {
  readonly inputs: InputValues;
  readonly providers: PassedProviders;
  /** Whether something in `depends_on` has changes to make first. */
  readonly afterChanges: boolean;
}

/** Evaluates all of a `component` block. The reader's trace then has all that the instance depends on. */
export async function bind(evaluation: Evaluation, reader: Reader, instance: DeclaredComponent): Promise<Binding> {
  const { stack, block } = instance;
  await reader.get(evaluation.expansion(stack, block));
  const afterChanges = (await reader.get(evaluation.prerequisites(instance))) ?? false;
  const inputs = await bindInputs(evaluation, reader, instance);
  const providers = await bindProviders(evaluation, reader, instance);
  const { leaving } = reader.trace;
  if (leaving !== undefined) {
    const detail = `One of this component's providers is configured from ${leaving}, which is being removed. Remove both, or configure that provider in another way.`;
    reader.diagnostics.push(error("Reference to a removed component", detail, block.range));
  }
  return { inputs, providers, afterChanges };
}
