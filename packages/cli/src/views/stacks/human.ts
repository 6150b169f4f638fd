import { error, quote } from "@terrane/addrs";
import type { DeploymentPlan } from "@terrane/backends";
import { emptyTally, tallyEvent } from "@terrane/backends";
import type { Hooks } from "@terrane/core";
import type { Context } from "../../command.ts";
import type { Output } from "../../terminal/output.ts";
import type { Question } from "../../terminal/prompt.ts";
import { printable, printableLine, wrap } from "../../terminal/text.ts";
import { shellWord } from "../operation/human.ts";
import { formatOutputs } from "../outputs.ts";
import { humanProgress } from "../progress/human.ts";
import { summaryLine } from "../summary-line.ts";
import type { StackCommandView } from "./choose.ts";
import { renderRound } from "./plan.ts";

function approvalQuestion({ deployment, destroy, complete, errored }: DeploymentPlan): Question {
  const what = destroy ? "Do you really want to destroy" : "Do you want to perform these actions in";
  const notes = [
    destroy ? "This cannot be undone." : "Terrane will make the changes shown above.",
    ...(complete ? [] : ["What is deferred will be planned again, and you will be asked again."]),
    ...(errored ? ["What has failed, and all that has to wait for it, is left out."] : []),
    "Only 'yes' will be accepted to approve.",
  ];
  return { title: `\n${what} the deployment ${quote(deployment)}?`, description: notes.join("\n") };
}

function prefixed(out: Output, prefix: string): Output {
  const { isTerminal, columns } = out;
  return { isTerminal, columns, write: (text) => out.write(text), line: (text = "") => out.line(prefix + text) };
}

export function humanStackView(context: Context, command: "plan" | "apply"): StackCommandView {
  const { stdout, style } = context;
  const progress = new Map<string, Hooks>();
  let tally = emptyTally();
  const paragraph = (text: string): void => stdout.line(`\n${wrap(printable(text), stdout.columns)}`);
  return {
    event({ deployment, component }, event) {
      const prefix = printableLine(`[${deployment}] ${component}.`);
      const show = progress.get(prefix) ?? humanProgress(prefixed(stdout, style.bold(prefix)), style);
      progress.set(prefix, show);
      tallyEvent(tally, event);
      show(event);
    },
    notice: paragraph,
    waitingForLock: () => stdout.line("Waiting for a state lock..."),
    planned: (plan) => stdout.write(renderRound(plan, style.color)),
    async approve(plan, diagnostics) {
      context.report(diagnostics);
      const untouched = plan.round > 1 ? "this round changed nothing" : `nothing was changed in ${plan.deployment}`;
      if (!context.canAsk()) {
        const detail = `Prompts are turned off, so ${untouched}. Add -auto-approve, or apply a saved plan.`;
        return error("Cannot ask for approval", detail);
      }
      const answer = await context.ask(approvalQuestion(plan));
      if (answer === "yes") return undefined;
      const reason =
        answer === undefined ? "No answer was given (use -auto-approve to do without)" : 'The answer was not "yes"';
      return error(plan.destroy ? "Destroy cancelled" : "Apply cancelled", `${reason}, so ${untouched}.`);
    },
    finished({ deployment, plan, outputs, complete, failed }) {
      const done = tally;
      tally = emptyTally();
      if (command === "plan" || !plan) return;
      const counts = `${done.add} added, ${done.change} changed, ${done.remove} destroyed`;
      const where = `Deployment ${quote(deployment)}`;
      const line = complete
        ? style.green(`${where}: ${summaryLine(done, plan.destroy ? "destroy" : "apply")}`)
        : `${where} is not complete. Resources: ${counts}.`;
      stdout.line(`\n${style.bold(line)}`);
      if (outputs?.size && !failed)
        stdout.write(`\n${style.bold(style.green("Outputs:"))}\n\n${formatOutputs(outputs)}`);
    },
    saved(out) {
      if (context.env.TF_IN_AUTOMATION) return;
      paragraph(`Saved the plan to: ${out}\n\nTo make these changes, run:\n    terrane stacks apply ${shellWord(out)}`);
    },
  };
}
