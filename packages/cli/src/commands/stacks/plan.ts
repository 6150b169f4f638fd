import { operationLimits } from "../../arguments/planning.ts";
import { defineCommand } from "../../command.ts";
import { chooseStackView } from "../../views/stacks/choose.ts";
import { destroyFlag, runFlags, stackOf } from "./flags.ts";

export const command = defineCommand({
  description:
    "Shows what an apply would change in each component of each deployment. Nothing is changed.\n\n" +
    "A component whose inputs, providers or for_each are not known yet is planned as far as it can be, and listed as deferred.",
  flags: {
    out: { type: "string", value: "FILE", help: 'Save the plan, for "stacks apply". The file holds secrets.' },
    "detailed-exitcode": { type: "boolean", help: "Exit with 0 for no changes, 1 for an error and 2 for changes." },
    ...destroyFlag,
    ...runFlags,
  },
  async run({ flags, given }, context) {
    const view = chooseStackView(context, flags.json, "plan");
    const { deployment: deployments, destroy, refresh } = flags;
    const out = flags.out || undefined;
    const stack = await stackOf(context, given);
    const result = await stack.run(
      { kind: "plan", deployments, destroy, refresh, out, ...operationLimits(flags) },
      view,
    );
    if (context.report(result.diagnostics) !== 0) return 1;
    if (out !== undefined) view.saved(out);
    const changes = result.deployments.some(({ plan }) => plan?.applyable || !plan?.complete);
    return changes && flags["detailed-exitcode"] ? 2 : 0;
  },
});
