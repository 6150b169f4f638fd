import { type ApplyResult, type InitOptions, openWorkspace, type PlanOptions } from "@terrane/backends";
import type * as pb from "./generated/terrane/rpcapi/v1/engine_pb.ts";
import { diagnosticReply, outputsReply, planReply, stateReply } from "./replies.ts";
import { type Environment, installOptions, runOptions, siteOptions, variablesOf } from "./requests.ts";
import { malformed } from "./status.ts";
import type { Subject, Ties } from "./subject.ts";

function backendOptions(given: pb.BackendOptions | undefined): InitOptions {
  if (!given) return {};
  const { skip, config, configFiles: backendConfigFiles, reconfigure, migrateState, lockTimeoutMs } = given;
  const backendConfig = variablesOf("backend.config", config);
  return { backend: !skip, backendConfig, backendConfigFiles, reconfigure, migrateState, lockTimeoutMs };
}

function planOptions(given: pb.PlanOptions | undefined): PlanOptions {
  if (!given) return {};
  const { destroy, refreshOnly, skipRefresh, targets, excludes, replace, allowDeferral } = given;
  const scope = { targets: targets.length > 0 ? targets : undefined, excludes };
  return { destroy, refreshOnly, refresh: !skipRefresh, ...scope, replace, allowDeferral };
}

export function moduleSubject(module: pb.Module, inherited: Environment, ties: Ties): Subject {
  const options = { ...siteOptions(module, inherited), ...ties, workspace: module.workspace || undefined };
  const workspace = openWorkspace(module.dir, options);

  async function apply({ plan, options: planning, limits, converge }: pb.ApplyRequest): Promise<ApplyResult> {
    if (plan.case !== "planPath" && plan.case !== "planFile") {
      return workspace.apply({ ...planOptions(planning), ...runOptions(limits), converge });
    }
    if (converge) throw malformed("For a module, converge needs auto_approve: each round makes a new plan.");
    // Given to the call, a variable that differs from the plan's is refused, and not outranked.
    const { variables, varFiles } = options;
    return workspace.apply(await workspace.readPlan(plan.value, { variables, varFiles }), runOptions(limits));
  }

  return {
    dir: workspace.dir,
    async install(request) {
      const { diagnostics } = await workspace.init({ ...installOptions(request), ...backendOptions(request.backend) });
      return { diagnostics, event: { case: "installed", value: {} } };
    },
    validate: () => workspace.validate(),
    async plan(request) {
      const plan = await workspace.plan({ ...planOptions(request.options), ...runOptions(request.limits) });
      if (request.out) await plan.save(request.out);
      const planFile = request.includePlanFile ? await plan.bytes() : undefined;
      const value = { ...planReply(plan, request), planFile };
      return { diagnostics: plan.diagnostics, event: { case: "planned", value } };
    },
    async apply(request) {
      const { diagnostics, counts, complete, describeOutputs } = await apply(request);
      const outputs = outputsReply(describeOutputs(), request.showSensitive);
      return { diagnostics, event: { case: "applied", value: { counts, complete, outputs } } };
    },
    async state(request) {
      const state = await workspace.state({ redact: !request.showSensitive });
      return { state: stateReply(state, request), diagnostics: state.diagnostics.map(diagnosticReply) };
    },
    outputs: async ({ showSensitive }) => ({ outputs: outputsReply(await workspace.describeOutputs(), showSensitive) }),
  };
}
