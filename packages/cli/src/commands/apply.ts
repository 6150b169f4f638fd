import { DiagnosticError, error, hasWildcard } from "@terrane/addrs";
import { decodeSavedRun, Project, readNamedFile, readPlanFile, runOperation, type Task } from "@terrane/backends";
import type { Flags } from "../arguments/flags.ts";
import {
  deprecations,
  jsonLogFlag,
  operationFlags,
  operationLimits,
  planningFlags,
  projectOptions,
  readPlanning,
  viewFlags,
} from "../arguments/planning.ts";
import { type Context, defineCommand, type Invocation } from "../command.ts";
import { chooseView } from "../views/operation/choose.ts";
import { unapprovable } from "../views/operation/json.ts";

export const applyFlags = {
  "auto-approve": { type: "boolean", help: "Do not ask before making the changes." },
  converge: {
    type: "boolean",
    help: "Plan with -allow-deferral and apply, in rounds, until nothing is deferred. Each round is approved by itself.",
  },
  ...viewFlags,
  ...planningFlags,
  ...operationFlags,
  ...jsonLogFlag,
} as const satisfies Flags;

export async function runApply(
  name: "apply" | "destroy",
  { flags, operands: [planPath], given }: Invocation<typeof applyFlags>,
  context: Context,
): Promise<number> {
  const view = chooseView(context, flags.json, flags);
  const [planning, autoApprove] = [readPlanning(flags, context.dir), flags["auto-approve"]];
  const narrowing = [...flags.exclude, ...flags["exclude-file"], ...flags["target-file"]];
  if (planPath && (narrowing.length > 0 || [...flags.target, ...flags.replace].some(hasWildcard))) {
    const detail =
      "A saved plan is applied whole. Give -exclude, -exclude-file, -target-file or a pattern to plan, and apply that plan.";
    throw new DiagnosticError(error("Cannot narrow a saved plan", detail));
  }
  if (flags.converge && (planPath || planning.mode === "refresh-only")) {
    const detail = planPath
      ? "-converge makes a new plan for each round, so it cannot be given a saved one. Apply that without -converge."
      : "-converge cannot be used with -refresh-only or -invoke: they create nothing, so no later round would know more.";
    throw new DiagnosticError(error("Incompatible flags", detail));
  }
  const bytes = planPath ? readNamedFile(context.dir, planPath) : undefined;
  const run = planPath && bytes ? decodeSavedRun(bytes, planPath) : undefined;
  const saved =
    planPath && !run
      ? await readPlanFile(new Project(context, projectOptions(flags, given)), planPath, bytes)
      : undefined;
  if (flags.json && !planPath && !autoApprove) throw new DiagnosticError(unapprovable);
  const task: Task = run
    ? { kind: "applyRun", run }
    : saved
      ? { kind: "applySaved" }
      : { kind: "apply", planning, autoApprove, converge: flags.converge };
  const project = new Project(context, { ...projectOptions(flags, given), saved });
  const { state, remote, diagnostics } = await runOperation({ ...task, ...operationLimits(flags) }, project, view);
  const status = context.report([...deprecations(flags), ...diagnostics]);
  if (status === 0 && !remote) view.summary(name);
  if (status === 0 && state && name === "apply") view.outputs(state.outputs);
  view.finish();
  return status;
}

export const command = defineCommand({
  description:
    "Plans, asks for approval, and makes the changes.\n\n" +
    "Given a saved plan, it makes exactly that plan's changes without asking. The plan carries its own configuration " +
    "and variables, and is refused if the state has changed since it was made.",
  operands: ["[PLAN]"],
  flags: applyFlags,
  run: (invocation, context) => runApply("apply", invocation, context),
});
