import { addAbortListener } from "node:events";
import { type Diagnostic, DiagnosticError, error, hasErrors } from "@terrane/addrs";
import type { VariableArgument } from "@terrane/configs";
import type { PlanFile } from "@terrane/plans";
import type { Operation, OperationResult, OperationView, RemoteViews } from "../operations/operation.ts";
import { Project } from "../operations/project.ts";
import { runOperation } from "../operations/run.ts";
import { emptyTally, tallyEvent, tallyPlan } from "../operations/tally.ts";
import { declined } from "./diagnostics.ts";
import { countsOf, plainEvent } from "./events.ts";
import { holdNewPlan } from "./held-plan.ts";
import { type Call, interrupted } from "./site.ts";
import { describeOutputs, outputValues } from "./state.ts";
import type { ApplyResult, ApprovalOptions, Counts, Plan } from "./types.ts";

interface RunRequest extends Pick<ApprovalOptions, "approve"> {
  readonly operation: Operation;
  readonly variables: readonly VariableArgument[];
  readonly saved?: PlanFile;
}

const runsRemotely = error(
  "The workspace runs its operations remotely",
  "Only the command line can follow a remote run. To plan and apply here, with the state still on the service, set TF_FORCE_LOCAL_BACKEND=1 in the environment.",
);

/** Undefined after an error. */
async function run(
  call: Call,
  { operation, variables, saved, approve }: RunRequest,
): Promise<(OperationResult & { readonly project: Project; readonly counts: Counts }) | undefined> {
  const { runtime, emit } = call;
  const project = new Project(runtime, { variables, saved });
  const tally = emptyTally();
  const view: OperationView & RemoteViews = {
    event(event) {
      tallyEvent(tally, event);
      const plain = plainEvent(event);
      if (plain) emit(plain);
    },
    waitingForLock: () => emit({ type: "waitingForLock" }),
    planned(plan) {
      if (!plan.errored) emit({ type: "planned", counts: countsOf(tallyPlan(plan)) });
    },
    applyingSaved() {},
    nextRound: (round) => emit({ type: "nextRound", round }),
    async approve(plan, _workspace, warnings) {
      call.record(warnings.filter(({ category }) => category !== "check"));
      const held = await holdNewPlan(project, plan, warnings);
      return verdict(call, () => approve?.(held));
    },
    askVariable: async () => undefined,
    remote: () => Promise.reject(new DiagnosticError(runsRemotely)),
  };
  const result = await runOperation(operation, project, view);
  call.record(result.diagnostics);
  return hasErrors(result.diagnostics) ? undefined : { ...result, project, counts: countsOf(tally) };
}

/** An abort does not wait for the answer, which a person may be thinking over. */
async function verdict(
  { runtime: { signal }, guard }: Call,
  ask: () => boolean | Promise<boolean> | undefined,
): Promise<Diagnostic | undefined> {
  if (signal.aborted) return interrupted;
  const answer = await new Promise((resolve) => {
    const listening = addAbortListener(signal, resolve);
    // Once the call has stopped waiting, a refusal to answer is of no interest either.
    guard(ask)
      .then(resolve, resolve)
      .finally(() => listening[Symbol.dispose]());
  });
  if (signal.aborted) return interrupted;
  return answer === true ? undefined : declined;
}

export async function runPlan(call: Call, request: RunRequest): Promise<Plan | undefined> {
  const { plan, project } = (await run(call, request)) ?? {};
  if (!plan || !project) return undefined;
  return holdNewPlan(project, plan, []);
}

export async function runApply(call: Call, request: RunRequest): Promise<Omit<ApplyResult, "diagnostics"> | undefined> {
  const { plan, state, counts } = (await run(call, request)) ?? {};
  if (!plan || !state || !counts) return undefined;
  const { outputs } = state;
  return {
    counts,
    outputs: outputValues(outputs),
    describeOutputs: () => describeOutputs(outputs, {}),
    complete: plan.complete,
  };
}
