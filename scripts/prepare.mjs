// Builds Terrane when npm installs it from git. npm clones, runs an inner `npm install` in the clone, and packs the
// clone; it calls this script in both of the last two steps.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { readPackage, root } from "./packages.mjs";
import { runTask } from "./tasks.mjs";

const { npm_execpath: caller = "", npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isInner } = process.env;

/**
 * The inner install inherits `-g`, and so puts a link to the clone where the package is about to be unpacked. The
 * package would vanish with the clone. This puts back the empty folder that the outer install had made.
 */
function undoGlobalLink() {
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const place = join(prefix, modules, readPackage(root).manifest.name);
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
}

// pnpm calls this too, at every install of the workspace, which is the first step of a build.
if (basename(caller).startsWith("npm")) {
  if (!isInner) runTask("distribution");
  else if (process.env.npm_config_global === "true" || process.env.npm_config_location === "global") undoGlobalLink();
}
