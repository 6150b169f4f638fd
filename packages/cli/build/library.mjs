// `import ... from "terrane"`: the names in src/index.ts, out of the bundle that the command line runs from.
import { build } from "esbuild";

/** The library's modules run only when `library` is called, so the command line does not wait for them. */
export const bundleEntry = `
export { main } from "./src/main.ts";
export const library = () => require("./src/index.ts");`;

/** The two entry points, by their names in dist. They share one instance of the bundle. */
export async function libraryEntries(cliDir) {
  const options = { absWorkingDir: cliDir, entryPoints: ["src/index.ts"], format: "esm", write: false, metafile: true };
  const [{ exports }] = Object.values((await build(options)).metafile.outputs);
  return [
    ["index.cjs", 'module.exports = require("../bin/loader.js").createLoader(__dirname)("terrane.cjs").library();\n'],
    ["index.js", `import library from "./index.cjs";\nexport const { ${exports.join(", ")} } = library;\n`],
  ];
}
