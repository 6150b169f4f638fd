import { impliedType } from "@terrane/configs";
import {
  dynamicType,
  encodeMsgpack,
  ephemeralAsNull,
  markedPaths,
  type Path,
  type Type,
  type Value,
} from "@terrane/lang";
import type { ActionInvocation, OutputChange, ResourceChange } from "../changes.ts";
import type { Plan } from "../plan.ts";
import { actionSchema, resourceSchema } from "../schemas.ts";
import type {
  ChangeMessage,
  InvocationMessage,
  OutputMessage,
  PathMessage,
  PlanMessage,
  ValueMessage,
} from "./messages.ts";

export function writePlan(plan: Plan): Omit<PlanMessage, "workspace" | "backend" | "fileNames"> {
  const lists = new Map<readonly string[], number>();
  const write = (change: ResourceChange): ChangeMessage => {
    const list = lists.get(change.dependencies) ?? lists.size;
    lists.set(change.dependencies, list);
    return writeChange(change, list, plan);
  };
  const [changes, drift] = [plan.resourceChanges.map(write), plan.drift.map(write)];
  const deferred = plan.deferredChanges.map(({ reason, change, waitsFor = "", unexpanded = null }) => ({
    reason,
    change: write(change),
    waitsFor,
    unexpanded,
  }));
  const checks = plan.checkResults?.map(({ objects, ...rest }) => ({
    ...rest,
    expanded: !!objects,
    objects: objects ?? [],
  }));
  return {
    mode: plan.mode,
    timestamp: plan.timestamp,
    errored: plan.errored,
    applyable: plan.applyable,
    complete: plan.complete,
    variables: [...plan.variables].map(([name, value]) => ({ name, value: writeValue(value) })),
    applyTimeVariables: plan.applyTimeVariables,
    excludes: plan.excludes.map(({ text }) => text),
    targets: plan.targets.map(({ text }) => text),
    forceReplace: plan.forceReplace.map(({ text }) => text),
    invoke: plan.invoke.map(({ text }) => text),
    changes,
    drift,
    deferred,
    outputs: plan.outputChanges.map(writeOutput),
    deferredOutputs: plan.deferredOutputs?.map(writeOutput) ?? [],
    invocations: plan.actionInvocations.map((invocation) => writeInvocation(invocation, plan)),
    relevant: plan.relevantAttributes.map(({ resource, path }) => ({
      resource: resource.text,
      instance: resource.kind === "resourceInstance",
      path: writePath(path),
    })),
    checks: checks ? { results: checks } : null,
    functionResults: [...plan.functionResults].map(([call, result]) => ({ call, result })),
    dependencyLists: [...lists.keys()].map((addresses) => ({ addresses })),
  };
}

function writeOutput(change: OutputChange): OutputMessage {
  return { ...change, before: writeValue(change.before), after: writeValue(change.after) };
}

function writeChange(change: ResourceChange, dependencyList: number, { schemas }: Plan): ChangeMessage {
  const { address, provider, before, after, importing } = change;
  const type = impliedType(resourceSchema(schemas, provider.provider, address.resource).block);
  return {
    address: address.text,
    previousAddress: change.previousAddress?.text ?? "",
    deposedKey: change.deposedKey ?? "",
    provider: provider.text,
    action: change.action,
    reason: change.reason ?? "",
    before: writeValue(before, type),
    after: after === before ? null : writeValue(after, type),
    beforeIdentity: writeValue(change.beforeIdentity),
    afterIdentity: writeValue(change.afterIdentity),
    replacePaths: change.replacePaths.map(writePath),
    configuredSensitive: change.configuredSensitive ? { paths: change.configuredSensitive.map(writePath) } : null,
    privateData: change.private ?? null,
    importing: importing ? { id: writeValue(importing.id), identity: writeValue(importing.identity) } : null,
    generatedConfig: change.generatedConfig ?? "",
    dependencyList,
    createBeforeDestroy: change.createBeforeDestroy,
  };
}

function writeInvocation({ address, provider, trigger, config }: ActionInvocation, plan: Plan): InvocationMessage {
  return {
    address: address.text,
    provider: provider.text,
    trigger: trigger.kind === "invoke" ? null : { ...trigger, resource: trigger.resource.text },
    config: writeValue(config, impliedType(actionSchema(plan.schemas, provider.provider, address).block)),
  };
}

/** Every value passes through here, which makes it the last guard against storing an ephemeral one. */
function writeValue(given: Value | undefined, type: Type = dynamicType): ValueMessage | null {
  if (!given) return null;
  const value = given.deepMarks.ephemeral ? ephemeralAsNull(given) : given;
  const sensitive = value.deepMarks.sensitive ? markedPaths(value, "sensitive").map(writePath) : [];
  return { msgpack: encodeMsgpack(value, type), sensitive };
}

function writePath(path: Path): PathMessage {
  return {
    steps: path.map((step) => {
      if (step.kind === "attribute") return { step: "attribute", attribute: step.name };
      return typeof step.key === "string" ? { step: "key", key: step.key } : { step: "index", index: step.key };
    }),
  };
}
