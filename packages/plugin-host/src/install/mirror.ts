import { renameSync } from "node:fs";
import { basename, join } from "node:path";
import { compareText, type Diagnostic, entryFor, type ProviderSource } from "@terrane/addrs";
import { replaceFile } from "@terrane/configs";
import { archiveName, withScratch } from "@terrane/registry";
import { listPackages } from "./filesystem-mirror.ts";
import type { PlatformOptions } from "./lock.ts";
import { firstOffer, type Origin } from "./origins.ts";
import type { Requirement } from "./requirements.ts";
import { downloadedArchive, retrieve } from "./retrieve.ts";
import { forEachProvider, selectVersion } from "./selection.ts";
import { type Site, siteOf } from "./site.ts";

/** Fills a folder so that it serves as a filesystem mirror, and behind a web server as a network mirror. */
export async function mirrorProviders(
  requirements: Iterable<Requirement>,
  root: string,
  options: Omit<PlatformOptions, "methods">,
  diagnostics: Diagnostic[],
): Promise<void> {
  const site = siteOf({ ...options, methods: [{ kind: "direct", include: [], exclude: [] }] });
  const mirror = async (requirement: Requirement, origins: readonly Origin[]): Promise<void> => {
    const { source } = requirement;
    const version = await selectVersion(requirement, options.lockFile.get(source.text), origins);
    const hashes = new Map<string, string>();
    for (const platform of options.platforms) {
      const release = { source, version: version.text, platform };
      const [offer, target] = [await firstOffer(release, origins), join(folderOf(root, source), archiveName(release))];
      await withScratch(folderOf(root, source), async (scratch) => {
        hashes.set(target, (await retrieve(release, offer, [], scratch, site)).hash);
        renameSync(downloadedArchive(scratch), target);
      });
      if (offer.kind === "remote") options.report(release, offer.assurance);
    }
    await writeIndexes(root, source, hashes, site);
  };
  await forEachProvider(requirements, site, mirror, diagnostics);
}

function folderOf(root: string, { hostname, namespace, type }: ProviderSource): string {
  return join(root, hostname, namespace, type);
}

/** Lists every archive of a provider, those of earlier runs too. `known` has the hashes of some, by path. */
async function writeIndexes(
  root: string,
  source: ProviderSource,
  known: ReadonlyMap<string, string>,
  site: Site,
): Promise<void> {
  const dir = folderOf(root, source);
  const versions = new Map<string, [platform: string, archive: object][]>();
  for (const listed of listPackages(root, source).sort((a, b) => compareText(a.path, b.path))) {
    const { kind, path, version, platform } = listed;
    if (kind !== "archive") continue;
    const hash =
      known.get(path) ??
      (await withScratch(dir, (scratch) => retrieve({ source, version, platform }, listed, [], scratch, site))).hash;
    entryFor(versions, version, () => []).push([platform, { hashes: [hash], url: basename(path) }]);
  }
  const write = (name: string, document: object): void =>
    replaceFile(join(dir, `${name}.json`), JSON.stringify(document, undefined, 2));
  for (const [version, archives] of versions) write(version, { archives: Object.fromEntries(archives) });
  write("index", { versions: Object.fromEntries([...versions.keys()].map((version) => [version, {}])) });
}
