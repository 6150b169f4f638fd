import type { ActionEvent, Schemas } from "@terrane/configs";
import { type Json, stepKey, type Value } from "@terrane/lang";
import {
  type ActionInvocation,
  type ChangeAction,
  type ChangeReason,
  type DeferralReason,
  type DeferredChange,
  deferredAddress,
  type OutputChange,
  type ResourceChange,
} from "../changes.ts";
import type { RelevantAttribute } from "../plan.ts";
import { actionSchema, resourceSchema } from "../schemas.ts";
import type { JsonInstanceName } from "./modules.ts";
import { knownJson, sensitiveMask, unknownMask, unlessEmpty } from "./values.ts";

type JsonAction = "no-op" | "create" | "read" | "update" | "delete" | "forget";

export type JsonPath = readonly (string | number)[];

export type JsonChange = {
  readonly actions: readonly JsonAction[];
  readonly before: Json;
  /** Left out where the whole of it is unknown. */
  readonly after?: Json | undefined;
  readonly after_unknown: Json;
  readonly before_sensitive: Json;
  readonly after_sensitive: Json;
  readonly replace_paths?: readonly JsonPath[] | undefined;
  readonly importing?: JsonImporting | undefined;
  readonly generated_config?: string | undefined;
  readonly before_identity?: Json | undefined;
  readonly after_identity?: Json | undefined;
};

type JsonImporting = {
  readonly id?: string | undefined;
  readonly unknown?: true | undefined;
  readonly identity?: Json | undefined;
};

export type JsonResourceChange = JsonInstanceName & {
  readonly previous_address?: string | undefined;
  readonly module_address?: string | undefined;
  readonly deposed?: string | undefined;
  readonly change: JsonChange;
  readonly action_reason?: ChangeReason | undefined;
};

export type JsonDeferredChange = {
  readonly reason: DeferralReason;
  readonly waits_for?: string | undefined;
  /** Its addresses have `[*]` for each key that is not known. */
  readonly resource_change: JsonResourceChange & { readonly index_unknown?: true | undefined };
};

export type JsonRelevantAttribute = { readonly resource: string; readonly attribute: JsonPath };

export type JsonActionInvocation = {
  readonly address: string;
  readonly type: string;
  readonly name: string;
  readonly config_values?: Json | undefined;
  readonly config_sensitive: Json;
  readonly config_unknown: Json;
  readonly provider_name: string;
  readonly lifecycle_action_trigger?: {
    readonly triggering_resource_address: string;
    readonly action_trigger_event: (typeof eventNames)[ActionEvent];
    readonly action_trigger_block_index: number;
    readonly actions_list_index: number;
  };
  readonly invoke_action_trigger?: Readonly<Record<string, never>>;
};

const eventNames = {
  before_create: "BeforeCreate",
  after_create: "AfterCreate",
  before_update: "BeforeUpdate",
  after_update: "AfterUpdate",
} as const;

function jsonActions(action: ChangeAction): readonly JsonAction[] {
  if (action === "delete-then-create") return ["delete", "create"];
  return action === "create-then-delete" ? ["create", "delete"] : [action];
}

/** The one action that a list of them in a JSON plan stands for. */
export function actionOf({ actions: [first = "no-op", second] }: JsonChange): ChangeAction {
  if (second === undefined) return first;
  return first === "delete" ? "delete-then-create" : "create-then-delete";
}

export function presentJson(value: Value | undefined): Json | undefined {
  return value === undefined || value.kind === "null" || value.kind === "unknown" ? undefined : knownJson(value);
}

export function jsonDeferredChange(deferred: DeferredChange, schemas: Schemas): JsonDeferredChange {
  const { reason, waitsFor, change, unexpanded } = deferred;
  const vague = unexpanded && {
    address: deferredAddress(deferred),
    module_address: unexpanded.module || undefined,
    index_unknown: unexpanded.keyed || undefined,
  };
  return { reason, waits_for: waitsFor, resource_change: { ...jsonResourceChange(change, schemas), ...vague } };
}

export function jsonResourceChange(change: ResourceChange, schemas: Schemas): JsonResourceChange {
  const { address, previousAddress, before, after, importing } = change;
  const { block } = resourceSchema(schemas, change.provider.provider, address.resource);
  const [beforeJson, beforeSensitive] = [knownJson(before), sensitiveMask(before, block)];
  return {
    address: address.text,
    previous_address: previousAddress?.text === address.text ? undefined : previousAddress?.text,
    module_address: address.module.text || undefined,
    mode: address.resource.mode,
    type: address.resource.type,
    name: address.resource.name,
    index: address.key,
    provider_name: change.provider.provider.text,
    deposed: change.deposedKey,
    change: {
      actions: jsonActions(change.action),
      before: beforeJson,
      after: after === before ? beforeJson : after.kind === "unknown" ? undefined : knownJson(after),
      after_unknown: after.whollyKnown ? new Map() : unknownMask(after),
      before_sensitive: beforeSensitive,
      after_sensitive: after === before ? beforeSensitive : sensitiveMask(after, block),
      replace_paths: unlessEmpty(change.replacePaths.map((path) => path.map(stepKey))),
      importing: importing && {
        id: importing.id?.kind === "string" ? importing.id.value : undefined,
        unknown: (importing.id ?? importing.identity)?.whollyKnown === false || undefined,
        identity: presentJson(importing.identity),
      },
      generated_config: change.generatedConfig,
      before_identity: presentJson(change.beforeIdentity),
      after_identity: presentJson(change.afterIdentity),
    },
    action_reason: change.reason,
  };
}

/** One at a time, so that a reader need not hold them all. Dropping a data source changes nothing real, and is left out. */
export function* jsonResourceChanges(
  changes: Iterable<ResourceChange>,
  schemas: Schemas,
): Iterable<JsonResourceChange> {
  for (const change of changes) {
    if (change.action !== "delete" || change.address.resource.mode === "managed")
      yield jsonResourceChange(change, schemas);
  }
}

export function jsonOutputChange({ action, before, after, sensitive }: OutputChange): JsonChange {
  return {
    actions: [action],
    before: knownJson(before),
    after: after.kind === "unknown" ? undefined : knownJson(after),
    after_unknown: after.whollyKnown ? false : unknownMask(after),
    before_sensitive: sensitive,
    after_sensitive: sensitive,
  };
}

export function jsonRelevantAttribute({ resource, path }: RelevantAttribute): JsonRelevantAttribute {
  return { resource: resource.text, attribute: path.map(stepKey) };
}

export function jsonActionInvocation(invocation: ActionInvocation, schemas: Schemas): JsonActionInvocation {
  const { address, provider, trigger, config } = invocation;
  const common = {
    address: address.text,
    type: address.action.type,
    name: address.action.name,
    config_values: presentJson(config),
    config_sensitive: sensitiveMask(config, actionSchema(schemas, provider.provider, address).block),
    config_unknown: unknownMask(config),
    provider_name: provider.provider.text,
  };
  if (trigger.kind === "invoke") return { ...common, invoke_action_trigger: {} };
  return {
    ...common,
    lifecycle_action_trigger: {
      triggering_resource_address: trigger.resource.text,
      action_trigger_event: eventNames[trigger.event],
      action_trigger_block_index: trigger.triggerIndex,
      actions_list_index: trigger.actionIndex,
    },
  };
}
