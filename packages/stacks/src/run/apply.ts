import { type Diagnostic, error, hasErrors } from "@terrane/addrs";
import type { InputValues } from "@terrane/configs";
import { apply } from "@terrane/core";
import { dynamicUnknown, type Value } from "@terrane/lang";
import type { Plan } from "@terrane/plans";
import type { OutputState, State } from "@terrane/states";
import { bindInputs, bindProviders, type PassedProviders } from "../eval/binding.ts";
import type { Evaluation } from "../eval/evaluation.ts";
import type { ComponentInstance } from "../eval/instances.ts";
import { type RecordedComponent, recordState } from "../stored/record.ts";
import { findDeclared } from "./claims.ts";
import { type ComponentPlan, type Deploying, type DeploymentPlan, isDeferred, sameVersion } from "./model.ts";
import { inOrder } from "./order.ts";
import { nullsAmong, outputsObject, stackOutputs, storedOutput } from "./outputs.ts";
import { Phase } from "./phase.ts";
import { leavingInputs } from "./plan-leaving.ts";
import type { HeldState } from "./ports.ts";

/** Makes the changes of the components that are ready. A failure stops only what has to come after it. */
export async function applyRound(run: Deploying, plan: DeploymentPlan, diagnostics: Diagnostic[]): Promise<void> {
  const phase = new Phase(run, "apply");
  await new Applier(phase, plan).apply().finally(() => diagnostics.push(...phase.end()));
}

export function staleState(location: string): Diagnostic {
  return error("Saved plan is stale", `${location} has changed since the plan was made. Plan again.`);
}

/** What a plan cannot hold, since it may be ephemeral. */
interface Given {
  readonly instance: ComponentInstance;
  readonly variables: InputValues;
  readonly providers: PassedProviders;
}

class Applier {
  readonly #phase: Phase;
  readonly #plan: DeploymentPlan;
  /** The stack as the plan saw it. All that is applied was wholly known then. */
  readonly #evaluation: Evaluation;
  readonly #removed: Promise<Map<string, ComponentInstance>>;
  readonly #recorded: Map<string, RecordedComponent>;

  constructor(phase: Phase, plan: DeploymentPlan) {
    this.#phase = phase;
    this.#plan = plan;
    this.#recorded = new Map(phase.record.components);
    const planned = new Map(phase.run.finished);
    for (const { address, outputs } of plan.components) planned.set(address.text, outputs);
    const evaluation = phase.evaluation(async ({ address }) => planned.get(address.text) ?? dynamicUnknown);
    this.#evaluation = evaluation;
    this.#removed = evaluation.cells.run(
      async (reader) => new Map((await evaluation.allRemoved(reader)).map((each) => [each.address.text, each])),
    );
  }

  async apply(): Promise<void> {
    const { record, run } = this.#phase;
    await this.#removed;
    // An instance is recorded before it can have any object, so that no crash leaves one that nothing knows of.
    const ahead = new Map(record.components);
    for (const step of this.#plan.components)
      if (step.status === "ready" && step.action === "apply") ahead.set(step.address.text, this.#underWay(step));
    await this.#store(ahead, record.outputs);

    await inOrder(this.#plan, record, async (step, obstacle) => {
      const { text } = step.address;
      if (step.status === "failed") run.failed.add(text);
      if (step.status !== "ready" || obstacle) return obstacle ?? { address: text, failed: true };
      if (await this.#applyStep(step)) return undefined;
      run.failed.add(text);
      return { address: text, failed: true };
    });
    await this.#store(this.#recorded, await this.#outputs());
  }

  /** Until its apply has succeeded, an instance may depend both on what it did and on what it will. */
  #underWay({ address, plan, needs, outputs }: ComponentPlan): RecordedComponent {
    const before = this.#phase.record.components.get(address.text);
    return {
      address,
      inputs: plan?.variables ?? new Map(),
      needs: [...new Set([...needs, ...(before?.needs ?? [])])],
      nullOutputs: [...new Set([...nullsAmong(outputs), ...(before?.nullOutputs ?? [])])],
    };
  }

  async #applyStep(step: ComponentPlan): Promise<boolean> {
    const { address, action, plan, needs } = step;
    const { finished } = this.#phase.run;
    const given = plan && (await this.#evaluate(step));
    if (plan && !given) return false;
    const outputs = await this.#phase.withState(address, async (held, diagnostics): Promise<Value | undefined> => {
      if (!sameVersion(held.file, step.base)) return void diagnostics.push(staleState(held.location));
      if (!plan || !given) return step.outputs;
      if (action === "apply") this.#recorded.set(address.text, this.#underWay(step));
      const state = await this.#applyPlan(plan, given, held, diagnostics);
      const { config } = given.instance.block;
      return state && (action === "apply" ? outputsObject(config, (name) => storedOutput(state, name)) : step.outputs);
    });
    if (!outputs || isDeferred(step)) return outputs !== undefined;
    finished.set(address.text, outputs);
    if (action === "apply")
      this.#recorded.set(address.text, { ...this.#underWay(step), needs, nullOutputs: nullsAmong(outputs) });
    else this.#recorded.delete(address.text);
    return true;
  }

  #evaluate({ address, action, plan }: ComponentPlan): Promise<Given | undefined> {
    const evaluation = this.#evaluation;
    return evaluation.cells.run(async (reader) => {
      const removed = action === "apply" ? undefined : (await this.#removed).get(address.text);
      const instance = removed ?? (await findDeclared(evaluation, reader, address));
      if (!instance) {
        const detail = `The plan covers ${address.text}, but for_each no longer gives that instance. Plan again.`;
        return void reader.diagnostics.push(error("Instances changed since the plan", detail));
      }
      if (!plan?.applyable) return { instance, variables: new Map(), providers: new Map() };
      const variables =
        instance.kind === "declared" && action === "apply"
          ? await bindInputs(evaluation, reader, instance)
          : await leavingInputs(this.#phase, evaluation, reader, instance);
      const providers = await bindProviders(evaluation, reader, instance);
      return reader.trace.failed === undefined ? { instance, variables, providers } : undefined;
    });
  }

  /** Undefined unless it has succeeded. */
  async #applyPlan(plan: Plan, given: Given, held: HeldState, diagnostics: Diagnostic[]): Promise<State | undefined> {
    const { instance, variables, providers } = given;
    const state = plan.priorState.clone();
    if (!plan.applyable) {
      await held.persist(state);
      return state;
    }
    return this.#phase.withEngine(instance, { providers, state }, diagnostics, async (environment) => {
      const journal = await held.beginApply(state);
      try {
        diagnostics.push(...(await apply(instance.block.config, plan, { state, journal, variables }, environment)));
      } finally {
        await held.persist(state);
      }
      return hasErrors(diagnostics) ? undefined : state;
    });
  }

  /** An output that cannot be worked out yet keeps the value that it had. */
  async #outputs(): Promise<Map<string, OutputState>> {
    const { record, run } = this.#phase;
    const untouched = this.#recorded.size > 0 && this.#recorded.size === record.components.size;
    if (this.#plan.destroy) return new Map(untouched ? record.outputs : []);
    const evaluation = this.#phase.evaluation(async ({ address }) => run.finished.get(address.text) ?? dynamicUnknown);
    const fresh = await evaluation.cells.run((reader) => stackOutputs(evaluation, reader, record.outputs));
    const outputs = new Map<string, OutputState>();
    for (const [name, output] of fresh) {
      const kept = output.value.whollyKnown ? output : record.outputs.get(name);
      if (kept) outputs.set(name, kept);
    }
    return outputs;
  }

  async #store(components: Map<string, RecordedComponent>, outputs: ReadonlyMap<string, OutputState>): Promise<void> {
    const { record, run } = this.#phase;
    const held = run.states.record;
    if (!held.file && components.size + outputs.size === 0) return;
    const groups = new Map([...record.groups, ...this.#plan.groups]);
    await held.persist(recordState({ deployment: run.deployment.name, components, groups, outputs }));
  }
}
