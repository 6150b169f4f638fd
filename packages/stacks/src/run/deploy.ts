import { setMaxListeners } from "node:events";
import { type Diagnostic, DiagnosticError, diagnosticsOf, error, hasErrors, warning } from "@terrane/addrs";
import type { OutputState } from "@terrane/states";
import { distinct, within } from "../diagnostics.ts";
import { readRecord } from "../stored/record.ts";
import { applyRound, staleState } from "./apply.ts";
import { unforeseen } from "./foreseen.ts";
import { type Deploying, type DeploymentOptions, type DeploymentPlan, isDeferred, sameVersion } from "./model.ts";
import { planRound } from "./plan.ts";
import { stackSchemas } from "./providers.ts";

export interface DeploymentResult {
  readonly deployment: string;
  /** That of the last round. Undefined if no plan could be made. */
  readonly plan: DeploymentPlan | undefined;
  /** As they are recorded now. */
  readonly outputs: ReadonlyMap<string, OutputState> | undefined;
  readonly diagnostics: readonly Diagnostic[];
  readonly failed: boolean;
  /** Nothing has failed, and nothing is left for a later round. */
  readonly complete: boolean;
}

export interface ApplyDeploymentOptions extends DeploymentOptions {
  readonly autoApprove: boolean;
  /**
   * The first round, made earlier. Nobody is asked to approve it. Without `autoApprove`, later rounds are applied only
   * while they keep to its forecast.
   */
  readonly saved?: DeploymentPlan | undefined;
}

interface Progress {
  readonly diagnostics: Diagnostic[];
  plan?: DeploymentPlan;
  complete?: boolean;
}

/** Every component under way listens for an interrupt, which Node would take for a leak. */
function forManyListeners(signal: AbortSignal | undefined): AbortSignal {
  const shared = AbortSignal.any(signal ? [signal] : []);
  setMaxListeners(0, shared);
  return shared;
}

async function deploy(
  options: DeploymentOptions,
  work: (run: Deploying, progress: Progress) => Promise<void>,
): Promise<DeploymentResult> {
  const { config, states, deployment } = options;
  const environment = { ...options.environment, signal: forManyListeners(options.environment.signal) };
  const progress: Progress = { diagnostics: [...states.record.diagnostics] };
  let outputs: DeploymentResult["outputs"];
  try {
    const schemas = await stackSchemas(config, environment.providers);
    const run = {
      ...options,
      environment,
      schemas,
      finished: new Map(),
      failed: new Set<string>(),
      forecast: new Map(),
    };
    ({ outputs } = readRecord(states.record));
    await work(run, progress).finally(() => {
      ({ outputs } = readRecord(states.record));
    });
  } catch (thrown) {
    progress.diagnostics.push(...diagnosticsOf(thrown));
  }
  const diagnostics = within(`deployment.${deployment.name}`, distinct(progress.diagnostics));
  const failed = hasErrors(diagnostics);
  const complete = !failed && progress.complete === true;
  return { deployment: deployment.name, plan: progress.plan, outputs, diagnostics, failed, complete };
}

function stopIfInterrupted({ environment }: Deploying): void {
  if (!environment.signal?.aborted) return;
  const detail = "All that was done before the interrupt is recorded. Run the command again to do the rest.";
  throw new DiagnosticError(error("Interrupted", detail));
}

async function nextPlan(run: Deploying, progress: Progress, saved?: DeploymentPlan): Promise<DeploymentPlan> {
  const plan = saved ?? (await planRound(run, (progress.plan?.round ?? 0) + 1, progress.diagnostics));
  stopIfInterrupted(run);
  progress.plan = plan;
  run.view.planned(plan);
  return plan;
}

/** Plans a deployment's first round, and changes nothing. */
export function planDeployment(options: DeploymentOptions): Promise<DeploymentResult> {
  return deploy(options, async (run, progress) => {
    progress.complete = (await nextPlan(run, progress)).complete;
  });
}

/** Plans and applies in rounds, until nothing is deferred. */
export function applyDeployment(options: ApplyDeploymentOptions): Promise<DeploymentResult> {
  const { saved, autoApprove } = options;
  return deploy(options, async (run, progress) => {
    const { diagnostics } = progress;
    if (saved) await checkFresh(run, saved, diagnostics);
    const seen = new Set<string>();
    for (let plan = await nextPlan(run, progress, saved); ; plan = await nextPlan(run, progress)) {
      const position = positionOf(run, plan);
      if (seen.has(position)) throw new DiagnosticError(hasErrors(diagnostics) ? [] : noProgress(plan));
      seen.add(position);
      const surprise = saved && plan !== saved && !autoApprove && unforeseen(saved, plan);
      if (surprise) return void diagnostics.push(needsReview(surprise.address.text));
      if (plan.applyable && !autoApprove && !saved) await approve(run, plan, diagnostics);
      // The apply reaches a verdict of its own on each check block.
      if (plan.applyable) keepOnly(diagnostics, ({ category }) => category !== "check");
      await applyRound(run, plan, diagnostics);
      stopIfInterrupted(run);
      progress.complete = plan.complete;
      if (plan.complete) return;
    }
  });
}

function keepOnly(diagnostics: Diagnostic[], test: (diagnostic: Diagnostic) => boolean): void {
  for (const diagnostic of diagnostics.splice(0)) if (test(diagnostic)) diagnostics.push(diagnostic);
}

async function approve(run: Deploying, plan: DeploymentPlan, diagnostics: Diagnostic[]): Promise<void> {
  const refusal = await run.view.approve(plan, within(`deployment.${plan.deployment}`, distinct(diagnostics)));
  keepOnly(diagnostics, ({ severity }) => severity === "error");
  if (refusal) throw new DiagnosticError(refusal);
  stopIfInterrupted(run);
}

/** Looks at every state first, so that a stale plan is refused whole. */
async function checkFresh({ states }: Deploying, plan: DeploymentPlan, diagnostics: Diagnostic[]): Promise<void> {
  if (!sameVersion(states.record.file, plan.base)) throw new DiagnosticError(staleState(states.record.location));
  for (const { address, status, base } of plan.components) {
    if (status !== "ready") continue;
    await states.withComponent(address, async ({ file, location, diagnostics: notes }) => {
      diagnostics.push(...within(address.text, notes));
      if (!sameVersion(file, base)) throw new DiagnosticError(staleState(location));
    });
  }
}

/** Two rounds are at the same position if nothing was settled between them, and they leave the same for later. */
function positionOf({ finished, failed }: Deploying, { components }: DeploymentPlan): string {
  const left = components.filter(isDeferred).map(({ address, status, plan }) => {
    const changes = status === "ready" ? plan?.deferredChanges.map(({ change }) => change.address.text) : undefined;
    return [address.text, changes];
  });
  return JSON.stringify([finished.size, failed.size, left]);
}

function noProgress({ components }: DeploymentPlan): Diagnostic {
  const lines = components
    .filter(isDeferred)
    .map(({ address, reason = "some of its resources are deferred" }) => `\n - ${address.text}: ${reason}`);
  const detail = `The last round brought these no nearer to being applied, so another would not either:${lines.join("")}\n\nLook for a value that is new in every plan, such as timestamp(), or for something that a provider waits for.`;
  return error("No progress", detail);
}

function needsReview(address: string): Diagnostic {
  const detail = `The saved plan is applied, but the next round has changes to ${address} that it did not show, so that round was not. Plan and apply again, or add -auto-approve to go round until nothing is deferred.`;
  return warning("Changes are still deferred", detail);
}
