import type { MessageInitShape } from "@bufbuild/protobuf";
import { openStackWorkspace, type StackWorkspace } from "@terrane/backends";
import type * as pb from "./generated/terrane/rpcapi/v1/engine_pb.ts";
import { diagnosticReply, outputsReply, planReply, stateReply } from "./replies.ts";
import { type Environment, installOptions, runOptions, siteOptions } from "./requests.ts";
import { malformed } from "./status.ts";
import type { Subject, Ties } from "./subject.ts";

function planOptions(given: pb.PlanOptions | undefined): { destroy?: boolean; refresh?: boolean } {
  if (!given) return {};
  const { destroy, skipRefresh, refreshOnly, targets, excludes, replace } = given;
  if (refreshOnly || targets.length + excludes.length + replace.length > 0) {
    throw malformed("A stack's deployments are planned whole: it takes no refresh_only, targets, excludes or replace.");
  }
  return { destroy, refresh: !skipRefresh };
}

function deploymentsReply(
  deployments: Awaited<ReturnType<StackWorkspace["outputs"]>>,
  showSensitive: boolean,
): MessageInitShape<typeof pb.DeploymentOutputsSchema>[] {
  return deployments.map(({ name, outputs }) => ({ name, outputs: outputsReply(outputs, showSensitive) }));
}

export function stackSubject(given: pb.Stack, inherited: Environment, ties: Ties): Subject {
  const stack = openStackWorkspace(given.dir, {
    ...siteOptions(given, inherited),
    ...ties,
    deployments: given.deployments,
  });
  return {
    dir: stack.dir,
    async install(request) {
      if (request.backend) throw malformed("A stack takes no backend options: each deployment names its own backend.");
      const { diagnostics } = await stack.init(installOptions(request));
      return { diagnostics, event: { case: "installed", value: {} } };
    },
    validate: () => stack.validate(),
    async plan(request) {
      const saving = { out: request.out || undefined, keep: request.includePlanFile };
      const plan = await stack.plan({ ...planOptions(request.options), ...runOptions(request.limits), ...saving });
      const deployments = plan.deployments.map((deployment) => ({
        ...deployment,
        outputChanges: [...deployment.outputChanges],
        components: deployment.components.map((each) => ({
          ...each,
          plan: each.plan && planReply(each.plan, request),
        })),
      }));
      const { diagnostics, hasChanges, complete, counts, bytes: planFile } = plan;
      return {
        diagnostics,
        event: { case: "planned", value: { hasChanges, complete, counts, deployments, planFile } },
      };
    },
    async apply({ plan, options, limits, converge, showSensitive }) {
      const saved = plan.case === "autoApprove" ? undefined : plan.value;
      const result = await stack.apply({ ...planOptions(options), ...runOptions(limits), saved, converge });
      const { diagnostics, counts, complete } = result;
      const deployments = deploymentsReply(result.deployments, showSensitive);
      return { diagnostics, event: { case: "applied", value: { counts, complete, deployments } } };
    },
    async state(request) {
      const { components, diagnostics } = await stack.state({ redact: !request.showSensitive });
      return {
        components: components.map((each) => ({ ...each, state: stateReply(each.state, request) })),
        diagnostics: diagnostics.map(diagnosticReply),
      };
    },
    outputs: async ({ showSensitive }) => ({ deployments: deploymentsReply(await stack.outputs(), showSensitive) }),
  };
}
