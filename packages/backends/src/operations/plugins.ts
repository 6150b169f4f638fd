import { setImmediate as nextTurn } from "node:timers/promises";
import { type Diagnostic, error, openTofuRegistryHost, twinSource } from "@terrane/addrs";
import {
  type Config,
  diskFiles,
  formatLockFile,
  type LockFile,
  lockFileName,
  parseLockFile,
  providerRequirements,
  readLockFile,
  sameSelections,
} from "@terrane/configs";
import type { PlanFile } from "@terrane/plans";
import {
  type CliConfig,
  checkLockFile,
  devOverrideWarnings,
  installedProviders,
  loadCliConfig,
  PluginHost,
  type Requirements,
  userCacheDir,
} from "@terrane/plugin-host";
import type { Cipher } from "../encryption/cipher.ts";
import { remoteStateReader } from "../setup/remote-state.ts";
import type { Runtime } from "./runtime.ts";

/** The providers that `init` installed in a working folder, and the lock file that vouches for them. */
export class Plugins {
  readonly host: PluginHost;
  readonly #env: Runtime["env"];
  readonly #cliConfig: CliConfig;
  readonly #lockFile: LockFile;

  constructor(runtime: Runtime, remoteCipher: () => Promise<Cipher>, diagnostics: Diagnostic[]) {
    const { dir, dataDir, env, cleanup, log } = runtime;
    this.#env = env;
    const problems: Diagnostic[] = [];
    this.#cliConfig = loadCliConfig(env, problems);
    runtime.report(problems.filter(({ severity }) => severity === "error"));
    this.#lockFile = readLockFile(diskFiles(dir), diagnostics);
    const providerLevel = (env.TF_LOG_PROVIDER || env.TF_LOG || "off").toLowerCase();
    this.host = new PluginHost({
      locate: installedProviders({ dir, dataDir, env, cliConfig: this.#cliConfig, lockFile: this.#lockFile }),
      dir,
      env,
      cacheDir: userCacheDir(env),
      log: providerLevel === "off" ? undefined : log,
      readRemoteState: remoteStateReader(runtime, remoteCipher),
    });
    const close = (): void => this.host.close();
    cleanup.defer(close, close);
  }

  /** Has a process of each locked provider start up while the caller gets on with work of its own. */
  async prestart(): Promise<void> {
    for (const { source } of this.#lockFile.values())
      this.host.prestart((source.hostname === openTofuRegistryHost && twinSource(source)) || source);
    // The caller's work may not yield for a while, so the processes are given their turn to be spawned.
    if (this.#lockFile.size > 0) await nextTurn();
  }

  lockFileText(): string | undefined {
    return this.#lockFile.size > 0 ? formatLockFile(this.#lockFile) : undefined;
  }

  /** Whether these are the providers that a configuration asks for, and that a saved plan was made with. */
  check(config: Config, saved: PlanFile | undefined, diagnostics: Diagnostic[]): void {
    this.checkRequirements(providerRequirements(config), saved, diagnostics);
  }

  checkRequirements(
    required: Requirements,
    saved: Pick<PlanFile, "lockFile"> | undefined,
    diagnostics: Diagnostic[],
  ): void {
    const planned = saved && parseLockFile({ name: lockFileName, text: saved.lockFile ?? "" }, diagnostics);
    if (planned && !sameSelections(planned, this.#lockFile)) {
      const detail = `The plan was made with other providers than ${lockFileName} selects now. Restore that file and run "terrane init", or plan again.`;
      diagnostics.push(error("Inconsistent dependency lock file", detail));
      return;
    }
    checkLockFile(required, this.#lockFile, { env: this.#env, cliConfig: this.#cliConfig }, diagnostics);
  }

  overrideWarnings(): Diagnostic[] {
    return devOverrideWarnings(this.#cliConfig);
  }
}
