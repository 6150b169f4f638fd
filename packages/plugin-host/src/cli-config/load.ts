import { existsSync } from "node:fs";
import { join } from "node:path";
import { closestName, type Diagnostic, describePlace, diagnosticsOf, error, quote, warning } from "@terrane/addrs";
import { diskFiles } from "@terrane/configs";
import { decodeSource } from "@terrane/lang";
import { type Environment, parseHostname, type ServiceDescription } from "@terrane/registry";
import { type ProviderInstallation, readInstallation } from "./installation.ts";
import { defaultConfigFile, userConfigDir } from "./locations.ts";
import { type Entry, entriesOf, flagOf, invalidSetting, parseSettings, textOf, textsOf } from "./syntax.ts";

interface Settings {
  /** Undefined without a `provider_installation` block. */
  installation: ProviderInstallation | undefined;
  pluginCacheDir: string | undefined;
  pluginCacheMayBreakLockFile: boolean;
  /** The host that serves addresses under registry.terraform.io, if the user has chosen one. */
  defaultRegistry: string | undefined;
  /** By hostname, with the file that each is written in. */
  readonly tokens: Map<string, { readonly token: string; readonly file: string }>;
  credentialsHelper: { readonly name: string; readonly args: readonly string[] } | undefined;
  /** By hostname: what `host` blocks declare in place of service discovery. */
  readonly hosts: Map<string, ReadonlyMap<string, ServiceDescription>>;
}

/** The user's own settings. Relative paths in it are relative to the working folder. */
export type CliConfig = Readonly<Settings>;

/** Reads `.terraformrc` and its kin. A setting with an error is left out, and the others hold. */
export function loadCliConfig(env: Environment, diagnostics: Diagnostic[]): CliConfig {
  const settings: Settings = {
    installation: undefined,
    pluginCacheDir: env.TF_PLUGIN_CACHE_DIR || undefined,
    pluginCacheMayBreakLockFile: !["", "0"].includes(env.TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE ?? ""),
    defaultRegistry: undefined,
    tokens: new Map(),
    credentialsHelper: undefined,
    hosts: new Map(),
  };
  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (thrown) {
      diagnostics.push(...diagnosticsOf(thrown));
    }
  };
  const readFile = (path: string): void => {
    const bytes = diskFiles(".").read(path);
    const file = bytes && decodeSource(path, bytes, diagnostics);
    if (!file) return;
    for (const entry of parseSettings(file).entries) attempt(() => readSetting(entry, settings, env, diagnostics));
  };
  attempt(() => {
    for (const path of configFiles(env, diagnostics)) attempt(() => readFile(path));
  });
  if (settings.pluginCacheDir !== undefined && !existsSync(settings.pluginCacheDir)) {
    const detail = `The plugin cache ${quote(settings.pluginCacheDir)} does not exist. Create the folder.`;
    diagnostics.push(error("Missing plugin cache", detail));
  }
  return settings;
}

function configFiles(env: Environment, diagnostics: Diagnostic[]): string[] {
  const chosen = env.TF_CLI_CONFIG_FILE || env.TERRAFORM_CONFIG;
  if (chosen) {
    if (existsSync(chosen)) return [chosen];
    const detail = `TF_CLI_CONFIG_FILE names ${quote(chosen)}, which does not exist. The default settings hold.`;
    diagnostics.push(warning("Missing CLI configuration file", detail));
    return [];
  }
  const [main, dir] = [defaultConfigFile(env), userConfigDir(env)];
  if (main === undefined || dir === undefined) return [];
  try {
    const others = (diskFiles(".").list(dir) ?? []).filter((name) => /\.tfrc(\.json)?$/.test(name)).sort();
    return [main, ...others.map((name) => join(dir, name))];
  } catch (thrown) {
    // Usual in a container that drops its privileges and keeps root's HOME.
    for (const { summary, detail } of diagnosticsOf(thrown)) {
      diagnostics.push(warning(summary, `${detail} Any CLI configuration in it is not used.`));
    }
    return existsSync(main) ? [main] : [];
  }
}

type Reader = (entry: Entry, settings: Settings, env: Environment) => void;

const readers: Readonly<Record<string, Reader>> = {
  provider_installation(entry, settings) {
    if (settings.installation) throw invalidSetting(entry.range, "only one provider_installation block is allowed.");
    settings.installation = readInstallation(entry);
  },
  plugin_cache_dir(entry, settings, env) {
    const expand = (_: string, braced?: string, bare?: string): string => env[braced ?? bare ?? ""] ?? "";
    settings.pluginCacheDir ??= textOf(entry).replace(/\$(?:\{(\w+)\}|(\w+))/g, expand) || undefined;
  },
  plugin_cache_may_break_dependency_lock_file(entry, settings) {
    settings.pluginCacheMayBreakLockFile ||= flagOf(entry);
  },
  default_registry(entry, settings) {
    settings.defaultRegistry ??= hostnameOf({ ...entry, name: textOf(entry) });
  },
  credentials(entry, settings) {
    for (const host of entriesOf(entry)) {
      const token = entriesOf(host).find(({ name }) => name === "token");
      if (token) settings.tokens.set(hostnameOf(host), { token: textOf(token), file: entry.range.file.name });
    }
  },
  credentials_helper(entry, settings) {
    for (const helper of entriesOf(entry)) {
      if (settings.credentialsHelper) throw invalidSetting(entry.range, "only one credentials_helper is allowed.");
      const args = entriesOf(helper).find(({ name }) => name === "args");
      settings.credentialsHelper = { name: helper.name, args: args ? textsOf(args) : [] };
    }
  },
  host(entry, settings) {
    for (const host of entriesOf(entry)) {
      const services = entriesOf(host).flatMap((each) => (each.name === "services" ? entriesOf(each) : []));
      settings.hosts.set(hostnameOf(host), new Map(services.map((each) => [each.name, describeService(each)])));
    }
  },
};

function readSetting(entry: Entry, settings: Settings, env: Environment, diagnostics: Diagnostic[]): void {
  if (Object.hasOwn(readers, entry.name)) {
    readers[entry.name]?.(entry, settings, env);
    return;
  }
  // Other programs keep their settings in this file too, so only a likely slip of the hand is reported.
  const meant = closestName(entry.name, Object.keys(readers));
  if (meant === undefined) return;
  const detail = `At ${describePlace(entry.range)}: ${quote(entry.name)} has no effect. Did you mean "${meant}"?`;
  diagnostics.push(warning("Unknown CLI setting", detail));
}

function hostnameOf({ name, range }: Entry): string {
  const hostname = parseHostname(name);
  if (hostname !== undefined) return hostname;
  throw invalidSetting(range, `${quote(name)} is not a hostname such as "registry.example.com".`);
}

function describeService(entry: Entry): ServiceDescription {
  if (typeof entry.value === "string") return entry.value;
  return Object.fromEntries(entriesOf(entry).map(({ name, value }) => [name, value]));
}
