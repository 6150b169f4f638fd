import { hasErrors, quote } from "@terrane/addrs";
import type { VariableArgument } from "@terrane/configs";
import { loadSchemas } from "@terrane/core";
import type { OutputState } from "@terrane/states";
import { initFolder } from "../install/init.ts";
import { Project } from "../operations/project.ts";
import { readPlanFile } from "../operations/saved-plan.ts";
import { validateProject } from "../operations/validate.ts";
import { invalidArgument } from "./diagnostics.ts";
import { type HeldPlan, heldPlan, holdPlan } from "./held-plan.ts";
import { initSettings, runInstall } from "./init.ts";
import * as options from "./options.ts";
import { limitsOf, planningOf } from "./planning.ts";
import { runApply, runPlan } from "./run.ts";
import { merged, Site, settledArguments, variableArguments } from "./site.ts";
import { describeOutputs, describeState, outputValues } from "./state.ts";
import type * as api from "./types.ts";
import { isPlainObject } from "./values.ts";

const { checkOptions } = options;

/**
 * Drives the engine in this process, on the configuration in a folder. Nothing is printed, and nothing of the process
 * is changed, so any number of workspaces can be at work at once.
 */
export function openWorkspace(dir: string | URL, options?: api.WorkspaceOptions): api.Workspace;
export function openWorkspace(options: api.WorkspaceOptions & { readonly dir: string | URL }): api.Workspace;
export function openWorkspace(
  first: string | URL | (api.WorkspaceOptions & { readonly dir: string | URL }),
  second: api.WorkspaceOptions = {},
): api.Workspace {
  if (typeof first === "object" && isPlainObject(first) && !(first instanceof URL)) {
    const { dir, ...rest } = first;
    return openWorkspace(dir, { ...rest, ...second });
  }
  checkOptions("openWorkspace", second, options.workspaceRules);
  return new Workspace(new Site(first, second));
}

class Workspace implements api.Workspace {
  readonly dir: string;
  readonly #site: Site;

  constructor(site: Site) {
    this.dir = site.dir;
    this.#site = site;
  }

  async init(given: api.InitOptions = {}): Promise<api.Result> {
    checkOptions("init", given, options.initRules);
    const settings = initSettings(given, this.#variables(given));
    return merged(
      await this.#site.call(given, (call) => runInstall(call, async (each) => void (await initFolder(each, settings)))),
    );
  }

  async validate(given: api.CallOptions = {}): Promise<api.ValidateResult> {
    checkOptions("validate", given, options.callRules);
    const variables = this.#variables(given);
    return this.#site.validate(given, (runtime) => validateProject(new Project(runtime, { variables })));
  }

  async plan(given: api.PlanOptions = {}): Promise<api.Plan> {
    checkOptions("plan", given, options.planRules);
    const task = { kind: "plan", planning: planningOf(given), out: undefined, generateConfigOut: undefined } as const;
    const request = { operation: { ...task, ...limitsOf(given) }, variables: this.#variables(given) };
    return merged(await this.#site.call(given, (call) => runPlan(call, request)));
  }

  async readPlan(file: string | Uint8Array, given: api.CallOptions = {}): Promise<api.Plan> {
    checkOptions("readPlan", given, options.callRules);
    options.checkArgument("The plan", file, options.planSource);
    const all = this.#variables(given);
    const [path, bytes] = typeof file === "string" ? [file] : ["The plan", file];
    return merged(
      await this.#site.call(given, async ({ runtime }) => {
        const saved = await readPlanFile(new Project(runtime, { variables: all }), path, bytes);
        // The plan has settled these, perhaps by outranking the workspace's.
        const settled = settledArguments(saved.plan.variables);
        const variables = [...this.#site.variables, ...settled, ...variableArguments(given)];
        return holdPlan(new Project(runtime, { variables, saved }), { file: saved, variables }, []);
      }),
    );
  }

  async apply(first: api.Plan | api.ApplyOptions = {}, second?: api.RunOptions): Promise<api.ApplyResult> {
    const held = heldPlan(first);
    if (held) return this.#applyPlan(held, second ?? {});
    if (second !== undefined || !isPlainObject(first) || "hasChanges" in first) {
      throw invalidArgument("apply takes options, or the very object that plan or readPlan gave.");
    }
    checkOptions<api.ApplyOptions>("apply", first, options.applyRules);
    return this.#planAndApply(first);
  }

  async destroy(given: api.DestroyOptions = {}): Promise<api.ApplyResult> {
    checkOptions("destroy", given, options.destroyRules);
    return this.#planAndApply({ ...given, destroy: true });
  }

  async outputs(given: api.CallOptions = {}): Promise<api.Outputs> {
    checkOptions("outputs", given, options.callRules);
    return outputValues(await this.#readOutputs(given));
  }

  async describeOutputs(given: api.ReadOptions = {}): Promise<Record<string, api.Output>> {
    checkOptions("describeOutputs", given, options.readRules);
    return describeOutputs(await this.#readOutputs(given), given);
  }

  async state(given: api.ReadOptions = {}): Promise<api.State> {
    checkOptions("state", given, options.readRules);
    const variables = this.#variables(given);
    return merged(
      await this.#site.call(given, async ({ runtime, record }) => {
        const project = new Project(runtime, { variables });
        const { file } = await project.openState({ lock: false, readOnly: true });
        const schemas = await loadSchemas(undefined, file?.state, project.plugins.host, project.diagnostics);
        record(project.diagnostics);
        return hasErrors(project.diagnostics) ? undefined : describeState(file, schemas, given);
      }),
    );
  }

  async #planAndApply(given: api.ApplyOptions): Promise<api.ApplyResult> {
    const { approve, converge } = given;
    const operation = {
      kind: "apply",
      planning: planningOf(given),
      autoApprove: !approve,
      converge,
      ...limitsOf(given),
    } as const;
    const request = { operation, variables: this.#variables(given), approve };
    return merged(await this.#site.call(given, (call) => runApply(call, request)));
  }

  async #applyPlan({ dir, file, variables }: HeldPlan, given: api.RunOptions): Promise<api.ApplyResult> {
    checkOptions("apply, given a plan,", given, options.runRules);
    if (dir !== this.dir) throw invalidArgument(`The plan is for ${quote(dir)}, and this is ${quote(this.dir)}.`);
    const operation = { kind: "applySaved", ...limitsOf(given) } as const;
    const request = { operation, saved: file, variables: [...variables, ...variableArguments(given)] };
    return merged(await this.#site.call(given, (call) => runApply(call, request)));
  }

  async #readOutputs(given: api.CallOptions): Promise<ReadonlyMap<string, OutputState>> {
    const variables = this.#variables(given);
    const [outputs] = await this.#site.call(given, async ({ runtime }) => {
      const project = new Project(runtime, { variables });
      const { file } = await project.openState({ lock: false, readOnly: true, outputsOnly: true });
      return file?.state.outputs ?? new Map<string, OutputState>();
    });
    return outputs;
  }

  #variables(given: api.CallOptions): VariableArgument[] {
    return [...this.#site.variables, ...variableArguments(given)];
  }
}
