import { entryFor, type InstanceKey, type ModuleInstance } from "@terrane/addrs";
import type { Config, Repetition } from "@terrane/configs";
import { dynamicUnknown, type Expression, evaluate, freeTraversals, type Scope, type Value } from "@terrane/lang";
import type { Step } from "./route.ts";

/**
 * Today's configuration and variables are evaluated twice: `now` with the resources as the plan leaves them, and `old`
 * with them as the last run left them.
 */
export type World = "now" | "old";
export type Both<T> = Readonly<Record<World, T>>;

export function inBoth<T>(make: (world: World) => T): Both<T> {
  return { now: make("now"), old: make("old") };
}

/** Where a name that a loop binds gets its value. */
export interface Binding {
  readonly collection: Expression;
  readonly site: Site;
  /** The way to the element. Undefined for a key, or a string in a set, which is the same for as long as it is there. */
  readonly step: Step | undefined;
}

interface Description {
  readonly module: ModuleInstance;
  readonly config: Config;
  /** Undefined in a world that does not have this instance or element. */
  readonly scopes: Both<Scope | undefined>;
  readonly outer?: Site | undefined;
  readonly bindings?: ReadonlyMap<string, Binding> | undefined;
  /** What `count` and `each` come from. */
  readonly instance?: { readonly repetition: Repetition; readonly key: InstanceKey } | undefined;
}

const roots = new WeakMap<Expression, readonly string[]>();

/** Where expressions are evaluated: a module instance, an instance of a block in it, or one turn of a loop. */
export class Site {
  readonly module: ModuleInstance;
  readonly config: Config;
  readonly scopes: Description["scopes"];
  readonly outer: Description["outer"];
  readonly bindings: Description["bindings"];
  readonly instance: Description["instance"];
  readonly #values = new Map<Expression, Both<Value>>();

  constructor(description: Description) {
    this.module = description.module;
    this.config = description.config;
    this.scopes = description.scopes;
    this.outer = description.outer;
    this.bindings = description.bindings;
    this.instance = description.instance;
  }

  inner(details: Pick<Description, "scopes" | "bindings" | "instance">): Site {
    return new Site({ module: this.module, config: this.config, outer: this, ...details });
  }

  /** The outermost site in which an expression means the same, so that instances share the work on it. */
  homeOf(expression: Expression): Site {
    const names = entryFor(roots, expression, () => [...new Set(freeTraversals(expression).map(({ root }) => root))]);
    let site: Site = this;
    while (site.outer && !names.some((name) => site.#binds(name))) site = site.outer;
    return site;
  }

  /** What cannot be evaluated is unknown. */
  values(expression: Expression): Both<Value> {
    const home = this.homeOf(expression);
    return entryFor(home.#values, expression, () =>
      inBoth((world) => {
        const scope = home.scopes[world];
        return scope ? evaluate(expression, scope, []) : dynamicUnknown;
      }),
    );
  }

  /** Whether evaluating an expression is an error, as `try` sees it. */
  fails(expression: Expression, world: World): boolean {
    if (this.values(expression)[world].whollyKnown) return false;
    const [scope, diagnostics] = [this.scopes[world], []];
    if (scope) evaluate(expression, scope, diagnostics);
    return diagnostics.length > 0;
  }

  #binds(name: string): boolean {
    return this.bindings ? this.bindings.has(name) : name === "count" || name === "each";
  }
}
