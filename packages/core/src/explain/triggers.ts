import { entryFor, parseReference, referencedKey, resourceInstance, textWithin } from "@terrane/addrs";
import { stepKey } from "@terrane/lang";
import { isReplace } from "@terrane/plans";
import { traversalOf } from "../plan/replace-triggers.ts";
import type { Attributes, Subject, Surroundings } from "./attributes.ts";
import { type Cause, gathered, link } from "./cause.ts";
import { same } from "./compare.ts";
import { differences } from "./differences.ts";
import { project } from "./route.ts";

/** Finds the entries of `replace_triggered_by` that fire. Unlike a reference, one fires on what the plan does, not on drift. */
export class Triggers {
  readonly #around: Surroundings;
  readonly #attributes: Attributes;
  readonly #wholes = new Map<string, readonly Cause[]>();

  constructor(around: Surroundings, attributes: Attributes) {
    this.#around = around;
    this.#attributes = attributes;
  }

  firedFor({ address, block, site }: Subject): Cause[] {
    const { now: scope } = site.scopes;
    return block.replaceTriggeredBy.flatMap((expression) => {
      const traversal = scope && traversalOf(expression, scope, []);
      const reference = traversal && parseReference(traversal, []);
      if (reference?.referent.kind !== "resource") return [];
      const { referent, remaining, range } = reference;
      const [key, whole] = [referencedKey(reference), textWithin(address.module, referent.text)];
      const changesToAll = (): readonly Cause[] => {
        const instances = this.#around.records.instancesOf(address.module, referent);
        return gathered(
          instances.flatMap((each) => this.#changes(each, [])),
          whole,
          undefined,
        );
      };
      const causes =
        remaining.length === 0
          ? entryFor(this.#wholes, whole, changesToAll)
          : this.#changes(
              resourceInstance(address.module, referent, key),
              remaining.slice(key === undefined ? 0 : 1).map(stepKey),
            );
      const facts = { subject: `replace_triggered_by of ${address.text}`, text: "fires", range, instance: address };
      return causes.length > 0 ? link({ kind: "reference", ...facts }, () => causes) : [];
    });
  }

  #changes(address: Subject["address"], route: readonly (string | number)[]): readonly Cause[] {
    const subject = this.#attributes.subjectOf(address);
    const action = subject?.change?.action;
    if (!subject || !action || (action !== "update" && !isReplace(action))) return [];
    if (route.length === 0) return [this.#around.fateOf(address) ?? []].flat();
    const { prior, next } = subject;
    if (same(project(prior, route), project(next, route))) return [];
    const paths = differences(prior, next, this.#around.records.discretion, route);
    return paths.map((path) => this.#attributes.at(subject, path, false));
  }
}
