import { compareText } from "@terrane/addrs";
import { terraneVersion } from "@terrane/backends";
import { diskFiles, readLockFile, terraformVersion } from "@terrane/configs";
import { currentPlatform } from "@terrane/plugin-host";
import { defineCommand } from "../command.ts";

/** Wrappers run this command to learn what they are dealing with, so errors in the lock file do not make it fail. */
function selectedProviders(dir: string): [source: string, version: string][] {
  const locks = [...readLockFile(diskFiles(dir), [])].sort(([a], [b]) => compareText(a, b));
  return locks.map(([source, { version }]) => [source, version.text]);
}

export const command = defineCommand({
  description: "Shows the version of Terrane, the platform, and the provider versions that the lock file selects.",
  flags: { json: { type: "boolean", help: "Print one JSON document." } },
  async run({ flags }, { stdout, programName, dir }) {
    const platform = currentPlatform();
    const providers = selectedProviders(dir);
    if (flags.json) {
      const document = {
        terraform_version: terraformVersion,
        terrane_version: terraneVersion,
        platform,
        provider_selections: Object.fromEntries(providers),
        terraform_outdated: false,
      };
      stdout.line(JSON.stringify(document, undefined, 2));
      return 0;
    }
    // Under another name it stands in for Terraform, and wrappers parse this line.
    stdout.line(
      programName === "terrane"
        ? `Terrane v${terraneVersion} (compatible with Terraform v${terraformVersion})`
        : `Terraform v${terraformVersion} (Terrane ${terraneVersion})`,
    );
    stdout.line(`on ${platform}`);
    for (const [source, version] of providers) stdout.line(`+ provider ${source} v${version}`);
    return 0;
  },
});
