// The files that libraries read at run time, which a bundler does not see. They are copied to dist/assets.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** For each library: the way from its entry point to its package's folder, and the files there that it needs. */
const libraries = new Map([
  ["@cdktf/hcl2json", { home: "..", files: () => ["main.wasm.gz"] }],
  ["ssh2", { home: "..", files: () => ["util/pagent.exe"] }],
  ["fs-native-extensions", { home: ".", files: lockAddons }],
]);

function lockAddons(home) {
  return readdirSync(join(home, "prebuilds"))
    .filter((platform) => /^(linux|darwin|win32)-/.test(platform))
    .map((platform) => `prebuilds/${platform}/fs-native-extensions.node`);
}

/** The contents of a library's files, by their paths in dist. */
export function assetsOf(specifier, entryPoint) {
  const library = libraries.get(specifier);
  if (!library) return [];
  const home = join(dirname(entryPoint), library.home);
  return library.files(home).map((path) => [`assets/${path}`, readFileSync(join(home, path))]);
}

/** A library looks for its files from its `lib` folder, so it is told that this lies among them. */
export function assetPrelude(specifier) {
  return libraries.has(specifier) ? '__dirname += "/assets/lib";' : "";
}
