import { formatKey, formatTraversal, parseTraversal } from "@terrane/addrs";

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

/** Undefined for a text that is not the address of one instance. */
export function parseComponentAddress(text: string): ComponentAddress | undefined {
  const traversal = parseTraversal(text, []);
  const steps: Step[] = [];
  const parts = traversal?.steps ?? [];
  for (let i = 0; i < parts.length; i += 2) {
    const [name, next] = [parts[i], parts[i + 1]];
    if (name?.kind !== "attribute") return undefined;
    steps.push({ name: name.name, key: next?.kind === "index" ? String(next.key) : undefined });
    if (next?.kind === "index") i++;
  }
  const address = componentAddress(steps);
  return traversal && address.text === formatTraversal(traversal) ? address : undefined;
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
