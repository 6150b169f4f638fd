import {
  childInstance,
  type Diagnostic,
  entryFor,
  error,
  type ModuleInstance,
  type ProviderConfig,
  type ResourceInstance,
  resourceOf,
} from "@terrane/addrs";
import type { MockProvider, Overrides, Replacement } from "@terrane/configs";
import {
  describeType,
  evaluate,
  type FunctionHost,
  type FunctionTable,
  isMapping,
  type Scope,
  unmarkDeep,
  type Value,
} from "@terrane/lang";
import type { Substitutes } from "../../ports/substitutes.ts";
import { type Fiction, fakeProvider, inertProvider } from "./fake-provider.ts";

/** By the text of a target, or by resource type. */
export type Fictions = ReadonlyMap<string, Fiction>;

/** A `mock_provider` block, evaluated. */
export interface Mock {
  readonly fallback: Fiction;
  readonly defaults: Fictions;
  readonly overrides: Fictions;
}

export function evaluateReplacements(
  replacements: ReadonlyMap<string, Replacement> | Overrides,
  functions: FunctionTable,
  diagnostics: Diagnostic[],
): Fictions {
  const scope: Scope = {
    functions,
    resolve({ range }, found) {
      const detail = "The values of mocks and overrides may call functions, but cannot refer to variables or runs.";
      return void found.push(error("Invalid reference", detail, range));
    },
  };
  const fictions = new Map<string, Fiction>();
  for (const [key, { values: expression, during, range }] of replacements) {
    const values = expression && unmarkDeep(evaluate(expression, scope, diagnostics));
    if (values && !isMapping(values) && values.kind !== "null" && values.kind !== "unknown") {
      const detail = `This must be an object, such as { id = "example" }, but it is ${describeType(values.type)}.`;
      diagnostics.push(error("Invalid replacement values", detail, expression?.range));
    }
    fictions.set(key, { values, during, range });
  }
  return fictions;
}

export function evaluateMock(block: MockProvider, functions: FunctionTable, diagnostics: Diagnostic[]): Mock {
  return {
    fallback: { values: undefined, during: block.during, range: block.range },
    defaults: evaluateReplacements(block.defaults, functions, diagnostics),
    overrides: evaluateReplacements(block.overrides, functions, diagnostics),
  };
}

/** All that one run replaces. The first two are keyed by the text of a provider configuration's address. */
export interface Replaced {
  readonly settings: ReadonlyMap<string, Value>;
  readonly mocks: ReadonlyMap<string, Mock>;
  /** The run's own, and the file's. */
  readonly overrides: Fictions;
}

const alphabet = "abcdefghijklmnopqrstuvwxyz0123456789";

export function substitutesFor({ settings, mocks, overrides }: Replaced, host: FunctionHost): Substitutes {
  const texts = new Map<string, string>();
  const randomText = (): string => Array.from(host.randomBytes(8), (byte) => alphabet[byte % alphabet.length]).join("");
  return {
    settings: ({ text }: ProviderConfig) => settings.get(text),
    mock: ({ text }: ProviderConfig) => (mocks.has(text) ? inertProvider : undefined),
    instance(address, from, usual, { block: schema }) {
      const mock = mocks.get(from.text);
      const override = overrideOf(overrides, address) ?? (mock && overrideOf(mock.overrides, address));
      const { mode, type } = address.resource;
      const fiction = override ?? mock?.defaults.get(mode === "managed" ? type : `${mode}.${type}`) ?? mock?.fallback;
      const textAt = (place: string): string => entryFor(texts, address.text + place, randomText);
      return fiction && fakeProvider(usual, { ...fiction, schema, importable: override !== undefined, textAt });
    },
    outputs(address) {
      const fiction = overrides.get(address.text) ?? overrides.get(callOf(address).text);
      return fiction && (fiction.values && isMapping(fiction.values) ? fiction.values.entries : new Map());
    },
  };
}

function overrideOf(overrides: Fictions, address: ResourceInstance): Fiction | undefined {
  return overrides.get(address.text) ?? overrides.get(resourceOf(address).text);
}

/** An instance's address without its own key. */
function callOf(address: ModuleInstance): ModuleInstance {
  const step = address.steps.at(-1);
  return address.parent && step ? childInstance(address.parent, step.name, undefined) : address;
}
