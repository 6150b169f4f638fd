import type { Diagnostic } from "@terrane/addrs";
import { DiagnosticError, error, quote } from "@terrane/addrs";
import {
  decodeSavedRun,
  isSealedPlan,
  type OperationView,
  Project,
  type RemoteViews,
  readNamedFile,
  readPlanFile,
  runOperation,
} from "@terrane/backends";
import { type Config, nodeHost } from "@terrane/configs";
import type { ExplainOptions } from "@terrane/core";
import type { Plan } from "@terrane/plans";
import { homeFolder } from "@terrane/registry";
import { type FlagValues, type GivenFlag, variableArguments, variableFlags } from "../arguments/flags.ts";
import {
  type operationFlags,
  operationLimits,
  planningFlags,
  projectOptions,
  readPlanning,
} from "../arguments/planning.ts";
import type { Context } from "../command.ts";
import { humanView } from "../views/operation/human.ts";

/** A plan to explain. One that failed part of the way comes with errors. */
export interface Planned {
  readonly plan: Plan;
  readonly config: Config;
  readonly options: ExplainOptions;
  readonly diagnostics: readonly Diagnostic[];
}

function surroundings({ dir, env, originalDir }: Context): ExplainOptions {
  return { host: nodeHost(dir, homeFolder(env)), originalDir };
}

export async function savedPlan(path: string, given: readonly GivenFlag[], context: Context): Promise<Planned> {
  const bytes = readNamedFile(context.dir, path);
  // Variables may hold the key to an encrypted plan.
  const needless = { ...planningFlags, state: true, ...(!isSealedPlan(bytes) && variableFlags) };
  const flag = given.find(({ name }) => Object.hasOwn(needless, name));
  if (flag) {
    const detail = `-${flag.name} cannot be used with -plan, since that plan has been made already. Leave one of them out.`;
    throw new DiagnosticError(error("Incompatible flags", detail));
  }
  if (decodeSavedRun(bytes, path)) throw notLocal(`${quote(path)} stands for a plan that a remote run made`);
  const saved = await readPlanFile(new Project(context, { variables: variableArguments(given) }), path, bytes);
  const config = await new Project(context, { saved }).config();
  return {
    plan: saved.plan,
    config,
    options: { ...surroundings(context), workspace: saved.workspace },
    diagnostics: [],
  };
}

function notLocal(problem: string): DiagnosticError {
  const detail = `${problem}, and such a plan does not say enough to be explained. To plan on this machine, with its own variables and credentials, set TF_FORCE_LOCAL_BACKEND=1.`;
  return new DiagnosticError(error("Cannot explain a remote plan", detail));
}

function quietView(context: Context, mayAsk: boolean): OperationView & RemoteViews {
  const view = humanView(context, false);
  return {
    event() {},
    waitingForLock() {},
    planned() {},
    applyingSaved() {},
    approve: view.approve,
    askVariable: async (variable) => (mayAsk ? view.askVariable(variable) : undefined),
    remote: () => Promise.reject(notLocal("This workspace runs its plans remotely")),
  };
}

/** Plans without a lock, and stores nothing, not even what an interrupted apply left to recover. */
export async function freshPlan(
  flags: FlagValues<typeof planningFlags & typeof operationFlags> & { readonly json: boolean },
  given: readonly GivenFlag[],
  context: Context,
): Promise<Planned> {
  const project = new Project(context, projectOptions(flags, given));
  const task = {
    kind: "plan",
    planning: readPlanning(flags, context.dir),
    out: undefined,
    generateConfigOut: undefined,
  } as const;
  const operation = { ...task, ...operationLimits(flags), lockTimeoutMs: false, readOnly: true } as const;
  const { plan, diagnostics } = await runOperation(operation, project, quietView(context, !flags.json));
  if (!plan) throw new DiagnosticError(diagnostics);
  // Whatever else the plan has a value for, and has no default, was asked for.
  const config = await project.config();
  const typed = [...plan.variables].filter(([name]) => !config.module.variables.get(name)?.default);
  const variables = new Map([
    ...typed.map(([name, value]) => [name, { value, source: "prompt" }] as const),
    ...project.variables(),
  ]);
  return { plan, config, options: { ...surroundings(context), workspace: project.workspace, variables }, diagnostics };
}
