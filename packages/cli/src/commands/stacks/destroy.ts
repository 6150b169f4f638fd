import { defineCommand } from "../../command.ts";
import { applyFlags, runApply } from "./apply.ts";

const { destroy: _destroy, ...ownFlags } = applyFlags;

export const command = defineCommand({
  description:
    "Destroys every component of each deployment, after asking. A component goes before those that it depends on. " +
    'It is "stacks apply -destroy" under another name.\n\nWithout -deployment, it destroys all deployments.',
  flags: ownFlags,
  run: ({ flags, ...rest }, context) => runApply({ ...rest, flags: { ...flags, destroy: true } }, context),
});
