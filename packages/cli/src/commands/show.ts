import { DiagnosticError, error, hasErrors } from "@terrane/addrs";
import {
  decodeSavedRun,
  isSealedPlan,
  Project,
  type RemotePlan,
  readNamedFile,
  readPlanFile,
  readSavedRun,
  readStateCopy,
} from "@terrane/backends";
import { loadSchemas } from "@terrane/core";
import { type JsonOutput, stringifyJson } from "@terrane/lang";
import { jsonPlan, jsonState, looksLikePlanFile, type PlanFile } from "@terrane/plans";
import type { StateFile } from "@terrane/states";
import { variableArguments, variableFlags } from "../arguments/flags.ts";
import { unlisted } from "../arguments/planning.ts";
import { type Context, defineCommand } from "../command.ts";
import { printable } from "../terminal/text.ts";
import { renderJsonPlan, renderPlan } from "../views/diff/plan.ts";
import { renderState } from "../views/diff/state.ts";

function printJson({ stdout }: Context, document: JsonOutput): void {
  stdout.line(printable(stringifyJson(document)));
}

async function showPlan(saved: PlanFile, json: boolean, context: Context): Promise<number> {
  const { stdout, style } = context;
  if (json) printJson(context, jsonPlan(saved.plan, await new Project(context, { saved }).config()));
  else stdout.write(renderPlan(saved.plan, { color: style.color, width: stdout.columns }));
  return 0;
}

function showRemotePlan(plan: RemotePlan | string, { stdout, style }: Context): number {
  if (typeof plan === "string") stdout.line(printable(plan.trim()));
  else
    stdout.write(renderJsonPlan(plan.changes, plan.mode, plan.schemas, { color: style.color, width: stdout.columns }));
  return 0;
}

async function showState(
  file: StateFile | undefined,
  project: Project,
  json: boolean,
  context: Context,
): Promise<number> {
  const { stdout, style } = context;
  const { diagnostics } = project;
  const schemas = await loadSchemas(undefined, file?.state, project.plugins.host, diagnostics);
  // Warnings go to standard output, where they would spoil a JSON document.
  if ((!json || hasErrors(diagnostics)) && context.report(diagnostics) !== 0) return 1;
  if (json) printJson(context, jsonState(file, schemas));
  else stdout.write(renderState(file, schemas, { color: style.color, width: stdout.columns }));
  return 0;
}

const formats = ["json", "html", "markdown", "summary"] as const;

function needsPlan(format: string, problem: string): DiagnosticError {
  const detail = `-${format} shows a saved plan, and ${problem}. Run "terrane plan -out=FILE", then "terrane show -${format} FILE".`;
  return new DiagnosticError(error("No plan to show", detail));
}

/** The formats that only a plan has. No other use of the command loads their code. */
async function showForReview(
  format: Exclude<(typeof formats)[number], "json">,
  path: string | undefined,
  project: Project,
  context: Context,
): Promise<string> {
  if (!path) throw needsPlan(format, "no file was named");
  const bytes = readNamedFile(context.dir, path);
  const run = decodeSavedRun(bytes, path);
  if (!run && !looksLikePlanFile(bytes) && !isSealedPlan(bytes)) throw needsPlan(format, `${path} is not one`);
  if (format === "summary") {
    const detail = `${path} names a remote run, and -summary needs a plan that was made here. Use -markdown, or no flag.`;
    if (run) throw new DiagnosticError(error("No summary of a remote plan", detail));
    const { renderPlanSummary } = await import("../views/plan-summary.ts");
    const { plan } = await readPlanFile(project, path, bytes);
    return renderPlanSummary(plan, { color: context.style.color, width: context.stdout.columns });
  }
  const { presentRemotePlan, presentSavedPlan } = await import("../views/review/present.ts");
  if (run) {
    const plan = await readSavedRun(project, run, false);
    if (typeof plan === "string") throw new Error("a remote plan came as text, which was not asked for");
    return presentRemotePlan(format, plan);
  }
  const saved = await readPlanFile(project, path, bytes);
  return presentSavedPlan(format, saved, await new Project(context, { saved }).config(), context);
}

export const command = defineCommand({
  description:
    "Shows a saved plan or a state file, or with no FILE the workspace's current state.\n\n" +
    "The JSON form includes sensitive values. -html, -markdown and -summary leave them out, and need a saved plan.",
  operands: ["[FILE]"],
  flags: {
    json: { type: "boolean", help: "Print one JSON document." },
    html: { type: "boolean", help: "Print a plan as one self-contained web page, with search and a dependency graph." },
    markdown: { type: "boolean", help: "Print a plan as a folded summary that fits a pull request comment." },
    summary: { type: "boolean", help: "Print a plan as one line for each change." },
    ...unlisted(variableFlags),
  },
  async run({ flags, operands: [path], given }, context) {
    const [format, other] = formats.filter((each) => flags[each]);
    if (other) {
      const detail = `-${format} and -${other} cannot be used together. Choose one of -json, -html, -markdown and -summary.`;
      return context.report([error("Incompatible flags", detail)]);
    }
    const project = new Project(context, { variables: variableArguments(given) });
    if (format && format !== "json") {
      context.stdout.write(await showForReview(format, path, project, context));
      return 0;
    }
    const { json } = flags;
    if (!path) {
      const { file } = await project.openState({ lock: false, readOnly: true });
      return showState(file, project, json, context);
    }
    const bytes = readNamedFile(context.dir, path);
    const run = decodeSavedRun(bytes, path);
    if (run) return showRemotePlan(await readSavedRun(project, run, json), context);
    if (looksLikePlanFile(bytes) || isSealedPlan(bytes)) {
      return showPlan(await readPlanFile(project, path, bytes), json, context);
    }
    return showState(await readStateCopy(bytes, path, await project.backend()), project, json, context);
  },
});
