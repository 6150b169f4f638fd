import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadTryLock } from "./files.ts";
import { GuardedFile } from "./guarded-file.ts";

test("the guard keeps others out across writes, and only until it is released", async () => {
  const dir = mkdtempSync(join(tmpdir(), "terrane-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const [path, tryLock] = [join(dir, "terraform.tfstate"), await loadTryLock()];
  const first = GuardedFile.take(path, tryLock);
  await first.write(Buffer.from("state"));
  expect(readFileSync(path, "utf8")).toBe("state");
  expect(GuardedFile.take(path, tryLock)).toBeUndefined();
  first.release();
  await expect(first.write(Buffer.from("late"))).rejects.toThrow("released");
  const second = GuardedFile.take(path, tryLock);
  expect(second).toBeDefined();
  second.release();
});
