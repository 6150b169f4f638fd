import { childInstance, type ModuleInstance, resourceInstance, textWithin } from "@terrane/addrs";
import type { Config } from "@terrane/configs";
import type { InstanceState } from "@terrane/states";
import type { ResourceVertex } from "../build/vertex.ts";
import type { Evaluator } from "../eval/evaluator.ts";
import type { Call, Frame } from "../eval/frame.ts";
import { anyIteration, iterationOf, onlyInstance, repetitionOrigin } from "../eval/repetition.ts";
import { forecast } from "./forecast.ts";
import type { Planning } from "./planning.ts";
import { isReplacementTriggered } from "./replace-triggers.ts";

/** Instances of a module whose keys are not known. `address` leaves those out, and `text` has `[*]` for them. */
interface UnexpandedModule {
  readonly address: ModuleInstance;
  readonly text: string;
  readonly waitsFor: string | undefined;
}

async function unexpandedModules(evaluator: Evaluator, { parent, call }: Config): Promise<UnexpandedModule[]> {
  if (!parent || !call) return [];
  const step = `module.${call.name}${call.repetition ? "[*]" : ""}`;
  const inherited = (await unexpandedModules(evaluator, parent)).map(({ address, text, waitsFor }) => ({
    address: childInstance(address, call.name, undefined),
    text: `${text}.${step}`,
    waitsFor,
  }));
  const callers = evaluator.framesOf(parent).filter(({ calls }) => calls.get(call.name)?.isUnexpanded);
  const own = await evaluator.settle([], () =>
    callers.map((caller) => ({
      address: childInstance(caller.address, call.name, undefined),
      text: textWithin(caller.address, step),
      waitsFor: repetitionOrigin(call, evaluator.scope(caller)),
    })),
  );
  return [...inherited, ...own];
}

/** Whether some caller of a module does not know its instances. */
export function hasUnexpandedCall(evaluator: Evaluator, { parent, call }: Config): boolean {
  return !!parent && !!call && evaluator.framesOf(parent).some(({ calls }) => calls.get(call.name)?.isUnexpanded);
}

/** Whether it is too early to say if the configuration has an instance. Its block must have had its turn. */
export function isUndecided(root: Frame, module: ModuleInstance, block: { readonly text: string }): boolean {
  let frame: Frame | undefined = root;
  for (const { name, key } of module.steps) {
    const call: Call | undefined = frame?.calls.get(name);
    if (call?.isUnexpanded) return true;
    frame = call?.frames.get(key);
  }
  return frame !== undefined && frame.instances.get(block.text) === undefined;
}

/** Defers a block wherever its instances are not known: one change stands for all of them, stored ones included. */
export async function deferUnexpanded(
  planning: Planning,
  vertex: ResourceVertex,
  stored: readonly InstanceState[],
): Promise<void> {
  const { evaluator } = planning.run;
  const { config, block } = vertex;
  const [reason, keyed] = ["instance_count_unknown", block.repetition !== undefined] as const;
  for (const { address: module, text, waitsFor } of await unexpandedModules(evaluator, config)) {
    const instance = { address: resourceInstance(module, block.address), iteration: onlyInstance };
    await forecast(planning, vertex, instance, { reason, waitsFor, unexpanded: { module: text, keyed } });
  }
  const origins = new Map<Frame, string | undefined>();
  for (const frame of evaluator.framesOf(config)) {
    if (frame.instances.get(block.address.text)) continue;
    const waitsFor = await evaluator.settle([], () => repetitionOrigin(block, evaluator.scope(frame)));
    const address = resourceInstance(frame.address, block.address);
    const unexpanded = { module: frame.address.text, keyed };
    await forecast(
      planning,
      vertex,
      { address, frame, iteration: anyIteration(block.repetition) },
      { reason, waitsFor, unexpanded },
    );
    evaluator.valuesOf(frame, block).setUnknown();
    origins.set(frame, waitsFor);
  }
  // The change that triggers a replacement will not be in the next plan, so this one has to name the instances.
  for (const { address, current } of origins.size > 0 && block.replaceTriggeredBy.length > 0 ? stored : []) {
    const [frame, iteration] = [evaluator.root.find(address.module), iterationOf(address.key)];
    if (!current || !frame || !origins.has(frame)) continue;
    if (await isReplacementTriggered(planning, { block, frame, iteration, diagnostics: [] }))
      await forecast(planning, vertex, { address, frame, iteration }, { reason, waitsFor: origins.get(frame) });
  }
}
