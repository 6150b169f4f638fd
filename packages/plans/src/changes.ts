import type { ActionInstance, ProviderConfig, ResourceInstance } from "@terrane/addrs";
import type { ActionEvent } from "@terrane/configs";
import type { Path, Value } from "@terrane/lang";

export const changeActions = [
  "no-op",
  "create",
  "read",
  "update",
  "delete",
  "delete-then-create",
  "create-then-delete",
  "forget",
] as const;

export type ChangeAction = (typeof changeActions)[number];

export const changeReasons = [
  "replace_because_tainted",
  "replace_because_cannot_update",
  "replace_by_request",
  "replace_by_triggers",
  "delete_because_no_resource_config",
  "delete_because_wrong_repetition",
  "delete_because_count_index",
  "delete_because_each_key",
  "delete_because_enabled_false",
  "delete_because_no_module",
  "delete_because_no_move_target",
  "read_because_config_unknown",
  "read_because_dependency_pending",
  "read_because_check_nested",
] as const;

/** Why an action was chosen, where the values alone do not show it. Spelt as in the JSON plan. */
export type ChangeReason = (typeof changeReasons)[number];

export function isReplace(action: ChangeAction): boolean {
  return action === "delete-then-create" || action === "create-then-delete";
}

/** What an import was asked to find: an id, or else an identity. Either may be marked sensitive. */
export interface Importing {
  readonly id: Value | undefined;
  readonly identity: Value | undefined;
}

/** What will happen to one object. Values have their schema's type, and carry their sensitive marks but no others. */
export interface ResourceChange {
  readonly address: ResourceInstance;
  /** Where the instance was in the last run, if it has moved. */
  readonly previousAddress: ResourceInstance | undefined;
  readonly deposedKey: string | undefined;
  readonly provider: ProviderConfig;
  readonly action: ChangeAction;
  readonly reason: ChangeReason | undefined;
  readonly before: Value;
  readonly after: Value;
  readonly beforeIdentity: Value | undefined;
  readonly afterIdentity: Value | undefined;
  /** The changed attributes that force a replacement. */
  readonly replacePaths: readonly Path[];
  /**
   * For a replacement, the parts of `after` that are sensitive in its configuration. Terraform's `planned_values` flags
   * these and no others, whatever the schema says.
   */
  readonly configuredSensitive?: readonly Path[] | undefined;
  /** Its arguments are final, and the provider had nothing to say of them, so an apply need not ask again. */
  readonly validated?: boolean | undefined;
  readonly private: Uint8Array | undefined;
  readonly importing: Importing | undefined;
  /** The block that `-generate-config-out` wrote for it. */
  readonly generatedConfig: string | undefined;
  /** What state will record, as in `StoredObject`. For a deletion, what state has recorded. */
  readonly dependencies: readonly string[];
  /** Declared, inherited from a dependant, or remembered in state. */
  readonly createBeforeDestroy: boolean;
}

/** What will happen to an output of the root module. Its values are unmarked. */
export interface OutputChange {
  readonly name: string;
  readonly action: "no-op" | "create" | "update" | "delete";
  readonly before: Value;
  readonly after: Value;
  /** Whether it is sensitive before or after. */
  readonly sensitive: boolean;
}

export const deferralReasons = [
  "instance_count_unknown",
  "resource_config_unknown",
  "provider_config_unknown",
  "absent_prereq",
  "deferred_prereq",
] as const;

export type DeferralReason = (typeof deferralReasons)[number];

/** A change that has to wait for a later plan. It is a forecast: that plan may find another action, or none. */
export interface DeferredChange {
  readonly reason: DeferralReason;
  readonly change: ResourceChange;
  /** The attribute that is not known, or the resource that was deferred first. */
  readonly waitsFor?: string | undefined;
  /**
   * Set where it stands for instances whose keys are not known, which `change.address` leaves out. It is their module,
   * as in `module.a["x"].module.b[*]`, and whether the resource has keys of its own.
   */
  readonly unexpanded?: { readonly module: string; readonly keyed: boolean } | undefined;
}

/** Its address as it is shown, with `[*]` for each key that is not known. */
export function deferredAddress({ change: { address }, unexpanded }: DeferredChange): string {
  if (!unexpanded) return address.text;
  const { module, keyed } = unexpanded;
  return `${module && `${module}.`}${address.resource.text}${keyed ? "[*]" : ""}`;
}

export type InvocationTrigger =
  | { readonly kind: "invoke" }
  | {
      readonly kind: "lifecycle";
      readonly resource: ResourceInstance;
      readonly event: ActionEvent;
      /** Which `action_trigger` block, and which entry of its `actions`. */
      readonly triggerIndex: number;
      readonly actionIndex: number;
    };

export interface ActionInvocation {
  readonly address: ActionInstance;
  readonly provider: ProviderConfig;
  readonly trigger: InvocationTrigger;
  /** With its sensitive marks. */
  readonly config: Value;
}
