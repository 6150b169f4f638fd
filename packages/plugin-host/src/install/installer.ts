import type { Diagnostic, ProviderSource } from "@terrane/addrs";
import { formatConstraints, type LockFile, type ProviderLock } from "@terrane/configs";
import { currentPlatform } from "../platform.ts";
import { checkLocalOrigins, type Origin } from "./origins.ts";
import { overrideTest } from "./overrides.ts";
import { type Placed, placeRelease } from "./place.ts";
import { checkableHashes, constraintsOf, type Requirement } from "./requirements.ts";
import { forEachProvider, lockOf, selectVersion } from "./selection.ts";
import { type Site, type SiteOptions, siteOf } from "./site.ts";

export type ProviderEvent = { readonly source: ProviderSource } & (
  | { readonly kind: "searching"; readonly constraints: string }
  | { readonly kind: "reusing" }
  | { readonly kind: "fetching"; readonly version: string }
  | { readonly kind: "placed"; readonly version: string; readonly placed: Placed }
);

export interface ProviderInstallOptions extends SiteOptions {
  readonly lockFile: LockFile;
  /** Select the newest allowed versions, whatever is locked. */
  readonly upgrade: boolean;
  readonly report: (event: ProviderEvent) => void;
}

export interface InstalledProvider {
  readonly lock: ProviderLock;
  /** It was installed just now, and the only hash known for it is this platform's. */
  readonly onlyLocalHash: boolean;
}

/** Installs providers into the data folder, and gives what the lock file should say of each. */
export function installProviders(
  requirements: Iterable<Requirement>,
  options: ProviderInstallOptions,
  d: Diagnostic[],
): Promise<InstalledProvider[]> {
  const site = siteOf(options);
  const isOverridden = overrideTest(options);
  const wanted = [...requirements].filter(({ source }) => !isOverridden(source));
  return forEachProvider(wanted, options, (requirement, origins) => install(requirement, origins, site, options), d);
}

async function install(
  requirement: Requirement,
  origins: readonly Origin[],
  site: Site,
  options: ProviderInstallOptions,
): Promise<InstalledProvider> {
  const { lockFile, upgrade, report } = options;
  const { source } = requirement;
  const previous = lockFile.get(source.text);
  const kept = upgrade ? undefined : previous;
  report(
    kept
      ? { kind: "reusing", source }
      : { kind: "searching", source, constraints: formatConstraints(constraintsOf(requirement)) },
  );
  const selected = await selectVersion(requirement, kept, origins);
  const version = selected.text;
  const locked = previous?.version.text === version ? checkableHashes(previous.hashes) : [];
  const release = { source, version, platform: currentPlatform() };
  if (kept) await checkLocalOrigins(release, origins);
  const placed = await placeRelease(release, locked, origins, site, () =>
    report({ kind: "fetching", source, version }),
  );
  report({ kind: "placed", source, version, placed });
  const lock = lockOf(requirement, selected, [...locked, placed.hash, ...placed.releaseHashes]);
  return { lock, onlyLocalHash: placed.how !== "present" && lock.hashes.length === 1 };
}
