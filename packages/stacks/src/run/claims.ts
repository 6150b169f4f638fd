// Every instance that has been applied must be claimed by a block: nothing is destroyed or dropped by omission.
import { type Diagnostic, describePlace, error, quote } from "@terrane/addrs";
import { dynamicUnknown } from "@terrane/lang";
import { type ComponentAddress, isWildcard, matches, type Step } from "../address.ts";
import type { Reader } from "../eval/cells.ts";
import type { Evaluation } from "../eval/evaluation.ts";
import {
  type DeclaredComponent,
  declaredComponent,
  embeddedStack,
  type RemovedComponent,
  type StackInstance,
} from "../eval/instances.ts";
import type { Iteration } from "../eval/repetition.ts";
import { isLocalPath } from "../language/load.ts";
import type { Repeatable } from "../language/model.ts";
import type { ComponentPlan } from "./model.ts";

/** The instance at an address, if its blocks are still there. Where `for_each` has lost the key, `each.value` is unknown. */
export async function findDeclared(
  evaluation: Evaluation,
  reader: Reader,
  { steps }: ComponentAddress,
): Promise<DeclaredComponent | undefined> {
  let stack: StackInstance = evaluation.root;
  const iterationAt = async (block: Repeatable, { key }: Step): Promise<Iteration> =>
    (await reader.get(evaluation.expansion(stack, block)))?.get(key) ?? { key, value: block.forEach && dynamicUnknown };
  for (const step of steps.slice(0, -1)) {
    const block = stack.config.stacks.get(step.name);
    if (!block) return undefined;
    stack = embeddedStack({ stack, block, iteration: await iterationAt(block, step) });
  }
  const last = steps.at(-1);
  const block = last && stack.config.components.get(last.name);
  return block && declaredComponent({ stack, block, iteration: await iterationAt(block, last) });
}

/** An instance may be claimed once. `declared` has the addresses that `component` blocks give rise to. */
export function checkClaims(removed: readonly RemovedComponent[], declared: ReadonlySet<string>): Diagnostic[] {
  const claimed = new Map<string, RemovedComponent>();
  return removed.flatMap((instance) => {
    const { address, block } = instance;
    if (isWildcard(address)) return [];
    const earlier = claimed.get(address.text);
    claimed.set(address.text, instance);
    if (earlier) {
      const detail = `${address.text} is removed at ${describePlace(earlier.block.range)} already.`;
      return error("Component is removed twice", detail, block.range);
    }
    if (!declared.has(address.text)) return [];
    const detail = `${address.text} is removed here, but a component block still declares it. Delete that block, or take the key out of its for_each.`;
    return error("Removed component is still declared", detail, block.range);
  });
}

/** Finds what an instance waits for, if it may yet turn out to belong to a block whose keys are not known. */
export function pendingClaims(
  steps: Iterable<ComponentPlan>,
  removed: readonly RemovedComponent[],
): (address: ComponentAddress) => Pick<ComponentPlan, "action" | "status" | "reason"> | undefined {
  const reason = "the for_each of a removed block is not known yet";
  const open = [
    ...steps,
    ...removed.map(({ address }) => ({ address, action: "destroy", status: "deferred", reason }) as const),
  ].filter(({ address }) => isWildcard(address));
  return (address) => {
    const claim = open.find((each) => matches(each.address, address));
    return claim && { action: claim.action, status: claim.status, reason: claim.reason };
  };
}

/** A local path in an embedded stack starts from that stack's folder. */
function sourceFromRoot({ stack, block }: DeclaredComponent): string {
  const { source } = block.origin;
  if (!stack.call || !isLocalPath(source)) return source;
  const { dir } = block.config.module;
  return isLocalPath(dir) ? dir : `./${dir}`;
}

export function unclaimed(address: ComponentAddress, declared: DeclaredComponent | undefined): Diagnostic {
  const source = quote(declared ? sourceFromRoot(declared) : "MODULE");
  const detail = `${address.text} still has objects, but the configuration no longer declares it. Nothing is destroyed by being left out. Declare it again, or to destroy it add:

  removed {
    from      = ${address.text}
    source    = ${source}
    providers = { ... } # as in its component block
  }`;
  return error("Unclaimed component instance", detail, declared?.block.range);
}
