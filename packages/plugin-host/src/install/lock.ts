import { tmpdir } from "node:os";
import type { Diagnostic } from "@terrane/addrs";
import type { LockFile, ProviderLock } from "@terrane/configs";
import { hashTree, type Release, withScratch } from "@terrane/registry";
import { currentPlatform } from "../platform.ts";
import { isFolder } from "./layout.ts";
import { firstOffer, type Origin } from "./origins.ts";
import { intoStore } from "./place.ts";
import type { Requirement } from "./requirements.ts";
import { retrieve } from "./retrieve.ts";
import { forEachProvider, lockOf, selectVersion } from "./selection.ts";
import { pluginCacheDir, type Site, type SiteOptions, siteOf } from "./site.ts";

export interface PlatformOptions extends SiteOptions {
  readonly platforms: readonly string[];
  readonly lockFile: LockFile;
  /** Told of each package once it has been checked, and of how it is known to be genuine. */
  readonly report: (release: Release, assurance: string) => void;
}

export interface LockOptions extends PlatformOptions {
  /** Skip a package that the plugin cache holds and the lock file already knows. */
  readonly usePluginCache: boolean;
}

/** The providers' locks, with the hashes of their packages for these platforms beside those they had. */
export function lockProviders(
  requirements: Iterable<Requirement>,
  options: LockOptions,
  d: Diagnostic[],
): Promise<ProviderLock[]> {
  const site = siteOf(options);
  const lock = async (requirement: Requirement, origins: readonly Origin[]): Promise<ProviderLock> => {
    const { source } = requirement;
    const previous = options.lockFile.get(source.text);
    const version = await selectVersion(requirement, previous, origins);
    const hashes = [...(previous?.hashes ?? [])];
    for (const platform of options.platforms) {
      const release = { source, version: version.text, platform };
      const cached = options.usePluginCache ? pluginCacheDir(site, release) : undefined;
      if (cached !== undefined && isFolder(cached) && hashes.includes(await hashTree(cached, site.digests, "follow"))) {
        options.report(release, "from the plugin cache");
      } else hashes.push(...(await hashesOf(release, origins, site, options)));
    }
    return lockOf(requirement, version, hashes);
  };
  return forEachProvider(requirements, options, lock, d);
}

async function hashesOf(
  release: Release,
  origins: readonly Origin[],
  site: Site,
  { report }: PlatformOptions,
): Promise<string[]> {
  const offer = await firstOffer(release, origins);
  // The next `init` will want this platform's package.
  const store = offer.kind === "remote" && release.platform === currentPlatform() ? site.store() : undefined;
  const { hash } = await (store && offer.kind === "remote"
    ? intoStore(release, offer, [], store, site)
    : withScratch(site.env.TMPDIR || tmpdir(), (scratch) => retrieve(release, offer, [], scratch, site)));
  report(release, offer.kind === "remote" ? offer.assurance : "unauthenticated");
  return offer.kind === "remote" ? [hash, ...offer.releaseHashes] : [hash];
}
