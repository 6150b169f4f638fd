import { defineCommand } from "../../command.ts";
import { printable } from "../../terminal/text.ts";
import { existingFile, openSession, projectOf, readingFlags } from "./access.ts";
import { filterInstances, idFlag, wildcardHelp } from "./filter.ts";

export const command = defineCommand({
  description: `Lists the resource instances in the state, or only those in the modules and resources named.\n\n${wildcardHelp}`,
  operands: ["[ADDRESS...]"],
  flags: { ...readingFlags, ...idFlag },
  async run({ flags, operands, given }, context) {
    const { state } = existingFile(await openSession(projectOf(context, given, { statePath: flags.state }), context));
    for (const { address } of filterInstances(state, operands, flags.id)) context.stdout.line(printable(address.text));
    return 0;
  },
});
