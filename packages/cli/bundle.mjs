// Builds dist/: Terrane's own code as one CommonJS file, and each library as a chunk that is read only when it is used.
// With bin/ and proto/, that is all that the program needs to run.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { assetPrelude, assetsOf } from "./build/assets.mjs";
import { directImports } from "./build/direct-imports.mjs";
import { bundleEntry, libraryEntries } from "./build/library.mjs";
import { thirdPartyLicenses } from "./build/licenses.mjs";
import { planPage } from "./build/plan-page.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const dist = join(here, "dist");

/** Every command needs these, so a file of their own would only cost time. */
const inlined = ["yargs-parser"];
/** Whole, this would be a quarter of the install. */
const partial = new Map([["@kubernetes/client-node", "CoordinationV1Api, CoreV1Api, KubeConfig"]]);
/** These are most of the install. The names of their functions and classes are kept, since they go by some of them. */
const minified = /^(@aws-sdk|@azure|@google-cloud|@kubernetes)\/|^google-auth-library$/;
/** The evaluator cannot await an import, so these are read when a name is first used. Import only names from them. */
const loadedOnUse = ["re2js", "bcryptjs", "@exodus/bytes/single-byte.js", "@exodus/bytes/multi-byte.js"];
/** Libraries try these for speed, and do without them. */
const optional = ["cpu-features", "pg-native", "bufferutil", "utf-8-validate", "performance", "*.node"];

const shared = {
  absWorkingDir: here,
  bundle: true,
  write: false,
  platform: "node",
  target: "node20.19",
  format: "cjs",
  external: optional,
  alias: { "require-addon": "./build/file-lock-addon.cjs" },
  legalComments: "eof",
  logLevel: "error",
  // A script that the loader compiles has neither `import()` nor `import.meta`.
  supported: { "dynamic-import": false },
  define: {
    "import.meta.url": "importMeta.url",
    "import.meta.dirname": "__dirname",
    // The AWS SDK warns about its own future releases, which is nothing that a user of Terrane can act on.
    "process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED": '"true"',
  },
  banner: {
    js: '"use strict"; var importMeta = { get url() { return require("node:url").pathToFileURL(__filename).href; } };',
  },
};

/** Replaces a file in one step, so that a running program never reads half of it. */
function publish(name, contents) {
  const temporary = join(dist, `${name}.${process.pid}`);
  mkdirSync(dirname(temporary), { recursive: true });
  writeFileSync(temporary, contents);
  renameSync(temporary, join(dist, name));
}

const recipe = ["bundle.mjs", "build/assets.mjs", "build/file-lock-addon.cjs", "../../pnpm-lock.yaml"]
  .map((path) => readFileSync(join(here, path)))
  .join();

/** A chunk is named for all that it is made from, so one of the same name need not be built again. */
async function buildChunk(specifier, path) {
  const hash = createHash("sha256").update(recipe).update(path).digest("hex").slice(0, 8);
  const stem = `${specifier.replace(/\W+/g, "-").replace(/^-/, "")}-${hash}`;
  const built = [`${stem}.cjs`, `${stem}.esm.cjs`].find((name) => existsSync(join(dist, name)));
  for (const [name, contents] of assetsOf(specifier, path)) publish(name, contents);
  if (built) return built;
  const banner = { js: shared.banner.js.replace('"use strict"; ', assetPrelude(specifier)) };
  const entry = partial.has(specifier)
    ? { stdin: { contents: `export { ${partial.get(specifier)} } from ${JSON.stringify(path)};`, resolveDir: here } }
    : { entryPoints: [path] };
  const size = minified.test(specifier) ? { minify: true, keepNames: true } : { minifyWhitespace: true };
  const options = { ...shared, ...entry, ...size, banner, outfile: stem, metafile: true };
  const { outputFiles, metafile } = await build(options);
  const { format } = metafile.inputs[metafile.outputs[stem].entryPoint];
  const name = format === "esm" ? `${stem}.esm.cjs` : `${stem}.cjs`;
  publish(name, outputFiles[0].contents);
  return name;
}

/** esbuild leaves patterns and tagged templates alone, and one wide character doubles the string that every command loads. */
function inAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

const chunks = new Map();

function addChunk(name, contents) {
  publish(name, contents);
  chunks.set(name, name);
}

const librariesAsChunks = {
  name: "libraries-as-chunks",
  setup(main) {
    main.onResolve({ filter: /^chunk:/ }, () => ({ external: true }));
    main.onResolve({ filter: /^[^./]/ }, async ({ path: specifier, kind, resolveDir, pluginData }) => {
      const isOurs = specifier.startsWith("@terrane/") || inlined.includes(specifier);
      if (pluginData || isOurs || isBuiltin(specifier) || kind === "entry-point") return undefined;
      const { path, errors } = await main.resolve(specifier, { kind, resolveDir, pluginData: true });
      if (errors.length > 0) return { errors };
      if (!chunks.has(path)) chunks.set(path, buildChunk(specifier, path));
      const name = await chunks.get(path);
      if (loadedOnUse.includes(specifier)) return { path: `lazy-chunk:${name}`, external: true, sideEffects: false };
      if (name.endsWith(".esm.cjs")) return { path: name, namespace: "esm-chunk", sideEffects: false };
      return { path: `chunk:${name}`, external: true, sideEffects: false };
    });
    // Imported straight from one of our modules, an ES module's default export would be its whole namespace.
    main.onLoad({ filter: /./, namespace: "esm-chunk" }, ({ path }) => ({
      contents: `export * from "chunk:${path}"; export { default } from "chunk:${path}";`,
    }));
  },
};

/** Wrappers ask for the version all the time, and loading the other commands would be a third of its cost. */
const versionAlone = {
  name: "version-alone",
  setup(main) {
    main.onResolve({ filter: /^\./ }, ({ path, importer, kind }) => {
      const isOther = /(commands.table|program.run)\.ts$/.test(importer) && !/(version|help)\.ts$/.test(path);
      return kind === "dynamic-import" && isOther ? { external: true } : undefined;
    });
  },
};

async function buildProgram(contents, plugin) {
  const { outputFiles } = await build({
    ...shared,
    stdin: { contents, resolveDir: here },
    conditions: ["terrane-source"],
    plugins: [plugin, directImports, librariesAsChunks],
  }).catch((failure) => {
    if (!failure.errors) throw failure;
    // esbuild has printed the errors, and the previous build is untouched.
    process.exit(1);
  });
  return inAscii(outputFiles[0].text);
}

mkdirSync(dist, { recursive: true });
const files = new Map([
  ["terrane.cjs", await buildProgram(bundleEntry, planPage(addChunk))],
  ["version.cjs", await buildProgram('export { main } from "./src/main.ts";', versionAlone)],
  ["THIRD-PARTY-LICENSES.txt", thirdPartyLicenses(here)],
  ...(await libraryEntries(here)),
]);
for (const [name, contents] of files) publish(name, contents);
cpSync(join(here, "../rpcapi/proto"), join(here, "proto"), { recursive: true });

const current = new Set([...files.keys(), "assets", ...(await Promise.all(chunks.values()))]);
for (const name of readdirSync(dist)) {
  if (!current.has(name)) rmSync(join(dist, name), { recursive: true, force: true });
}
