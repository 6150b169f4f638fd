import { error, quote } from "@terrane/addrs";
import { emptyTally, tallyEvent } from "@terrane/backends";
import type { Plan } from "@terrane/plans";
import type { Context } from "../../command.ts";
import type { Question } from "../../terminal/prompt.ts";
import { printable, wrap } from "../../terminal/text.ts";
import { renderPlan } from "../diff/plan.ts";
import { formatOutputs } from "../outputs.ts";
import { renderPlanSummary } from "../plan-summary.ts";
import { humanProgress } from "../progress/human.ts";
import { renderTimings } from "../progress/timings.ts";
import { renderSuggestedMoves } from "../suggested-moves.ts";
import { summaryLine } from "../summary-line.ts";
import type { CommandView } from "./view.ts";

function approvalQuestion({ mode, invoke }: Plan, workspace: string): Question {
  const where = workspace === "default" ? "" : ` in workspace ${quote(workspace)}`;
  const ask = (title: string, consequence: string): Question => ({
    title: `\n${title}${where}?`,
    description: `${consequence}\nOnly 'yes' will be accepted to approve.`,
  });
  if (mode === "destroy") return ask("Do you really want to destroy all resources", "This cannot be undone.");
  if (mode === "refresh-only" && invoke.length === 0) {
    return ask("Do you want to record these changes", "Only the state will be updated: no real object changes.");
  }
  return ask("Do you want to perform these actions", "Terrane will make exactly the changes shown above.");
}

/** A word that a shell takes as it is. */
export function shellWord(text: string): string {
  return /^[\w./@%+=:,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** With `summary`, a plan is one line for each change, and nothing is printed while it is being made. */
export function humanView(context: Context, summary: boolean): CommandView {
  const { stdout, style } = context;
  const progress = humanProgress(stdout, style);
  const tally = emptyTally();
  let untouched = "nothing was changed";
  let quiet = summary;
  const paragraph = (text: string): void => stdout.line(`\n${wrap(printable(text), stdout.columns)}`);
  return {
    event(event) {
      tallyEvent(tally, event);
      if (!quiet) progress(event);
    },
    notice: paragraph,
    waitingForLock: () => stdout.line("Waiting for the state lock..."),
    planned(plan) {
      quiet = false;
      stdout.write((summary ? renderPlanSummary : renderPlan)(plan, { color: style.color, width: stdout.columns }));
      if (plan.suggestedMoves) stdout.write(renderSuggestedMoves(plan.suggestedMoves, style, stdout.columns));
    },
    applyingSaved(plan) {
      quiet = false;
      if (summary) stdout.line(renderPlanSummary(plan, { color: style.color, width: stdout.columns }));
    },
    nextRound(round) {
      quiet = summary;
      untouched = "this round changed nothing. What the earlier ones did is in the state";
      stdout.line(`\n${style.bold(`Round ${round}: planning what was deferred.`)}\n`);
    },
    async approve(plan, workspace, warnings) {
      context.report(warnings);
      if (!context.canAsk()) {
        const detail = "Nothing was changed, since prompts are turned off. Add -auto-approve, or apply a saved plan.";
        return error("Cannot ask for approval", detail);
      }
      const answer = await context.ask(approvalQuestion(plan, workspace));
      if (answer === "yes") return undefined;
      const reason =
        answer === undefined ? "No answer was given (use -auto-approve to do without)" : 'The answer was not "yes"';
      return error(plan.mode === "destroy" ? "Destroy cancelled" : "Apply cancelled", `${reason}, so ${untouched}.`);
    },
    async askVariable({ name, description, sensitive, ephemeral }) {
      if (!context.canAsk()) return undefined;
      return context.ask({ title: `var.${name}`, description, secret: sensitive || ephemeral });
    },
    nextSteps(out) {
      if (context.env.TF_IN_AUTOMATION) return;
      stdout.line(`\n${style.dim("─".repeat(Math.max(stdout.columns - 1, 1)))}`);
      paragraph(
        out === undefined
          ? "This plan was not saved, so an apply will plan again. Use -out=FILE to be sure of exactly these changes."
          : `Saved the plan to: ${out}\n\nTo make exactly these changes, run:\n    terrane apply ${shellWord(out)}`,
      );
    },
    summary: (operation) => stdout.line(`\n${style.bold(style.green(summaryLine(tally, operation)))}`),
    outputs(outputs) {
      if (outputs.size > 0) stdout.write(`\n${style.bold(style.green("Outputs:"))}\n\n${formatOutputs(outputs)}`);
    },
    timings: (report) => stdout.write(renderTimings(report, style)),
  };
}
