import {
  type AddressPattern,
  type Diagnostic,
  DiagnosticError,
  error,
  hasWildcard,
  parseAddressPattern,
  parseTarget,
  type Target,
} from "@terrane/addrs";
import { type BackendOptions, Project, type SessionOptions, type StateSession } from "@terrane/backends";
import type { StateFile } from "@terrane/states";
import {
  type Flags,
  type FlagValues,
  type GivenFlag,
  ignoresRemoteVersion,
  lockFlags,
  variableArguments,
  variableFlags,
} from "../../arguments/flags.ts";
import { unlisted } from "../../arguments/planning.ts";
import type { Context } from "../../command.ts";
import { formatDiagnostic } from "../../views/diagnostics/text.ts";

/** Variables matter to these commands only where they give an encryption key or a module's source. */
export const readingFlags = {
  state: { type: "string", value: "FILE", help: "Use this state file instead of the workspace's state." },
  ...unlisted(variableFlags),
} as const satisfies Flags;

export const writingFlags = {
  ...lockFlags,
  ...unlisted(variableFlags),
  "ignore-remote-version": { type: "boolean", help: "Write to a hosted workspace whatever version it runs." },
} as const satisfies Flags;

export const editingFlags = {
  ...readingFlags,
  ...writingFlags,
  backup: { type: "string", value: "FILE", help: "Keep the previous local state in this file, not in a dated one." },
} as const satisfies Flags;

export function projectOf(context: Context, given: readonly GivenFlag[], files: BackendOptions = {}): Project {
  const stateFiles = {
    local: files.statePath !== undefined,
    ignoreRemoteVersion: ignoresRemoteVersion(given),
    ...files,
  };
  return new Project(context, { variables: variableArguments(given), stateFiles });
}

/** A change by hand always leaves a backup of a local state. */
export function editedFiles(statePath: string | undefined, backup: string | undefined): BackendOptions {
  return { statePath, backupPath: backup === "-" ? undefined : backup, datedBackup: true };
}

export function lockOf(
  flags: FlagValues<typeof lockFlags>,
  operation: string,
  { stderr }: Context,
): SessionOptions["lock"] {
  const onWait = (): void => stderr.line("Waiting for another run to release the state lock...");
  return flags.lock && { operation, timeoutMs: flags["lock-timeout"], onWait };
}

/** Opens the workspace's state until the command ends: with a lock to change it, without one to read it. */
export async function openSession(
  project: Project,
  context: Context,
  lock?: SessionOptions["lock"],
): Promise<StateSession> {
  const session = await project.openState({ lock: lock ?? false, readOnly: lock === undefined });
  warnAside(context, session.diagnostics);
  return session;
}

export function existingFile({ file, location }: StateSession): StateFile {
  if (file) return file;
  const detail = `There is no state at ${location}. Apply first, select another workspace, or name a file with -state.`;
  throw new DiagnosticError(error("No state file was found", detail));
}

export function parsed<T>(parse: (text: string, diagnostics: Diagnostic[]) => T | undefined, text: string): T {
  const diagnostics: Diagnostic[] = [];
  const address = parse(text, diagnostics);
  if (address === undefined) throw new DiagnosticError(diagnostics);
  return address;
}

export function selectionOf(text: string): Target | AddressPattern {
  return hasWildcard(text) ? parsed(parseAddressPattern, text) : targetOf(text);
}

export function targetOf(text: string): Target {
  return parsed(parseTarget, text);
}

/** Warnings usually go to standard output, but what these commands print there is for scripts to read. */
export function warnAside({ stderr, style }: Context, warnings: readonly Diagnostic[]): void {
  for (const each of warnings) stderr.write(formatDiagnostic(each, style, stderr.columns));
}
