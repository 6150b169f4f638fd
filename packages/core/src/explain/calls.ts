import { entryFor, quote } from "@terrane/addrs";
import {
  type Call,
  childrenOf,
  type Expression,
  freeTraversals,
  impliedValue,
  isMapping,
  isSequence,
  JsonError,
  parseJson,
  stringValue,
  tupleValue,
  type Value,
} from "@terrane/lang";
import { rootCause } from "./cause.ts";
import { same, textOf } from "./compare.ts";
import { holdsSecret } from "./discretion.ts";
import { type Answer, aboutShift, merged, nothing, type Question, unsure, vague } from "./question.ts";
import { asksForKeys, every, isKey, type Key, keys, partOf, type Route } from "./route.ts";
import type { Site } from "./site.ts";
import { locate, shareDoubt } from "./text-doubt.ts";
import type { Tracer } from "./trace.ts";

interface Use {
  readonly tracer: Tracer;
  readonly call: Call;
  readonly args: readonly [Expression, ...Expression[]];
  readonly site: Site;
  readonly question: Question;
}

/** Traces a call to just the parts of its arguments that give the part in question. Undefined if it cannot. */
type Rule = (use: Use) => Answer | undefined;

/** The value in the plan, or where that is not known yet, the one before. */
function known(site: Site, expression: Expression): Value {
  const { now, old } = site.values(expression);
  return now.kind === "unknown" ? old : now;
}

const first = ({ tracer, args, site }: Use, question: Question): Answer => tracer.trace(args[0], site, question);
const transparent: Rule = (use) => first(use, use.question);

function storedText({ doubt }: Question): string | undefined {
  return doubt?.was?.kind === "string" ? doubt.was.value : undefined;
}

const merge: Rule = ({ tracer, args, site, question }) => {
  const [step] = question.route;
  if (!isKey(step))
    return tracer.all(args, site, asksForKeys(step) ? unsure(question) : vague(question, question.route));
  const winner = args.findLast((arg) => partOf(site.values(arg).now, step) !== undefined);
  if (!winner) return tracer.all(args, site, unsure(question));
  // A later argument may have had the key until now.
  const later = tracer.all(args.slice(args.indexOf(winner) + 1), site, unsure(question));
  return merged([tracer.trace(winner, site, later.settled ? unsure(question) : question), later]);
};

const concat: Rule = ({ tracer, args, site, question }) => {
  const [step, ...rest] = question.route;
  if (!isKey(step))
    return tracer.all(args, site, asksForKeys(step) ? unsure(question) : vague(question, question.route));
  let position = Number(step);
  for (const [i, arg] of args.entries()) {
    const value = site.values(arg).now;
    if (!isSequence(value)) return undefined;
    if (position < value.length) {
      const shifts = tracer.all(args.slice(0, i), site, aboutShift(question, [keys]));
      const asked = { ...question, route: [position, ...rest] };
      return merged([shifts, tracer.trace(arg, site, shifts.settled ? unsure(asked) : asked)]);
    }
    position -= value.length;
  }
  return tracer.all(args, site, vague(question, [keys]));
};

function leavesOf(value: Value): Key[][] {
  return isSequence(value) ? value.elements.flatMap((each, i) => leavesOf(each).map((rest) => [i, ...rest])) : [[]];
}

/** For a function whose result's elements are parts of its argument, in an order that the argument's value decides. */
function rearranging(routesOf: (value: Value) => readonly Route[]): Rule {
  const cache = new WeakMap<Value, readonly Route[]>();
  const depths = new WeakMap<readonly Route[], readonly number[]>();
  return (use) => {
    const { site, args, call, question } = use;
    const [step, ...rest] = question.route;
    if (site.values(call).now.kind === "unknown") return undefined;
    const routes = Object.values(site.values(args[0])).map((value) => entryFor(cache, value, () => routesOf(value)));
    const lengths = (depth: number, ask: (route: Route) => Question): Answer[] =>
      Array.from({ length: depth }, (_, level) => first(use, ask([...Array(level).fill(every), keys])));
    const levels = routes.map((each) => entryFor(depths, each, () => [...new Set(each.map(({ length }) => length))]));
    if ((step === keys || step === every) && levels.every(({ length }) => length > 0)) {
      const all = [...new Set(levels.flat())];
      const parts =
        step === keys ? [] : all.map((depth) => first(use, vague(question, [...Array(depth).fill(every), ...rest])));
      return merged([...lengths(Math.max(...all), (route) => vague(question, route)), ...parts]);
    }
    if (!isKey(step)) return undefined;
    const [now, old] = routes.map((each) => each[Number(step)]);
    if (!now || String(now) !== String(old)) return undefined;
    const shifts = merged(lengths(now.length, (route) => aboutShift(question, route)).filter(({ settled }) => settled));
    const [route, { anchored = 0 }] = [[...now, ...rest], question];
    const asked = { ...question, route, anchored: anchored > rest.length ? route.length : anchored };
    return merged([shifts, first(use, shifts.settled ? unsure(asked) : asked)]);
  };
}

/** For a function that gives the first of its arguments that will do. */
function choosing(willDo: (arg: Expression, site: Site) => boolean): Rule {
  return ({ tracer, args, site, question }) => {
    const chosen = args.find((arg) => willDo(arg, site));
    if (!chosen || site.values(chosen).now.kind === "unknown") return tracer.all(args, site, unsure(question));
    const passed = tracer.all(args.slice(0, args.indexOf(chosen)), site, unsure(question));
    // If the stored value is what a later argument gives, the chosen one did not do before, whatever it was.
    return merged([passed, tracer.trace(chosen, site, passed.settled ? unsure(question) : question)]);
  };
}

/** For a function that writes values into a string. */
function writing(use: Use, pieces: readonly (readonly [Expression, Route])[]): Answer | undefined {
  const { tracer, call, site, question } = use;
  const [was, is] = [storedText(question), textOf(site.values(call).old)];
  if (was === undefined || is === undefined) return undefined;
  const located = pieces.map(([arg, [key]]) => {
    const { old } = site.values(arg);
    return locate(textOf((isKey(key) && partOf(old, key)) || old), is);
  });
  const doubts = shareDoubt({ was, sure: false }, is, located);
  return merged(pieces.map(([arg, route], i) => tracer.trace(arg, site, { ...question, route, doubt: doubts[i] })));
}

function decoded(text: string | undefined): Value | undefined {
  try {
    return text === undefined ? undefined : impliedValue(parseJson(text));
  } catch (thrown) {
    if (thrown instanceof JsonError) return undefined;
    throw thrown;
  }
}

/** For a function that can be undone: asks the same of one argument, with what that must have been. */
function undoing({ tracer, site, question }: Use, arg: Expression, was: Value | undefined): Answer | undefined {
  return (
    was && tracer.trace(arg, site, { ...question, route: [], doubt: { was, sure: question.doubt?.sure ?? false } })
  );
}

const positions = new WeakMap<Value, ReadonlyMap<string | undefined, number>>();

const rules: Readonly<Record<string, Rule>> = {
  sensitive: transparent,
  nonsensitive: transparent,
  tolist: transparent,
  tomap: transparent,
  tostring: transparent,
  tonumber: transparent,
  tobool: transparent,
  merge,
  concat,
  flatten: rearranging(leavesOf),
  values: rearranging((value) => (isMapping(value) ? Array.from(value.entries.keys(), (key) => [key]) : [])),
  try: choosing((arg, site) => !site.fails(arg, "now")),
  coalesce: choosing((arg, site) => site.values(arg).now.kind !== "null" && textOf(site.values(arg).now) !== ""),
  toset: (use) =>
    use.question.route.some((step) => typeof step === "object" && step.kind === "has") ? transparent(use) : undefined,
  length: (use) => first(use, vague(use.question, [keys])),
  keys(use) {
    const [step] = use.question.route;
    return typeof step === "object" && step.kind === "has" ? transparent(use) : first(use, vague(use.question, [keys]));
  },
  one: (use) => first(use, { ...use.question, route: [0, ...use.question.route] }),
  element({ tracer, args: [list, index], site, question }) {
    const value = known(site, list);
    if (!index || !isSequence(value) || value.length === 0) return undefined;
    const wrapped = (key: Key): Key => ((Number(key) % value.length) + value.length) % value.length;
    const { now, old } = site.values(list);
    const position = Number(textOf(known(site, index)));
    const isWithin = [now, old].every((each) => isSequence(each) && position >= 0 && position < each.length);
    const length = isWithin ? nothing : tracer.trace(list, site, vague(question, [keys]));
    return merged([tracer.element(list, index, site, length.settled ? unsure(question) : question, wrapped), length]);
  },
  lookup({ tracer, args: [map, key, fallback], site, question }) {
    const name = key && textOf(site.values(key).now);
    if (!key || name === undefined) return undefined;
    if (!fallback || partOf(site.values(map).now, name)) return tracer.element(map, key, site, question);
    return merged([tracer.element(map, key, site, unsure(question)), tracer.trace(fallback, site, unsure(question))]);
  },
  zipmap({ tracer, args: [names, elements], site, question }) {
    const [step, ...rest] = question.route;
    const { now, old } = site.values(names);
    if (!elements || !isKey(step) || !isSequence(now) || !same(now, old)) return undefined;
    const position = entryFor(positions, now, () => new Map(now.elements.map((each, i) => [textOf(each), i]))).get(
      String(step),
    );
    if (position === undefined || question.doubt?.was?.kind === "null") return undefined;
    return tracer.trace(elements, site, { ...question, route: [position, ...rest] });
  },
  jsonencode: (use) => undoing(use, use.args[0], decoded(storedText(use.question))),
  join(use) {
    const [separator, list, extra] = use.args;
    const [was, values] = [storedText(use.question), use.site.values(separator)];
    const text = textOf(values.old);
    if (!list || extra || !text || !was?.includes(text) || !same(values.now, values.old)) return undefined;
    const { old } = use.site.values(list);
    if (!isSequence(old) || old.elements.some((each) => textOf(each)?.includes(text))) return undefined;
    // Another number of parts may also mean that an element had the separator in it.
    const parts = was.split(text).map(stringValue);
    return undoing(
      parts.length === old.length ? use : { ...use, question: unsure(use.question) },
      list,
      tupleValue(parts),
    );
  },
  format: (use) =>
    writing(
      use,
      use.args.map((arg) => [arg, []]),
    ),
  templatefile(use) {
    const [path, variables] = use.args;
    const value = variables && use.site.values(variables).old;
    if (!variables || !value || !isMapping(value)) return undefined;
    return writing(use, [[path, []], ...Array.from(value.entries.keys(), (name) => [variables, [name]] as const)]);
  },
};

const everChanging = new Set(["timestamp", "plantimestamp", "uuid", "bcrypt"]);

/** The path that a call reads, if it is written out. One that is made from other values may hold a secret. */
function pathRead(call: Call, site: Site): string {
  const [argument] = childrenOf(call);
  const isWritten = argument && freeTraversals(argument).every(({ root }) => root === "path");
  const path = isWritten ? site.values(argument).now : undefined;
  return path?.kind === "string" && !holdsSecret(path) ? quote(path.value) : "";
}

/** What a call's result depends on besides its arguments. */
function outsideInfluence(name: string, call: Call, site: Site, { doubt }: Question): Answer {
  const { range } = call;
  if (everChanging.has(name)) {
    const text = "gives a new value in every run";
    return { causes: [rootCause({ kind: "function", subject: `${name}()`, text, range })], settled: true };
  }
  if (!doubt || !(name.startsWith("file") || name === "templatefile")) return nothing;
  const text =
    "reads from disk. Either a file has changed or the configuration was edited: the state cannot tell which";
  const subject = `${name}(${pathRead(call, site)})`;
  return { causes: [rootCause({ kind: "file", subject, text, range })], settled: true };
}

export function traceCall(tracer: Tracer, call: Call, site: Site, question: Question): Answer {
  const name = call.name.replace(/^core::/, "");
  const [head, ...tail] = childrenOf(call);
  const rule = Object.hasOwn(rules, name) && !call.expandFinal ? rules[name] : undefined;
  const precise = head && rule?.({ tracer, call, args: [head, ...tail], site, question });
  // `merge(maps...)` takes each of its parts from the same place in one of the maps.
  const route = name === "merge" && call.expandFinal && tail.length === 0 ? [every, ...question.route] : [];
  const answer = precise ?? tracer.all(childrenOf(call), site, vague(question, route));
  return merged([answer, outsideInfluence(name, call, site, question)]);
}
