import {
  type Diagnostic,
  describePlace,
  error,
  hasErrors,
  moduleInstance,
  resourceOf,
  TargetSet,
} from "@terrane/addrs";
import { isPartial, type Plan } from "@terrane/plans";
import type { Evaluator } from "../eval/evaluator.ts";
import type { Frame } from "../eval/frame.ts";
import type { Moves } from "./apply-moves.ts";
import { describeEnd, type Move } from "./statements.ts";

/** A move changes two addresses at once, so a targeted plan has to cover both. */
export function checkMovesAreTargeted(
  { origins, destinations }: Moves,
  { targets, excludes }: Pick<Plan, "targets" | "excludes">,
  diagnostics: Diagnostic[],
): void {
  if (!isPartial({ targets, excludes })) return;
  const targeting = targets.length > 0;
  const named = new TargetSet(targeting ? targets : excludes);
  const left = [...origins.values(), ...destinations].filter((address) =>
    targeting ? !named.contains(address) : named.excludes(address),
  );
  if (left.length === 0) return;
  const lines = left.map((address) =>
    targeting ? `\n  -target='${resourceOf(address).text}'` : `\n  ${address.text}`,
  );
  const advice = targeting ? "Plan without -target, or add" : "Plan without excluding these";
  const detail = `Some objects have moved, and the plan has to record that for both their old and their new address. ${advice}:${[...new Set(lines)].sort().join("")}`;
  diagnostics.push(error("Moved resource instances excluded by targeting", detail));
}

export function isStillDeclared(base: Frame, { from: { steps, resource, key }, single }: Move): boolean {
  if (resource) {
    const frame = base.find(moduleInstance(steps));
    return (single ? frame?.instances.get(resource.text)?.has(key) : frame?.instances.has(resource.text)) === true;
  }
  if (single) return base.find(moduleInstance(steps)) !== undefined;
  return base.find(moduleInstance(steps.slice(0, -1)))?.calls.has(steps.at(-1)?.name ?? "") === true;
}

/** Checks the `moved` blocks against the instances that the walk has found. True if they are sound. */
export function checkMoves({ declared }: Moves, evaluator: Evaluator, diagnostics: Diagnostic[]): boolean {
  const before = diagnostics.length;
  const claims = new Map<string, { readonly other: string; readonly move: Move }>();
  for (const move of declared) {
    const refuse = (summary: string, detail: string): void => void diagnostics.push(error(summary, detail, move.range));
    for (const frame of evaluator.framesOf(move.config)) {
      const [from, to] = [describeEnd(frame.address, move.from), describeEnd(frame.address, move.to)];
      if (from === to)
        refuse("Redundant move statement", `This moves ${from} to where it already is. Delete the block.`);
      else if (isStillDeclared(frame, move)) {
        refuse(
          "Moved object still exists",
          `This moves ${from} away, but the configuration still declares it. Rename that block to match ${to}, or delete it.`,
        );
      }
      for (const [side, own, other] of [
        ["from", from, to],
        ["to", to, from],
      ] as const) {
        const name = `${side} ${move.single} ${own}`;
        const earlier = claims.get(name);
        if (!earlier) claims.set(name, { other, move });
        else if (earlier.other !== other && earlier.move.range) {
          refuse(
            "Ambiguous move statements",
            `The block at ${describePlace(earlier.move.range)} is another move ${side} ${own}. Only one of the two can stand; to record a second rename, move on from where the first ended.`,
          );
        }
      }
    }
  }
  return !hasErrors(diagnostics, before);
}
