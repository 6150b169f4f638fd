import { DiagnosticError, hasErrors } from "@terrane/addrs";
import { loadSchemas } from "@terrane/core";
import { Project } from "../operations/project.ts";
import { emptyTally, tallyEvent, tallyPlan } from "../operations/tally.ts";
import { openStack } from "../stacks/open.ts";
import type { DeploymentPlan, StackOperation, StackProject, StackResult, StackView } from "../stacks/types.ts";
import { declined } from "./diagnostics.ts";
import { countsOf, plainEvent } from "./events.ts";
import { initSettings, runInstall } from "./init.ts";
import {
  checkConflicts,
  checkOptions,
  filePath,
  flag,
  planSource,
  type Rules,
  redactRules,
  runRules,
  texts,
  workspaceRules,
} from "./options.ts";
import { outputChangesOf, summarise } from "./plan-summary.ts";
import { limitsOf } from "./planning.ts";
import { type Call, merged, Site } from "./site.ts";
import type * as api from "./stack-types.ts";
import { describeOutputs, describeState } from "./state.ts";
import type { Counts, RedactOptions, Result, ValidateResult } from "./types.ts";

const { workspace: _workspace, ...siteRules } = workspaceRules;
const stackRules: Rules<api.StackOptions> = { ...siteRules, deployments: texts };
const initRules: Rules<api.StackInitOptions> = { upgrade: flag, readonlyLockfile: flag, pluginDirs: texts };
const { lock, lockTimeoutMs, parallelism } = runRules;
const roundRules: Rules<api.StackRunOptions> = { lock, lockTimeoutMs, parallelism, destroy: flag, refresh: flag };
const planRules: Rules<api.StackPlanOptions> = { ...roundRules, out: filePath, keep: flag };
const applyRules: Rules<api.StackApplyOptions> = {
  ...roundRules,
  saved: planSource,
  converge: flag,
};

/** What `openWorkspace` is for a module, for a stack. */
export function openStackWorkspace(dir: string | URL, options: api.StackOptions = {}): api.StackWorkspace {
  checkOptions("openStackWorkspace", options, stackRules);
  return new StackWorkspace(new Site(dir, options), options.deployments ?? []);
}

function total(all: readonly Counts[]): Counts {
  const sum = (name: keyof Counts): number => all.reduce((sofar, each) => sofar + each[name], 0);
  return {
    add: sum("add"),
    change: sum("change"),
    destroy: sum("destroy"),
    import: sum("import"),
    invoke: sum("invoke"),
  };
}

/** The plan of a component that is not ready is only a forecast. */
function plannedCounts({ components }: DeploymentPlan): Counts {
  return total(components.flatMap(({ status, plan }) => (status === "ready" && plan ? countsOf(tallyPlan(plan)) : [])));
}

function summariseDeployment(plan: DeploymentPlan): api.DeploymentSummary {
  return {
    name: plan.deployment,
    hasChanges: plan.applyable,
    complete: plan.complete,
    counts: plannedCounts(plan),
    outputChanges: outputChangesOf(plan),
    components: plan.components.map(({ address, action, status, reason, plan: own, config }) => ({
      address: address.text,
      action,
      status,
      reason,
      plan: own && summarise(own, config),
    })),
  };
}

class StackWorkspace implements api.StackWorkspace {
  readonly dir: string;
  readonly #site: Site;
  readonly #deployments: readonly string[];

  constructor(site: Site, deployments: readonly string[]) {
    this.dir = site.dir;
    this.#site = site;
    this.#deployments = deployments;
  }

  async init(options: api.StackInitOptions = {}): Promise<Result> {
    checkOptions("init", options, initRules);
    const { upgrade, locking, pluginDirs } = initSettings(options, []);
    return this.#call((stack, call) =>
      runInstall(call, (each) => stack.install(each, { upgrade, locking, pluginDirs })),
    );
  }

  async validate(): Promise<ValidateResult> {
    const { variables } = this.#site;
    return this.#site.validate({}, async (runtime) =>
      (await openStack(runtime, { variables })).validate(this.#deployments),
    );
  }

  async plan(options: api.StackPlanOptions = {}): Promise<api.StackPlan> {
    checkOptions("plan", options, planRules);
    const { destroy, refresh, out, keep } = options;
    const operation = { kind: "plan", destroy, refresh, out, keep, ...limitsOf(options) } as const;
    return this.#run(operation, ({ deployments: results, planFile }) => {
      const deployments = results.flatMap(({ plan }) => (plan ? summariseDeployment(plan) : []));
      return {
        hasChanges: deployments.some(({ hasChanges }) => hasChanges),
        complete: deployments.every(({ complete }) => complete),
        counts: total(deployments.map(({ counts }) => counts)),
        deployments,
        bytes: keep ? planFile : undefined,
      };
    });
  }

  async apply(options: api.StackApplyOptions = {}): Promise<api.StackApplyResult> {
    checkOptions("apply", options, applyRules);
    const { saved, converge = false, destroy, refresh } = options;
    checkConflicts([
      [saved !== undefined && (destroy || refresh === false), "A saved plan is applied as it was made."],
    ]);
    const [path, bytes] = typeof saved === "string" ? [saved] : ["The plan", saved];
    const task =
      saved === undefined
        ? ({ kind: "apply", destroy, refresh, autoApprove: true } as const)
        : ({ kind: "applySaved", path, bytes, autoApprove: converge } as const);
    return this.#run({ ...task, ...limitsOf(options) }, ({ deployments }, counts) => ({
      counts,
      complete: deployments.every(({ complete }) => complete),
      deployments: deployments.map(({ deployment: name, outputs = new Map() }) => ({
        name,
        outputs: describeOutputs(outputs, {}),
      })),
    }));
  }

  async outputs(): Promise<readonly api.DeploymentOutputs[]> {
    const { all } = await this.#call(async (stack) => ({ all: await stack.read(this.#deployments) }));
    return all.map(({ deployment: name, outputs }) => ({ name, outputs: describeOutputs(outputs, {}) }));
  }

  async state(options: RedactOptions = {}): Promise<api.StackState> {
    checkOptions("state", options, redactRules);
    return this.#call(async (stack, { runtime, record }) => {
      // A stack's providers are installed in its folder as a module's are.
      const { plugins, diagnostics } = new Project(runtime);
      const components: api.ComponentState[] = [];
      for (const { deployment, components: recorded } of await stack.read(this.#deployments)) {
        for (const { address } of recorded) {
          const file = await stack.readState(deployment, address);
          const schemas = await loadSchemas(undefined, file?.state, plugins.host, diagnostics);
          if (hasErrors(diagnostics)) throw new DiagnosticError(diagnostics);
          components.push({ deployment, address, state: describeState(file, schemas, options) });
        }
      }
      record(diagnostics);
      return { components };
    });
  }

  #run<T extends object>(
    operation: StackOperation,
    read: (result: StackResult, done: Counts) => T,
  ): Promise<T & Result> {
    return this.#call(async (stack, call) => {
      const emit: (event: api.StackEvent) => void = call.emit;
      const tally = emptyTally();
      const view: StackView = {
        event(place, event) {
          tallyEvent(tally, event);
          const plain = plainEvent(event);
          if (plain) emit({ ...plain, ...place });
        },
        waitingForLock: () => emit({ type: "waitingForLock" }),
        planned(plan) {
          const { deployment, round } = plan;
          if (round > 1) emit({ type: "nextRound", round, deployment });
          emit({ type: "planned", counts: plannedCounts(plan), deployment });
        },
        approve: async () => declined,
        finished() {},
      };
      const result = await stack.run({ ...operation, deployments: this.#deployments }, view);
      call.record(result.diagnostics);
      return read(result, countsOf(tally));
    });
  }

  async #call<T extends object>(work: (stack: StackProject, call: Call) => Promise<T>): Promise<T & Result> {
    const { variables } = this.#site;
    return merged(await this.#site.call({}, async (call) => work(await openStack(call.runtime, { variables }), call)));
  }
}
