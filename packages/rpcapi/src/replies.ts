// The engine's results, as the parts of a reply.
import { fromJson, type JsonObject, type JsonValue, type MessageInitShape } from "@bufbuild/protobuf";
import { ValueSchema } from "@bufbuild/protobuf/wkt";
import type { Diagnostic, Output, PlanSummary, State, Value, WorkspaceEvent } from "@terrane/backends";
import type * as pb from "./generated/terrane/rpcapi/v1/engine_pb.ts";

function jsonOf(value: Value): JsonValue {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return value;
  return Array.isArray(value) ? value.map(jsonOf) : membersOf(value);
}

function membersOf(object: object): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, each]) => [key, jsonOf(each)]));
}

export function diagnosticReply(diagnostic: Diagnostic): MessageInitShape<typeof pb.DiagnosticSchema> {
  return { ...diagnostic, values: [...(diagnostic.values ?? [])] };
}

export function progressReply(event: WorkspaceEvent): MessageInitShape<typeof pb.ProgressSchema> {
  if (event.type !== "download") return event;
  return { ...event, received: BigInt(event.received), total: BigInt(event.total ?? 0) };
}

export function outputsReply(
  outputs: Readonly<Record<string, Output>>,
  showSensitive: boolean,
): Record<string, MessageInitShape<typeof pb.OutputSchema>> {
  const entries = Object.entries(outputs).map(([name, { value, type, sensitive }]) => {
    const shown = showSensitive || !sensitive ? fromJson(ValueSchema, jsonOf(value)) : undefined;
    return [name, { value: shown, type: fromJson(ValueSchema, jsonOf(type)), sensitive }] as const;
  });
  return Object.fromEntries(entries);
}

export function planReply(
  plan: PlanSummary,
  { includeJson, showSensitive }: pb.PlanRequest,
): Omit<MessageInitShape<typeof pb.PlanResultSchema>, "$typeName" | "$unknown"> {
  return {
    hasChanges: plan.hasChanges,
    complete: plan.complete,
    counts: plan.counts,
    changes: [...plan.changes],
    outputChanges: [...plan.outputChanges],
    deferred: [...plan.deferred],
    json: includeJson ? plan.jsonText({ redact: !showSensitive }) : "",
  };
}

/** The state must have been read with `redact`, unless the request shows what is sensitive. */
export function stateReply(
  state: Omit<State, "diagnostics">,
  { includeJson, showSensitive }: pb.GetStateRequest,
): MessageInitShape<typeof pb.StateSchema> {
  return {
    lineage: state.lineage,
    serial: BigInt(state.serial),
    resources: state.resources.map((each) => ({ ...each, values: membersOf(each.values) })),
    outputs: outputsReply(state.outputs, showSensitive),
    json: includeJson ? state.jsonText() : "",
  };
}
