import { error } from "@terrane/addrs";
import { forceUnlock } from "@terrane/backends";
import { variableFlags } from "../arguments/flags.ts";
import { unlisted } from "../arguments/planning.ts";
import { type Context, defineCommand } from "../command.ts";
import { projectOf } from "./state/access.ts";

export async function confirmUnlock(context: Context, force: boolean, unlock: () => Promise<void>): Promise<number> {
  const question = {
    title: "Do you really want to force-unlock?",
    description: "Make sure that the run which holds the lock has ended. Only 'yes' will be accepted.",
  };
  if (!force && (await context.ask(question)) !== "yes") {
    return context.report([error("Unlock cancelled", "The lock has been left as it is.")]);
  }
  await unlock();
  context.stdout.line(context.style.green("The state has been unlocked."));
  return 0;
}

export const command = defineCommand({
  description:
    "Releases the lock that a run left on the workspace's state when it died. LOCK_ID is in the error that a locked " +
    "state gives.\n\nIf that run is still going, two runs may then overwrite each other's state.",
  operands: ["LOCK_ID"],
  flags: { force: { type: "boolean", help: "Do not ask first." }, ...unlisted(variableFlags) },
  async run({ flags, operands: [id = ""], given }, context) {
    const project = projectOf(context, given);
    const backend = await project.backend();
    return confirmUnlock(context, flags.force, () => forceUnlock(backend, project.workspace, id));
  },
});
