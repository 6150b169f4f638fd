import { lstatSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { linkIntoPlace } from "./staging.ts";

vi.mock("node:fs", async (original) => ({
  ...(await original()),
  symlinkSync() {
    throw Object.assign(new Error("no links here"), { code: "ENOTSUP", errno: -95, syscall: "symlink" });
  },
}));

test("on a file system without links, a package is copied into place", async () => {
  const dir = mkdtempSync(join(tmpdir(), "terrane-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  mkdirSync(join(dir, "mirror"));
  writeFileSync(join(dir, "mirror/provider"), "program", { mode: 0o755 });
  await linkIntoPlace(join(dir, "mirror"), join(dir, "data/package"));
  expect(readFileSync(join(dir, "data/package/provider"), "utf8")).toBe("program");
  expect(lstatSync(join(dir, "data/package/provider")).mode).toBe(lstatSync(join(dir, "mirror/provider")).mode);
});
