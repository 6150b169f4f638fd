import { join } from "node:path";
import {
  type Diagnostic,
  DiagnosticError,
  didYouMean,
  error,
  parseProviderSource,
  shortProviderName,
} from "@terrane/addrs";
import { loadInstalled, stopOnErrors } from "@terrane/backends";
import { diskFiles, formatLockFile, lockFileName, readLockFile, replaceFile, sameSelections } from "@terrane/configs";
import {
  type InstallationMethod,
  isMirrorUrl,
  lockProviders,
  type Requirement,
  type Requirements,
} from "@terrane/plugin-host";
import { variableArguments, variableFlags } from "../../arguments/flags.ts";
import { defineCommand } from "../../command.ts";
import { runInstallation } from "../../installing/installation.ts";
import { chosenPlatforms, platformFlag } from "../../installing/platforms.ts";
import { testDirectoryFlag } from "../../installing/test-directory.ts";

export const command = defineCommand({
  description:
    "Adds checksums to .terraform.lock.hcl without installing anything: those of other platforms, or those of a registry or a mirror whose packages differ. The checksums already there are kept.\n\nIt covers the providers named, or else all that the configuration needs. It asks each one's registry, whatever the CLI configuration says about mirrors.",
  operands: ["[PROVIDER...]"],
  flags: {
    ...platformFlag,
    "fs-mirror": { type: "string", value: "DIR", help: "Take the packages from this filesystem mirror." },
    "net-mirror": { type: "string", value: "URL", help: "Take the packages from this network mirror." },
    "enable-plugin-cache": {
      type: "boolean",
      help: "Do not download a package that is locked and in the plugin cache.",
    },
    ...testDirectoryFlag,
    ...variableFlags,
  },
  run: ({ flags, operands, given }, context) =>
    runInstallation(context, false, async (installation) => {
      const { cliConfig, hosts, view, diagnostics } = installation;
      const methods = [chosenMethod(flags["fs-mirror"], flags["net-mirror"])];
      const platforms = chosenPlatforms(flags.platform);
      const { requirements } = await loadInstalled(installation, {
        variables: variableArguments(given),
        testDir: flags["test-directory"],
      });
      const wanted =
        operands.length > 0
          ? operands.flatMap((name) => named(name, requirements, diagnostics))
          : requirements.values();
      const lockFile = readLockFile(diskFiles(context.dir), diagnostics);
      stopOnErrors(installation);
      const locks = await lockProviders(
        wanted,
        {
          ...context,
          cliConfig,
          hosts,
          methods,
          platforms,
          lockFile,
          usePluginCache: flags["enable-plugin-cache"],
          report: ({ source, version, platform }, assurance) =>
            view.line(`- Checked ${shortProviderName(source)} ${version} for ${platform} (${assurance})`),
        },
        diagnostics,
      );
      stopOnErrors(installation);
      const updated = new Map([...lockFile, ...locks.map((lock) => [lock.source.text, lock] as const)]);
      if (formatLockFile(updated) !== formatLockFile(lockFile))
        replaceFile(join(context.dir, lockFileName), formatLockFile(updated));
      const outcome = sameSelections(lockFile, updated)
        ? `${lockFileName} has all of these checksums already.`
        : `Updated ${lockFileName}. Review the change and commit it.`;
      view.success(`Success! ${outcome}`, "lock_info");
    }),
});

function chosenMethod(path: string | undefined, url: string | undefined): InstallationMethod {
  const all = { include: [], exclude: [] };
  if (path && url) throw new DiagnosticError(error("Conflicting options", "Give -fs-mirror or -net-mirror, not both."));
  if (path) return { kind: "filesystem_mirror", path, ...all };
  if (!url) return { kind: "direct", ...all };
  if (isMirrorUrl(url)) return { kind: "network_mirror", url, ...all };
  throw new DiagnosticError(error("Invalid network mirror", '-net-mirror needs a URL that begins with "https://".'));
}

function named(name: string, requirements: Requirements, diagnostics: Diagnostic[]): Requirement[] {
  const source = parseProviderSource(name, diagnostics);
  const requirement = source && requirements.get(source.text);
  if (source && !requirement) {
    const hint = didYouMean(
      name,
      [...requirements.values()].map((each) => shortProviderName(each.source)),
    );
    diagnostics.push(error("Provider is not required", `The configuration does not use ${source.text}.${hint}`));
  }
  return requirement ? [requirement] : [];
}
