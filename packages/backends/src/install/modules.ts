import { join, relative } from "node:path";
import { error } from "@terrane/addrs";
import {
  collectVariables,
  diskFiles,
  formatModuleLocks,
  type InputValues,
  installedModules,
  type LockFile,
  loadConfig,
  loadTestSuite,
  lockFor,
  type Module,
  type ModuleFetcher,
  ModuleInstaller,
  type ModuleLocator,
  type ModuleLocks,
  moduleLockFileName,
  nodeHost,
  providerRequirements,
  readLockFile,
  readModuleLocks,
  replaceFile,
  type VariableArgument,
} from "@terrane/configs";
import { type Requirement, type Requirements, userCacheDir } from "@terrane/plugin-host";
import { homeFolder, ModuleDownloader } from "@terrane/registry";
import { type Installation, succeeded } from "./installation.ts";

export interface ProjectSettings {
  readonly variables: readonly VariableArgument[];
  /** Undefined for the usual folder, and false to leave test files out. */
  readonly testDir: string | undefined | false;
}

export interface LoadedProject {
  readonly root: Module;
  /** Those of the modules that its tests use, too. */
  readonly requirements: Requirements;
}

export interface ModuleSettings extends ProjectSettings {
  readonly upgrade: boolean;
  /** Whether the module lock file is to be begun if there is none, or must not change. */
  readonly locking: "begin" | "usual" | "readonly";
  /** Called before the first module is looked at. */
  readonly onFirst?: () => void;
}

export function moduleFetcher({ runtime: { env, signal, cleanup }, hosts }: Installation): ModuleFetcher {
  const downloader = new ModuleDownloader({ hosts, env, signal, cacheDir: userCacheDir(env) });
  const close = (): void => downloader.close();
  cleanup.defer(close, close);
  return downloader;
}

async function load(
  installation: Installation,
  settings: ProjectSettings,
  locate: ModuleLocator,
): Promise<LoadedProject> {
  const { runtime, diagnostics } = installation;
  const { dir, env } = runtime;
  const { variables: args, testDir } = settings;
  const files = diskFiles(dir);
  let inputs: InputValues | undefined;
  const variables = (root: Module): InputValues => {
    inputs ??= collectVariables({ root, files, env, args }, diagnostics);
    return inputs;
  };
  const options = { files, locate, variables, host: nodeHost(dir, homeFolder(env)) };
  const config = succeeded(installation, await loadConfig(options, diagnostics));
  // A mistaken -var or variables file is an error even where no source depends on it.
  variables(config.module);
  const suite = testDir === false ? undefined : await loadTestSuite(config, { ...options, testDir }, diagnostics);
  const tested = suite?.helpers.values() ?? [];
  const all = [config, ...tested].flatMap((each) => [...providerRequirements(each).values()]);
  return succeeded(installation, { root: config.module, requirements: underLockedNames(all, readLockFile(files, [])) });
}

/** What OpenTofu has locked stays under its name, so that the lock file goes on serving it too. */
export function underLockedNames(all: readonly Requirement[], lockFile: LockFile): Requirements {
  const requirements = new Map<string, Requirement>();
  const named = new Set(all.map(({ source }) => source.text));
  for (const { source: written, constraints } of all) {
    const locked = lockFor(lockFile, written)?.source;
    const source = locked && !named.has(locked.text) ? locked : written;
    const key = source.text;
    requirements.set(key, { source, constraints: [...(requirements.get(key)?.constraints ?? []), ...constraints] });
  }
  return requirements;
}

/** Loads the configuration with the modules that are installed already. */
export async function loadInstalled(installation: Installation, settings: ProjectSettings): Promise<LoadedProject> {
  const { dir, dataDir } = installation.runtime;
  const files = diskFiles(dir);
  const locate = installedModules(files, relative(dir, dataDir));
  const loaded = await load(installation, settings, locate);
  if (loaded.root.files.length > 0 || !files.list(".")?.some((name) => /\.tf(component|stack)\./.test(name)))
    return loaded;
  // The folder holds a stack, whose providers can be locked and mirrored like a module's.
  const { loadStack, stackRequirements } = await import("@terrane/stacks");
  const stack = succeeded(installation, await loadStack({ files, locate }, installation.diagnostics));
  return { ...loaded, requirements: underLockedNames([...stackRequirements(stack).values()], readLockFile(files, [])) };
}

/** Loads the configuration, installing its modules on the way. */
export function installModules(installation: Installation, settings: ModuleSettings): Promise<LoadedProject> {
  return withInstaller(installation, settings, (locate) => load(installation, settings, locate));
}

/** Installs each module that `loadWith` asks for, and records them all. */
export async function withInstaller<Loaded>(
  installation: Installation,
  settings: Omit<ModuleSettings, keyof ProjectSettings>,
  loadWith: (locate: ModuleLocator) => Promise<Loaded>,
): Promise<Loaded> {
  const { runtime, view } = installation;
  const { dir, dataDir } = runtime;
  const recorded = readModuleLocks(diskFiles(dir));
  const locks = recorded ?? (settings.locking === "begin" ? new Map() : undefined);
  const installer = new ModuleInstaller({
    dir,
    // Its spelling shows in `path.module`.
    dataDir: runtime.env.TF_DATA_DIR || relative(dir, dataDir),
    fetcher: moduleFetcher(installation),
    upgrade: settings.upgrade,
    locks,
    report: (event) => view.module(event),
  });
  let onFirst = settings.onFirst;
  try {
    const project = await loadWith((request, diagnostics) => {
      onFirst?.();
      onFirst = undefined;
      return installer.locate(request, diagnostics);
    });
    if (locks) saveLocks(installation, recorded, installer.locks, settings);
    return succeeded(installation, project);
  } finally {
    installer.save();
  }
}

function saveLocks(
  { runtime, view, diagnostics }: Installation,
  before: ModuleLocks | undefined,
  after: ModuleLocks,
  { locking }: Pick<ModuleSettings, "locking">,
): void {
  if (before && formatModuleLocks(before) === formatModuleLocks(after)) return;
  if (locking === "readonly") {
    const detail = `The modules in use are not those in ${moduleLockFileName}, and -lockfile=readonly forbids changing it. Run "terrane init" without that flag, and commit the result.`;
    diagnostics.push(error("Module dependency changes detected", detail));
    return;
  }
  replaceFile(join(runtime.dir, moduleLockFileName), formatModuleLocks(after));
  view.line(`- ${before ? "Updated" : "Created"} ${moduleLockFileName}. Keep it under version control.`);
}
