import { defineCommand } from "../../command.ts";
import { printable } from "../../terminal/text.ts";
import { editedFiles, editingFlags, existingFile, lockOf, openSession, projectOf, selectionOf } from "./access.ts";
import { notInState, selectedInstances, wildcardHelp } from "./filter.ts";

export const command = defineCommand({
  description:
    "Makes Terrane forget resource instances, resources or whole modules. The real objects are not touched.\n\n" +
    `${wildcardHelp} Try one with -dry-run first.\n\n` +
    "A removed block does the same as part of a plan, where others can review it.",
  operands: ["ADDRESS..."],
  flags: { "dry-run": { type: "boolean", help: "Only say what would be forgotten." }, ...editingFlags },
  async run({ flags, operands, given }, context) {
    const { stdout } = context;
    const targets = operands.map(selectionOf);
    const project = projectOf(context, given, editedFiles(flags.state, flags.backup));
    const session = await openSession(project, context, lockOf(flags, "state-rm", context));
    const { state } = existingFile(session);
    const instances = new Set(targets.flatMap((target) => selectedInstances(state, target)));
    const list = (verb: string): void => {
      for (const { address } of instances) stdout.line(`${verb} ${printable(address.text)}`);
    };
    if (flags["dry-run"]) {
      if (instances.size === 0) stdout.line("Would have removed nothing.");
      list("Would remove");
      return 0;
    }
    if (instances.size === 0) throw notInState(operands.join(" or "), state);
    for (const { address } of instances) state.removeInstance(address);
    await session.persist(state);
    list("Removed");
    stdout.line(`Successfully removed ${instances.size} resource instance(s).`);
    return 0;
  },
});
