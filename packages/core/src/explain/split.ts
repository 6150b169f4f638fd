import { boolValue, isMapping, isSequence, nullValue, type SequenceValue, type Value } from "@terrane/lang";
import { textOf, unmatched } from "./compare.ts";
import type { Doubt, Question } from "./question.ts";
import { has, isKey, keys, type Step } from "./route.ts";
import type { Both } from "./site.ts";

type Part = readonly [Step, Doubt | undefined];

/** Turns a doubt about a collection into questions about its parts, most of which are then in no doubt. */
export function splitDoubt(question: Question, { now, old }: Both<Value>): Question[] | undefined {
  const { route, doubt } = question;
  if (!doubt?.was || !route.every(isKey)) return undefined;
  const { was, sure, padded = false } = doubt;
  let parts: readonly Part[] | undefined;
  if (isMapping(was) && isMapping(old) && isMapping(now)) {
    const names = new Set([
      ...old.entries.keys(),
      ...now.entries.keys(),
      ...(padded && was.kind === "object" ? [] : was.entries.keys()),
    ]);
    parts = Array.from(names, (name) => [name, { was: was.get(name) ?? nullValue(), sure }]);
  } else if (isSequence(was) && isSequence(old) && isSequence(now)) {
    parts = old.kind === "set" ? members(was, old, now, sure) : elements(was, old, now.length, sure, padded);
  }
  return parts?.map(([step, doubt]) => ({
    ...question,
    route: [...route, step],
    anchored: (question.anchored ?? 0) + 1,
    doubt: doubt && { ...doubt, padded },
  }));
}

function members(was: SequenceValue, old: SequenceValue, now: SequenceValue, sure: boolean): Part[] | undefined {
  const texts = [was, old, now].map(({ elements }) => elements.map(textOf));
  const stored = new Set(texts[0]);
  const all = [...new Set(texts.flat())];
  if (!all.every((text) => text !== undefined)) return undefined;
  return all.map((text) => [has(text), { was: boolValue(stored.has(text)), sure }]);
}

function elements(was: SequenceValue, old: SequenceValue, length: number, sure: boolean, padded: boolean): Part[] {
  const doubts = new Map<number, Doubt>();
  let lost = false;
  if (was.kind !== "set" && was.length === old.length) {
    for (const [i, element] of was.elements.entries()) doubts.set(i, { was: element, sure });
  } else {
    const { added, dropped } = unmatched(was, old, padded);
    const former =
      dropped.length === 0 ? nullValue() : added.length === 1 && dropped.length === 1 ? dropped[0] : undefined;
    for (const i of added) doubts.set(i, { was: former, sure });
    lost = dropped.length > added.length || added.length === 0;
  }
  const positions = Array.from({ length: Math.max(old.length, length) }, (_, i): Part => [i, doubts.get(i)]);
  return [...positions, [keys, lost ? { was: undefined, sure } : undefined]];
}
