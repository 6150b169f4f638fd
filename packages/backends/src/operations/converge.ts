import { configResourceOf, type Diagnostic, DiagnosticError, error } from "@terrane/addrs";
import { type DeferredChange, deferredAddress, hasDeferrals, type Plan } from "@terrane/plans";
import type { Planning } from "./operation.ts";

/** What is deferred and why, whatever the instances' keys, which may differ from one round to the next for ever. */
function outline(deferred: readonly DeferredChange[]): string {
  const lines = deferred.map(({ reason, change, unexpanded }) => {
    const vagueness = unexpanded && `${unexpanded.module.split("[*]").length} ${unexpanded.keyed}`;
    return `${configResourceOf(change.address).text} ${reason} ${vagueness}`;
  });
  return [...new Set(lines)].sort().join("\n");
}

const mostNamed = 10;

function noProgress({ deferredChanges, deferredOutputs = [] }: Plan): DiagnosticError {
  const waiting = [
    ...deferredChanges.map((each) => deferredAddress(each) + (each.waitsFor ? `, waiting for ${each.waitsFor}` : "")),
    ...deferredOutputs.map(({ name }) => `output.${name}`),
  ];
  const lines = waiting.slice(0, mostNamed).map((each) => `\n - ${each}`);
  const more = waiting.length > mostNamed ? `\n - and ${waiting.length - mostNamed} more` : "";
  const detail = `Another round would make no progress with these:${lines.join("")}${more}\n\nWhat they wait for is unknown in every plan, as timestamp() is and whatever it feeds, or their provider goes on deferring them. What earlier rounds did is in the state.`;
  return new DiagnosticError(error("Deferred changes do not converge", detail));
}

/** Leaves each diagnostic once, however many rounds gave it, and once they are `done`, none about what they deferred. */
export function tidyDiagnostics(diagnostics: Diagnostic[], done: boolean): void {
  const identify = ({ summary, detail, subject, address }: Diagnostic): string =>
    JSON.stringify([summary, detail, subject?.file.name, subject?.start, address]);
  const distinct = new Map(diagnostics.splice(0).map((each) => [identify(each), each]));
  for (const each of distinct.values()) if (!done || each.category !== "deferral") diagnostics.push(each);
}

/** The course of `apply -converge`: what each round plans with, and whether it is getting anywhere. */
export class Rounds {
  #planning: Planning;
  #round = 1;
  /** For each outline so far, the fewest changes that it was deferred with. There are only so many, so the rounds end. */
  readonly #seen = new Map<string, number>();

  constructor(planning: Planning) {
    this.#planning = { ...planning, allowDeferral: true };
  }

  get planning(): Planning {
    return this.#planning;
  }

  /** Throws if a plan defers something, and either does nothing else or defers what an earlier one did. */
  checkProgress(plan: Plan): void {
    if (!hasDeferrals(plan)) return;
    const length = plan.deferredChanges.length + (plan.deferredOutputs?.length ?? 0);
    const key = outline(plan.deferredChanges);
    if (!plan.applyable || length >= (this.#seen.get(key) ?? Number.POSITIVE_INFINITY)) throw noProgress(plan);
    this.#seen.set(key, length);
  }

  /** Moves on from a plan that has been applied, and gives the new round's number. Nothing is replaced twice. */
  advance({ resourceChanges, deferredChanges, forceReplace, targets }: Plan): number {
    const done = new Set(resourceChanges.flatMap(({ address, deposedKey }) => (deposedKey ? [] : address.text)));
    const requested = forceReplace.filter(({ text }) => !done.has(text));
    // The change that triggered these has been made, so no later plan would see it.
    const triggered = deferredChanges.flatMap(({ change }) =>
      change.reason === "replace_by_triggers" ? change.address : [],
    );
    // A pattern may come to match more, as keys become known, or nothing, once what it matched has been destroyed.
    const patterns = this.#planning.targets?.filter(({ kind }) => kind === "pattern") ?? [];
    this.#planning = {
      ...this.#planning,
      targets: [...new Map([...targets, ...patterns].map((each) => [each.text, each])).values()],
      forceReplace: [...requested, ...triggered],
      allowUnmatched: true,
    };
    return ++this.#round;
  }
}
