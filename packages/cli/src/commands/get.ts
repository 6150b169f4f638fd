import { installModules } from "@terrane/backends";
import { variableArguments, variableFlags } from "../arguments/flags.ts";
import { defineCommand } from "../command.ts";
import { runInstallation } from "../installing/installation.ts";
import { testDirectoryFlag } from "../installing/test-directory.ts";

export const command = defineCommand({
  description: 'Installs the modules that the configuration calls, and nothing else. "terrane init" does this too.',
  flags: {
    update: { type: "boolean", help: "Fetch installed modules again, in their newest allowed versions." },
    ...testDirectoryFlag,
    ...variableFlags,
  },
  run: ({ flags, given }, context) =>
    runInstallation(context, false, async (installation) => {
      await installModules(installation, {
        variables: variableArguments(given),
        testDir: flags["test-directory"],
        upgrade: flags.update,
        locking: "usual",
      });
    }),
});
