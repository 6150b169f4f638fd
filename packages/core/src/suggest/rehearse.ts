import { entryFor, groupBy, type ProviderConfig, type ResourceInstance } from "@terrane/addrs";
import type { ResourceChange } from "@terrane/plans";
import type { State, StoredObject } from "@terrane/states";
import { argumentsOf, providerAccepts } from "../instance/arguments.ts";
import { diff, isEqual, noObject } from "../instance/diff.ts";
import type { Declared } from "../instance/subject.ts";
import { restore } from "../objects/stored-form.ts";
import { PlanLedger } from "../plan/ledger.ts";
import type { Intent } from "../plan/planning.ts";
import { type PlanSession, walkPlan } from "../plan/walks.ts";
import type { Run } from "../run.ts";
import type { Kinship } from "./kinship.ts";
import { Lineup } from "./lineup.ts";
import { Lookalikes } from "./lookalikes.ts";

/** An object that is to be deleted, and the instance that could have it instead of a new one. */
export interface Pair {
  readonly from: ResourceInstance;
  readonly to: ResourceInstance;
}

export interface Rehearsal {
  readonly run: Run;
  readonly pairs: readonly Pair[];
  /** Instances that took an object to which they have no clear claim. What refers to them was planned wrongly. */
  readonly mistaken: readonly ResourceInstance[];
  /** Instances that could have any of several objects. */
  readonly undecided: readonly { readonly address: ResourceInstance; readonly lineup: Lineup }[];
}

/** Objects are interchangeable only within one type and one provider configuration. */
export function kindOf({ resource }: ResourceInstance, provider: ProviderConfig): string {
  return `${provider.text} ${resource.type}`;
}

/** The same instance, for a question whose outcome must not count against it. */
function aside(subject: Declared): Declared {
  return { ...subject, diagnostics: [], deferrals: [] };
}

/**
 * Plans again, and lets each instance that has no object take one that was to be deleted, if its provider would then
 * change nothing. The walk is in the order of references, so whatever refers to that instance sees the old object's
 * values, where the real plan saw unknowns.
 */
export class Rehearsals {
  readonly #session: PlanSession;
  readonly #intent: Intent;
  readonly #prior: State;
  readonly #remaining: State;
  readonly #deletions: ReadonlyMap<string, readonly ResourceChange[]>;
  readonly #lookalikes = new Map<string, Lookalikes>();

  /** `prior` is the state as the real plan refreshed it. */
  constructor(session: PlanSession, intent: Intent, prior: State, deletions: readonly ResourceChange[]) {
    this.#session = { ...session, environment: { ...session.environment, hooks: undefined, progress: undefined } };
    this.#intent = { ...intent, refresh: false };
    this.#prior = prior;
    this.#remaining = prior.clone();
    for (const { address } of deletions) this.#remaining.removeInstance(address);
    this.#deletions = groupBy(deletions, ({ address, provider }) => kindOf(address, provider));
  }

  /** `barred` has the texts of the instances that are to take nothing. */
  async run(barred: ReadonlySet<string>, kinship: Kinship): Promise<Rehearsal | undefined> {
    const claims: Pair[] = [];
    const undecided: Rehearsal["undecided"][number][] = [];
    const adopt = async (subject: Declared): Promise<StoredObject | undefined> => {
      const { address } = subject;
      if (barred.has(address.text)) return undefined;
      const former = kinship.formerly(address);
      const [lineup, ...rivals] = await this.#suitable(aside(subject), former);
      if (!lineup || rivals.length > 0) return undefined;
      const from = lineup.closestTo(former);
      if (from) claims.push({ from, to: address });
      else undecided.push({ address, lineup });
      return from && this.#prior.instance(from)?.current;
    };
    const ledger = new PlanLedger(this.#remaining, new Map());
    const run = await walkPlan(this.#session, { ...this.#intent, adopt }, ledger, []);
    if (!run) return undefined;

    const pairs = [...groupBy(claims, ({ from }) => from.text).values()].flatMap((rivals) => {
      const formers = rivals.map(({ to }) => kinship.formerly(to));
      const winner = rivals[0] && new Lineup(formers).closestTo(rivals[0].from);
      // replace_triggered_by, for one, can still bring the object down.
      const survives = ({ to }: Pair): boolean => ["no-op", "update"].includes(ledger.changeTo(to.text)?.action ?? "");
      return rivals.filter((pair, i) => formers[i] === winner && survives(pair));
    });
    const upheld = new Set(pairs);
    return { run, pairs, undecided, mistaken: claims.flatMap((pair) => (upheld.has(pair) ? [] : pair.to)) };
  }

  /** The lineups whose objects already are what an instance's configuration asks for. */
  async #suitable(declared: Declared, former: ResourceInstance): Promise<Lineup[]> {
    const { address, providerAddress, schema, block } = declared;
    const kind = kindOf(address, providerAddress);
    const deletions = this.#deletions.get(kind);
    if (!deletions) return [];
    // With everything ignored, any object at all would do.
    const subject = block.ignoreChanges === "all" ? { ...declared, block: { ...block, ignoreChanges: [] } } : declared;
    const config = await argumentsOf(subject);
    if (!config || !(await providerAccepts(subject, config))) return [];
    const fresh = await diff(subject, noObject(subject), config, false);
    if (!fresh) return [];

    const lookalikes = entryFor(this.#lookalikes, kind, () => new Lookalikes(schema.block, deletions));
    const suitable: Lineup[] = [];
    for (const lineup of lookalikes.of(fresh.planned.value)) {
      const sample = lineup.closestTo(former) ?? lineup.members[0];
      const stored = sample && this.#prior.instance(sample)?.current;
      const object = stored && restore(schema, stored);
      const result = object && (await diff(aside(subject), object, config, false));
      // That a value has become sensitive, or has ceased to be, does not make it another object.
      if (result && result.action !== "replace" && isEqual(object.value, result.planned.value)) suitable.push(lineup);
    }
    return suitable;
  }
}
