// Writes types/: the declarations of src/index.ts as one file that needs no other package. Run it after tsc.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { extract } from "../../../scripts/declarations.mjs";
import { readPackage } from "../../../scripts/packages.mjs";

const cli = readPackage(fileURLToPath(new URL("..", import.meta.url)));
const declarations = join(cli.dir, "types", "index.d.ts");
extract(cli, { dtsRollup: { enabled: true, untrimmedFilePath: declarations } });
copyFileSync(declarations, join(cli.dir, "types", "index.d.cts"));
