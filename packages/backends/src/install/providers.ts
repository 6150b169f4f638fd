import { join } from "node:path";
import { error, shortProviderName, warning } from "@terrane/addrs";
import { formatLockFile, type LockFile, lockFileName, replaceFile, sameSelections } from "@terrane/configs";
import {
  currentPlatform,
  type InstallationMethod,
  type InstalledProvider,
  installProviders,
  type Requirement,
} from "@terrane/plugin-host";
import { type Installation, stopOnErrors } from "./installation.ts";

export interface ProviderSettings {
  readonly lockFile: LockFile;
  readonly upgrade: boolean;
  /** If there are any, they replace every other origin. */
  readonly pluginDirs: readonly string[];
}

export async function fetchProviders(
  installation: Installation,
  requirements: Iterable<Requirement>,
  { lockFile, upgrade, pluginDirs }: ProviderSettings,
): Promise<InstalledProvider[]> {
  const {
    runtime: { dir, dataDir, env, signal },
    cliConfig,
    hosts,
    view,
    diagnostics,
  } = installation;
  const folders = pluginDirs.map(
    (path): InstallationMethod => ({ kind: "filesystem_mirror", path, include: [], exclude: [] }),
  );
  const methods = folders.length > 0 ? folders : cliConfig.installation?.methods;
  const options = { dir, dataDir, env, signal, cliConfig, hosts, methods, lockFile, upgrade };
  const installed = await installProviders(
    requirements,
    { ...options, report: (event) => view.provider(event) },
    diagnostics,
  );
  stopOnErrors(installation);
  return installed;
}

/** Writes the lock file, unless it already says the same. */
export function recordProviders(
  { runtime, view, diagnostics }: Installation,
  before: LockFile,
  installed: readonly InstalledProvider[],
  readOnly: boolean,
): void {
  const after = new Map(installed.map(({ lock }) => [lock.source.text, lock]));
  if (sameSelections(before, after)) return;
  if (readOnly) {
    const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
      (key) => before.has(key) !== after.has(key),
    );
    const advice = 'Run "terrane init" without -lockfile=readonly, and commit the result.';
    diagnostics.push(
      changed.length > 0
        ? error(
            "Provider dependency changes detected",
            `${lockFileName} and the configuration disagree on the need for ${changed.join(", ")}. ${advice}`,
          )
        : warning("Provider lock file not updated", `There are checksums that ${lockFileName} could add. ${advice}`),
    );
    return;
  }
  replaceFile(join(runtime.dir, lockFileName), formatLockFile(after));
  if (before.size === 0)
    view.note(`Created ${lockFileName}. Commit it, so that everyone gets the same providers.`, "lock_info");
  else view.note(`Updated ${lockFileName}. Review the change and commit it.`, "dependencies_lock_changes_info");
  const incomplete = installed.filter((each) => each.onlyLocalHash).map(({ lock }) => shortProviderName(lock.source));
  if (incomplete.length === 0) return;
  const detail = `A mirror vouches for no other platform's package, so the lock file holds only the ${currentPlatform()} checksum of ${incomplete.join(", ")}. Installing on another platform will fail until you add its own, for example:\n\n  terrane providers lock -platform=darwin_arm64 -platform=linux_amd64`;
  diagnostics.push(warning("Incomplete lock file information for providers", detail));
}
