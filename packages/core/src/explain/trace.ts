import { entryFor, type SourceRange, type TraversalStep } from "@terrane/addrs";
import {
  boolValue,
  type Conditional,
  childrenOf,
  type Expression,
  type ForExpression,
  isMapping,
  isSecret,
  isSequence,
  stringValue,
  type Template,
  type TraversalExpression,
  type Value,
} from "@terrane/lang";
import { traceCall } from "./calls.ts";
import { type Cause, link, rootCause } from "./cause.ts";
import { agrees, same, textOf } from "./compare.ts";
import { Members } from "./members.ts";
import { type Answer, merged, nothing, type Question, trusting, unsure, vague } from "./question.ts";
import { every, isKey, type Key, outsideSets, project, type Route } from "./route.ts";
import { inBoth, type Site } from "./site.ts";
import { splitDoubt } from "./split.ts";
import { shareDoubt } from "./text-doubt.ts";

/** Answers a question about what a name that no loop binds stands for. */
export type Follow = (traversal: TraversalExpression, site: Site, question: Question) => Answer;

export const keysOfSteps = (steps: readonly TraversalStep[]): Key[] =>
  steps.map((step) => (step.kind === "attribute" ? step.name : step.key));

/** Past this many steps, two expressions are taken to have something in common. */
const mostCompared = 200;

const edits = {
  sure: "was edited: it no longer gives the value that the state has. A refresh or import that stored another value would look the same",
  stale:
    "was edited, or what it reads here changed in an earlier run that stopped short of this. The state cannot tell which",
  possible: "may have been edited here. The state cannot tell",
};

export function editAt(range: SourceRange, certainty: keyof typeof edits): Cause {
  return rootCause({ kind: "edit", subject: "the configuration", text: edits[certainty], range });
}

/** Makes the `for_each` of a dynamic block a step of the chain. */
function throughGenerator(loop: ForExpression, answer: Answer): Answer {
  const { causes } = answer;
  if (!("blockType" in loop) || causes.length === 0) return answer;
  const facts = { subject: `dynamic "${loop.blockType}"`, text: "takes it from for_each", range: loop.range };
  return { ...answer, causes: [link({ kind: "reference", ...facts }, () => causes)] };
}

/** Follows one part of an expression's value to the references that feed it and have changed. */
export class Tracer {
  readonly #follow: Follow;
  readonly #members = new Members(this);
  readonly #holders = new WeakMap<Value, Map<string, ReadonlyMap<string | undefined, Key>>>();

  constructor(follow: Follow) {
    this.#follow = follow;
  }

  trace(expression: Expression, from: Site, asked: Question): Answer {
    const site = from.homeOf(expression);
    const whole = site.values(expression);
    const route = outsideSets(whole.now, asked.route);
    const values = inBoth((world) => project(whole[world], route));
    const secret = asked.secret || isSecret(values.now.marks) || isSecret(values.old.marks);
    const isWider = route.length < asked.route.length;
    const { doubt: given } = asked;
    const isCleared =
      given?.was && agrees(given.was, isWider ? project(whole.old, asked.route) : values.old, given.padded);
    const doubt = isCleared ? undefined : isWider ? vague(asked).doubt : given;
    if (!doubt && (asked.doubtOnly || same(values.now, values.old))) return nothing;

    const question = { ...asked, route, doubt, secret, anchored: Math.min(asked.anchored ?? 0, route.length) };
    const parts = splitDoubt(question, values);
    const answer = parts
      ? merged(parts.map((part) => this.trace(expression, site, part)))
      : this.#byKind(expression, site, question);
    if (!doubt?.sure || answer.settled || (!values.old.whollyKnown && answer.causes.length > 0)) return answer;
    const certainty = answer.mayBeStale ? "stale" : values.old.whollyKnown ? "sure" : "possible";
    return { causes: [...answer.causes, editAt(expression.range, certainty)], settled: true };
  }

  all(expressions: readonly Expression[], site: Site, question: Question): Answer {
    return merged(expressions.map((expression) => this.trace(expression, site, question)));
  }

  #byKind(expression: Expression, site: Site, question: Question): Answer {
    const under = (steps: Route): Question => ({ ...question, route: [...steps, ...question.route] });
    switch (expression.kind) {
      case "traversal": {
        const binding = site.bindings?.get(expression.root);
        if (!binding) return this.#follow(expression, site, question);
        if (binding.step === undefined) return nothing;
        const { route } = under([binding.step, ...keysOfSteps(expression.steps)]);
        const asked = { ...question, route, anchored: route.length };
        return this.trace(binding.collection, binding.site, isKey(binding.step) ? asked : vague(asked, route));
      }
      case "relativeTraversal":
        return this.trace(expression.source, site, under(keysOfSteps(expression.steps)));
      case "parentheses":
        return this.trace(expression.inner, site, question);
      case "jsonString":
        return this.all(childrenOf(expression), site, question);
      case "index":
        return this.element(expression.collection, expression.key, site, question);
      case "conditional":
        return this.#conditional(expression, site, question);
      case "template":
        return this.#template(expression, site, question);
      case "call":
        return traceCall(this, expression, site, question);
      case "for":
        return throughGenerator(expression, this.#members.trace(expression, site, question));
      case "tuple":
      case "object":
      case "splat":
        return this.#members.trace(expression, site, question);
      default:
        return this.all(childrenOf(expression), site, vague(question));
    }
  }

  /** `collection[key]`. `adjust` turns the key's value into the one that is used. */
  element(collection: Expression, key: Expression, site: Site, question: Question, adjust = (key: Key) => key): Answer {
    const { route, doubt } = question;
    const keys = site.values(key);
    const [picked, container] = [keys.now.kind === "unknown" ? keys.old : keys.now, site.values(collection).old];
    const text = textOf(picked);
    // To name the element would give a secret key away.
    if (text === undefined || isSecret(picked.marks)) {
      const elements = this.trace(collection, site, vague(question, [every, ...route]));
      return merged([this.trace(key, site, vague(question)), elements]);
    }
    const step = adjust(picked.kind === "number" ? Number(text) : text);
    const holder = doubt?.was && this.#holderOf(container, route, doubt.was);
    const was = holder === undefined ? undefined : stringValue(String(holder));
    const ofKey = this.trace(
      key,
      site,
      was ? { ...vague(question), doubt: { was, sure: false } } : this.#rest(question),
    );
    // Another element is read now, so what the one that was read before has become does not matter.
    const asked = same(keys.now, keys.old) || keys.now.kind === "unknown" ? question : trusting(question);
    const inElement = { ...asked, route: [step, ...route] };
    return merged([ofKey, this.trace(collection, site, ofKey.settled ? unsure(inElement) : inElement)]);
  }

  /** The question for a key or condition, when no other choice would have given the stored value. */
  #rest(question: Question): Question {
    const { was } = question.doubt ?? {};
    return was && textOf(was) !== undefined ? trusting(question) : vague(question);
  }

  /** The key of an element that has a string, number or bool at a route. */
  #holderOf(container: Value, route: Route, wanted: Value): Key | undefined {
    if (textOf(wanted) === undefined) return undefined;
    const entries = (): Iterable<[Key, Value]> =>
      isMapping(container) ? container.entries : isSequence(container) ? container.elements.entries() : [];
    const index = entryFor(
      entryFor(this.#holders, container, () => new Map()),
      JSON.stringify(route),
      () => new Map(Array.from(entries(), ([key, part]) => [textOf(project(part, route)), key])),
    );
    return index.get(textOf(wanted));
  }

  #conditional({ condition, whenTrue, whenFalse }: Conditional, site: Site, question: Question): Answer {
    const { route, doubt } = question;
    const { now, old } = inBoth((world) => textOf(site.values(condition)[world]));
    const choice = now ?? old;
    if (choice === undefined) {
      const branches = this.all([whenTrue, whenFalse], site, unsure(question));
      return merged([this.trace(condition, site, vague(question)), branches]);
    }
    const [taken, other] = choice === "true" ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
    if (old !== undefined && old !== choice)
      return merged([this.trace(condition, site, vague(question)), this.trace(taken, site, trusting(question, route))]);

    const otherwise = project(site.values(other).old, route);
    // A branch that cannot be evaluated any more, such as `a[0].id` once `a` has no instance, may have given anything.
    const couldHaveGiven = (was: Value): boolean => !otherwise.whollyKnown || agrees(was, otherwise, doubt?.padded);
    const mayHaveTurned =
      doubt && (!doubt.was || couldHaveGiven(doubt.was) || this.#areEntangled(condition, other, site));
    const turned = { was: boolValue(choice !== "true"), sure: false };
    const ofCondition = this.trace(condition, site, {
      ...trusting(question),
      doubt: mayHaveTurned ? turned : undefined,
    });
    return merged([ofCondition, this.trace(taken, site, ofCondition.settled ? unsure(question) : question)]);
  }

  /** Whether one variable or one edit could change both of two expressions. */
  #areEntangled(a: Expression, b: Expression, site: Site): boolean {
    const [first, second] = [a, b].map((each) => {
      const reached = new Set(
        this.trace(each, site, { route: [], doubt: { was: undefined, sure: false }, secret: false }).causes,
      );
      for (const { causes, instance } of reached) {
        if (reached.size > mostCompared) return undefined;
        if (!instance) for (const cause of causes) reached.add(cause);
      }
      return new Set(
        [...reached].flatMap(({ kind, range }) => (kind === "variable" || kind === "edit" ? [range] : [])),
      );
    });
    return !first || !second || [...first].some((range) => second.has(range));
  }

  #template({ parts, unwrap }: Template, site: Site, question: Question): Answer {
    if (unwrap) return this.all(parts, site, question);
    const { doubt } = question;
    const was = doubt?.was && textOf(doubt.was);
    if (!doubt || was === undefined)
      return this.all(parts, site, doubt?.was?.kind === "null" ? trusting(question) : vague(question));
    let is = "";
    const pieces = parts.flatMap((part) => {
      const [text, at] = [textOf(site.values(part).old), is.length];
      is += text ?? "\uffff";
      return part.kind === "literal" ? [] : { part, text: text ?? "", offsets: text === undefined ? [] : [at] };
    });
    const doubts = shareDoubt({ was, sure: doubt.sure }, is, pieces);
    return merged(pieces.map(({ part }, i) => this.trace(part, site, { ...trusting(question), doubt: doubts[i] })));
  }
}
