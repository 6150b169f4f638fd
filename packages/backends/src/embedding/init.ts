import { formatLiteral } from "@terrane/lang";
import type { InitSettings } from "../install/init.ts";
import { type Installation, withInstallation } from "../install/installation.ts";
import { installationView } from "./events.ts";
import { checkConflicts } from "./options.ts";
import type { Call } from "./site.ts";
import type { InitOptions } from "./types.ts";
import { engineValue } from "./values.ts";

export async function runInstall(
  { runtime, emit, record }: Call,
  work: (installation: Installation) => Promise<void>,
): Promise<object> {
  record(await withInstallation(runtime, () => installationView(emit), work));
  return {};
}

export function initSettings(options: InitOptions, variables: InitSettings["variables"]): InitSettings {
  const { upgrade = false, readonlyLockfile, reconfigure = false, migrateState = false } = options;
  const { backend = true, lock = true, lockTimeoutMs: timeoutMs = 0 } = options;
  const overrides = [...(options.backendConfigFiles ?? []), ...backendArguments(options)];
  checkConflicts([
    [upgrade && readonlyLockfile, "An upgrade changes the lock file, which cannot then be read-only."],
    [reconfigure && migrateState, "The state is either migrated, or the backend reconfigured without it, not both."],
    [
      !backend && (overrides.length > 0 || reconfigure || migrateState),
      "A backend that is to be left as it is cannot also be configured or migrated.",
    ],
  ]);
  return {
    variables,
    testDir: undefined,
    get: true,
    upgrade,
    locking: readonlyLockfile ? "readonly" : "usual",
    pluginDirs: options.pluginDirs ?? [],
    backend: backend && {
      overrides,
      reconfigure,
      migrateState,
      forceCopy: migrateState,
      lock: lock && { timeoutMs },
      ask: undefined,
    },
  };
}

/** As `-backend-config` has them. */
function backendArguments({ backendConfig = {} }: InitOptions): string[] {
  return Object.entries(backendConfig).flatMap(([name, given]) => {
    if (given === undefined || given === null) return [];
    const value = engineValue(given, `backendConfig.${name}`);
    return `${name}=${value.kind === "string" ? value.value : formatLiteral(value)}`;
  });
}
