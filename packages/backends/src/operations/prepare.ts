import { type Diagnostic, DiagnosticError, error, hasErrors, quote } from "@terrane/addrs";
import type { Config, InputValues, Module } from "@terrane/configs";
import type { Environment } from "@terrane/core";
import { State } from "@terrane/states";
import type { StateSession } from "../session/session.ts";
import type { Operation, OperationView, Task } from "./operation.ts";
import { checkFolderOf, checkGeneratedConfigPath } from "./output-files.ts";
import type { Project } from "./project.ts";
import { checkApplicable, checkFresh } from "./saved-plan.ts";
import { askForMissing, checkAgainstPlan } from "./variables.ts";

/** An operation that has its configuration, its variables, and its state under lock. */
export interface Run {
  readonly project: Project;
  readonly view: OperationView;
  readonly config: Config;
  readonly variables: InputValues;
  readonly session: StateSession;
  readonly stored: State;
  readonly environment: Environment;
  readonly diagnostics: Diagnostic[];
}

/** Unwinds to `runOperation` if anything has gone wrong so far. */
export function stopOnError({ diagnostics, runtime }: Project): void {
  if (hasErrors(diagnostics)) throw new DiagnosticError([]);
  if (!runtime.signal.aborted) return;
  throw new DiagnosticError(error("Interrupted", "The operation was stopped before it changed anything."));
}

export function checkTask(task: Task, root: Module, project: Project): void {
  const { dir } = project.runtime;
  const needsNone =
    task.kind === "refresh" || task.kind === "applySaved" || ("planning" in task && task.planning.mode === "destroy");
  if (root.files.length === 0 && !needsNone) {
    const detail = `There is no .tf file in ${quote(dir)}. Change to the configuration's folder, or name it with -chdir. For a stack, use "terrane stacks". To destroy everything in the state, run "terrane destroy".`;
    project.diagnostics.push(error("No configuration files", detail));
  }
  if (task.kind === "plan" && task.out) checkFolderOf("the plan file", dir, task.out);
  if ("generateConfigOut" in task && task.generateConfigOut) checkGeneratedConfigPath(dir, task.generateConfigOut);
}

export async function prepare(operation: Operation, project: Project, view: OperationView): Promise<Run> {
  const { diagnostics, saved, plugins, runtime } = project;
  if (saved) checkApplicable(saved, project.workspace, diagnostics);
  stopOnError(project);
  await plugins.prestart();
  const config = await project.config();
  runtime.log?.("[INFO] terrane: loaded the configuration");
  checkTask(operation, config.module, project);
  diagnostics.push(...plugins.overrideWarnings());
  plugins.check(config, saved, diagnostics);
  stopOnError(project);

  const { lockTimeoutMs: timeoutMs, parallelism, kind } = operation;
  const lockName =
    kind === "plan" ? "OperationTypePlan" : kind === "refresh" ? "OperationTypeRefresh" : "OperationTypeApply";
  const lock = timeoutMs !== false && { operation: lockName, timeoutMs, onWait: () => view.waitingForLock() };
  const session = await project.openState({ lock, readOnly: kind === "query" || operation.readOnly });
  runtime.log?.(`[INFO] terrane: workspace ${project.workspace}, state serial ${session.file?.serial ?? "none"}`);

  let variables = project.variables();
  if (saved) {
    checkFresh(saved, session.file, diagnostics);
    checkAgainstPlan(config.module, saved.plan, variables, diagnostics);
  } else variables = await askForMissing(config.module, variables, view, diagnostics);
  stopOnError(project);

  const environment: Environment = {
    ...project.environment(),
    parallelism,
    progress: view.progress,
    hooks(event) {
      runtime.log?.(`[TRACE] terrane: ${event.type} ${("address" in event ? event : event.invocation).address.text}`);
      view.event(event);
    },
  };
  const stored = session.file?.state ?? new State();
  return { project, view, config, variables, session, stored, environment, diagnostics };
}
