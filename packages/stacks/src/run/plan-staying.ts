import { type Diagnostic, hasErrors } from "@terrane/addrs";
import { allConfigs, type Config } from "@terrane/configs";
import { type PlanResult, plan } from "@terrane/core";
import { originOf } from "@terrane/lang";
import { State } from "@terrane/states";
import { isWildcard } from "../address.ts";
import { type Binding, bind } from "../eval/binding.ts";
import type { Reader } from "../eval/cells.ts";
import type { Evaluation } from "../eval/evaluation.ts";
import type { DeclaredComponent } from "../eval/instances.ts";
import type { Trace } from "../eval/trace.ts";
import { type ComponentPlan, versionOf } from "./model.ts";
import { outputsObject, plannedOutputs } from "./outputs.ts";
import type { Phase } from "./phase.ts";
import type { HeldState } from "./ports.ts";

function readsData(config: Config): boolean {
  return allConfigs(config).some(
    ({ module }) =>
      module.imports.length > 0 || [...module.resources.values()].some(({ address }) => address.mode !== "managed"),
  );
}

function from(origin: string | undefined): string {
  return origin === undefined ? "is not known yet" : `comes from ${origin}, which is not known yet`;
}

/** Why providers cannot be configured in this round. */
export function unknownProvider(providers: Binding["providers"]): string | undefined {
  for (const settings of providers.values()) {
    if (!settings) return "it is not known yet which provider it uses";
    if (!settings.config.whollyKnown) return `the configuration of ${settings.name} ${from(originOf(settings.config))}`;
  }
  return undefined;
}

function whyDeferred({ address, block }: DeclaredComponent, binding: Binding, trace: Trace): string | undefined {
  if (isWildcard(address)) return "its for_each is not known yet";
  for (const [name, { value }] of binding.inputs)
    if (!value.whollyKnown) return `its input ${name} ${from(originOf(value))}`;
  const { deferred, changing } = trace;
  const reason = unknownProvider(binding.providers) ?? (deferred && `it depends on ${deferred}, which is deferred`);
  const early = changing && readsData(block.config);
  return reason ?? (early ? "it reads data, and what it depends on has changes to make first" : undefined);
}

/** Plans an instance that the configuration declares, as far as it can be planned. */
export async function planStaying(
  phase: Phase,
  evaluation: Evaluation,
  reader: Reader,
  instance: DeclaredComponent,
): Promise<ComponentPlan> {
  const { address, block } = instance;
  const { config } = block;
  const { refresh, failed, forecast } = phase.run;
  const binding = await bind(evaluation, reader, instance);
  const { trace } = reader;
  const step = { address, action: "apply", config, needs: trace.needs, outputs: outputsObject(config) } as const;
  if (hasErrors(reader.diagnostics) || failed.has(address.text)) return { ...step, status: "failed" };
  if (trace.failed !== undefined) return { ...step, status: "blocked", reason: `${trace.failed} has failed` };

  const reason = whyDeferred(instance, binding, trace);
  // Planning it again in every round would make a long chain quadratic.
  const shown = reason !== undefined && forecast.get(address.text);
  if (shown) return { ...step, status: "deferred", reason, outputs: shown };

  const planFrom = async (held: HeldState | undefined, diagnostics: Diagnostic[]) => {
    const state = held?.file?.state ?? new State();
    const attempt = (deferAll: boolean): Promise<PlanResult | undefined> =>
      phase.withEngine(instance, { ...binding, state }, diagnostics, (environment) =>
        plan(config, state, { variables: binding.inputs, refresh, allowDeferral: true, deferAll }, environment),
      );
    // Providers give the better forecast, but are not asked about what is known to need something that is not there.
    const isEarly = trace.deferred !== undefined || binding.afterChanges;
    const guess = reason !== undefined && isEarly && (state.isEmpty || readsData(config));
    const informed = await attempt(guess);
    // Data that was read too early will do for a forecast, but nothing else may be decided by it.
    const certain = !guess && trace.changing && readsData(config) ? await attempt(true) : informed;
    // It may have failed only for being early. If not, the round in which it is ready finds the error again.
    const result = hasErrors(informed?.diagnostics ?? []) ? certain : informed;
    diagnostics.push(...(result?.diagnostics ?? []));
    if (hasErrors(diagnostics) || !result?.plan) return undefined;
    const outputs = certain?.plan ? plannedOutputs(config, certain.plan) : step.outputs;
    return { plan: result.plan, outputs, base: versionOf(held?.file) };
  };
  const planned = await (isWildcard(address)
    ? phase.work(address, (diagnostics) => planFrom(undefined, diagnostics))
    : phase.withState(address, planFrom));
  if (!planned) return { ...step, status: "failed" };
  if (reason !== undefined) forecast.set(address.text, planned.outputs);
  return { ...step, ...planned, reason, status: reason === undefined ? "ready" : "deferred" };
}
