import { resolve } from "node:path";
import { shortProviderName } from "@terrane/addrs";
import { loadInstalled, stopOnErrors } from "@terrane/backends";
import { diskFiles, readLockFile } from "@terrane/configs";
import { checkLockFile, mirrorProviders } from "@terrane/plugin-host";
import { variableArguments, variableFlags } from "../../arguments/flags.ts";
import { defineCommand } from "../../command.ts";
import { runInstallation } from "../../installing/installation.ts";
import { chosenPlatforms, platformFlag } from "../../installing/platforms.ts";

export const command = defineCommand({
  description:
    "Downloads the providers that the configuration needs from their registries into a folder, for machines that cannot reach those. The folder serves as a filesystem mirror, or behind a web server as a network mirror. What it holds already is kept.",
  operands: ["DIR"],
  flags: {
    ...platformFlag,
    "lock-file": { type: "boolean", default: true, help: "Take the newest allowed versions, whatever is locked." },
    ...variableFlags,
  },
  run: ({ flags, operands: [target = "."], given }, context) =>
    runInstallation(context, false, async (installation) => {
      const { cliConfig, hosts, view, diagnostics } = installation;
      const platforms = chosenPlatforms(flags.platform);
      const { requirements } = await loadInstalled(installation, {
        variables: variableArguments(given),
        testDir: false,
      });
      const lockFile = flags["lock-file"] ? readLockFile(diskFiles(context.dir), diagnostics) : new Map();
      if (lockFile.size > 0) checkLockFile(requirements, lockFile, { env: context.env, cliConfig }, diagnostics);
      stopOnErrors(installation);
      await mirrorProviders(
        requirements.values(),
        resolve(context.dir, target),
        {
          ...context,
          cliConfig,
          hosts,
          platforms,
          lockFile,
          report: ({ source, version, platform }, assurance) =>
            view.line(`- Mirrored ${shortProviderName(source)} ${version} for ${platform} (${assurance})`),
        },
        diagnostics,
      );
    }),
});
