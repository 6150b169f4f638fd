import {
  type AddressParser,
  type ProviderConfig,
  parseAbsoluteResource,
  parseActionInstance,
  parseProviderConfig,
  parseResourceInstance,
  parseTarget,
  quote,
} from "@terrane/addrs";
import { impliedType, type Schemas } from "@terrane/configs";
import { decodeMsgpack, dynamicType, markPaths, type Path, sensitiveMark, type Type, type Value } from "@terrane/lang";
import type { CheckResult } from "@terrane/states";
import {
  type ActionInvocation,
  changeActions,
  changeReasons,
  deferralReasons,
  type OutputChange,
  type ResourceChange,
} from "../changes.ts";
import type { Plan } from "../plan.ts";
import { actionSchema, resourceSchema } from "../schemas.ts";
import {
  type ChangeMessage,
  type CheckMessage,
  DamageError,
  type InvocationMessage,
  type OutputMessage,
  type PathMessage,
  type PlanMessage,
  type ValueMessage,
} from "./messages.ts";

interface Context {
  readonly schemas: Schemas;
  readonly dependencyLists: PlanMessage["dependencyLists"];
  readonly providers: Map<string, ProviderConfig>;
}

export function readPlan(message: PlanMessage, schemas: Schemas): Omit<Plan, "priorState" | "previousRunState"> {
  const context: Context = { schemas, dependencyLists: message.dependencyLists, providers: new Map() };
  return {
    mode: oneOf(message.mode, ["normal", "destroy", "refresh-only"]),
    timestamp: message.timestamp,
    variables: new Map(message.variables.map(({ name, value }) => [name, readValue(value)])),
    applyTimeVariables: message.applyTimeVariables,
    excludes: message.excludes.map((text) => address(parseTarget, text)),
    targets: message.targets.map((text) => address(parseTarget, text)),
    forceReplace: message.forceReplace.map((text) => address(parseResourceInstance, text)),
    invoke: message.invoke.map((text) => address(parseActionInstance, text)),
    resourceChanges: message.changes.map((change) => readChange(change, context)),
    outputChanges: message.outputs.map(readOutput),
    deferredChanges: message.deferred.map(({ reason, change, waitsFor, unexpanded }) => ({
      reason: oneOf(reason, deferralReasons),
      change: readChange(required(change), context),
      waitsFor: waitsFor || undefined,
      unexpanded: unexpanded ? { module: unexpanded.module, keyed: unexpanded.keyed } : undefined,
    })),
    deferredOutputs: message.deferredOutputs.length > 0 ? message.deferredOutputs.map(readOutput) : undefined,
    actionInvocations: message.invocations.map((invocation) => readInvocation(invocation, context)),
    drift: message.drift.map((change) => readChange(change, context)),
    relevantAttributes: message.relevant.map(({ resource, instance, path }) => ({
      resource: instance ? address(parseResourceInstance, resource) : address(parseAbsoluteResource, resource),
      path: readPath(required(path)),
    })),
    checkResults: message.checks?.results.map(readCheck),
    functionResults: new Map(message.functionResults.map(({ call, result }) => [call, result])),
    schemas,
    errored: message.errored,
    applyable: message.applyable,
    complete: message.complete,
  };
}

function readChange(message: ChangeMessage, context: Context): ResourceChange {
  const instance = address(parseResourceInstance, message.address);
  const provider = readProvider(message.provider, context);
  const type = impliedType(resourceSchema(context.schemas, provider.provider, instance.resource).block);
  const before = readValue(message.before, type);
  const { importing, previousAddress, privateData } = message;
  return {
    address: instance,
    previousAddress: previousAddress ? address(parseResourceInstance, previousAddress) : undefined,
    deposedKey: message.deposedKey || undefined,
    provider,
    action: oneOf(message.action, changeActions),
    reason: message.reason ? oneOf(message.reason, changeReasons) : undefined,
    before,
    after: message.after ? readValue(message.after, type) : before,
    beforeIdentity: readOptional(message.beforeIdentity),
    afterIdentity: readOptional(message.afterIdentity),
    replacePaths: message.replacePaths.map(readPath),
    configuredSensitive: message.configuredSensitive?.paths.map(readPath),
    private: privateData?.length ? privateData : undefined,
    importing: importing ? { id: readOptional(importing.id), identity: readOptional(importing.identity) } : undefined,
    generatedConfig: message.generatedConfig || undefined,
    dependencies: required(context.dependencyLists[message.dependencyList]).addresses,
    createBeforeDestroy: message.createBeforeDestroy,
  };
}

function readOutput({ name, action, before, after, sensitive }: OutputMessage): OutputChange {
  const known = oneOf(action, ["no-op", "create", "update", "delete"]);
  return { name, action: known, before: readValue(before), after: readValue(after), sensitive };
}

function readInvocation(message: InvocationMessage, context: Context): ActionInvocation {
  const action = address(parseActionInstance, message.address);
  const provider = readProvider(message.provider, context);
  const { trigger } = message;
  return {
    address: action,
    provider,
    trigger: trigger
      ? {
          kind: "lifecycle",
          resource: address(parseResourceInstance, trigger.resource),
          event: oneOf(trigger.event, ["before_create", "after_create", "before_update", "after_update"]),
          triggerIndex: trigger.triggerIndex,
          actionIndex: trigger.actionIndex,
        }
      : { kind: "invoke" },
    config: readValue(message.config, impliedType(actionSchema(context.schemas, provider.provider, action).block)),
  };
}

function readCheck(message: CheckMessage): CheckResult {
  const statuses = ["pass", "fail", "error", "unknown"] as const;
  const objects = message.objects.map((object) => ({
    address: object.address,
    status: oneOf(object.status, statuses),
    failureMessages: object.failureMessages,
  }));
  return {
    kind: oneOf(message.kind, ["resource", "output", "check", "var"]),
    address: message.address,
    status: oneOf(message.status, statuses),
    objects: message.expanded ? objects : undefined,
  };
}

function readProvider(text: string, { providers }: Context): ProviderConfig {
  const provider = providers.get(text) ?? address(parseProviderConfig, text);
  providers.set(text, provider);
  return provider;
}

function readValue(message: ValueMessage | null, type: Type = dynamicType): Value {
  const { msgpack, sensitive } = required(message);
  const value = decodeMsgpack(msgpack, type);
  return sensitive.length === 0 ? value : markPaths(value, sensitive.map(readPath), sensitiveMark);
}

function readOptional(message: ValueMessage | null): Value | undefined {
  return message ? readValue(message) : undefined;
}

function readPath({ steps }: PathMessage): Path {
  return steps.map((step) =>
    step.step === "attribute"
      ? { kind: "attribute", name: step.attribute }
      : { kind: "index", key: step.step === "key" ? step.key : step.index },
  );
}

function address<Address>(parse: AddressParser<Address>, text: string): Address {
  const parsed = parse(text, []);
  if (parsed === undefined) throw new DamageError(`${quote(text)} is not an address`);
  return parsed;
}

export function oneOf<const Word extends string>(text: string, words: readonly Word[]): Word {
  const word = words.find((each) => each === text);
  if (word === undefined) throw new DamageError(`${quote(text)} stands where one of ${words.join(", ")} belongs`);
  return word;
}

function required<Part>(part: Part | null | undefined): Part {
  if (part === null || part === undefined) throw new DamageError("a change is incomplete");
  return part;
}
