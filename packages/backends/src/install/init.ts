import { readdirSync } from "node:fs";
import { join } from "node:path";
import { DiagnosticError, diagnosticsOf, error, quote, twinSource } from "@terrane/addrs";
import {
  collectVariables,
  copyModuleInto,
  diskFiles,
  type InputValues,
  type Module,
  readLockFile,
  replaceFile,
  withoutSecrets,
} from "@terrane/configs";
import { devOverrideWarnings, type Requirement } from "@terrane/plugin-host";
import { withState } from "../session/with-state.ts";
import { type Backend, openBackend } from "../setup/backend.ts";
import { type InitBackendOptions, initBackend } from "../setup/init.ts";
import { currentWorkspace } from "../setup/workspaces.ts";
import { type Installation, stopOnErrors, succeeded } from "./installation.ts";
import { installModules, loadInstalled, type ModuleSettings, moduleFetcher } from "./modules.ts";
import { fetchProviders, recordProviders } from "./providers.ts";

export interface InitSettings extends Omit<ModuleSettings, "onFirst"> {
  /** A module to copy into the folder first. */
  readonly fromModule?: string | undefined;
  /** False to use the modules that are installed already. */
  readonly get: boolean;
  /** If there are any, providers come from these folders and from nowhere else. */
  readonly pluginDirs: readonly string[];
  /** False to leave the backend as it is. */
  readonly backend: false | Omit<InitBackendOptions, "say" | "signal" | "variables">;
}

/** Installs a folder's modules and providers, and sets up its backend. False if it holds no configuration. */
export async function initFolder(installation: Installation, settings: InitSettings): Promise<boolean> {
  const { runtime, cliConfig, view, diagnostics } = installation;
  if (settings.fromModule) await copyModule(settings.fromModule, installation);
  if (!hasConfiguration(runtime.dir)) {
    view.note("There is nothing to initialize: this folder has no .tf files.", "output_init_empty_message");
    return false;
  }

  const { upgrade, pluginDirs } = settings;
  const readOnly = settings.locking === "readonly";
  const onFirst = (): void =>
    upgrade
      ? view.heading("Upgrading modules...", "upgrading_modules_message")
      : view.heading("Initializing modules...", "initializing_modules_message");
  const { root, requirements } = await (settings.get
    ? installModules(installation, { ...settings, onFirst })
    : loadInstalled(installation, settings));

  const lockFile = succeeded(installation, readLockFile(diskFiles(runtime.dir), diagnostics));
  diagnostics.push(...devOverrideWarnings(cliConfig));
  view.heading("Initializing provider plugins...", "initializing_provider_plugin_from_config_message");
  const installed = await fetchProviders(installation, requirements.values(), { lockFile, upgrade, pluginDirs });
  if (pluginDirs.length > 0)
    replaceFile(join(runtime.dataDir, "plugin_path"), JSON.stringify(pluginDirs, undefined, 2));

  // A state store's provider has to be in the lock file before it can be started.
  if (root.backend?.kind === "state_store") recordProviders(installation, lockFile, installed, readOnly);
  const sources = { root, files: diskFiles(runtime.dir), env: runtime.env, args: settings.variables };
  const backend = await prepareBackend(root, settings, () => collectVariables(sources, diagnostics), installation);
  const leftInState = backend
    ? (await providersInState(backend, installation)).filter(
        ({ source }) => !requirements.has(source.text) && !requirements.has(twinSource(source)?.text ?? ""),
      )
    : [];
  if (leftInState.length > 0) {
    view.heading(
      "Initializing provider plugins that only the state needs...",
      "initializing_provider_plugin_from_state_message",
    );
    installed.push(...(await fetchProviders(installation, leftInState, { lockFile, upgrade: false, pluginDirs })));
  }

  recordProviders(installation, lockFile, installed, readOnly);
  stopOnErrors(installation);
  return true;
}

function hasConfiguration(dir: string): boolean {
  return (diskFiles(dir).list(".") ?? []).some((name) =>
    /^[^.].*\.((tf|tofu)(\.json)?|tftest\.hcl|tftest\.json)$/.test(name),
  );
}

async function copyModule(source: string, installation: Installation): Promise<void> {
  const { runtime, view, diagnostics } = installation;
  if (readdirSync(runtime.dir).length > 0) {
    const detail = "-from-module could overwrite the files in this folder. Run it in an empty one.";
    throw new DiagnosticError(error("The folder is not empty", detail));
  }
  view.heading(`Copying configuration from ${quote(withoutSecrets(source))}...`, "copying_configuration_message");
  await copyModuleInto(runtime.dir, source, moduleFetcher(installation), diagnostics);
  stopOnErrors(installation);
}

/** If the backend is to be left as it is, that of an earlier `init`, provided that it can still be used. */
async function prepareBackend(
  root: Module,
  { backend: given }: InitSettings,
  variables: () => InputValues,
  installation: Installation,
): Promise<Backend | undefined> {
  const { runtime, view, diagnostics } = installation;
  if (!given) return openBackend(runtime, root, { variables }).catch((thrown: unknown) => void diagnosticsOf(thrown));
  view.heading("Initializing the backend...", "initializing_backend_message");
  const options = { ...given, say: (line: string) => view.line(line), signal: runtime.signal, variables };
  return succeeded(installation, await initBackend(runtime, root, options, diagnostics));
}

async function providersInState(backend: Backend, { runtime }: Installation): Promise<Requirement[]> {
  const options = { lock: false, readOnly: true, signal: runtime.signal } as const;
  const file = await withState(backend, currentWorkspace(runtime), options, async (session) => session.file);
  const sources = new Map(
    [...(file?.state.resources() ?? [])].map(({ provider: { provider } }) => [provider.text, provider]),
  );
  return [...sources.values()].map((source) => ({ source, constraints: [] }));
}
