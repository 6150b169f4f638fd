import { compareText } from "@terrane/addrs";
import type { Schemas } from "@terrane/configs";
import { RawJson, stringifyJson, typeToJson, unmarkDeep, valueToJson } from "@terrane/lang";
import { type JsonModule, type JsonResource, jsonState } from "@terrane/plans";
import type { OutputState, StateFile } from "@terrane/states";
import { redactState } from "./redact.ts";
import type { Output, Outputs, RedactOptions, State, StateResource } from "./types.ts";
import { isPlainObject, plainValue } from "./values.ts";

type OutputStates = ReadonlyMap<string, OutputState>;

export function describeOutputs(outputs: OutputStates, { redact }: RedactOptions): Record<string, Output> {
  const described = [...outputs].map(([name, { value, sensitive }]): [string, Output] => {
    const json = sensitive && redact ? null : new RawJson(valueToJson(unmarkDeep(value), value.type));
    return [name, { value: plainValue(json), type: plainValue(typeToJson(value.type)), sensitive }];
  });
  return Object.fromEntries(described.sort(([a], [b]) => compareText(a, b)));
}

export function outputValues(outputs: OutputStates): Outputs {
  const all = Object.entries(describeOutputs(outputs, {}));
  const shown = (): object =>
    Object.fromEntries(all.map(([name, { value, sensitive }]) => [name, sensitive ? "<sensitive>" : value]));
  const values = Object.fromEntries(all.map(([name, { value }]) => [name, value]));
  return Object.defineProperty(values, Symbol.for("nodejs.util.inspect.custom"), { value: shown });
}

function resourcesIn({ resources = [], child_modules: children = [] }: JsonModule): JsonResource[] {
  return [...resources, ...children.flatMap(resourcesIn)];
}

function plainResource(resource: JsonResource): StateResource {
  const { address, mode, type, name, provider_name: provider, tainted = false, deposed_key: deposedKey } = resource;
  const values = plainValue(resource.values ?? null);
  return {
    address,
    mode: mode === "data" ? "data" : "managed",
    type,
    name,
    provider,
    values: isPlainObject(values) ? values : {},
    tainted,
    ...(deposedKey && { deposedKey }),
  };
}

export function describeState(
  file: StateFile | undefined,
  schemas: Schemas,
  options: RedactOptions,
): Omit<State, "diagnostics"> {
  const document = options.redact ? redactState(jsonState(file, schemas)) : jsonState(file, schemas);
  return {
    lineage: file?.lineage ?? "",
    serial: file?.serial ?? 0,
    resources: resourcesIn(document.values?.root_module ?? {}).map(plainResource),
    outputs: describeOutputs(file?.state.outputs ?? new Map(), options),
    jsonText: () => stringifyJson(document),
  };
}
