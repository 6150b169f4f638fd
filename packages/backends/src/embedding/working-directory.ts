// What a workspace has in place of the process's working folder and environment.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { diagnosticsOf, quote } from "@terrane/addrs";
import { checkWorkspaceName } from "../setup/workspaces.ts";
import type { WorkingDirectory } from "../storage/storage.ts";
import { invalidArgument, plainDiagnostics } from "./diagnostics.ts";
import { TerraneError } from "./error.ts";
import type { WorkspaceOptions } from "./types.ts";

/** The engine opens these as they are written, and so from the folder of the process. */
const pathVariables = ["TF_CLI_CONFIG_FILE", "TERRAFORM_CONFIG", "TF_PLUGIN_CACHE_DIR", "TERRANE_CACHE_DIR"];

export function workingDirectoryOf(given: unknown, options: WorkspaceOptions): WorkingDirectory {
  const dir = existingFolder(given);
  const env = environmentOf(dir, options);
  return { dir, dataDir: resolve(dir, env.TF_DATA_DIR || ".terraform"), env };
}

function existingFolder(given: unknown): string {
  const isPath = typeof given === "string" && given !== "";
  if (!isPath && !(given instanceof URL && given.protocol === "file:")) {
    throw invalidArgument("Name a folder, by a path or a file: URL.");
  }
  let dir = String(given);
  try {
    dir = resolve(given instanceof URL ? fileURLToPath(given) : dir);
    if (statSync(dir).isDirectory()) return dir;
  } catch (thrown) {
    const { code } = thrown as NodeJS.ErrnoException;
    throw invalidArgument(`${quote(dir)} ${code === "ENOENT" ? "does not exist" : `cannot be opened (${code})`}.`);
  }
  throw invalidArgument(`${quote(dir)} is not a folder.`);
}

function environmentOf(dir: string, { env, inheritEnv = true, workspace }: WorkspaceOptions): WorkingDirectory["env"] {
  const all = { ...(inheritEnv && process.env), ...env };
  for (const name of pathVariables) {
    const path = all[name];
    // A path that the process has too means what it means there.
    if (path && path !== "off") all[name] = resolve(path === process.env[name] ? "." : dir, path);
  }
  try {
    if (workspace !== undefined) all.TF_WORKSPACE = checkWorkspaceName(workspace);
  } catch (thrown) {
    throw new TerraneError("INVALID_ARGUMENT", plainDiagnostics(diagnosticsOf(thrown)));
  }
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}
