import type { Type as MessageType } from "protobufjs";

/** The entry `plan.pb`. A field's number is never reused; a change that older readers would misread needs a new format. */
const definition = `
syntax = "proto3";

message Plan {
  string mode = 1;
  string timestamp = 2;
  bool errored = 3;
  bool applyable = 4;
  bool complete = 5;
  repeated Variable variables = 6;
  repeated string apply_time_variables = 7;
  repeated string targets = 8;
  repeated string force_replace = 9;
  repeated string invoke = 10;
  repeated Change changes = 11;
  repeated Change drift = 12;
  repeated Deferred deferred = 13;
  repeated Output outputs = 14;
  repeated Invocation invocations = 15;
  repeated Relevant relevant = 16;
  CheckList checks = 17;
  repeated FunctionResult function_results = 18;
  repeated Dependencies dependency_lists = 19;
  string workspace = 20;
  string backend = 21;
  repeated string file_names = 22;
  repeated string excludes = 23;
  repeated Output deferred_outputs = 24;
}

message Value { bytes msgpack = 1; repeated Path sensitive = 2; }
message Path { repeated Step steps = 1; }
message Paths { repeated Path paths = 1; }
message Step { oneof step { string attribute = 1; string key = 2; double index = 3; } }
message Variable { string name = 1; Value value = 2; }

message Change {
  string address = 1;
  string previous_address = 2;
  string deposed_key = 3;
  string provider = 4;
  string action = 5;
  string reason = 6;
  Value before = 7;
  Value after = 8; // Absent if it is the same as before.
  Value before_identity = 9;
  Value after_identity = 10;
  repeated Path replace_paths = 11;
  bytes private_data = 12;
  Importing importing = 13;
  string generated_config = 14;
  uint32 dependency_list = 15;
  bool create_before_destroy = 16;
  Paths configured_sensitive = 17;
}

message Importing { Value id = 1; Value identity = 2; }
message Dependencies { repeated string addresses = 1; }
message Deferred { string reason = 1; Change change = 2; string waits_for = 3; Unexpanded unexpanded = 4; }
message Unexpanded { string module = 1; bool keyed = 2; }
message Output { string name = 1; string action = 2; Value before = 3; Value after = 4; bool sensitive = 5; }
message Invocation { string address = 1; string provider = 2; Trigger trigger = 3; Value config = 4; }
message Trigger { string resource = 1; string event = 2; uint32 trigger_index = 3; uint32 action_index = 4; }
message Relevant { string resource = 1; bool instance = 2; Path path = 3; }
message CheckList { repeated Check results = 1; }
message Check { string kind = 1; string address = 2; string status = 3; bool expanded = 4; repeated CheckObject objects = 5; }
message CheckObject { string address = 1; string status = 2; repeated string failure_messages = 3; }
message FunctionResult { string call = 1; string result = 2; }
`;

// As protobufjs has them: an absent message is null, and any other absent field is its type's zero value.

export interface PlanMessage {
  readonly mode: string;
  readonly timestamp: string;
  readonly errored: boolean;
  readonly applyable: boolean;
  readonly complete: boolean;
  readonly variables: readonly { readonly name: string; readonly value: ValueMessage | null }[];
  readonly applyTimeVariables: readonly string[];
  readonly targets: readonly string[];
  readonly excludes: readonly string[];
  readonly forceReplace: readonly string[];
  readonly invoke: readonly string[];
  readonly changes: readonly ChangeMessage[];
  readonly drift: readonly ChangeMessage[];
  readonly deferred: readonly DeferredMessage[];
  readonly deferredOutputs: readonly OutputMessage[];
  readonly outputs: readonly OutputMessage[];
  readonly invocations: readonly InvocationMessage[];
  readonly relevant: readonly {
    readonly resource: string;
    readonly instance: boolean;
    readonly path: PathMessage | null;
  }[];
  readonly checks: { readonly results: readonly CheckMessage[] } | null;
  readonly functionResults: readonly { readonly call: string; readonly result: string }[];
  /** The instances of a resource share one list, which is stored once. */
  readonly dependencyLists: readonly { readonly addresses: readonly string[] }[];
  readonly workspace: string;
  readonly backend: string;
  readonly fileNames: readonly string[];
}

interface DeferredMessage {
  readonly reason: string;
  readonly change: ChangeMessage | null;
  readonly waitsFor: string;
  readonly unexpanded: { readonly module: string; readonly keyed: boolean } | null;
}

export interface ValueMessage {
  readonly msgpack: Uint8Array;
  readonly sensitive: readonly PathMessage[];
}

export interface PathMessage {
  readonly steps: readonly (
    | { readonly step: "attribute"; readonly attribute: string }
    | { readonly step: "key"; readonly key: string }
    | { readonly step: "index"; readonly index: number }
  )[];
}

export interface ChangeMessage {
  readonly address: string;
  readonly previousAddress: string;
  readonly deposedKey: string;
  readonly provider: string;
  readonly action: string;
  readonly reason: string;
  readonly before: ValueMessage | null;
  readonly after: ValueMessage | null;
  readonly beforeIdentity: ValueMessage | null;
  readonly afterIdentity: ValueMessage | null;
  readonly replacePaths: readonly PathMessage[];
  readonly configuredSensitive: { readonly paths: readonly PathMessage[] } | null;
  readonly privateData: Uint8Array | null;
  readonly importing: { readonly id: ValueMessage | null; readonly identity: ValueMessage | null } | null;
  readonly generatedConfig: string;
  readonly dependencyList: number;
  readonly createBeforeDestroy: boolean;
}

export interface OutputMessage {
  readonly name: string;
  readonly action: string;
  readonly before: ValueMessage | null;
  readonly after: ValueMessage | null;
  readonly sensitive: boolean;
}

export interface InvocationMessage {
  readonly address: string;
  readonly provider: string;
  /** Null for an action that `-invoke` asked for. */
  readonly trigger: {
    readonly resource: string;
    readonly event: string;
    readonly triggerIndex: number;
    readonly actionIndex: number;
  } | null;
  readonly config: ValueMessage | null;
}

export interface CheckMessage {
  readonly kind: string;
  readonly address: string;
  readonly status: string;
  readonly expanded: boolean;
  readonly objects: readonly {
    readonly address: string;
    readonly status: string;
    readonly failureMessages: readonly string[];
  }[];
}

/** Says what is wrong with a plan file's content, as a clause. */
export class DamageError extends Error {}

async function planType(): Promise<MessageType> {
  const { default: protobuf } = await import("protobufjs");
  return protobuf.parse(definition).root.lookupType("Plan");
}

export async function encodePlanMessage(message: PlanMessage): Promise<Uint8Array> {
  return (await planType()).encode(message).finish();
}

export async function decodePlanMessage(bytes: Uint8Array): Promise<PlanMessage> {
  const type = await planType();
  try {
    return type.decode(bytes) as unknown as PlanMessage;
  } catch (cause) {
    throw new DamageError("its list of changes cannot be decoded", { cause });
  }
}
