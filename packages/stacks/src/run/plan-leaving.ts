import { error, hasErrors } from "@terrane/addrs";
import type { InputValue, InputValues } from "@terrane/configs";
import { plan } from "@terrane/core";
import { dynamicUnknown, type Value } from "@terrane/lang";
import type { State } from "@terrane/states";
import { isWildcard } from "../address.ts";
import { bindProviders } from "../eval/binding.ts";
import type { Reader } from "../eval/cells.ts";
import type { Evaluation } from "../eval/evaluation.ts";
import { evaluateInputs } from "../eval/inputs.ts";
import type { ComponentInstance, InstanceOf } from "../eval/instances.ts";
import type { CallBlock } from "../language/model.ts";
import { type ComponentPlan, versionOf } from "./model.ts";
import { outputsObject, storedOutput } from "./outputs.ts";
import type { Phase } from "./phase.ts";
import { unknownProvider } from "./plan-staying.ts";

export function holdsObjects(state: State | undefined): boolean {
  return [...(state?.resources() ?? [])].some(({ address }) => address.resource.mode === "managed");
}

/** The inputs of an instance that is to be destroyed: its block's, where those are known, or else the recorded ones. */
export async function leavingInputs(
  { record }: Phase,
  evaluation: Evaluation,
  reader: Reader,
  instance: ComponentInstance,
): Promise<InputValues> {
  const { variables } = instance.block.config.module;
  // What these refer to may be gone already, so that an error in them is no reason to keep the objects.
  const given =
    instance.kind === "declared"
      ? await evaluation.inScope(reader, instance, (scope) => evaluateInputs(instance.block, variables, scope, []))
      : undefined;
  const recorded = record.components.get(instance.address.text)?.inputs;
  const inputs = new Map<string, InputValue>();
  for (const [name, { default: fallback }] of variables) {
    const input = given?.get(name);
    const value = input?.value.whollyKnown ? input.value : recorded?.get(name);
    if (value || !fallback) inputs.set(name, { value: value ?? dynamicUnknown, source: "caller" });
  }
  return inputs;
}

/** A destroy keeps to `depends_on` as it is now, too: adding to it is how one that went in the wrong order is mended. */
async function readDependsOn(evaluation: Evaluation, reader: Reader, instance: InstanceOf<CallBlock>): Promise<void> {
  // As with the inputs, a key that is gone is no error.
  await reader.get(evaluation.dependsOn(instance));
  if (instance.stack.call) await readDependsOn(evaluation, reader, instance.stack.call);
}

/** Plans the end of an instance. Its outputs stay what they are, for what has to be destroyed before it. */
export async function planLeaving(
  phase: Phase,
  evaluation: Evaluation,
  reader: Reader,
  instance: ComponentInstance,
): Promise<ComponentPlan | undefined> {
  const { address, block } = instance;
  const { config } = block;
  const { refresh, failed, deployment } = phase.run;
  const recorded = phase.record.components.get(address.text);
  let step: ComponentPlan = {
    address,
    action: "destroy",
    status: "failed",
    config,
    needs: [],
    outputs: outputsObject(config),
  };
  if (isWildcard(address) || (instance.kind === "removed" && !recorded)) return undefined;
  if (failed.has(address.text)) return step;

  const stored = await phase.withState(address, async ({ file, location }) => ({ file, location }));
  if (!stored) return step;
  const { file, location } = stored;
  if (!file || file.state.isEmpty) return recorded ? { ...step, status: "ready", base: versionOf(file) } : undefined;
  const { state } = file;
  const applied = (name: string): Value | undefined =>
    state.outputs.has(name) || recorded?.nullOutputs.includes(name) ? storedOutput(state, name) : undefined;
  step = { ...step, base: versionOf(file), outputs: outputsObject(config, applied) };
  if (instance.kind === "removed" && !instance.block.destroy)
    return { ...step, action: "forget", status: "ready", reason: `its objects stay, and so does ${location}` };

  const providers = await bindProviders(evaluation, reader, instance);
  const { failed: upstream, deferred } = reader.trace;
  if (instance.kind === "declared") await readDependsOn(evaluation, reader, instance);
  step = { ...step, needs: reader.trace.needs };
  const variables = await leavingInputs(phase, evaluation, reader, instance);
  if (hasErrors(reader.diagnostics)) return step;
  if (upstream !== undefined) return { ...step, status: "blocked", reason: `${upstream} has failed` };
  const reason = unknownProvider(providers) ?? (deferred && `its providers depend on ${deferred}, which is deferred`);
  if (reason !== undefined && !deployment.destroy) return { ...step, status: "deferred", reason };
  if (reason !== undefined) {
    const detail = `${address.text} cannot be destroyed, because ${reason}. Apply what that comes from, or name this instance in a removed block with providers that are known.`;
    reader.diagnostics.push(error("Cannot destroy component", detail, block.range));
    return step;
  }

  // The apply holds the lock again, and checks that the state is still this one.
  const planned = await phase.work(address, async (diagnostics) => {
    const result = await phase.withEngine(instance, { providers, state }, diagnostics, (environment) =>
      plan(config, state, { mode: "destroy", variables, refresh, allowDeferral: true }, environment),
    );
    diagnostics.push(...(result?.diagnostics ?? []));
    return hasErrors(diagnostics) ? undefined : result?.plan;
  });
  if (!planned) return step;
  // A token that a provider is configured with may have been renewed by the refresh.
  const outputs = outputsObject(config, (name) => {
    const refreshed = storedOutput(planned.priorState, name);
    return refreshed.whollyKnown && refreshed.kind !== "null" ? refreshed : applied(name);
  });
  return { ...step, status: "ready", plan: planned, outputs };
}
