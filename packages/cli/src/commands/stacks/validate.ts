import { defineCommand } from "../../command.ts";
import { showValidation } from "../../views/validation.ts";
import { deploymentFlags, stackOf } from "./flags.ts";

export const command = defineCommand({
  description:
    "Checks the component files, the modules that they use, the providers' settings and each deployment's inputs. " +
    'It needs what "stacks init" installs, but no state, no credentials and no values for variables.',
  flags: { ...deploymentFlags, json: { type: "boolean", help: "Print the result as one JSON document." } },
  async run({ flags, given }, context) {
    return showValidation(await (await stackOf(context, given)).validate(flags.deployment), flags.json, context);
  },
});
