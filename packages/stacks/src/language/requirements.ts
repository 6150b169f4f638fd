import { type Diagnostic, quote, shortProviderName, warning } from "@terrane/addrs";
import {
  type LockFile,
  lockFor,
  type ProviderRequirement,
  parseConstraints,
  providerRequirements,
  satisfies,
} from "@terrane/configs";
import type { StackConfig } from "./model.ts";
import { allModules, allStacks } from "./navigate.ts";

function ofModules(root: StackConfig): ProviderRequirement[] {
  return [...allModules(root)].flatMap((config) => [...providerRequirements(config).values()]);
}

/** The providers to install, by the text of their source. Where a stack constrains a version, its modules have no say. */
export function stackRequirements(root: StackConfig): Map<string, ProviderRequirement> {
  const merged = new Map<string, ProviderRequirement>();
  const add = ({ source, constraints }: ProviderRequirement): void => {
    const requirement = merged.get(source.text) ?? { source, constraints: [] };
    requirement.constraints.push(...constraints);
    merged.set(source.text, requirement);
  };
  for (const { requiredProviders } of allStacks(root))
    for (const { source, version } of requiredProviders.values())
      add({ source, constraints: version ? [version] : [] });
  for (const each of ofModules(root).filter(({ source }) => !merged.get(source.text)?.constraints.length)) add(each);
  return merged;
}

/** A warning for each module that asks for another version of a provider than the one that is locked. */
export function overruledConstraints(root: StackConfig, lockFile: LockFile): Diagnostic[] {
  return ofModules(root).flatMap(({ source, constraints }) => {
    const version = lockFor(lockFile, source)?.version;
    return constraints.flatMap(({ constraints: text, range }) => {
      if (!version || satisfies(version, parseConstraints(text) ?? [])) return [];
      const detail = `This module asks for ${shortProviderName(source)} ${quote(text)}, but the stack's required_providers decides, and ${version.text} is in use.`;
      return warning("Provider version overruled by the stack", detail, range);
    });
  });
}
