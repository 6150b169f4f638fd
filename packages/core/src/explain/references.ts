import {
  childInstance,
  entryFor,
  type InstanceKey,
  type ModuleInstance,
  type Resource,
  type SourceRange,
  textWithin,
} from "@terrane/addrs";
import type { InputValue, InputValues, VariableBlock } from "@terrane/configs";
import {
  ConversionError,
  convert,
  type Expression,
  type TraversalExpression,
  type Value,
  valuesIdentical,
} from "@terrane/lang";
import { referenceOf } from "../eval/reference.ts";
import { type Cause, type Facts, gathered, link, rootCause } from "./cause.ts";
import { same } from "./compare.ts";
import { type Discretion, holdsSecret } from "./discretion.ts";
import { type Answer, identify, merged, nothing, type Question, vague } from "./question.ts";
import type { Records } from "./records.ts";
import type { Replay } from "./replay.ts";
import { asksForKeys, every, formatRoute, isKey, keys, project } from "./route.ts";
import type { Site } from "./site.ts";
import { editAt, keysOfSteps, Tracer } from "./trace.ts";

/** What has changed in the part of a resource that a question is about. */
export type FollowResource = (site: Site, resource: Resource, question: Question) => readonly Cause[];

const sources: Readonly<Record<InputValue["source"], string | undefined>> = {
  argument: "is set by -var",
  namedFile: "is set by -var-file",
  autoFile: "is set by a variables file",
  environment: "is set by the environment",
  prompt: "was typed at the prompt",
  plan: undefined,
  caller: "is set by the program that made the plan",
};

const byDefault = "takes its default";

/** The first sentence can stand alone. `source` is unknown for a saved plan. */
function aboutInput(source: string | undefined, sure: boolean, { kind }: Value): string {
  const untold = "the state cannot tell which";
  if (!sure) {
    const change = kind === "null" ? "is not set, but may have been at the last apply" : "may have a new value";
    return `${change}. ${source ? `The variable ${source}. ` : ""}The cause may as well be an edit: ${untold}`;
  }
  if (!source) return "has a new value, unless an expression that uses it was edited. The state cannot tell which";
  const renewed =
    source === byDefault ? "the default was edited, the last apply gave it another value," : "it has a new value";
  return `${source}. Either ${renewed} or an expression that leads to it was edited: ${untold}`;
}

/** Follows references through locals, variables and outputs, in and out of module instances. */
export class References {
  readonly tracer: Tracer = new Tracer((traversal, site, question) => this.#follow(traversal, site, question));
  readonly #replay: Replay;
  readonly #records: Records;
  readonly #inputs: InputValues | undefined;
  readonly #followResource: FollowResource;
  readonly #answers = new Map<string, Answer>();

  constructor(replay: Replay, records: Records, inputs: InputValues | undefined, followResource: FollowResource) {
    this.#replay = replay;
    this.#records = records;
    this.#inputs = inputs;
    this.#followResource = followResource;
  }

  #follow(traversal: TraversalExpression, site: Site, asked: Question): Answer {
    const reference = referenceOf(traversal, []);
    if (!reference) return nothing;
    const { referent, remaining, range } = reference;
    const question = { ...asked, route: [...keysOfSteps(remaining), ...asked.route] };
    switch (referent.kind) {
      case "local":
        return this.local(site, referent.name, question);
      case "variable":
        return this.variable(site, referent.name, question, project(site.values(traversal).now, asked.route));
      case "moduleCall":
        return this.#call(site, referent.name, question);
      case "resource":
        if (question.doubtOnly) return nothing;
        return {
          causes: this.#followResource(site, referent, question),
          settled: false,
          mayBeStale: question.doubt !== undefined,
        };
      case "each":
        return referent.name === "value" ? this.#eachValue(site, question) : nothing;
      case "path": {
        const text = "depends on the folder that Terrane is run in, which may be another than at the last apply";
        const cause = rootCause({ kind: "file", subject: referent.text, text, range });
        return referent.name === "cwd" && question.doubt ? { causes: [cause], settled: true } : nothing;
      }
      default:
        return nothing;
    }
  }

  local(site: Site, name: string, question: Question): Answer {
    const block = site.config.module.locals.get(name);
    return block ? this.#named(site.module, `local.${name}`, block.expression, site, question) : nothing;
  }

  /** `value` is that of the part in question. */
  variable(site: Site, name: string, question: Question, value: Value): Answer {
    const { module, config } = site;
    const block = config.module.variables.get(name);
    const caller = module.parent && this.#replay.module(module.parent);
    if (!block) return nothing;
    if (!caller || !config.call) return this.#input(block, question, value);
    const argument = config.call.arguments.get(name)?.expression;
    if (argument) {
      const callSite = this.#replay.instance(caller, config.call, module.steps.at(-1)?.key);
      return this.#named(module, `var.${name}`, argument, callSite, question);
    }
    if (!question.doubt) return nothing;
    return this.#once(textWithin(module, `var.${name}`), question, (subject) => {
      const text =
        "takes its default. That was edited, or the module call no longer sets it: the state cannot tell which";
      const hedged = question.doubt?.sure
        ? text
        : "takes its default, which may have been edited: the state cannot tell";
      const facts = {
        subject,
        text: hedged,
        range: block.range,
        ...valuesOf(this.#records.discretion, question, value),
      };
      return { causes: [rootCause({ kind: "edit", ...facts })], settled: true };
    });
  }

  output(site: Site, name: string, question: Question): Answer {
    const block = site.config.module.outputs.get(name);
    if (!block) return nothing;
    const secret = question.secret || block.sensitive || block.ephemeral;
    return this.#named(site.module, `output.${name}`, block.expression, site, { ...question, secret });
  }

  /** What an expression's change follows from, with the place of the expression if nothing else can be named. */
  causesOf(expression: Expression, site: Site, question: Question): readonly Cause[] {
    const { causes } = this.tracer.trace(expression, site, question);
    if (causes.length > 0) return causes;
    if (question.doubt) return [editAt(expression.range, "possible")];
    const text = "cannot be worked out from the plan alone, so it may or may not have changed";
    return [rootCause({ kind: "function", subject: "this expression", text, range: expression.range })];
  }

  #named(module: ModuleInstance, name: string, expression: Expression, site: Site, question: Question): Answer {
    const { route, doubt } = question;
    return this.#once(textWithin(module, name), question, (subject) => {
      const { now, old } = site.values(expression);
      const differs = !same(project(now, route), project(old, route));
      if (!doubt && !differs) return nothing;
      const text = differs || doubt?.sure ? "changes" : "may have changed";
      const facts = {
        subject,
        text,
        range: expression.range,
        ...valuesOf(this.#records.discretion, question, project(now, route)),
      };
      const cause = link({ kind: "reference", ...facts }, () => this.causesOf(expression, site, question));
      return { causes: [cause], settled: doubt !== undefined };
    });
  }

  #eachValue({ instance, outer }: Site, question: Question): Answer {
    if (!outer || instance?.key === undefined) return nothing;
    const { expression } = instance.repetition;
    // Over a set, it is the instance's key.
    if (outer.values(expression).now.kind === "set") return nothing;
    const asked = { ...question, route: [instance.key, ...question.route] };
    const { causes, settled } = this.tracer.trace(expression, outer, asked);
    const subject = `each.value${question.secret ? "" : formatRoute(question.route)}`;
    const facts: Facts = { kind: "reference", subject, text: "comes from for_each", range: expression.range };
    return causes.length > 0 ? { causes: [link(facts, () => causes)], settled } : nothing;
  }

  #call(caller: Site, name: string, question: Question): Answer {
    const call = caller.config.module.moduleCalls.get(name);
    if (!call) return nothing;
    const [step = every, ...rest] = question.route;
    const instance = (key: InstanceKey, asked: Question): Answer =>
      this.#outputs(childInstance(caller.module, name, key), asked);
    const { repetition, enabled } = call;
    const instances = this.#replay.instancesOf(caller, call);
    const decider = repetition?.expression ?? enabled;
    const route = repetition?.kind === "for_each" ? [asksForKeys(step) ? step : keys] : [];
    const expansion = (): Answer => (decider ? this.tracer.trace(decider, caller, vague(question, route)) : nothing);
    if (!repetition) return instances.now?.size ? instance(undefined, question) : expansion();
    if (isKey(step)) {
      const key = repetition.kind === "count" ? Number(step) : String(step);
      if (!instances.now?.has(key)) return expansion();
      const outputs = instance(key, { ...question, route: rest });
      return instances.old?.has(key) ? outputs : merged([outputs, expansion()]);
    }
    if (asksForKeys(step)) return expansion();
    return this.#once(textWithin(caller.module, `module.${name}`), vague(question, question.route), (subject) => {
      const each = Array.from(instances.now?.keys() ?? [], (key) => instance(key, vague(question, rest)));
      const { causes, settled } = merged([expansion(), ...each]);
      return { causes: gathered(causes, subject, call.range), settled };
    });
  }

  #outputs(module: ModuleInstance, question: Question): Answer {
    const site = this.#replay.module(module);
    const [step, ...rest] = question.route;
    if (!site || asksForKeys(step)) return nothing;
    if (isKey(step)) return this.output(site, String(step), { ...question, route: rest });
    return merged(
      Array.from(site.config.module.outputs.keys(), (name) => this.output(site, name, vague(question, rest))),
    );
  }

  #input(block: VariableBlock, question: Question, value: Value): Answer {
    const { doubt } = question;
    // A plan has no value for an ephemeral variable, and nothing that is stored can come from one.
    if (block.ephemeral || (!doubt && value.whollyKnown)) return nothing;
    return this.#once(`var.${block.name}`, question, (subject) => {
      const { source, range } = this.#sourceOf(block);
      const text = value.whollyKnown ? aboutInput(source, doubt?.sure === true, value) : "is not known yet";
      return {
        causes: [
          rootCause({ kind: "variable", subject, text, range, ...valuesOf(this.#records.discretion, question, value) }),
        ],
        settled: true,
      };
    });
  }

  #sourceOf({ name, default: fallback, range }: VariableBlock): { source: string | undefined; range: SourceRange } {
    const [input, planned] = [this.#inputs?.get(name), this.#records.plan.variables.get(name)];
    if (input?.source === "environment") return { source: `is set by TF_VAR_${name}`, range };
    if (input?.range) return { source: `is set in ${input.range.file.name}`, range: input.range };
    if (input && input.source !== "plan") return { source: sources[input.source], range };
    const isDefault = fallback && planned && valuesIdentical(fallback, planned);
    return { source: isDefault ? byDefault : sources.plan, range };
  }

  #once(address: string, question: Question, answer: (subject: string) => Answer): Answer {
    const subject = question.secret ? address : address + formatRoute(question.route);
    return entryFor(this.#answers, `${address} ${identify(question)}`, () => answer(subject));
  }
}

/**
 * A named value is shown where it goes as it is into something that the plan shows, or is a number or bool. Any other
 * may be a secret that nobody has marked, of which the plan shows only a digest.
 */
function valuesOf(discretion: Discretion, { route, doubt, secret }: Question, value: Value): Partial<Facts> {
  if (secret || holdsSecret(value)) return { sensitive: true };
  if (!route.every(isKey)) return {};
  const was = doubt?.was?.kind === "string" ? convert(doubt.was, value.type) : doubt?.was;
  if (was && doubt?.sure) return discretion.shown(was instanceof ConversionError ? doubt.was : was, value, secret);
  return value.kind === "bool" || value.kind === "number" ? discretion.shown(undefined, value, secret) : {};
}
