import { compareText, type Diagnostic, DiagnosticError, hasErrors } from "@terrane/addrs";
import { dynamicUnknown, type Value, withOrigin } from "@terrane/lang";
import type { ComponentAddress } from "../address.ts";
import type { Reader } from "../eval/cells.ts";
import type { Evaluation } from "../eval/evaluation.ts";
import type { ComponentInstance } from "../eval/instances.ts";
import type { Trace } from "../eval/trace.ts";
import { checkClaims, findDeclared, pendingClaims, unclaimed } from "./claims.ts";
import { type ComponentPlan, type Deploying, type DeploymentPlan, isDeferred, versionOf } from "./model.ts";
import { inOrder } from "./order.ts";
import { outputChanges, outputsObject, stackOutputs } from "./outputs.ts";
import { Phase } from "./phase.ts";
import { holdsObjects, planLeaving } from "./plan-leaving.ts";
import { planStaying } from "./plan-staying.ts";

/** Plans one round. A fault in one component is a diagnostic; one that leaves no part safe to apply is thrown. */
export async function planRound(run: Deploying, round: number, diagnostics: Diagnostic[]): Promise<DeploymentPlan> {
  const phase = new Phase(run, "plan");
  const before = diagnostics.length;
  const planned = await new Planner(phase).plan().finally(() => diagnostics.push(...phase.end()));
  const { components, outputChanges } = planned;
  return {
    ...planned,
    deployment: run.deployment.name,
    round,
    destroy: run.deployment.destroy,
    base: versionOf(run.states.record.file),
    applyable: components.some(doesSomething) || outputChanges.some(({ action }) => action !== "no-op"),
    complete: !components.some(isDeferred),
    errored: hasErrors(diagnostics, before) || components.some(({ status }) => status === "failed"),
  };
}

export function doesSomething({ status, action, plan }: ComponentPlan): boolean {
  return status === "ready" && (action !== "apply" || plan?.applyable === true);
}

/** Changes show through an instance that has none of its own, since it may pass on the name of what is changing. */
function traceOf(step: ComponentPlan, upstream: Trace): Trace {
  const { address, status, plan } = step;
  return {
    needs: [address.text],
    failed: status === "failed" || status === "blocked" ? address.text : undefined,
    deferred: isDeferred(step) ? address.text : undefined,
    changing: upstream.changing || plan?.resourceChanges.some(({ action }) => action !== "no-op" && action !== "read"),
  };
}

class Planner {
  readonly #phase: Phase;
  readonly #evaluation: Evaluation;
  /** By the text of their address, as is the next. */
  readonly #steps = new Map<string, ComponentPlan>();
  readonly #declared = new Set<string>();

  constructor(phase: Phase) {
    this.#phase = phase;
    this.#evaluation = phase.evaluation((instance, reader) => this.#outputsOf(instance, reader));
  }

  async plan(): Promise<Pick<DeploymentPlan, "components" | "groups" | "outputChanges">> {
    const evaluation = this.#evaluation;
    const { record, run } = this.#phase;
    const { groups } = evaluation.cells;
    const outputs = await evaluation.cells.run(async (reader) => {
      await reader.get(evaluation.rules(evaluation.root));
      if (reader.trace.failed !== undefined) throw new DiagnosticError([]);
      await reader.get(evaluation.allComponents(evaluation.root));
      await this.#planRemovals(reader);
      return run.deployment.destroy ? new Map() : stackOutputs(evaluation, reader, record.outputs);
    });
    await this.#holdBackRemovals();
    const components = [...this.#steps.values()].sort((a, b) => compareText(a.address.text, b.address.text));
    return { components, groups, outputChanges: outputChanges(record.outputs, outputs) };
  }

  async #outputsOf(instance: ComponentInstance, reader: Reader): Promise<Value> {
    const { finished, deployment } = this.#phase.run;
    const { text } = instance.address;
    if (instance.kind === "declared") this.#declared.add(text);
    const done = finished.get(text);
    if (done) {
      reader.conclude({ needs: [text] });
      return done;
    }
    if (instance.kind === "declared" && !deployment.destroy) {
      const step = await planStaying(this.#phase, this.#evaluation, reader, instance);
      this.#steps.set(text, step);
      reader.conclude(traceOf(step, reader.trace));
      return withOrigin(step.outputs, text);
    }
    const step = await planLeaving(this.#phase, this.#evaluation, reader, instance);
    if (step) this.#steps.set(text, step);
    reader.conclude({ needs: [text], leaving: text });
    return withOrigin(step?.outputs ?? outputsObject(instance.block.config), text);
  }

  /** Plans what `removed` blocks name, and accounts for every other instance in the record. */
  async #planRemovals(reader: Reader): Promise<void> {
    const evaluation = this.#evaluation;
    const { record, run } = this.#phase;
    const removed = await evaluation.allRemoved(reader);
    const faults = checkClaims(removed, this.#declared);
    if (faults.length > 0) throw new DiagnosticError(faults);
    const pendingClaim = pendingClaims(this.#steps.values(), run.deployment.destroy ? [] : removed);
    // While a component block's keys are unknown, it may yet turn out to declare what a removed block names.
    const mayBeDeclared = pendingClaims(this.#steps.values(), []);
    const leaving: ComponentInstance[] = removed.filter(({ address }) => !mayBeDeclared(address));
    const named = new Set(leaving.map(({ address }) => address.text));
    const strays: Promise<Diagnostic[]>[] = [];
    for (const [text, { address }] of record.components) {
      if (this.#declared.has(text) || named.has(text)) continue;
      const declared = await findDeclared(evaluation, reader, address);
      const pending = pendingClaim(address);
      if (declared && run.deployment.destroy) leaving.push(declared);
      else if (pending) this.#steps.set(text, { ...pending, address, needs: [], outputs: dynamicUnknown });
      else strays.push(this.#dropIfEmpty(address).then((dropped) => (dropped ? [] : [unclaimed(address, declared)])));
    }
    const orphans = (await Promise.all(strays)).flat();
    if (orphans.length > 0) throw new DiagnosticError(orphans);
    await reader.all(leaving.map((instance) => evaluation.component(instance)));
  }

  /** An instance that has no objects, such as one whose creation failed, needs no `removed` block. */
  async #dropIfEmpty(address: ComponentAddress): Promise<boolean> {
    const held = await this.#phase.withState(address, async ({ file }) => ({ file }));
    if (holdsObjects(held?.file?.state)) return false;
    const step = {
      address,
      action: "forget",
      needs: [],
      outputs: dynamicUnknown,
      base: versionOf(held?.file),
    } as const;
    const outcome = held
      ? ({ status: "ready", reason: "it has no objects" } as const)
      : ({ status: "failed" } as const);
    this.#steps.set(address.text, { ...step, ...outcome });
    return true;
  }

  /** An instance cannot be removed while something still stands on it, nor altered under what has failed to go. */
  #holdBackRemovals(): Promise<void> {
    const plan = { components: [...this.#steps.values()], groups: this.#evaluation.cells.groups };
    return inOrder(plan, this.#phase.record, async (step, obstacle) => {
      const { address, action, status } = step;
      if (obstacle && (action !== "apply" || obstacle.failed) && status === "ready") {
        const reason = `${obstacle.address} has to be dealt with first, and ${obstacle.failed ? "has failed" : "is deferred"}`;
        this.#steps.set(address.text, { ...step, status: obstacle.failed ? "blocked" : "deferred", reason });
        return obstacle;
      }
      const failed = status === "failed" || status === "blocked";
      return failed || isDeferred(step) ? { address: address.text, failed } : undefined;
    });
  }
}
