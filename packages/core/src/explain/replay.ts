import {
  DiagnosticError,
  entryFor,
  error,
  groupBy,
  type InstanceKey,
  type ModuleInstance,
  resourceOf,
  textWithin,
} from "@terrane/addrs";
import { blockSchema, type Config, descendant, type InputValues, nodeHost } from "@terrane/configs";
import type { FunctionHost, Scope } from "@terrane/lang";
import type { Plan } from "@terrane/plans";
import { evalGraph } from "../build/builders.ts";
import type { Draft } from "../build/draft.ts";
import type { ResourceVertex } from "../build/vertex.ts";
import type { Evaluator } from "../eval/evaluator.ts";
import { visitValue } from "../eval/named-values.ts";
import { expand, type Instances, iterationOf, type Repeatable } from "../eval/repetition.ts";
import { ProviderPool } from "../providers/pool.ts";
import { beginRun, finishRun, type Session } from "../run.ts";
import { type Both, inBoth, Site, type World } from "./site.ts";

export interface ExplainOptions {
  /** Those that the plan was made with. Only where each came from is used, which a plan does not record. */
  readonly variables?: InputValues | undefined;
  /** Lets file functions be evaluated again. Without it, or if a file is no longer as planned, their results are unknown. */
  readonly host?: FunctionHost | undefined;
  readonly workspace?: string | undefined;
  readonly originalDir?: string | undefined;
}

const noFiles: Partial<FunctionHost> = {
  fileKind: () => undefined,
  listDirectory: () => [],
  readFile() {
    throw Object.assign(new Error("there is no such file"), { code: "ENOENT" });
  },
};

function refuse(): Promise<never> {
  return Promise.reject(new DiagnosticError(error("Provider not available", "A plan is explained without providers.")));
}

function offlineSession(root: Config, { schemas }: Plan, options: ExplainOptions): Session {
  const { workspace = "default", originalDir = ".", host = { ...nodeHost(".", undefined), ...noFiles } } = options;
  const providers = { schema: refuse, start: refuse };
  const provisioners = { byType: new Map(), connectionSchema: blockSchema({}) };
  const environment = { providers, provisioners, host, workspace, originalDir, parallelism: 1 };
  return { root, schemas, provisioners, environment, pool: new ProviderPool(providers, undefined) };
}

/** Gives the instances of a resource the values that a plan has for them. */
function plannedValues(plan: Plan): (evaluator: Evaluator, vertex: ResourceVertex) => void {
  const { resourceChanges, deferredChanges } = plan;
  const all = [...resourceChanges, ...deferredChanges.map(({ change }) => change)];
  const current = all.filter(({ action, deposedKey }) => action !== "no-op" && !deposedKey);
  const changes = groupBy(current, ({ address }) => resourceOf(address).text);
  const unexpanded = new Set(deferredChanges.flatMap((each) => (each.unexpanded ? each.change.address.text : [])));
  return (evaluator, { config, block }) => {
    for (const frame of evaluator.framesOf(config)) {
      const text = textWithin(frame.address, block.address.text);
      for (const { address, after } of changes.get(text) ?? []) evaluator.setInstance(frame, block, address.key, after);
      if (unexpanded.has(text)) evaluator.valuesOf(frame, block).setUnknown();
    }
  };
}

async function evaluateWorld(session: Session, draft: Draft | undefined, plan: Plan, world: World): Promise<Evaluator> {
  const run = beginRun(session, {
    phase: "plan",
    state: world === "now" ? plan.priorState : plan.previousRunState,
    inputs: new Map([...plan.variables].map(([name, value]) => [name, { value, source: "plan" }])),
    unknowns: "allow",
    conditions: "warning",
    planTimestamp: plan.timestamp,
    functionResults: new Map(plan.functionResults),
  });
  const setPlanned = world === "now" ? plannedValues(plan) : undefined;
  if (!draft) return run.evaluator;
  // An error leaves an unknown behind, and must not keep the walk from what follows it.
  await finishRun(run, draft, (vertex) => {
    if (vertex.kind === "resource") return void setPlanned?.(run.evaluator, vertex);
    return vertex.kind === "check" || vertex.kind === "validation" ? undefined : visitValue(run, vertex, []);
  });
  return run.evaluator;
}

/** The configuration's values in both worlds, worked out again from a plan alone. */
export class Replay {
  readonly draft: Draft | undefined;
  readonly #root: Config;
  readonly #evaluators: Both<Evaluator>;
  readonly #modules = new Map<string, Site | undefined>();
  readonly #expansions = new Map<Site, Map<Repeatable, Both<Instances>>>();

  static async of(root: Config, plan: Plan, options: ExplainOptions): Promise<Replay> {
    const session = offlineSession(root, plan, options);
    const draft = evalGraph(session, {}, []);
    const now = await evaluateWorld(session, draft, plan, "now");
    const old = await evaluateWorld(session, draft, plan, "old");
    return new Replay(root, draft, { now, old });
  }

  private constructor(root: Config, draft: Draft | undefined, evaluators: Both<Evaluator>) {
    this.draft = draft;
    this.#root = root;
    this.#evaluators = evaluators;
  }

  /** Undefined if the configuration calls no such module. One that lacks only this instance has nothing but unknowns. */
  module(module: ModuleInstance): Site | undefined {
    return entryFor(this.#modules, module.text, () => {
      const config = descendant(this.#root, module.path);
      return config && new Site({ module, config, scopes: inBoth((world) => this.#scope(module, world)) });
    });
  }

  /** The site of one instance of a resource or module call. */
  instance(site: Site, block: Repeatable, key: InstanceKey): Site {
    const { repetition } = block;
    if (!repetition) return site;
    const instances = this.instancesOf(site, block);
    const scopes = inBoth((world) => {
      const frame = this.#evaluators[world].root.find(site.module);
      return frame && this.#evaluators[world].scope(frame, instances[world]?.get(key) ?? iterationOf(key));
    });
    return site.inner({ scopes, instance: { repetition, key } });
  }

  instancesOf(site: Site, block: Repeatable): Both<Instances> {
    return entryFor(
      entryFor(this.#expansions, site, () => new Map()),
      block,
      () =>
        inBoth((world) => {
          const frame = this.#evaluators[world].root.find(site.module);
          return frame && expand(block, this.#evaluators[world].scope(frame), "allow", []);
        }),
    );
  }

  #scope(module: ModuleInstance, world: World): Scope | undefined {
    const evaluator = this.#evaluators[world];
    const frame = evaluator.root.find(module);
    return frame && evaluator.scope(frame);
  }
}
