import { entryFor } from "@terrane/addrs";
import type { Config } from "@terrane/configs";
import { formatNumber, isMapping, isSecret, isSequence, type Value } from "@terrane/lang";
import { type Plan, Secrets, secretsOfPlan } from "@terrane/plans";
import type { Facts } from "./cause.ts";

export function holdsSecret(...values: readonly (Value | undefined)[]): boolean {
  return values.some((value) => value !== undefined && isSecret(value.deepMarks));
}

/** Decides which values a cause may hold: none that is marked, and no unmarked copy of one. */
export class Discretion {
  readonly #secrets: Secrets;
  readonly #byKeys = new WeakMap<Value, boolean>();

  constructor(config: Config, plan: Plan) {
    // An explanation still reads well without a value, which a diff does not, so it hides shorter copies.
    this.#secrets = secretsOfPlan(plan, config, new Secrets({ whole: 1, part: 4 }));
  }

  hides(...values: readonly (Value | undefined)[]): boolean {
    return holdsSecret(...values) || (!this.#secrets.isEmpty && values.some((each) => each && this.#isCopy(each)));
  }

  /** Whether naming the members of a value would give a secret away. The keys of a secret are secret too. */
  hidesKeys(value: Value): boolean {
    if (isSecret(value.marks)) return true;
    if (this.#secrets.isEmpty || !isMapping(value)) return false;
    // Each of n readers may ask about one map of n members.
    return entryFor(this.#byKeys, value, () => this.#secrets.areIn([...value.unorderedEntries.keys()]));
  }

  /** The only way for values to get into a cause. */
  shown(before: Value | undefined, after: Value, secret: boolean): Pick<Facts, "before" | "after" | "sensitive"> {
    return secret || this.hides(before, after) ? { sensitive: true } : { before, after };
  }

  #isCopy(value: Value): boolean {
    if (value.kind === "string") return this.#secrets.areIn(value.value);
    if (value.kind === "number") return this.#secrets.areIn(formatNumber(value));
    const parts = isMapping(value) ? [...value.unorderedEntries.values()] : isSequence(value) ? value.elements : [];
    return this.hidesKeys(value) || parts.some((part) => this.#isCopy(part));
  }
}
