import { resolve } from "node:path";
import { type ProviderSource, quote, shortProviderName, twinSource } from "@terrane/addrs";
import { type LockFile, lockFileName } from "@terrane/configs";
import { FileDigests, failure, hashTree, reportingSystemErrors } from "@terrane/registry";
import { userCacheDir } from "../cli-config/locations.ts";
import type { LocatedProvider, ProviderLocator, ProviderPackage } from "../located.ts";
import { currentPlatform } from "../platform.ts";
import { findExecutable, isFolder, packageDir, providersDir } from "./layout.ts";
import { type OverrideSettings, reattachedProviders } from "./overrides.ts";
import { checkableHashes } from "./requirements.ts";

export interface InstalledProviderOptions extends OverrideSettings {
  readonly dir: string;
  readonly dataDir: string;
  readonly lockFile: LockFile;
}

/** Finds providers where `init` put them, and hands out none that does not match the lock file. */
export function installedProviders(options: InstalledProviderOptions): ProviderLocator {
  const { dir, env, cliConfig } = options;
  const running = reattachedProviders(env);
  const digests = new FileDigests(userCacheDir(env));
  const found = new Map<string, Promise<LocatedProvider>>();
  const find = async (source: ProviderSource): Promise<LocatedProvider> => {
    const buildDir = cliConfig.installation?.devOverrides.get(source.text);
    return (
      running.get(source.text) ??
      (buildDir === undefined ? lockedPackage(source, options, digests) : localBuild(source, resolve(dir, buildDir)))
    );
  };
  return (source) => {
    const provider = found.get(source.text) ?? find(source);
    found.set(source.text, provider);
    return provider;
  };
}

function localBuild(source: ProviderSource, dir: string): ProviderPackage {
  const executable = findExecutable(dir, source);
  if (executable !== undefined) return { source, version: undefined, executable, hash: undefined };
  const detail = `dev_overrides names ${quote(dir)} for ${shortProviderName(source)}, and there is no file terraform-provider-${source.type} in it.`;
  throw failure("Missing provider build", detail);
}

async function lockedPackage(
  source: ProviderSource,
  options: InstalledProviderOptions,
  digests: FileDigests,
): Promise<ProviderPackage> {
  // The state and the lock file may have been written by different programs, so either name finds the other.
  const lock = options.lockFile.get(source.text) ?? options.lockFile.get(twinSource(source)?.text ?? "");
  const name = shortProviderName(source);
  if (!lock) throw failure("Missing required provider", `${name} is needed, and is not installed. Run "terrane init".`);
  const version = lock.version.text;
  const dir = packageDir(providersDir(resolve(options.dir, options.dataDir)), {
    source: lock.source,
    version,
    platform: currentPlatform(),
  });
  const summary = "Required plugins are not installed";
  const executable = isFolder(dir) ? findExecutable(dir, source) : undefined;
  if (executable === undefined)
    throw failure(
      summary,
      `${name} ${version} is selected in ${lockFileName}, and is not installed. Run "terrane init".`,
    );
  const hash = await reportingSystemErrors(summary, () => hashTree(dir, digests, "follow"));
  if (checkableHashes(lock.hashes).length === 0 || lock.hashes.includes(hash))
    return { source, version, executable, hash };
  const detail = `The installed ${name} ${version} has the checksum ${hash}, which ${lockFileName} does not list. One of the two has changed since it was installed. Run "terrane init" to install it again.`;
  throw failure(summary, detail);
}
