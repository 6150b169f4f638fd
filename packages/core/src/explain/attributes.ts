import {
  entryFor,
  type Resource,
  type ResourceInstance,
  resourceInstance,
  type SourceRange,
  textWithin,
} from "@terrane/addrs";
import { type AttributeSchema, type BlockSchema, bodyExpression, type ResourceBlock } from "@terrane/configs";
import { type Expression, formatPath, type Path, pathStartsWith, stepKey, type Value } from "@terrane/lang";
import type { ResourceChange } from "@terrane/plans";
import { type Cause, type Facts, gathered, link, rootCause } from "./cause.ts";
import { agrees, isBlank, same } from "./compare.ts";
import { differences } from "./differences.ts";
import { type Discretion, holdsSecret } from "./discretion.ts";
import { placeOf } from "./place.ts";
import type { Question } from "./question.ts";
import type { History, Records } from "./records.ts";
import type { Replay } from "./replay.ts";
import { asksForKeys, every, formatRoute, isKey, partOf, project, type Route } from "./route.ts";
import type { Site } from "./site.ts";
import { editAt, type Tracer } from "./trace.ts";

/** A resource instance whose block is in the configuration. */
export interface Subject extends History {
  readonly address: ResourceInstance;
  readonly site: Site;
  readonly block: ResourceBlock;
  readonly schema: BlockSchema;
  readonly body: Expression;
  readonly change: ResourceChange | undefined;
}

/** What the explanation of attributes needs from that of whole objects, which in turn is made of them. */
export interface Surroundings {
  readonly replay: Replay;
  readonly records: Records;
  tracer(): Tracer;
  /** What happens to an instance, and why. Undefined if nothing does. */
  fateOf(address: ResourceInstance): Cause | undefined;
}

function attributeSchemaAt(block: BlockSchema, [step, ...rest]: Path): AttributeSchema | undefined {
  if (step?.kind !== "attribute") return step && attributeSchemaAt(block, rest);
  const attribute = block.attributes.get(step.name);
  const inner = attribute?.nested?.block ?? block.blocks.get(step.name)?.block;
  return (inner && attributeSchemaAt(inner, rest)) ?? attribute;
}

function isPadded(schema: BlockSchema, path: Path): boolean {
  return attributeSchemaAt(schema, path)?.type.kind !== "dynamic";
}

const overlap = (a: Path, b: Path): boolean => pathStartsWith(a, b) || pathStartsWith(b, a);

function historyAt({ previous, prior, next }: History, route: Route): History {
  return { previous: project(previous, route), prior: project(prior, route), next: project(next, route) };
}

function forces({ change }: Subject, path: Path): boolean {
  return change?.replacePaths.some((each) => overlap(each, path)) ?? false;
}

function driftAt(subject: Subject, path: Path, secret: boolean, discretion: Discretion): Cause {
  const { previous, prior, next } = historyAt(subject, path.map(stepKey));
  const about = { subject: subject.address.text + formatPath(path), instance: subject.address, path };
  const values = discretion.shown(previous, prior, secret || holdsSecret(next));
  return rootCause({ kind: "drift", ...about, text: "was changed outside Terrane (drift)", ...values });
}

/** Whether the provider, and not the configuration, decides what a changed attribute becomes. */
function isComputed(subject: Subject, path: Path): boolean {
  const { site, body, schema, change, address } = subject;
  const route = path.map(stepKey);
  const { previous, prior, next } = historyAt(subject, route);
  // Either it undoes drift, or only its sensitivity changes.
  if (same(previous, next)) return false;
  const written = route.reduce<Value | undefined>(
    (value, key) => (value && value.kind !== "unknown" ? partOf(value, key) : value),
    site.values(body).now,
  );
  const isRemade = address.resource.mode === "data" || (change !== undefined && change.action !== "update");
  if (written && written.kind !== "null")
    return (isRemade || !next.whollyKnown) && agrees(prior, written, isPadded(schema, path));
  const attribute = attributeSchemaAt(schema, path);
  if (!attribute?.computed) return isRemade && !forces(subject, path) && isBlank(prior) && isBlank(next);
  if (!attribute.optional || !next.whollyKnown) return true;
  // It may be an element that a collection has lost, or an argument that has gone back to its default.
  const owner = route.slice(0, path.findLastIndex(({ kind }) => kind === "attribute") + 1);
  return !written && project(site.values(body).now, owner).kind === "null" && !forces(subject, path);
}

/** Explains the attributes of resource instances, for their own changes and for the references that read them. */
export class Attributes {
  readonly #around: Surroundings;
  readonly #subjects = new Map<string, Subject | undefined>();
  readonly #attributes = new Map<string, Cause>();
  readonly #readings = new Map<string, readonly Cause[]>();

  constructor(around: Surroundings) {
    this.#around = around;
  }

  subjectOf(address: ResourceInstance): Subject | undefined {
    const { replay, records } = this.#around;
    return entryFor(this.#subjects, address.text, () => {
      const module = replay.module(address.module);
      const block = module?.config.module.resources.get(address.resource.text);
      const schema = block && records.schemaOf(block);
      if (!module || !block || !schema) return undefined;
      const [site, body] = [replay.instance(module, block, address.key), bodyExpression(block.body, schema)];
      return {
        address,
        site,
        block,
        schema,
        body,
        change: records.changeTo(address),
        ...records.historyOf(address, schema),
      };
    });
  }

  /** Each attribute that an object's change changes, those that force a replacement first. */
  changedIn(subject: Subject): Cause[] {
    const { prior, next, change } = subject;
    if (prior.kind === "null" || next.kind === "null" || change?.action === "create") return [];
    const paths = differences(prior, next, this.#around.records.discretion);
    // A write-only argument forces a replacement without any value to show for it.
    const unseen = change?.replacePaths.filter((forced) => !paths.some((path) => overlap(path, forced))) ?? [];
    const all = [...paths, ...unseen].map((path) => this.at(subject, path, false));
    return all.sort((a, b) => Number(b.forcesReplacement ?? false) - Number(a.forcesReplacement ?? false));
  }

  driftIn(subject: Subject): Cause[] {
    const { previous, prior } = subject;
    if (previous.kind === "null" || prior.kind === "null") return [];
    const { discretion } = this.#around.records;
    return differences(previous, prior, discretion).map((path) => driftAt(subject, path, false, discretion));
  }

  /** What has changed, since the last run, in the part of a resource that a reference reads. */
  follow({ module, config }: Site, resource: Resource, { route, secret }: Question): readonly Cause[] {
    const block = config.module.resources.get(resource.text);
    if (!block) return [];
    const text = textWithin(module, resource.text);
    return entryFor(this.#readings, `${text} ${JSON.stringify(route)} ${secret}`, () => {
      const { records, fateOf } = this.#around;
      const whole = resourceInstance(module, resource);
      if (records.deferralOf(whole)?.unexpanded) return [fateOf(whole) ?? []].flat();
      const { repetition } = block;
      const [step = every, ...rest] = repetition ? route : [];
      const key = isKey(step) ? step : step.kind === "has" ? step.key : undefined;
      const instances =
        key === undefined && repetition
          ? records.instancesOf(module, resource)
          : [resourceInstance(module, resource, repetition?.kind === "count" ? Number(key) : key?.toString())];
      const inside = !repetition ? route : asksForKeys(step) ? undefined : rest;
      const causes = instances.flatMap((address) => this.#read(address, inside, secret));
      return gathered(causes, secret ? text : text + formatRoute(route), block.range);
    });
  }

  /** Without a route, all that matters is whether the instance exists. */
  #read(address: ResourceInstance, route: Route | undefined, secret: boolean): readonly Cause[] {
    const { records, fateOf } = this.#around;
    const subject = this.subjectOf(address);
    if (!subject) return [];
    const { previous, next } = subject;
    if (previous.kind === "null" || next.kind === "null" || records.deferralOf(address)) {
      const fate = fateOf(address);
      return fate ? [fate] : [];
    }
    const paths = route ? differences(previous, next, records.discretion, route) : [];
    return paths.map((path) => this.at(subject, path, secret));
  }

  at(subject: Subject, path: Path, hidden: boolean): Cause {
    const { address, block, body, site } = subject;
    const { discretion } = this.#around.records;
    const name = address.text + formatPath(path);
    return entryFor(this.#attributes, `${name} ${hidden}`, () => {
      const { previous, prior, next } = historyAt(subject, path.map(stepKey));
      const secret = hidden || discretion.hides(previous, prior, next);
      const hasDrifted = subject.previous.kind !== "null" && !same(previous, prior);
      const drift = hasDrifted ? [driftAt(subject, path, secret, discretion)] : [];
      const forcesReplacement = forces(subject, path);
      if (drift[0] && same(prior, next) && !forcesReplacement) return drift[0];

      const computed = isComputed(subject, path);
      const range = computed ? block.range : placeOf(body, site, path.map(stepKey));
      const facts: Facts = {
        kind: "attribute",
        subject: name,
        instance: address,
        path,
        text: forcesReplacement
          ? "changes, which forces replacement"
          : computed && subject.change
            ? "is computed anew"
            : "changes",
        range,
        forcesReplacement,
        computed,
        ...discretion.shown(prior, next, secret),
      };
      return link(facts, () => {
        const fate = computed ? this.#around.fateOf(address) : undefined;
        if (fate) return [fate];
        return hasDrifted && same(previous, next) ? drift : [...drift, ...this.#written(subject, facts, range, secret)];
      });
    });
  }

  /** Why the configuration gives an attribute another value than the state has. */
  #written(
    subject: Subject,
    { path = [], subject: name }: Facts,
    range: SourceRange,
    secret: boolean,
  ): readonly Cause[] {
    const { site, body, block, schema, change, address } = subject;
    const route = path.map(stepKey);
    const { previous, prior, next } = historyAt(subject, route);
    const root = (kind: Cause["kind"], text: string): Cause =>
      rootCause({ kind, subject: name, text, range, instance: address });
    const padded = isPadded(schema, path);
    const trace = (doubt: Question["doubt"]): readonly Cause[] =>
      this.#around
        .tracer()
        .trace(body, site, { route, doubt: doubt && { ...doubt, padded }, secret, anchored: route.length }).causes;

    if (same(prior, next)) {
      const isSecretNow = holdsSecret(next);
      if (isSecretNow === holdsSecret(prior) && forces(subject, path))
        return [root("provider", "has changed, according to the provider. The state does not hold its value")];
      return [root("edit", `keeps its value, but was edited to be ${isSecretNow ? "" : "no longer "}sensitive`)];
    }
    if (change?.importing)
      return [root("import", "is not as configured in the object that is imported"), ...trace(undefined)];
    const { ignoreChanges } = block;
    if (ignoreChanges === "all" || ignoreChanges.some((ignored) => pathStartsWith(path, ignored)))
      return [root("ignored", "is in ignore_changes, but a new object takes the configured value")];

    const written = project(site.values(body).now, route);
    if (written.kind === "null" && attributeSchemaAt(schema, path)?.computed && next.kind !== "null") {
      const causes = trace({ was: previous, sure: false });
      const text =
        "is not set, so the provider chooses it. Either an edit has unset it or the provider's choice has changed";
      return causes.length > 0 ? causes : [root("provider", text)];
    }
    // Where the provider rewrites what it is given, the stored value says nothing of what was written.
    const isRewritten =
      written.whollyKnown && next.whollyKnown && !agrees(next, written, padded) && written.kind !== "null";
    const upstream = isRewritten ? trace(undefined) : [];
    const causes = upstream.length > 0 ? upstream : trace({ was: isRewritten ? undefined : previous, sure: true });
    return causes.length > 0 ? causes : [editAt(range, "possible")];
  }
}
