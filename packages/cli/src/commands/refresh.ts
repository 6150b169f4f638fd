import { Project, runOperation } from "@terrane/backends";
import {
  deprecations,
  jsonLogFlag,
  operationFlags,
  operationLimits,
  planningFlags,
  projectOptions,
  readPlanning,
  selectionFlags,
  unlisted,
} from "../arguments/planning.ts";
import { defineCommand } from "../command.ts";
import { chooseView } from "../views/operation/choose.ts";

export const command = defineCommand({
  description:
    "Reads the real objects and records them in the state, without asking. No real object is changed.\n\n" +
    'To see what would be recorded first, use "apply -refresh-only".',
  // Terraform accepts the other planning flags here, so a TF_CLI_ARGS that serves plan must not break refresh.
  flags: { ...unlisted(planningFlags), ...selectionFlags, ...operationFlags, ...jsonLogFlag },
  async run({ flags, given }, context) {
    const view = chooseView(context, flags.json);
    const { targets, excludes, allowDeferral } = readPlanning(flags, context.dir);
    const { state, diagnostics } = await runOperation(
      { kind: "refresh", planning: { targets, excludes, allowDeferral }, ...operationLimits(flags) },
      new Project(context, projectOptions(flags, given)),
      view,
    );
    if (context.report([...deprecations(flags), ...diagnostics]) !== 0) return 1;
    if (state) view.outputs(state.outputs);
    return 0;
  },
});
