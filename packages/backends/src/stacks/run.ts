import { type Diagnostic, DiagnosticError, diagnosticsOf, error, hasErrors, quote } from "@terrane/addrs";
import type { VariableArgument } from "@terrane/configs";
import {
  applyDeployment,
  checkStack,
  type Deployment,
  type DeploymentBlock,
  type DeploymentOptions,
  type DeploymentPlan,
  type DeploymentResult,
  decodeStackPlan,
  distinctDiagnostics,
  encodeStackPlan,
  planDeployment,
  type StackPlanFile,
} from "@terrane/stacks";
import { isSealedPlan } from "../encryption/envelope.ts";
import { checkFolderOf, writePlanFile } from "../operations/output-files.ts";
import type { Runtime } from "../operations/runtime.ts";
import { readNamedFile } from "../operations/saved-plan.ts";
import { StackFolder } from "./folder.ts";
import { type Places, placesOf } from "./places.ts";
import { withStates } from "./states.ts";
import type { StackOperation, StackResult, StackView } from "./types.ts";
import { checkNotMoved, lostDeployments, noteRecord } from "./whereabouts.ts";

/** A deployment that is ready to be begun. */
interface Prepared {
  readonly block: DeploymentBlock;
  readonly deployment: Deployment;
  readonly places: Places;
  readonly saved: DeploymentPlan | undefined;
}

async function readSaved(folder: StackFolder, path: string, bytes?: Uint8Array): Promise<StackPlanFile> {
  const { plain } = await (await folder.encryption()).plan.open(bytes ?? readNamedFile(folder.runtime.dir, path), path);
  if (!isSealedPlan(plain)) return decodeStackPlan(plain, path);
  const detail = `${quote(path)} is encrypted. Give its key and method in TF_ENCRYPTION.`;
  throw new DiagnosticError(error("Encrypted plan", detail));
}

async function savePlans(folder: StackFolder, results: readonly DeploymentResult[]): Promise<Uint8Array> {
  const declared = folder.deploymentConfig().variables;
  const kept = [...folder.variables()].filter(([name]) => !declared.get(name)?.ephemeral);
  const bytes = await encodeStackPlan({
    plans: results.flatMap(({ plan }) => plan ?? []),
    files: folder.sources,
    lockFile: folder.plugins.lockFileText(),
    variables: new Map(kept.map(([name, { value }]) => [name, value])),
  });
  return (await folder.encryption()).plan.seal(bytes);
}

function savedPlans(file: StackPlanFile, names: readonly string[]): Map<string, DeploymentPlan> {
  const plans = new Map(file.plans.map((plan) => [plan.deployment, plan]));
  const missing = names.find((name) => !plans.has(name));
  if (missing === undefined) return plans;
  const detail = `The plan was made for ${[...plans.keys()].join(", ")}, and not for ${quote(missing)}.`;
  throw new DiagnosticError(error("Saved plan is for another deployment", detail));
}

class StackRun {
  readonly results: DeploymentResult[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly #folder: StackFolder;
  readonly #operation: StackOperation;
  readonly #view: StackView;
  #refused = false;

  constructor(folder: StackFolder, operation: StackOperation, view: StackView) {
    this.#folder = folder;
    this.#operation = operation;
    this.#view = view;
  }

  /** Mistakes in the configuration stop everything at once. After that, one deployment's failure is its own. */
  async perform(file: StackPlanFile | undefined): Promise<void> {
    const [folder, operation] = [this.#folder, this.#operation];
    const { deployments: names = [], parallelism } = operation;
    const config = await folder.stack();
    const plans = file && savedPlans(file, names);
    const blocks = folder.select(names.length === 0 && plans ? [...plans.keys()] : names);
    const environment = folder.environment(parallelism);
    await checkStack({ config, environment }, this.diagnostics);
    if (hasErrors(this.diagnostics)) return;

    const prepared: Prepared[] = [];
    for (const block of blocks) {
      const written = await folder.values().deployment(block, config);
      const saved = plans?.get(block.name);
      const destroy =
        saved?.destroy ?? (written.destroy || (operation.kind !== "applySaved" && operation.destroy === true));
      prepared.push({ block, saved, deployment: { ...written, destroy }, places: await placesOf(folder, block) });
    }
    if (names.length === 0 && !file) this.diagnostics.push(...(await lostDeployments(folder)));
    for (const each of prepared) {
      const result = await this.#deploy(each, { config, environment });
      this.results.push(result);
      this.#view.finished(result);
      if (this.#refused || folder.runtime.signal.aborted) return;
    }
  }

  async #deploy(
    { block, deployment, places, saved }: Prepared,
    shared: Pick<DeploymentOptions, "config" | "environment">,
  ): Promise<DeploymentResult> {
    const [folder, operation, outer] = [this.#folder, this.#operation, this.#view];
    const view: DeploymentOptions["view"] = {
      event: (place, event) => outer.event(place, event),
      planned: (plan) => outer.planned(plan),
      approve: async (plan, diagnostics) => {
        const refusal = await outer.approve(plan, diagnostics);
        this.#refused = refusal !== undefined;
        return refusal;
      },
    };
    const { lockTimeoutMs: timeoutMs, kind } = operation;
    const lockName = kind === "plan" ? "OperationTypePlan" : "OperationTypeApply";
    const lock = timeoutMs !== false && { operation: lockName, timeoutMs, onWait: () => outer.waitingForLock() };
    let result: DeploymentResult | undefined;
    try {
      return await withStates(folder, block, { places, lock }, async (states) => {
        await checkNotMoved(folder, block, states.record);
        const options = { ...shared, deployment, states, view, refresh: kind === "applySaved" || operation.refresh };
        result = await (kind === "plan"
          ? planDeployment(options)
          : applyDeployment({ ...options, saved, autoApprove: operation.autoApprove }));
        noteRecord(folder, block, states.record);
        return result;
      });
    } catch (thrown) {
      const own = diagnosticsOf(thrown).map((each) => ({ ...each, address: `deployment.${block.name}` }));
      const { plan, outputs, diagnostics = [] } = result ?? {};
      const failure = { diagnostics: [...diagnostics, ...own], failed: true, complete: false };
      return { deployment: block.name, plan, outputs, ...failure };
    }
  }
}

export async function runStack(
  runtime: Runtime,
  args: readonly VariableArgument[],
  operation: StackOperation,
  view: StackView,
): Promise<StackResult> {
  let folder = new StackFolder(runtime, args);
  let run: StackRun | undefined;
  let planFile: Uint8Array | undefined;
  const found = (): Diagnostic[] => [
    ...folder.diagnostics,
    ...(run?.diagnostics ?? []),
    ...(run?.results.flatMap(({ diagnostics }) => diagnostics) ?? []),
  ];
  let fatal: readonly Diagnostic[] = [];
  try {
    const out = operation.kind === "plan" ? operation.out : undefined;
    if (out !== undefined) checkFolderOf("the plan file", runtime.dir, out);
    const file = operation.kind === "applySaved" ? await readSaved(folder, operation.path, operation.bytes) : undefined;
    if (file) folder = new StackFolder(runtime, args, file);
    run = new StackRun(folder, operation, view);
    await run.perform(file);
    if (runtime.signal.aborted && !hasErrors(found()))
      throw new DiagnosticError(error("Interrupted", "Run the command again to do the rest."));
    if (operation.kind === "plan" && (out !== undefined || operation.keep) && !hasErrors(found()))
      planFile = await savePlans(folder, run.results);
    if (planFile && out !== undefined) writePlanFile(runtime.dir, out, planFile);
  } catch (thrown) {
    fatal = diagnosticsOf(thrown);
  }
  return { diagnostics: distinctDiagnostics([...found(), ...fatal]), deployments: run?.results ?? [], planFile };
}
