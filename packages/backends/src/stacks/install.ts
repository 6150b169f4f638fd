import { renameSync } from "node:fs";
import { join } from "node:path";
import { DiagnosticError, error } from "@terrane/addrs";
import { diskFiles, readLockFile } from "@terrane/configs";
import { devOverrideWarnings } from "@terrane/plugin-host";
import { type DeploymentBlock, deploymentFolder, loadStack, readRecord, stackRequirements } from "@terrane/stacks";
import { type Installation, stopOnErrors, succeeded } from "../install/installation.ts";
import { underLockedNames, withInstaller } from "../install/modules.ts";
import { fetchProviders, recordProviders } from "../install/providers.ts";
import { withState } from "../session/with-state.ts";
import type { StackFolder } from "./folder.ts";
import { localPlaces, localRoot, placesOf } from "./places.ts";
import { recordAt } from "./states.ts";
import type { StackInitSettings } from "./types.ts";
import { forgetRecords } from "./whereabouts.ts";

export async function installStack(
  folder: StackFolder,
  installation: Installation,
  settings: StackInitSettings,
): Promise<void> {
  const { runtime, cliConfig, view, diagnostics } = installation;
  const { upgrade, pluginDirs, locking, reconfigure, migrateState } = settings;
  const files = diskFiles(runtime.dir);
  const onFirst = (): void => view.heading("Initializing modules...", "initializing_modules_message");
  const config = await withInstaller(installation, { upgrade, locking, onFirst }, async (locate) =>
    succeeded(installation, await loadStack({ files, locate, host: folder.host }, diagnostics)),
  );

  const lockFile = succeeded(installation, readLockFile(files, diagnostics));
  diagnostics.push(...devOverrideWarnings(cliConfig));
  view.heading("Initializing provider plugins...", "initializing_provider_plugin_from_config_message");
  const requirements = underLockedNames([...stackRequirements(config).values()], lockFile);
  const installed = await fetchProviders(installation, requirements.values(), { lockFile, upgrade, pluginDirs });
  recordProviders(installation, lockFile, installed, locking === "readonly");
  stopOnErrors(installation);

  if (reconfigure) forgetRecords(folder, reconfigure);
  for (const block of migrateState ? folder.select(migrateState) : [])
    if (await migrate(folder, block)) view.line(`- Copied the states of ${block.name} to its backend`);
}

/** Copies a deployment's local states to its backend, with the record last, so that a copy that fails can be repeated. */
async function migrate(folder: StackFolder, block: DeploymentBlock): Promise<boolean> {
  const name = deploymentFolder(block.name);
  const [from, to] = [localPlaces(folder, name), await placesOf(folder, block)];
  if (!block.backend || (await recordAt(await from())).deployment === undefined) return false;
  const options = { lock: { operation: "migration", timeoutMs: 0 }, signal: folder.runtime.signal };
  const copy = async (address?: Parameters<typeof from>[0]): Promise<void> => {
    const [source, target] = [await from(address), await to(address)];
    await withState(source.backend, source.workspace, options, (old) =>
      withState(target.backend, target.workspace, options, async (fresh) => {
        if (
          fresh.file &&
          !fresh.file.state.isEmpty &&
          (fresh.file.lineage !== old.file?.lineage || fresh.file.serial > old.file.serial)
        ) {
          const detail = `${fresh.location} holds a state already, which ${old.location} will not overwrite. Remove one of the two.`;
          throw new DiagnosticError(error("The backend is in use", detail, block.backend?.range));
        }
        for (const each of address ? [] : readRecord(old).components.values()) await copy(each.address);
        if (old.file) await fresh.replace(old.file);
      }),
    );
  };
  await copy();
  // A dot keeps it from being taken for a deployment's.
  const local = join(folder.runtime.dir, localRoot);
  renameSync(join(local, name), join(local, `${name}.${Date.now()}.backup`));
  return true;
}
