import { DiagnosticError, error } from "@terrane/addrs";
import { inputFlag } from "../../arguments/flags.ts";
import { unlisted } from "../../arguments/planning.ts";
import { defineCommand } from "../../command.ts";
import { runInstallation } from "../../installing/installation.ts";
import { initFlags } from "../init.ts";
import { deploymentFlags, stackOf } from "./flags.ts";

export const command = defineCommand({
  description:
    "Installs the modules, embedded stacks and providers that the .tfcomponent.hcl files need, and writes " +
    ".terraform.lock.hcl. Run it in a fresh clone, and after changing a remote source or a provider.",
  flags: {
    upgrade: initFlags.upgrade,
    lockfile: { ...initFlags.lockfile, choices: ["readonly"] },
    "lock-modules": initFlags["lock-modules"],
    "plugin-dir": initFlags["plugin-dir"],
    "migrate-state": { type: "boolean", help: "Copy local states to the backend that a deployment now names." },
    reconfigure: { type: "boolean", help: "Accept a backend whose settings have changed, without copying any state." },
    ...deploymentFlags,
    json: initFlags.json,
    ...unlisted(inputFlag),
  },
  run: ({ flags, given }, context) =>
    runInstallation(context, flags.json, async (installation) => {
      const { upgrade, lockfile, deployment } = flags;
      if (upgrade && lockfile) {
        const detail = "-upgrade changes the lock file, and -lockfile=readonly forbids that. Give one of them.";
        throw new DiagnosticError(error("Conflicting options", detail));
      }
      await (await stackOf(context, given)).install(installation, {
        upgrade,
        locking: lockfile ? "readonly" : flags["lock-modules"] ? "begin" : "usual",
        pluginDirs: flags["plugin-dir"],
        reconfigure: flags.reconfigure ? deployment : undefined,
        migrateState: flags["migrate-state"] ? deployment : undefined,
      });
      context.report(installation.diagnostics.splice(0));
      installation.view.success("The stack has been successfully initialized!", "output_init_success_message");
    }),
});
