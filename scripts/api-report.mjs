// Compares each package's public API with its api.md, or with --write brings that file up to date. Run it after tsc.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { extract } from "./declarations.mjs";
import { root, workspacePackages } from "./packages.mjs";

const scratch = mkdtempSync(join(tmpdir(), "terrane-api-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Types that are reached only through others are in it too: a change to one of them breaks callers just the same. */
function reportOf(item) {
  const folders = { reportFolder: scratch, reportTempFolder: join(scratch, "drafts") };
  extract(item, {
    apiReport: { enabled: true, reportFileName: item.folder, includeForgottenExports: true, ...folders },
  });
  const report = readFileSync(join(scratch, "drafts", `${item.folder}.api.md`), "utf8");
  const declarations = report
    .slice(report.indexOf("```ts"))
    .replace(/^ *\/\/ (@public|\(undocumented\)|\(No @packageDocumentation).*\n/gm, "")
    .replace(/\n{3,}/g, "\n\n");
  return `# The API of \`${item.manifest.name}\`\n\n\`npm run api\` writes this file.\n\n${declarations}`;
}

for (const item of workspacePackages()) {
  const [path, report] = [join(item.dir, "api.md"), reportOf(item)];
  if (process.argv.includes("--write")) writeFileSync(path, report);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== report) {
    const actual = join(scratch, `${item.folder}.md`);
    writeFileSync(actual, report);
    spawnSync("git", ["--no-pager", "diff", "--no-index", path, actual], { stdio: "inherit" });
    console.error(`${relative(root, path)} is out of date. If the change is meant, run "npm run api" and commit it.`);
    process.exitCode = 1;
  }
}
