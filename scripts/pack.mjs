// Writes each built package's tarball to dist/packages. It is packed from a copy, with the manifest that users need.
import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { parse } from "yaml";
import { installedPackage, root, tarballDir, tarballOf, withDependencies, workspacePackages } from "./packages.mjs";

const workspace = parse(readFileSync(join(root, "pnpm-workspace.yaml"), "utf8"));
const patched = Object.keys(workspace.patchedDependencies).map((key) => key.slice(0, key.lastIndexOf("@")));

const writeManifest = (dir, manifest) =>
  writeFileSync(join(dir, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);

function publishedRange(name, range, { dir }) {
  if (range.startsWith("workspace:") || patched.includes(name)) return installedPackage(name, dir).manifest.version;
  if (range === "catalog:") return String(workspace.catalog[name]);
  return range.startsWith("catalog:") ? String(workspace.catalogs[range.slice("catalog:".length)][name]) : range;
}

/** The workspace's overrides do not reach a user. As direct dependencies they do, since npm then shares that copy. */
function overridesFor({ dir, manifest }) {
  const libraries = Object.keys(manifest.dependencies ?? {}).filter((name) => !name.startsWith("@terrane/"));
  const used = withDependencies(libraries.map((name) => installedPackage(name, dir))).map((each) => each.manifest.name);
  return Object.entries(workspace.overrides).filter(([name]) => used.includes(name));
}

/** Nor does a patch, so a patched library goes into the tarball, and npm then expects its dependencies there too. */
function includeLibraries(names, { dir }, stage) {
  for (const library of withDependencies(names.map((name) => installedPackage(name, dir)))) {
    const target = join(stage, "node_modules", library.manifest.name);
    const filter = (path) => !/^(test|examples|node_modules|\..+)$/.test(relative(library.dir, path));
    cpSync(library.dir, target, { recursive: true, filter });
    // These only build optional native code, which the workspace does without too.
    writeManifest(target, { ...library.manifest, scripts: undefined, optionalDependencies: undefined });
  }
}

/** Node 20.19 can `require` an ES module, but TypeScript's older settings do not know that. Both ways give one copy. */
function addRequireEntry(stage) {
  writeFileSync(join(stage, "lib/index.cjs"), 'module.exports = require("./index.js");\n');
  writeFileSync(join(stage, "lib/index.d.cts"), '// @ts-ignore: Node can require it.\nexport * from "./index.js";\n');
  return {
    import: { types: "./lib/index.d.ts", default: "./lib/index.js" },
    require: { types: "./lib/index.d.cts", default: "./lib/index.cjs" },
  };
}

function libraryFields(item, stage) {
  const { dependencies = {}, exports } = item.manifest;
  const ranges = Object.entries(dependencies).map(([name, range]) => [name, publishedRange(name, range, item)]);
  const included = patched.filter((name) => name in dependencies);
  includeLibraries(included, item, stage);
  const entry = addRequireEntry(stage);
  return {
    main: entry.require.default,
    types: entry.require.types,
    exports: { ...exports, ".": entry, "./package.json": "./package.json" },
    dependencies: Object.fromEntries([...ranges, ...overridesFor(item)].sort()),
    bundleDependencies: included.length > 0 ? included : undefined,
  };
}

/** The bundle holds all that it needs. */
function programFields({ manifest: { exports } }) {
  return { exports: { ...exports, ".": { ...exports["."], "terrane-source": undefined } }, dependencies: undefined };
}

function prepareStage(item, stage) {
  const { dir, manifest } = item;
  // tsc never removes the output of a source file that has gone.
  const isStale = (path) => {
    const [, stem] = /^lib[\\/](.*)\.(?:js|d\.ts)$/.exec(relative(dir, path)) ?? [];
    return path.endsWith(".tsbuildinfo") || (stem !== undefined && !existsSync(join(dir, "src", `${stem}.ts`)));
  };
  for (const name of ["README.md", ...manifest.files].filter((each) => existsSync(join(dir, each)))) {
    cpSync(join(dir, name), join(stage, name), { recursive: true, filter: (path) => !isStale(path) });
  }
  for (const name of ["LICENSE", "NOTICE"]) cpSync(join(root, name), join(stage, name));
  const fields = manifest.bin ? programFields(item) : libraryFields(item, stage);
  const files = [...manifest.files, "NOTICE"];
  writeManifest(stage, { ...manifest, ...fields, files, scripts: undefined, devDependencies: undefined });
}

const packages = workspacePackages();
const stages = mkdtempSync(join(tmpdir(), "terrane-pack-"));
try {
  for (const item of packages) prepareStage(item, join(stages, item.folder));
  rmSync(tarballDir, { recursive: true, force: true });
  mkdirSync(tarballDir, { recursive: true });
  const env = { ...process.env, npm_config_pack_destination: tarballDir, npm_config_loglevel: "error" };
  const folders = packages.map(({ folder }) => `./${folder}`).join(" ");
  execSync(`npm pack ${folders}`, { cwd: stages, env, stdio: ["ignore", "ignore", "inherit"] });
} finally {
  rmSync(stages, { recursive: true, force: true });
}
for (const path of packages.map(tarballOf)) {
  console.log(`${relative(root, path)}  ${Math.ceil(statSync(path).size / 1000)} kB`);
}
