// The script and the style sheet of `show -html`, built from page/ when this file is imported. Tests run it as it is,
// and the bundle holds its results instead: see plan-page.mjs.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

async function built(entry, options) {
  const common = { bundle: true, write: false, minify: true, legalComments: "none", logLevel: "error" };
  const { outputFiles } = await build({ ...common, entryPoints: [path(`../page/${entry}`)], ...options });
  const { text } = outputFiles[0];
  if (/<\/(script|style)|<!--/i.test(text)) throw new Error(`${entry} builds to text that cannot stand in a page`);
  return text;
}

/** Every page carries a copy of dagre, and so must carry its notice. */
const notice = readFileSync(path("../node_modules/@dagrejs/dagre/LICENSE"), "utf8").replaceAll("\r", "").trim();

const code = await built("main.ts", {
  format: "iife",
  target: "es2022",
  banner: { js: `/* The graph is laid out by dagre and graphlib.\n${notice} */` },
});
// dagre has control characters in its strings, and a page must hold none.
export const script = code.replace(
  /(?!\n)\p{Cc}/gu,
  (found) => `\\x${found.charCodeAt(0).toString(16).padStart(2, "0")}`,
);
export const style = await built("styles/page.css");
