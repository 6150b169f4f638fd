import type { ModulePath } from "@terrane/addrs";
import type { Config } from "./module.ts";

/** A module and all below it, parents first. */
export function allConfigs(config: Config): Config[] {
  const all = [config];
  for (const each of all) for (const child of each.children.values()) all.push(child);
  return all;
}

/** The module at a path that is relative to `config`. */
export function descendant(config: Config, path: ModulePath): Config | undefined {
  let found: Config | undefined = config;
  for (const name of path.calls) found = found?.children.get(name);
  return found;
}

/** How an error names a module. */
export function describeModule({ path }: Config): string {
  return path.text || "the root module";
}

export function rootOf(config: Config): Config {
  return config.parent ? rootOf(config.parent) : config;
}
