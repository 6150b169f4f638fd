import { error } from "@terrane/addrs";
import { Project, runOperation } from "@terrane/backends";
import { hasDeferrals } from "@terrane/plans";
import { stateOutputFlags } from "../arguments/flags.ts";
import {
  deprecations,
  jsonLogFlag,
  operationFlags,
  operationLimits,
  planningFlags,
  projectOptions,
  readPlanning,
  unlisted,
  viewFlags,
} from "../arguments/planning.ts";
import { defineCommand } from "../command.ts";
import { chooseView } from "../views/operation/choose.ts";

export const command = defineCommand({
  description:
    "Compares the configuration with the real objects, and shows what an apply would change. Nothing is changed.",
  flags: {
    out: { type: "string", value: "FILE", help: 'Save the plan, for "apply" or "show". The file holds secrets.' },
    "detailed-exitcode": { type: "boolean", help: "Exit with 0 for no changes, 1 for an error and 2 for changes." },
    "generate-config-out": {
      type: "string",
      value: "FILE",
      help: "Write a resource block to this new file for each import block that has none.",
    },
    "suggest-moves": {
      type: "boolean",
      help: "Print the moved blocks that would keep objects which the plan destroys and creates again at another address.",
    },
    ...viewFlags,
    ...planningFlags,
    ...operationFlags,
    ...unlisted(stateOutputFlags),
    ...jsonLogFlag,
  },
  async run({ flags, given }, context) {
    const view = chooseView(context, flags.json, flags);
    const planning = { ...readPlanning(flags, context.dir), suggestMoves: flags["suggest-moves"] };
    if (planning.suggestMoves && planning.mode !== "normal") {
      const detail = "-suggest-moves cannot be used with -destroy, -refresh-only or -invoke: those create nothing.";
      return context.report([error("Incompatible flags", detail)]);
    }
    const [out, generateConfigOut] = [flags.out || undefined, flags["generate-config-out"] || undefined];
    const { plan, remote, diagnostics } = await runOperation(
      { kind: "plan", planning, out, generateConfigOut, ...operationLimits(flags) },
      new Project(context, projectOptions(flags, given)),
      view,
    );
    const failed = context.report([...deprecations(flags), ...diagnostics]) !== 0;
    const hasChanges = plan?.applyable || remote?.hasChanges;
    if (hasChanges && !failed) view.nextSteps(out);
    view.finish();
    if (failed) return 1;
    return flags["detailed-exitcode"] && (hasChanges || (plan && hasDeferrals(plan))) ? 2 : 0;
  },
});
