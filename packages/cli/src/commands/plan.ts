import { Project, runOperation } from "@terrane/backends";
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
    ...planningFlags,
    ...operationFlags,
    ...unlisted(stateOutputFlags),
    ...jsonLogFlag,
  },
  async run({ flags, given }, context) {
    const view = chooseView(context, flags.json);
    const [out, generateConfigOut] = [flags.out || undefined, flags["generate-config-out"] || undefined];
    const { plan, remote, diagnostics } = await runOperation(
      { kind: "plan", planning: readPlanning(flags, context.dir), out, generateConfigOut, ...operationLimits(flags) },
      new Project(context, projectOptions(flags, given)),
      view,
    );
    if (context.report([...deprecations(flags), ...diagnostics]) !== 0) return 1;
    const hasChanges = plan?.applyable || remote?.hasChanges;
    if (hasChanges) view.nextSteps(out);
    return flags["detailed-exitcode"] && (hasChanges || plan?.deferredChanges.length) ? 2 : 0;
  },
});
