import { expect, test } from "vitest";
import { terraneVersion } from "../packages/backends/src/version.ts";
import { readPackage, root, workspacePackages } from "./packages.mjs";

const { manifest: workspace } = readPackage(root);
const packages = workspacePackages();

test.each(packages)(
  "$folder builds and tests alone, under the project's version and licence",
  ({ folder, manifest }) => {
    expect(manifest).toMatchObject({ version: terraneVersion, license: workspace.license, engines: workspace.engines });
    expect(manifest.scripts.build).toMatch(/^tsc -b/);
    expect(manifest.scripts.test).toContain(`packages/${folder}/`);
  },
);

test("an install from git, which is of the root, is the same package as the command line's tarball", () => {
  const cli = packages.find(({ folder }) => folder === "cli").manifest;
  const face = ({ name, version, description, bin, main, types, exports }) =>
    JSON.stringify({ name, version, description, bin, main, types, exports }, (key, value) =>
      key === "terrane-source" ? undefined : value,
    );
  expect(face(workspace).replaceAll("packages/cli/", "")).toBe(face(cli));
  const files = workspace.files.map((path) => path.replace("packages/cli/", ""));
  expect(files.sort()).toEqual([...cli.files, "NOTICE"].sort());
});

test("the root names only versions that npm understands", () => {
  expect(Object.values(workspace.devDependencies).filter((range) => range.includes(":"))).toEqual([]);
});
