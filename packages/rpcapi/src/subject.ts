import type { MessageInitShape } from "@bufbuild/protobuf";
import type { CallOptions, Result, ValidateResult } from "@terrane/backends";
import type * as pb from "./generated/terrane/rpcapi/v1/engine_pb.ts";

/** What ties the engine's work to the call that asked for it. */
export type Ties = Pick<CallOptions, "signal" | "onEvent">;

/** The last event of a stream, and the warnings that go before it. */
export interface Ending extends Result {
  readonly event: MessageInitShape<typeof pb.EventSchema>["event"];
}

/** What a request works on: a module or a stack. */
export interface Subject {
  readonly dir: string;
  install(request: pb.InstallRequest): Promise<Ending>;
  validate(): Promise<ValidateResult>;
  plan(request: pb.PlanRequest): Promise<Ending>;
  apply(request: pb.ApplyRequest): Promise<Ending>;
  state(request: pb.GetStateRequest): Promise<MessageInitShape<typeof pb.GetStateResponseSchema>>;
  outputs(request: pb.GetOutputsRequest): Promise<MessageInitShape<typeof pb.GetOutputsResponseSchema>>;
}
