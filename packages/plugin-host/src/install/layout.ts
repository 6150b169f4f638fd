import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ProviderSource } from "@terrane/addrs";
import { ifPossible, type Release } from "@terrane/registry";

export function providersDir(dataDir: string): string {
  return join(dataDir, "providers");
}

/** Where an unpacked package lies: the same in a data folder, a plugin cache and a mirror. */
export function packageDir(root: string, { source, version, platform }: Release): string {
  return join(root, source.hostname, source.namespace, source.type, version, platform);
}

export function isFolder(path: string): boolean {
  return ifPossible(() => statSync(path).isDirectory()) ?? false;
}

export function findExecutable(dir: string, source: ProviderSource): string | undefined {
  const stem = `terraform-provider-${source.type}`;
  const names = (ifPossible(() => readdirSync(dir)) ?? []).filter(
    (name) => name.startsWith(stem) && /^($|[_.])/.test(name.slice(stem.length)),
  );
  return names
    .sort()
    .map((name) => join(dir, name))
    .find((path) => !isFolder(path));
}
