import { formatKey } from "@terrane/addrs";

/** The key of the instance that stands for all of a block's while its `for_each` is unknown. */
export const anyKey = null;

/** Undefined for a block without `for_each`. */
export type Key = string | undefined | typeof anyKey;

export interface Step {
  readonly name: string;
  readonly key: Key;
}

/** One instance of a component: `stack.net["eu"].component.vpc`. Every step but the last is an embedded stack. */
export interface ComponentAddress {
  readonly steps: readonly Step[];
  readonly text: string;
}

export function keyText(key: Key): string {
  return key === undefined ? "" : key === anyKey ? "[*]" : formatKey(key);
}

function stepText(kind: "stack" | "component", { name, key }: Step): string {
  return `${kind}.${name}${keyText(key)}`;
}

/** What the addresses inside an instance of an embedded stack begin with. */
export function stackPrefix(steps: readonly Step[]): string {
  return steps.map((step) => `${stepText("stack", step)}.`).join("");
}

export function componentAddress(steps: readonly Step[]): ComponentAddress {
  const last = steps.length - 1;
  return { steps, text: steps.map((step, i) => stepText(i === last ? "component" : "stack", step)).join(".") };
}

export function isWildcard({ steps }: ComponentAddress): boolean {
  return steps.some(({ key }) => key === anyKey);
}

/** Whether an address is the pattern, with some key in place of each `[*]`. */
export function matches(pattern: ComponentAddress, { steps }: ComponentAddress): boolean {
  return (
    pattern.steps.length === steps.length &&
    pattern.steps.every(({ name, key }, i) => name === steps[i]?.name && (key === anyKey || key === steps[i].key))
  );
}
