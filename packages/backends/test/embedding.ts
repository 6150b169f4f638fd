import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { TerraneError } from "../src/embedding/error.ts";
import type { Workspace, WorkspaceOptions } from "../src/embedding/types.ts";
import { openWorkspace } from "../src/embedding/workspace.ts";

/** A workspace in a folder and with a home of its own, removed when the test ends. */
export function workspaceOf(files: string | Record<string, string>, options: WorkspaceOptions = {}): Workspace {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "terrane-test-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const dir = join(root, "work");
  for (const [path, text] of Object.entries(typeof files === "string" ? { "main.tf": files } : files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  const env = { PATH: process.env.PATH, HOME: root, ...options.env };
  return openWorkspace(dir, { inheritEnv: false, ...options, env });
}

export async function failureOf(call: Promise<unknown>): Promise<TerraneError> {
  const outcome = await call.then(
    () => new Error("The call succeeded."),
    (thrown: unknown) => thrown,
  );
  if (outcome instanceof TerraneError) return outcome;
  throw outcome;
}
