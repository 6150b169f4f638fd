import { compareText } from "@terrane/addrs";
import type { Config } from "@terrane/configs";
import {
  dynamicUnknown,
  isMapping,
  nullValue,
  objectValue,
  sensitiveMark,
  unmarkDeep,
  type Value,
  valuesIdentical,
  withMarks,
} from "@terrane/lang";
import type { OutputChange, Plan } from "@terrane/plans";
import type { OutputState, State } from "@terrane/states";
import type { Reader } from "../eval/cells.ts";
import type { Evaluation } from "../eval/evaluation.ts";

type Outputs = ReadonlyMap<string, OutputState>;

/** What `component.NAME` stands for. An output for which `find` has no value is unknown. */
export function outputsObject({ module }: Config, find: (name: string) => Value | undefined = () => undefined): Value {
  const entries = Array.from(module.outputs, ([name, { sensitive }]): [string, Value] => {
    const value = find(name) ?? dynamicUnknown;
    return [name, sensitive ? withMarks(value, sensitiveMark) : value];
  });
  return objectValue(new Map(entries));
}

export function plannedOutputs(config: Config, { outputChanges, deferredOutputs = [] }: Plan): Value {
  const planned = new Map<string, Value>();
  for (const { name, after, sensitive } of [...outputChanges, ...deferredOutputs])
    planned.set(name, sensitive ? withMarks(after, sensitiveMark) : after);
  return outputsObject(config, (name) => planned.get(name));
}

/** A state leaves out the outputs that are null. */
export function storedOutput({ outputs }: State, name: string): Value {
  const { value = nullValue(), sensitive = false } = outputs.get(name) ?? {};
  return sensitive ? withMarks(value, sensitiveMark) : value;
}

export function nullsAmong(outputs: Value): string[] {
  return isMapping(outputs) ? [...outputs.entries].flatMap(([name, { kind }]) => (kind === "null" ? name : [])) : [];
}

/** The stack's outputs. One that depends on a failure keeps the value that it had. */
export async function stackOutputs(evaluation: Evaluation, reader: Reader, before: Outputs): Promise<Outputs> {
  const cells = Array.from(evaluation.root.config.outputs.values(), (block) => ({
    block,
    cell: evaluation.output(evaluation.root, block),
  }));
  await reader.all(cells.map(({ cell }) => cell));
  const outputs = new Map<string, OutputState>();
  for (const { block, cell } of cells) {
    const { value = dynamicUnknown, trace } = cell.outcome?.value ?? {};
    const fresh = { value: unmarkDeep(value), sensitive: value.deepMarks.sensitive };
    const output = trace?.failed === undefined ? fresh : before.get(block.name);
    if (output && output.value.kind !== "null" && !block.ephemeral) outputs.set(block.name, output);
  }
  return outputs;
}

export function outputChanges(before: Outputs, after: Outputs): OutputChange[] {
  return [...new Set([...before.keys(), ...after.keys()])].sort(compareText).map((name) => {
    const [old, fresh] = [before.get(name), after.get(name)];
    const same = old && fresh?.value.whollyKnown && valuesIdentical(old.value, fresh.value);
    return {
      name,
      action: !old ? "create" : !fresh ? "delete" : same && old.sensitive === fresh.sensitive ? "no-op" : "update",
      before: old?.value ?? nullValue(),
      after: fresh?.value ?? nullValue(),
      sensitive: Boolean(old?.sensitive || fresh?.sensitive),
    };
  });
}
