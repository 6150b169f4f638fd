import { entryFor, type ResourceInstance } from "@terrane/addrs";
import type { Config, InputValues } from "@terrane/configs";
import {
  type ChangeAction,
  type DeferredChange,
  deferredAddress,
  isReplace,
  type ResourceChange,
} from "@terrane/plans";
import { Attributes, type Subject, type Surroundings } from "./attributes.ts";
import { type Cause, type CauseKind, link, rootCause } from "./cause.ts";
import { Existence } from "./existence.ts";
import type { Records } from "./records.ts";
import { References } from "./references.ts";
import type { Replay } from "./replay.ts";
import { Statements } from "./statements.ts";
import { Triggers } from "./triggers.ts";
import { deferralWording, Waiting } from "./waiting.ts";

const verbs: Readonly<Record<ChangeAction, string>> = {
  "no-op": "does not change",
  create: "will be created",
  read: "will be read during apply",
  update: "will be updated in-place",
  delete: "will be destroyed",
  "delete-then-create": "must be replaced",
  "create-then-delete": "must be replaced",
  forget: "will no longer be managed",
};

function verbOf({ action, importing, previousAddress }: ResourceChange): string {
  if (action !== "no-op") return verbs[action];
  return importing ? "will be imported" : previousAddress ? "has moved" : verbs[action];
}

function about(instance: ResourceInstance, kind: CauseKind, text: string, range?: Cause["range"]): Cause {
  return rootCause({ kind, subject: instance.text, text, range, instance });
}

/** Explains what happens to whole objects. */
export class Changes {
  readonly references: References;
  readonly #records: Records;
  readonly #attributes: Attributes;
  readonly #existence: Existence;
  readonly #statements: Statements;
  readonly #triggers: Triggers;
  readonly #waiting: Waiting;
  readonly #deferrals: ReadonlyMap<ResourceChange, DeferredChange>;
  readonly #causes = new Map<ResourceChange | string, Cause | undefined>();

  constructor(root: Config, replay: Replay, records: Records, inputs: InputValues | undefined) {
    const around: Surroundings = {
      replay,
      records,
      tracer: () => this.references.tracer,
      fateOf: (address) => this.fateOf(address),
    };
    this.#records = records;
    this.#deferrals = new Map(records.plan.deferredChanges.map((each) => [each.change, each]));
    this.#attributes = new Attributes(around);
    this.references = new References(replay, records, inputs, (...asked) => this.#attributes.follow(...asked));
    this.#existence = new Existence(replay, records, this.references.tracer);
    this.#statements = new Statements(root);
    this.#triggers = new Triggers(around, this.#attributes);
    this.#waiting = new Waiting(around, this.#existence);
  }

  of(change: ResourceChange): Cause {
    const { address, deposedKey } = change;
    const known = this.#causes.get(change);
    if (known) return known;
    const deferral = this.#deferrals.get(change);
    const text = deferral ? deferredAddress(deferral) : address.text;
    const subject = deposedKey === undefined ? text : `${text} (deposed object ${deposedKey})`;
    const facts = {
      kind: "change",
      subject,
      range: this.#attributes.subjectOf(address)?.block.range,
      instance: address,
    } as const;
    const cause = deferral
      ? link({ ...facts, text: `is deferred: ${deferralWording[deferral.reason]}` }, () =>
          this.#waiting.causesOf(deferral),
        )
      : link({ ...facts, text: verbOf(change) }, () => [...this.#statedFor(change), ...this.#reasonsFor(change)]);
    this.#causes.set(change, cause);
    return cause;
  }

  /** What happens to an instance, in the plan or before it. Undefined if nothing does. */
  fateOf(address: ResourceInstance): Cause | undefined {
    const change = this.#records.deferralOf(address)?.change ?? this.#records.changeTo(address);
    if (change) return this.of(change);
    return entryFor(this.#causes, address.text, () => {
      const subject = this.#attributes.subjectOf(address);
      if (!subject || (subject.previous.kind === "null" && subject.next.kind === "null")) return undefined;
      if (address.resource.mode === "data") return this.#reading(subject);
      return subject.next.kind === "null" ? this.#vanished(address) : undefined;
    });
  }

  /** The attributes that an instance's change changes, or that a data source has other values for. */
  attributesOf(address: ResourceInstance): readonly Cause[] {
    const subject = this.#attributes.subjectOf(address);
    return subject && !this.#records.deferralOf(address) ? this.#attributes.changedIn(subject) : [];
  }

  /** The attributes of an instance that have changed outside Terrane. */
  driftIn(address: ResourceInstance): readonly Cause[] {
    const subject = this.#attributes.subjectOf(address);
    return subject ? this.#attributes.driftIn(subject) : [];
  }

  #vanished(address: ResourceInstance): Cause {
    return about(address, "drift", "was deleted outside Terrane (drift)");
  }

  /** What `moved` and `import` blocks have to do with a change. */
  #statedFor({ address, previousAddress, importing }: ResourceChange): Cause[] {
    const causes: Cause[] = [];
    if (previousAddress) {
      const range = this.#statements.moveTo(address);
      const means = range ? "by a moved block" : "because count was added or removed";
      causes.push(about(address, "move", `was moved from ${previousAddress.text} ${means}`, range));
    }
    if (importing)
      causes.push(about(address, "import", "is imported by an import block", this.#statements.importInto(address)));
    return causes;
  }

  #reasonsFor(change: ResourceChange): readonly Cause[] {
    const { address, action, deposedKey } = change;
    const subject = this.#attributes.subjectOf(address);
    if (action === "no-op") return [];
    if (this.#records.plan.mode === "destroy")
      return [rootCause({ kind: "request", subject: "-destroy", text: "asks for every object to be destroyed" })];
    if (deposedKey !== undefined)
      return [about(address, "deposed", "has an old object left over from a replacement that did not finish")];
    if (action === "delete" || action === "forget") {
      const range = this.#statements.removalOf(address);
      if (action === "forget") return [about(address, "removed", "is in a removed block with destroy = false", range)];
      return range ? [about(address, "removed", "is in a removed block", range)] : this.#existence.ofUnwanted(address);
    }
    if (action === "create")
      return subject && subject.previous.kind !== "null" ? [this.#vanished(address)] : this.#existence.ofNew(address);
    if (!subject) return [];
    return action === "read" ? this.#reasonsToWait(subject, change) : this.#reasonsToChange(subject, change);
  }

  #reasonsToChange(subject: Subject, { address, action, reason }: ResourceChange): readonly Cause[] {
    const causes = reason === "replace_by_triggers" ? this.#triggers.firedFor(subject) : [];
    if (this.#records.plan.previousRunState.instance(address)?.current?.status === "tainted")
      causes.push(
        about(address, "taint", 'is tainted: its creation failed part of the way, or "terrane taint" marked it'),
      );
    if (this.#records.isNamedByReplace(address)) causes.push(about(address, "request", "is named by -replace"));
    const attributes = this.#attributes.changedIn(subject);
    const given = attributes.filter(({ computed }) => !computed);
    const forcing = ({ forcesReplacement }: Cause): boolean => forcesReplacement === true;
    if (causes.length === 0 && !(isReplace(action) ? given.some(forcing) : given.length > 0)) {
      const text = isReplace(action)
        ? "is replaced by its provider's own decision, as when something expires: no argument forces it"
        : "is updated by its provider's own decision, or an edit has unset an argument that has a default";
      causes.push(about(address, "provider", text, subject.block.range));
    }
    return [...causes, ...given];
  }

  #reasonsToWait(subject: Subject, { address, reason }: ResourceChange): readonly Cause[] {
    const { body, site, block } = subject;
    if (reason === "read_because_check_nested")
      return [about(address, "data", "is in a check block, so every apply reads it again", block.range)];
    if (reason === "read_because_dependency_pending") return this.#waiting.pendingBefore(address);
    const given = this.#attributes.changedIn(subject).filter(({ computed }) => !computed);
    return given.length > 0
      ? given
      : this.references.causesOf(body, site, { route: [], doubt: undefined, secret: true });
  }

  /** A data source that was read while planning, or is no longer there. */
  #reading(subject: Subject): Cause | undefined {
    const { address, block, previous, next } = subject;
    const facts = { kind: "change", subject: address.text, range: block.range, instance: address } as const;
    if (previous.kind === "null")
      return link({ ...facts, text: "is read for the first time" }, () => this.#existence.ofNew(address));
    if (next.kind === "null")
      return link({ ...facts, text: "is no longer read" }, () => this.#existence.ofUnwanted(address));
    const attributes = this.#attributes.changedIn(subject);
    if (attributes.length === 0) return undefined;
    const given = attributes.filter(({ computed }) => !computed);
    if (given.length > 0) return link({ ...facts, text: "is read with other arguments" }, () => given);
    return about(
      address,
      "data",
      "gives another result for the same arguments: what it reads has changed outside Terrane",
      block.range,
    );
  }
}
