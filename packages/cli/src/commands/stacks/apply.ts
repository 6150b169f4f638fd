import { DiagnosticError, error } from "@terrane/addrs";
import type { Flags } from "../../arguments/flags.ts";
import { operationLimits } from "../../arguments/planning.ts";
import { type Context, defineCommand, type Invocation } from "../../command.ts";
import { unapprovable } from "../../views/operation/json.ts";
import { chooseStackView } from "../../views/stacks/choose.ts";
import { destroyFlag, runFlags, stackOf } from "./flags.ts";

export const applyFlags = {
  "auto-approve": { type: "boolean", help: "Do not ask before making the changes of any round." },
  ...destroyFlag,
  ...runFlags,
} as const satisfies Flags;

export async function runApply(
  { flags, operands: [path], given }: Invocation<typeof applyFlags>,
  context: Context,
): Promise<number> {
  const view = chooseStackView(context, flags.json, "apply");
  const { deployment: deployments, destroy, refresh, "auto-approve": autoApprove } = flags;
  if (flags.json && path === undefined && !autoApprove) throw new DiagnosticError(unapprovable);
  if (path !== undefined && (destroy || !refresh)) {
    const detail = 'A saved plan is applied as it is. Give -destroy or -refresh=false to "stacks plan" instead.';
    throw new DiagnosticError(error("Incompatible flags", detail));
  }
  const task =
    path === undefined ? ({ kind: "apply", destroy, refresh } as const) : ({ kind: "applySaved", path } as const);
  const stack = await stackOf(context, given);
  const { diagnostics } = await stack.run({ ...task, deployments, autoApprove, ...operationLimits(flags) }, view);
  return context.report(diagnostics);
}

export const command = defineCommand({
  description:
    "Plans each deployment, asks for approval and makes the changes, and goes round again until nothing is deferred. " +
    "A component that fails stops only those that depend on it.\n\n" +
    "Given a saved plan, it asks nothing. It goes on to later rounds while they only fill in the unknown values of " +
    "changes that the plan showed, or with -auto-approve, whatever they hold. The plan carries its own configuration " +
    "and variables, and is refused if a state has changed since it was made.",
  operands: ["[PLAN]"],
  flags: applyFlags,
  run: runApply,
});
