import type { Config } from "@terrane/configs";
import type { StackConfig } from "./model.ts";

/** A stack and those that it embeds, each once. */
export function allStacks(root: StackConfig): Set<StackConfig> {
  const stacks = new Set([root]);
  for (const stack of stacks) for (const { config } of stack.stacks.values()) stacks.add(config);
  return stacks;
}

export function allModules(root: StackConfig): Set<Config> {
  const blocks = [...allStacks(root)].flatMap(({ components, removed }) => [...components.values(), ...removed]);
  return new Set(blocks.map(({ config }) => config));
}
