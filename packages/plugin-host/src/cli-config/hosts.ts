import { join } from "node:path";
import { type Environment, type HostSettings, Hosts, HttpClient, type HttpOptions } from "@terrane/registry";
import { currentPlatform } from "../platform.ts";
import type { CliConfig } from "./load.ts";
import { userConfigDir } from "./locations.ts";

export function hostSettings(
  { tokens, hosts, defaultRegistry, credentialsHelper }: CliConfig,
  env: Environment,
): HostSettings {
  const configDir = userConfigDir(env);
  const dirs =
    configDir === undefined ? [] : [join(configDir, "plugins"), join(configDir, "plugins", currentPlatform())];
  return { env, tokens, hosts, defaultRegistry, helper: credentialsHelper && { ...credentialsHelper, dirs } };
}

/** Registries and other hosts, as the CLI configuration has them. Nothing is loaded or contacted until one is asked. */
export function configuredHosts(cliConfig: CliConfig, options: HttpOptions): Hosts {
  return new Hosts(new HttpClient(options), hostSettings(cliConfig, options.env));
}
