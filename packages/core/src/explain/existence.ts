import {
  entryFor,
  formatInstanceKey,
  type InstanceKey,
  type ModuleInstance,
  type ResourceInstance,
  textWithin,
} from "@terrane/addrs";
import { boolValue, numberValue } from "@terrane/lang";
import type { Repeatable } from "../eval/repetition.ts";
import { type Cause, link, rootCause } from "./cause.ts";
import type { Records } from "./records.ts";
import type { Replay } from "./replay.ts";
import { has, keys } from "./route.ts";
import type { Site } from "./site.ts";
import type { Tracer } from "./trace.ts";

/** A module call or a resource on the way to an instance, with the key that the instance has there. */
interface Level {
  readonly site: Site;
  /** `module.a[0].module.b`, `module.a[0].aws_vpc.main` */
  readonly text: string;
  /** Undefined if the configuration does not have it. */
  readonly block: (Repeatable & { readonly range: Cause["range"] }) | undefined;
  readonly key: InstanceKey;
}

function suits(key: InstanceKey, { repetition }: Repeatable): boolean {
  return typeof key === (repetition?.kind === "count" ? "number" : repetition ? "string" : "undefined");
}

/** Explains why an instance comes or goes: through the `count`, `for_each` or `enabled` of its block or its modules. */
export class Existence {
  readonly #replay: Replay;
  readonly #records: Records;
  readonly #tracer: Tracer;
  readonly #causes = new Map<string, readonly Cause[]>();

  constructor(replay: Replay, records: Records, tracer: Tracer) {
    this.#replay = replay;
    this.#records = records;
    this.#tracer = tracer;
  }

  /** Why the configuration has an instance that the state does not. */
  ofNew(address: ResourceInstance): readonly Cause[] {
    const levels = this.#levels(address);
    const level = levels.find(({ text, key }) => !this.#records.storedKeys(text).has(key));
    if (!level?.block || this.#records.plan.previousRunState.isEmpty) {
      const text = "is not in the state, which is empty: nothing has been applied yet";
      return [
        rootCause({ kind: "new", subject: address.text, text, range: levels.at(-1)?.block?.range, instance: address }),
      ];
    }
    const { text, block, key } = level;
    const siblings = this.#records.storedKeys(text);
    const [sibling] = siblings;
    if (siblings.size > 0 && !suits(sibling, block)) return this.#repeatedOtherwise(level);
    const decided = this.#decided(level, false);
    if (siblings.size > 0 && decided.length > 0) return decided;
    const subject = siblings.size > 0 ? text + formatInstanceKey(key) : text;
    const reason = siblings.size > 0 ? "it was never created" : "the block is new, it was never applied";
    const facts = {
      subject,
      text: `is not in the state: ${reason}, or it was removed from the state`,
      range: block.range,
    };
    return [...this.#once(`new ${subject}`, () => [rootCause({ kind: "new", ...facts })]), ...decided];
  }

  /** Why the state has an instance that the configuration does not. */
  ofUnwanted(address: ResourceInstance): readonly Cause[] {
    const levels = this.#levels(address);
    const isGone = ({ site, block, key }: Level): boolean =>
      !block || !this.#replay.instancesOf(site, block).now?.has(key);
    const level = levels.find(isGone) ?? levels.at(-1);
    if (!level) return [];
    const { text, block, key } = level;
    if (block) return suits(key, block) ? this.#decided(level, true) : this.#repeatedOtherwise(level);
    const facts = { subject: text, text: "is no longer in the configuration: its block was removed or renamed" };
    return this.#once(`removed ${text}`, () => [rootCause({ kind: "removed", ...facts })]);
  }

  /** Why it is not known yet which instances there are. */
  ofUnknown(address: ResourceInstance): readonly Cause[] {
    const level = this.#levels(address).find(({ site, block }) => block && !this.#replay.instancesOf(site, block).now);
    const expression = level?.block?.repetition?.expression ?? level?.block?.enabled;
    if (!level || !expression) return [];
    const subject = `${level.block?.repetition?.kind ?? "enabled"} of ${level.text}`;
    const facts = { subject, text: "is known only after apply", range: expression.range };
    const question = { route: [keys], doubt: undefined, secret: false };
    return this.#once(`unknown ${level.text}`, () => [
      link({ kind: "reference", ...facts }, () => this.#tracer.trace(expression, level.site, question).causes),
    ]);
  }

  #levels({ module, resource, key }: ResourceInstance): Level[] {
    const own = this.#replay.module(module);
    const block = own?.config.module.resources.get(resource.text);
    const levels: Level[] = own ? [{ site: own, text: textWithin(module, resource.text), block, key }] : [];
    for (let inner: ModuleInstance = module; inner.parent; inner = inner.parent) {
      const [site, step] = [this.#replay.module(inner.parent), inner.steps.at(-1)];
      if (!site || !step) continue;
      const call = site.config.module.moduleCalls.get(step.name);
      levels.unshift({ site, text: textWithin(inner.parent, `module.${step.name}`), block: call, key: step.key });
    }
    return levels;
  }

  #repeatedOtherwise({ text, block }: Level): readonly Cause[] {
    const now = block?.repetition ? `use ${block.repetition.kind}` : "use neither count nor for_each";
    const facts = {
      subject: text,
      text: `was edited to ${now}, so the keys in the state no longer fit`,
      range: block?.range,
    };
    return this.#once(`repeated ${text}`, () => [rootCause({ kind: "edit", ...facts })]);
  }

  /** What has changed in the expression that decides on an instance. Empty if it has always decided this way. */
  #decided({ site, text, block, key }: Level, wasThere: boolean): readonly Cause[] {
    const expression = block?.repetition?.expression ?? block?.enabled;
    if (!expression) return [];
    const kind = block?.repetition?.kind ?? "enabled";
    const isKeyed = kind === "for_each";
    return this.#once(`${text} ${wasThere} ${isKeyed ? key : ""}`, () => {
      const stored = this.#records.storedKeys(text);
      const count = (): number => [...stored].reduce<number>((most, each) => Math.max(most, Number(each ?? 0) + 1), 0);
      const was = kind === "count" ? numberValue(count()) : boolValue(wasThere);
      const question = {
        route: isKeyed ? [has(String(key))] : [],
        doubt: { was, sure: stored.size > 0 },
        secret: false,
      };
      const { causes } = this.#tracer.trace(expression, site, question);
      if (causes.length === 0) return [];
      const about = { subject: `${kind} of ${text}`, range: expression.range };
      const facts = isKeyed
        ? { text: `${wasThere ? "no longer has" : "has"} the key ${formatInstanceKey(key).slice(1, -1)}` }
        : {
            text: stored.size > 0 ? "changes" : "gives it instances",
            ...this.#records.discretion.shown(stored.size > 0 ? was : undefined, site.values(expression).now, false),
          };
      return [link({ kind: "reference", ...about, ...facts }, () => causes)];
    });
  }

  #once(key: string, find: () => readonly Cause[]): readonly Cause[] {
    return entryFor(this.#causes, key, find);
  }
}
