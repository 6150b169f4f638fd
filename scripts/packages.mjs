// The workspace's packages, and the libraries that are installed for them.
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const tarballDir = join(root, "dist", "packages");

export function readPackage(dir) {
  return { dir, folder: basename(dir), manifest: JSON.parse(readFileSync(join(dir, "package.json"), "utf8")) };
}

export function workspacePackages() {
  return readdirSync(join(root, "packages"))
    .map((folder) => join(root, "packages", folder))
    .filter((dir) => existsSync(join(dir, "package.json")))
    .map(readPackage);
}

export function tarballOf({ manifest: { name, version } }) {
  return join(tarballDir, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
}

/** The package that a name means in a folder. `require.resolve` would be stopped by its `exports`. */
export function installedPackage(name, from) {
  // The slash keeps a package such as "events" from being taken for Node's own module.
  const dir = createRequire(join(from, "package.json"))
    .resolve.paths(`${name}/`)
    .map((modules) => join(modules, name))
    .find((candidate) => existsSync(candidate));
  if (!dir) throw new Error(`${name} is not installed for ${from}. Run "npm run build".`);
  return readPackage(realpathSync(dir));
}

/** Some packages and all that they need at run time, each once. */
export function withDependencies(packages) {
  const found = new Map(packages.map((each) => [each.dir, each]));
  for (const { dir, manifest } of found.values()) {
    for (const name of Object.keys(manifest.dependencies ?? {})) {
      const dependency = installedPackage(name, dir);
      if (!found.has(dependency.dir)) found.set(dependency.dir, dependency);
    }
  }
  return [...found.values()];
}
