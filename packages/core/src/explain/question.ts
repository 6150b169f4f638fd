import { entryFor } from "@terrane/addrs";
import { isMapping, isSequence, type Value } from "@terrane/lang";
import type { Cause } from "./cause.ts";
import { textOf } from "./compare.ts";
import type { Route } from "./route.ts";

/**
 * The state holds no configuration and no variables. But if an expression, given the resources as they were, does not
 * yield what the state holds, then one of those has changed. A doubt carries that finding down to where it could be.
 */
export interface Doubt {
  /** What the expression must have yielded in the last run, where that can be worked out. */
  readonly was: Value | undefined;
  /** False where the change may as well be in a sibling of this expression. */
  readonly sure: boolean;
  /** The objects in `was` have a schema, and so have attributes that nobody wrote. */
  readonly padded?: boolean | undefined;
}

/** Why does this part of an expression's value change? */
export interface Question {
  readonly route: Route;
  readonly doubt: Doubt | undefined;
  /** How many of the route's last steps are known to have led to the same element before: nothing has shifted it. */
  readonly anchored?: number | undefined;
  /** The value flows into a secret, so nothing of it may be shown, its keys included. */
  readonly secret: boolean;
  /** Only what accounts for the doubt is wanted. What comes from resources is asked apart, and more exactly. */
  readonly doubtOnly?: boolean | undefined;
}

export interface Answer {
  readonly causes: readonly Cause[];
  /** Whether one of them could account for the question's doubt. */
  readonly settled: boolean;
  /** The doubt has fallen on a resource, which an earlier run may have changed without reaching what reads it. */
  readonly mayBeStale?: boolean | undefined;
}

export const nothing: Answer = { causes: [], settled: false };

export function merged(answers: readonly Answer[]): Answer {
  return {
    causes: answers.flatMap(({ causes }) => causes),
    settled: answers.some(({ settled }) => settled),
    mayBeStale: answers.some(({ mayBeStale }) => mayBeStale),
  };
}

/** The question for something that goes into the value in a way that cannot be undone. */
export function vague({ doubt, secret, doubtOnly }: Question, route: Route = []): Question {
  return { route, secret, doubtOnly, doubt: doubt && { was: undefined, sure: false } };
}

/** The question for something that is in no doubt, and can have changed only with a resource that it reads. */
export function trusting({ secret, doubtOnly }: Question, route: Route = []): Question {
  return { route, secret, doubtOnly, doubt: undefined };
}

/** The same question for one of several things that could each account for the doubt. */
export function unsure(question: Question): Question {
  return { ...question, doubt: question.doubt && { ...question.doubt, sure: false } };
}

/** The question for what decides a position in a sequence, such as the length of what comes before it. */
export function aboutShift(question: Question, route: Route): Question {
  return (question.anchored ?? 0) >= question.route.length ? trusting(question, route) : vague(question, route);
}

const digests = new WeakMap<Value, string>();

function digest(value: Value): string {
  if (!isMapping(value) && !isSequence(value)) return JSON.stringify(textOf(value) ?? null);
  return entryFor(digests, value, () =>
    isMapping(value)
      ? `{${Array.from(value.entries, ([key, part]) => `${JSON.stringify(key)}:${digest(part)}`)}}`
      : `[${value.elements.map(digest)}]`,
  );
}

/** Questions with the same identity have the same answer. */
export function identify({ route, doubt, secret, anchored, doubtOnly }: Question): string {
  return `${JSON.stringify(route)} ${secret} ${doubtOnly} ${doubt && [anchored ?? 0, doubt.sure, doubt.padded]} ${doubt?.was && digest(doubt.was)}`;
}
