// States that the configuration no longer points at: a changed backend, or a deployment that has lost its block.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Diagnostic, DiagnosticError, diagnosticsOf, error, quote, warning } from "@terrane/addrs";
import { replaceFile } from "@terrane/configs";
import {
  type DeploymentBlock,
  deploymentFolder,
  type HeldState,
  isRecordWorkspace,
  workspaceName,
} from "@terrane/stacks";
import { listWorkspaces } from "../setup/workspaces.ts";
import { unlessMissing } from "../storage/local/files.ts";
import type { StackFolder } from "./folder.ts";
import { backendSettings, localPlaces, localRoot, type Place } from "./places.ts";
import { recordAt } from "./states.ts";

function notePath({ runtime }: StackFolder, deployment?: string): string {
  return join(runtime.dataDir, "stack-backends", deployment === undefined ? "" : deploymentFolder(deployment));
}

function exists({ file }: HeldState): boolean {
  return file?.state.isEmpty === false;
}

/** Notes where a deployment's record is, in one line. Local ones need no note, and move with their folder. */
export function noteRecord(folder: StackFolder, { name, backend }: DeploymentBlock, record: HeldState): void {
  const path = notePath(folder, name);
  if (backend && exists(record) && unlessMissing(() => readFileSync(path, "utf8")) !== record.location)
    replaceFile(path, record.location);
}

export function forgetRecords(folder: StackFolder, deployments: readonly string[]): void {
  for (const name of deployments.length > 0 ? deployments : [undefined])
    rmSync(notePath(folder, name), { recursive: true, force: true });
}

/** Where there is no record, everything would be created. That must not be because the backend has changed. */
export async function checkNotMoved(folder: StackFolder, block: DeploymentBlock, record: HeldState): Promise<void> {
  if (exists(record)) return;
  const refuse = (location: string, advice: string): never => {
    const detail = `The deployment ${block.name} has its states beside ${location}, but its settings now lead to ${record.location}, where there are none. Restore the settings, or ${advice}.`;
    throw new DiagnosticError(
      error("The deployment's backend has changed", detail, block.backend?.range ?? block.range),
    );
  };
  const local = block.backend && (await recordAt(await localPlaces(folder, deploymentFolder(block.name))()));
  if (local?.components.size) refuse(local.location, 'copy the states with "terrane stacks init -migrate-state"');
  const noted = unlessMissing(() => readFileSync(notePath(folder, block.name), "utf8"));
  if (noted !== undefined && noted !== record.location)
    refuse(noted, 'copy the states there, or begin afresh with "terrane stacks init -reconfigure"');
}

/** The records that the local folder and the shared backend hold, but for those of the declared deployments. */
async function otherRecords(folder: StackFolder): Promise<Place[]> {
  const { deployments, backend } = folder.deploymentConfig();
  const known = new Set([...deployments.keys()].flatMap((name) => [deploymentFolder(name), workspaceName(name)]));
  const entries = unlessMissing(() => readdirSync(join(folder.runtime.dir, localRoot), { withFileTypes: true })) ?? [];
  const folders = entries.filter((entry) => entry.isDirectory() && !entry.name.includes(".") && !known.has(entry.name));
  const places = await Promise.all(folders.map(({ name }) => localPlaces(folder, name)()));
  const sharing = [...deployments.values()].find((each) => backend && each.backend === backend);
  const shared = sharing && (await backendSettings(folder, folder.values(), sharing, workspaceName(sharing.name)));
  if (!shared || shared.usesName) return places;
  const workspaces = (await listWorkspaces(shared.backend)).filter(
    (name) => isRecordWorkspace(name) && !known.has(name),
  );
  return [...places, ...workspaces.map((workspace) => ({ backend: shared.backend, workspace }))];
}

export async function lostDeployments(folder: StackFolder): Promise<Diagnostic[]> {
  // Credentials need not allow a look at the others, and the deployments themselves report a backend that is down.
  const ignore = (thrown: unknown): undefined => void diagnosticsOf(thrown);
  const places = (await otherRecords(folder).catch(ignore)) ?? [];
  const records = await Promise.all(places.map((place) => recordAt(place).catch(ignore)));
  return records.flatMap((record) => {
    if (!record?.components.size) return [];
    const detail = `${record.location} lists components of the deployment ${quote(record.deployment ?? "")}, which no block declares, so their objects are not managed. To destroy them, restore its block with destroy = true and apply.`;
    return warning("A deployment has lost its block", detail);
  });
}
