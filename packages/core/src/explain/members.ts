import { entryFor } from "@terrane/addrs";
import {
  boolValue,
  childScope,
  dynamicUnknown,
  type Expression,
  type ForExpression,
  isMapping,
  isSequence,
  numberValue,
  type ObjectExpression,
  type Splat,
  stringValue,
  type TupleExpression,
  type Value,
  withMarks,
} from "@terrane/lang";
import { gathered } from "./cause.ts";
import { textOf } from "./compare.ts";
import { type Answer, identify, merged, nothing, type Question, trusting, unsure, vague } from "./question.ts";
import { every, has, isKey, type Key, keys, type Step } from "./route.ts";
import { type Binding, inBoth, type Site } from "./site.ts";
import type { Tracer } from "./trace.ts";

type Constructor = TupleExpression | ObjectExpression | ForExpression;

/** What gives a collection one of its elements: an item that is written out, or one turn of a loop. */
interface Member {
  readonly site: Site;
  readonly value: Expression;
  readonly key?: Expression | undefined;
  readonly condition?: Expression | undefined;
  /** What to ask of a loop's collection to learn whether it has this turn's element. */
  readonly presence?: Step | undefined;
}

/** The members of one constructor at one site. */
interface Roll {
  readonly expression: Constructor;
  readonly site: Site;
  readonly members: readonly Member[];
  /** For a loop, a turn that stands for them all. */
  readonly anyTurn?: Member;
  /** By key or position, and for a sequence by what they yield too, in either world. */
  readonly indexes: Map<"key" | "value", ReadonlyMap<string, ReadonlySet<Member>>>;
  readonly answers: Map<string, Answer>;
}

const item = "(item)";

function withItem(each: Expression): Expression {
  if (each.kind === "splatItem") return { kind: "traversal", root: item, steps: [], range: each.range };
  if (each.kind === "index") return { ...each, collection: withItem(each.collection) };
  return each.kind === "relativeTraversal" || each.kind === "splat" ? { ...each, source: withItem(each.source) } : each;
}

function asLoop({ source, each, range }: Splat, site: Site): ForExpression {
  const values = Object.values(site.values(source));
  const isSingle = !values.some(isSequence) && values.some(({ kind }) => kind !== "unknown");
  const collection: Expression = isSingle ? { kind: "tuple", elements: [source], range } : source;
  const plain = { keyName: undefined, key: undefined, condition: undefined, grouped: false };
  return { kind: "for", ...plain, valueName: item, collection, value: withItem(each), range };
}

/** A collection's elements with their keys, by what tells one from another across the worlds. */
function turnsOf(collection: Value): Map<Key, readonly [key: Value, element: Value]> {
  if (isMapping(collection))
    return new Map(Array.from(collection.entries, ([key, element]) => [key, [stringValue(key), element]]));
  if (!isSequence(collection)) return new Map();
  const isSet = collection.kind === "set";
  return new Map(
    collection.elements.map((each, i) => [(isSet ? textOf(each) : i) ?? i, [isSet ? each : numberValue(i), each]]),
  );
}

type Cast = Pick<Roll, "members" | "anyTurn">;

function loopMembers(loop: ForExpression, site: Site): Cast {
  const { collection, keyName, valueName, key, value, condition } = loop;
  const values = site.values(collection);
  const turns = inBoth((world) => turnsOf(values[world]));
  const isSet = values.now.kind === "set" || values.old.kind === "set";
  const member = (id: Key | undefined): Member => {
    const scopes = inBoth((world) => {
      const [scope, { kind, marks }] = [site.scopes[world], values[world]];
      const standIn = kind === "unknown" || id === undefined ? [dynamicUnknown, dynamicUnknown] : undefined;
      const turn = (id === undefined ? undefined : turns[world].get(id)) ?? standIn;
      const names = turn?.map((each, i) => [(i === 0 ? keyName : valueName) ?? "", withMarks(each, marks)] as const);
      return scope && names && childScope(scope, new Map(names));
    });
    const step = id === undefined ? every : !isSet ? id : typeof id === "string" ? undefined : every;
    const bindings = new Map<string, Binding>([[valueName, { collection, site, step }]]);
    if (keyName) bindings.set(keyName, { collection, site, step: isSet ? step : undefined });
    const presence = typeof id === "string" ? has(id) : keys;
    return { site: site.inner({ scopes, bindings }), key, value, condition, presence };
  };
  const ids = [...new Set([...turns.now.keys(), ...turns.old.keys()])];
  const anyTurn = member(undefined);
  return { members: ids.length === 0 && values.now.kind === "unknown" ? [anyTurn] : ids.map(member), anyTurn };
}

function membersOf(expression: Constructor, site: Site): Cast {
  if (expression.kind === "for") return loopMembers(expression, site);
  if (expression.kind === "tuple") return { members: expression.elements.map((value) => ({ site, value })) };
  return { members: expression.items.map(({ key, value }) => ({ site, key, value })) };
}

function indexOf(members: readonly Member[], by: "key" | "value"): Map<string, Set<Member>> {
  const index = new Map<string, Set<Member>>();
  for (const world of ["now", "old"] as const) {
    let position = 0;
    for (const member of members) {
      const { site, key, value, condition } = member;
      if (!site.scopes[world]) continue;
      const named = key ?? (by === "value" ? value : undefined);
      // One that its condition leaves out keeps its name, since that may be the very thing to explain.
      if (!named && condition && textOf(site.values(condition)[world]) === "false") continue;
      const text = named ? textOf(site.values(named)[world]) : String(position++);
      if (text !== undefined) entryFor(index, text, () => new Set()).add(member);
    }
  }
  return index;
}

/** A doubt falls on all turns of a loop alike, so it is followed once, to `var.users[*].name`, and not for each. */
function askAll(
  { members, anyTurn }: Roll,
  question: Question,
  ask: (member: Member, asked: Question) => Answer,
): Answer[] {
  if (!anyTurn || !question.doubt || members.length < 2) return members.map((member) => ask(member, question));
  const exact = members.map((member) => ask(member, trusting(question, question.route)));
  return [...exact, ask(anyTurn, { ...question, doubtOnly: true })];
}

/** Traces the expressions that build a collection, to just the member that gives the part in question. */
export class Members {
  readonly #tracer: Tracer;
  readonly #rolls = new WeakMap<Site, Map<Expression, Roll>>();

  constructor(tracer: Tracer) {
    this.#tracer = tracer;
  }

  trace(written: Constructor | Splat, site: Site, asked: Question): Answer {
    const roll: Roll = entryFor(
      entryFor(this.#rolls, site, () => new Map()),
      written,
      (): Roll => {
        const expression = written.kind === "splat" ? asLoop(written, site) : written;
        return { expression, site, ...membersOf(expression, site), indexes: new Map(), answers: new Map() };
      },
    );
    // A constructor never gives null, so if this was null, it was not written here.
    const question = asked.route.length === 0 && asked.doubt?.was?.kind === "null" ? trusting(asked) : asked;
    const [step = every, ...rest] = question.route;
    if (isKey(step))
      return this.#part(roll, String(step), { ...question, route: rest }, (question.anchored ?? 0) > rest.length);
    if (step.kind === "has") return this.#whether(roll, step.key, question);
    if (step.kind === "keys") return this.#shape(roll, question);
    return this.#once(roll, "every", vague(question, rest), (each) => [
      this.#shape(roll, each),
      ...askAll(roll, each, (member, asked) => (this.#isLeftOut(member) ? nothing : this.#value(member, asked))),
    ]);
  }

  #part(roll: Roll, key: string, question: Question, isAnchored: boolean): Answer {
    const { expression, site } = roll;
    const found = [...this.#find(roll, "key", key)];
    if (found.length === 0 || site.values(expression).now.kind === "unknown") {
      const values = found.map((member) => this.#value(member, unsure(question)));
      return merged([this.#shape(roll, question), ...values]);
    }
    const isGrouped = expression.kind === "for" && expression.grouped;
    const asked = isGrouped ? vague(question, question.route.slice(1)) : question;
    const isNew = question.route.length === 0 && question.doubt?.was?.kind === "null";
    const answers = found.flatMap((member) => {
      const isLeftOut = this.#isLeftOut(member);
      const inDoubt = isNew || isLeftOut || isGrouped ? question : trusting(question);
      const presence = this.#presence(roll, member, inDoubt, isLeftOut);
      return isLeftOut
        ? presence
        : [presence, this.#value(member, presence.settled && isNew ? trusting(asked) : asked)];
    });
    if (expression.kind === "for" && !expression.key && expression.condition && question.doubt && !isAnchored)
      return merged([...answers, this.#shape(roll, question)]);
    // Two members have had this position, so something before it has come or gone.
    return merged(found.length > 1 && !isGrouped ? [...answers, this.#shape(roll, trusting(question))] : answers);
  }

  #whether(roll: Roll, key: string, question: Question): Answer {
    const { expression } = roll;
    const isKeyed = expression.kind === "object" || (expression.kind === "for" && expression.key !== undefined);
    const found = [...this.#find(roll, isKeyed ? "key" : "value", key)];
    const value = (member: Member, asked: Question): Answer => (isKeyed ? nothing : this.#value(member, asked));
    if (found.length === 0)
      return this.#once(roll, "lost", vague(question), (each) => [
        this.#shape(roll, each),
        ...askAll(roll, each, value),
      ]);
    const wasThere = textOf(question.doubt?.was ?? dynamicUnknown) === "true";
    const presence = found.map((member) => this.#presence(roll, member, question, wasThere));
    return merged([...presence, ...found.map((member) => value(member, vague(question)))]);
  }

  /** What decides that a member is there, and under which key. */
  #presence({ expression, site }: Roll, member: Member, question: Question, wasThere: boolean): Answer {
    const guards = this.#guards(member, question);
    const { presence } = member;
    if (expression.kind !== "for" || presence === undefined) return guards;
    const doubt = question.doubt && { was: presence === keys ? undefined : boolValue(wasThere), sure: false };
    const asked = {
      ...question,
      route: [presence],
      doubt: presence === keys && guards.settled && !member.condition ? undefined : doubt,
    };
    // A list's length matters to a member only if it is one of those that have come or gone.
    const { now, old } = member.site.scopes;
    if (presence === keys && !asked.doubt && now && old) return guards;
    return merged([guards, this.#tracer.trace(expression.collection, site, asked)]);
  }

  /** What decides which members there are. */
  #shape(roll: Roll, question: Question): Answer {
    const { expression, site } = roll;
    return this.#once(roll, "shape", vague(question), (each) => [
      expression.kind === "for" ? this.#tracer.trace(expression.collection, site, vague(each, [keys])) : nothing,
      ...askAll(roll, each, (member, asked) => this.#guards(member, asked)),
    ]);
  }

  #guards({ site, key, condition }: Member, question: Question): Answer {
    const guards = [key, condition].filter((each) => each !== undefined);
    return this.#tracer.all(guards, site, vague(question));
  }

  #value({ site, value }: Member, question: Question): Answer {
    return this.#tracer.trace(value, site, question);
  }

  #isLeftOut({ site, condition }: Member): boolean {
    return condition !== undefined && textOf(site.values(condition).now) === "false";
  }

  #find({ members, indexes }: Roll, by: "key" | "value", text: string): Iterable<Member> {
    return entryFor(indexes, by, () => indexOf(members, by)).get(text) ?? [];
  }

  /** What looks at every member is done once, however many instances ask. */
  #once(roll: Roll, name: string, question: Question, ask: (question: Question) => Answer[]): Answer {
    return entryFor(roll.answers, `${name} ${identify(question)}`, () => {
      const answer = merged(ask(question));
      return { ...answer, causes: gathered([...new Set(answer.causes)], "this collection", roll.expression.range) };
    });
  }
}
