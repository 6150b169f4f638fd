import { type Diagnostic, DiagnosticError, error, hasErrors, warning } from "@terrane/addrs";
import { apply, type Environment, importResource, plan as makePlan, type PlanOptions } from "@terrane/core";
import { encodePlanFile, hasDeferrals, type Plan, type PlanFile } from "@terrane/plans";
import type { State } from "@terrane/states";
import { notHosted } from "../hcp/saved-run.ts";
import { Rounds, tidyDiagnostics } from "./converge.ts";
import type { Operation, OperationResult, OperationView, Planning, Task } from "./operation.ts";
import { writeGeneratedConfig, writePlanFile } from "./output-files.ts";
import { prepare, type Run, stopOnError } from "./prepare.ts";
import type { Project } from "./project.ts";

type TaskOf<Kind extends Task["kind"]> = Extract<Task, { kind: Kind }>;
type Outcome = Omit<OperationResult, "diagnostics">;
type Applied = { readonly plan: Plan; readonly state: State };

function record(into: Diagnostic[], diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics) into.push(diagnostic);
}

/** Gives a plan that failed part of the way too, but not one that was interrupted. */
async function planOf(run: Run, options: PlanOptions, environment = run.environment): Promise<Plan> {
  const { plan, diagnostics } = await makePlan(
    run.config,
    run.stored,
    { ...options, variables: run.variables },
    environment,
  );
  record(run.diagnostics, diagnostics);
  if (!plan || run.project.runtime.signal.aborted) stopOnError(run.project);
  if (!plan) throw new Error("The engine gave neither a plan nor an error.");
  return plan;
}

async function runPlan(run: Run, { planning, out, generateConfigOut }: TaskOf<"plan">): Promise<Outcome> {
  const { project } = run;
  const plan = await planOf(run, { ...planning, generateConfig: generateConfigOut !== undefined });
  if (out !== undefined) {
    const bytes = await encodePlanFile(await project.planFile(plan), run.config);
    writePlanFile(project.runtime.dir, out, await (await project.encryption()).plan.seal(bytes));
  }
  if (generateConfigOut !== undefined) {
    const blocks = plan.resourceChanges.flatMap(({ generatedConfig }) => generatedConfig ?? []);
    writeGeneratedConfig(project.runtime.dir, generateConfigOut, blocks);
    const detail = `The blocks in ${generateConfigOut} repeat what the provider read, and may need editing to be valid.`;
    if (blocks.length > 0) run.diagnostics.push(warning("Review the generated configuration", detail));
  }
  run.view.planned(plan);
  return { plan };
}

async function applyPlan(run: Run, plan: Plan): Promise<Applied> {
  const { config, session, environment, diagnostics } = run;
  const state = plan.priorState.clone();
  const variables = new Map([...run.variables].filter(([name]) => config.module.variables.get(name)?.ephemeral));
  // Without changes no provider is asked to do anything, so there is nothing for a journal to protect.
  const journal = plan.applyable ? await session.beginApply(state) : undefined;
  try {
    record(diagnostics, await apply(config, plan, { state, journal, variables }, environment));
  } finally {
    await session.persist(state);
  }
  return { plan, state };
}

async function shownPlan(run: Run, planning: Planning): Promise<Plan> {
  const plan = await planOf(run, planning);
  run.view.planned(plan);
  stopOnError(run.project);
  return plan;
}

async function approveAndApply(run: Run, plan: Plan, autoApprove: boolean): Promise<Applied> {
  const { project, view, diagnostics } = run;
  // The apply reaches a verdict of its own on each check block.
  const warnings = diagnostics.splice(0);
  if (plan.applyable) await project.plugins.prestart();
  if (plan.applyable && !autoApprove) {
    const refusal = await view.approve(plan, project.workspace, warnings);
    if (refusal) throw new DiagnosticError(refusal);
  } else
    record(
      diagnostics,
      warnings.filter(({ category }) => category !== "check"),
    );
  return applyPlan(run, plan);
}

async function runApply(run: Run, { planning, autoApprove }: TaskOf<"apply">): Promise<Outcome> {
  return remindOfDeferred(run, await approveAndApply(run, await shownPlan(run, planning), autoApprove));
}

async function runRounds(first: Run, { planning, autoApprove }: TaskOf<"apply">): Promise<Outcome> {
  const rounds = new Rounds(planning);
  let done = false;
  try {
    for (let run = first; ; ) {
      const plan = await shownPlan(run, rounds.planning);
      rounds.checkProgress(plan);
      const applied = await approveAndApply(run, plan, autoApprove);
      if (hasErrors(run.diagnostics)) return applied;
      done = !hasDeferrals(plan);
      if (done) return applied;
      run.view.nextRound?.(rounds.advance(plan));
      await run.project.plugins.prestart();
      run = { ...run, stored: applied.state };
    }
  } finally {
    tidyDiagnostics(first.diagnostics, done);
  }
}

async function runSaved(run: Run, saved: PlanFile | undefined): Promise<Outcome> {
  if (!saved) throw new Error("The project was not opened from a plan file.");
  run.view.applyingSaved(saved.plan);
  return remindOfDeferred(run, await applyPlan(run, saved.plan));
}

function remindOfDeferred({ diagnostics }: Run, applied: Applied): Applied {
  const detail =
    'The plan deferred some changes, so the configuration asks for more. Plan and apply again, or run "terrane apply -converge".';
  if (hasDeferrals(applied.plan)) diagnostics.push(warning("Some changes are still to be made", detail));
  return applied;
}

async function runRefresh(run: Run, { planning }: TaskOf<"refresh">): Promise<Outcome> {
  if (![...run.stored.resources()].some(({ address }) => address.resource.mode === "managed")) {
    run.diagnostics.push(
      warning("Empty or non-existent state", "The state records no objects, so there are none to refresh."),
    );
  }
  const { priorState } = await planOf(run, planning);
  stopOnError(run.project);
  await run.session.persist(priorState);
  return { state: priorState };
}

async function runQuery(run: Run, { generateConfigOut }: TaskOf<"query">): Promise<Outcome> {
  const blocksByList = new Map<string, string[]>();
  const hooks: Environment["hooks"] = (event) => {
    run.environment.hooks?.(event);
    if (event.type !== "listComplete") return;
    const blocks = event.results.flatMap(({ generated }) =>
      generated ? [generated.config, generated.importConfig] : [],
    );
    blocksByList.set(event.address.text, blocks);
  };
  await planOf(run, { query: true, generateConfig: generateConfigOut !== undefined }, { ...run.environment, hooks });
  stopOnError(run.project);
  if (![...run.config.module.resources.keys()].some((text) => text.startsWith("list."))) {
    throw new DiagnosticError(error("No resources to query", "Write a list block in a file named *.tfquery.hcl."));
  }
  const blocks = [...blocksByList.keys()].sort().flatMap((address) => blocksByList.get(address) ?? []);
  if (generateConfigOut !== undefined) writeGeneratedConfig(run.project.runtime.dir, generateConfigOut, blocks);
  return {};
}

async function runImport(run: Run, { address, id }: TaskOf<"import">): Promise<Outcome> {
  const { config, stored, variables, environment } = run;
  const { state, diagnostics } = await importResource(config, stored, { address, id, variables }, environment);
  record(run.diagnostics, diagnostics);
  stopOnError(run.project);
  await run.session.persist(state);
  return { state };
}

function perform(run: Run, task: Exclude<Task, { kind: "applyRun" }>): Promise<Outcome> {
  switch (task.kind) {
    case "plan":
      return runPlan(run, task);
    case "apply":
      return task.converge ? runRounds(run, task) : runApply(run, task);
    case "applySaved":
      return runSaved(run, run.project.saved);
    case "refresh":
      return runRefresh(run, task);
    case "query":
      return runQuery(run, task);
    case "import":
      return runImport(run, task);
  }
}

export async function runLocally(operation: Operation, project: Project, view: OperationView): Promise<Outcome> {
  if (operation.kind === "applyRun") throw new DiagnosticError(notHosted(operation.run));
  return perform(await prepare(operation, project, view), operation);
}
