import { defineCommand } from "../../command.ts";
import { confirmUnlock } from "../force-unlock.ts";
import { atMostOne, stackOf, variableFlags } from "./flags.ts";

export const command = defineCommand({
  description:
    "Releases a lock that a run left in a backend when it died. The error that a locked state gives has the whole " +
    "command.\n\nIf that run is still going, two runs may then overwrite each other's state.",
  operands: ["LOCK_ID"],
  flags: {
    deployment: { type: "list", value: "NAME", help: "The deployment, if there are several." },
    component: { type: "string", value: "ADDRESS", help: "Unlock this instance's state, instead of the deployment." },
    force: { type: "boolean", help: "Do not ask first." },
    ...variableFlags,
  },
  async run({ flags, operands: [id = ""], given }, context) {
    const [stack, deployment] = [await stackOf(context, given), atMostOne(flags.deployment)];
    return confirmUnlock(context, flags.force, () => stack.forceUnlock(deployment, flags.component, id));
  },
});
