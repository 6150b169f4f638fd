import { type Diagnostic, TerraneError, terraneVersion, type WorkspaceEvent } from "@terrane/backends";
import { terraformVersion } from "@terrane/configs";
import { type Calls, operationIdOf } from "./calls.ts";
import {
  type ApplyRequest,
  Engine,
  type EventSchema,
  type PlanRequest,
} from "./generated/terrane/rpcapi/v1/engine_pb.ts";
import type { Methods, Stream } from "./methods.ts";
import { moduleSubject } from "./module.ts";
import { diagnosticReply, progressReply } from "./replies.ts";
import type { Environment } from "./requests.ts";
import { stackSubject } from "./stack.ts";
import { malformed } from "./status.ts";
import type { Ending, Subject, Ties } from "./subject.ts";

type SubjectRequest = Pick<PlanRequest, "subject">;
type OperationRequest = Pick<PlanRequest, "subject" | "operationId">;

/** A client this far behind is sent no progress until it catches up. It still gets diagnostics and the result. */
const longestBacklog = 100_000;

function checkApply({ plan, options }: ApplyRequest): void {
  const isGiven = plan.case === "planFile" ? plan.value.length > 0 : Boolean(plan.value);
  if (!isGiven) throw malformed("Say what to apply: set plan_path, plan_file or auto_approve.");
  if (options && plan.case !== "autoApprove") {
    throw malformed("A saved plan is applied as it was made. Give the options to Plan instead.");
  }
}

/** Serves the methods of `terrane.rpcapi.v1.Engine`. */
export function addEngine(methods: Methods, calls: Calls, inherited: Environment): void {
  function subjectOf({ subject }: SubjectRequest, ties: Ties): Subject {
    if (subject.case === "module") return moduleSubject(subject.value, inherited, ties);
    if (subject.case === "stack") return stackSubject(subject.value, inherited, ties);
    throw malformed("Say what to work on: set module or stack.");
  }

  function query<Request extends SubjectRequest, Reply>(work: (subject: Subject, request: Request) => Promise<Reply>) {
    return (request: Request, controller: AbortController): Promise<Reply> =>
      calls.run(controller, () => work(subjectOf(request, { signal: controller.signal }), request));
  }

  function operation<Request extends OperationRequest>(
    method: string,
    work: (subject: Subject, request: Request) => Promise<Ending>,
  ) {
    return async (request: Request, controller: AbortController, stream: Stream<typeof EventSchema>): Promise<void> => {
      const onEvent = (event: WorkspaceEvent): void => {
        if (stream.backlog() < longestBacklog)
          stream.send({ event: { case: "progress", value: progressReply(event) } });
      };
      const report = (diagnostics: readonly Diagnostic[]): void => {
        for (const each of diagnostics) stream.send({ event: { case: "diagnostic", value: diagnosticReply(each) } });
      };
      const subject = subjectOf(request, { signal: controller.signal, onEvent });
      const operationId = operationIdOf(request.operationId);
      const run = async (): Promise<void> => {
        stream.send({ event: { case: "started", value: { operationId } } });
        const { diagnostics, event } = await work(subject, request).catch((thrown: unknown) => {
          if (thrown instanceof TerraneError) report(thrown.diagnostics);
          throw thrown;
        });
        report(diagnostics);
        stream.send({ event });
      };
      await calls.run(controller, run, { operationId, method, dir: subject.dir });
    };
  }

  const { method } = Engine;
  methods.unary(method.getVersion, async () => ({ terraneVersion, terraformVersion }));
  methods.streaming(
    method.install,
    operation("Install", (subject, request) => subject.install(request)),
  );
  methods.streaming(
    method.plan,
    operation("Plan", (subject, request) => subject.plan(request)),
  );
  methods.streaming(
    method.apply,
    operation("Apply", async (subject, request) => {
      checkApply(request);
      return subject.apply(request);
    }),
  );
  methods.unary(
    method.validate,
    query(async (subject) => {
      const { valid, diagnostics } = await subject.validate();
      return { valid, diagnostics: diagnostics.map(diagnosticReply) };
    }),
  );
  methods.unary(
    method.getState,
    query((subject, request) => subject.state(request)),
  );
  methods.unary(
    method.getOutputs,
    query((subject, request) => subject.outputs(request)),
  );
  methods.unary(method.cancel, ({ operationId }) => calls.cancel(operationId).then(() => ({})));
  methods.unary(method.listOperations, async () => ({ operations: calls.list() }));
}
