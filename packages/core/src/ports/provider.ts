import type { DiagnosticError, ProviderSource, ResourceMode } from "@terrane/addrs";
import type { ProviderSchema } from "@terrane/configs";
import type { Path, Value } from "@terrane/lang";
import type { DeferralReason } from "@terrane/plans";
import type { StoredObject } from "@terrane/states";

/** A problem that a plugin found. The engine turns `path` into a place in the configuration. */
export interface PluginDiagnostic {
  readonly severity: "error" | "warning";
  readonly summary: string;
  readonly detail: string;
  readonly path?: Path | undefined;
}

export interface Reply {
  readonly diagnostics: readonly PluginDiagnostic[];
}

/** An object as a provider sees it. `value` is null where there is none, or where a failed call returned none. */
export interface ProviderObject {
  readonly value: Value;
  readonly identity: Value | undefined;
  readonly private: Uint8Array | undefined;
}

interface Deferrable {
  readonly deferred?: DeferralReason | undefined;
}

interface Typed {
  readonly type: string;
}

interface Configured extends Typed {
  readonly config: Value;
}

interface WithMeta {
  /** The module's `provider_meta` block. */
  readonly meta: Value | undefined;
}

export interface PlanRequest extends Configured, WithMeta {
  readonly prior: ProviderObject;
  readonly proposed: Value;
}

export interface PlanReply extends Reply, Deferrable {
  readonly planned: ProviderObject;
  readonly requiresReplace: readonly Path[];
  /** The provider is built on the old SDK, which cannot keep the rules for valid changes. */
  readonly legacyTypeSystem: boolean;
}

export interface ApplyRequest extends Configured, WithMeta {
  readonly prior: Value;
  readonly planned: ProviderObject;
}

export interface ApplyReply extends Reply {
  readonly object: ProviderObject;
  readonly legacyTypeSystem: boolean;
}

export interface ImportReply extends Reply, Deferrable {
  readonly imported: readonly (ProviderObject & Typed)[];
}

export interface MoveRequest extends Typed {
  readonly sourceProvider: ProviderSource;
  readonly sourceType: string;
  readonly source: StoredObject;
}

export interface Lease {
  readonly private: Uint8Array | undefined;
  /** When to renew it, in milliseconds since the epoch. */
  readonly renewAt: number | undefined;
}

export interface ListRequest extends Configured {
  readonly includeResource: boolean;
  readonly limit: number;
}

export interface ListedResource {
  readonly displayName: string;
  readonly identity: Value;
  readonly value: Value | undefined;
}

export type FunctionReply =
  { readonly value: Value } | { readonly error: string; readonly argument: number | undefined };

/**
 * One running provider. Marks on the values sent to it are ignored, and those that come back have none. No method
 * rejects: a crash or a broken connection is an error in the reply.
 */
export interface Provider {
  validateProviderConfig(config: Value): Promise<Reply>;
  configure(config: Value): Promise<Reply>;
  validateResource(request: Configured & { readonly mode: Exclude<ResourceMode, "list"> }): Promise<Reply>;
  /** Brings stored attributes to the current schema. */
  upgradeState(request: Typed & { readonly stored: StoredObject }): Promise<Reply & { readonly value: Value }>;
  upgradeIdentity(request: Typed & { readonly stored: StoredObject }): Promise<Reply & { readonly value: Value }>;
  read(
    request: Typed & WithMeta & { readonly current: ProviderObject },
  ): Promise<Reply & Deferrable & { readonly object: ProviderObject }>;
  plan(request: PlanRequest): Promise<PlanReply>;
  apply(request: ApplyRequest): Promise<ApplyReply>;
  import(
    request: Typed & { readonly id: string | undefined; readonly identity: Value | undefined },
  ): Promise<ImportReply>;
  /** Only with the capability `generateResourceConfig`. */
  generateConfig(request: Typed & { readonly state: Value }): Promise<Reply & { readonly value: Value }>;
  /** Only with the capability `moveResourceState`. */
  move(request: MoveRequest): Promise<Reply & { readonly object: ProviderObject }>;
  readDataSource(request: Configured & WithMeta): Promise<Reply & Deferrable & { readonly value: Value }>;
  openEphemeral(request: Configured): Promise<Reply & Deferrable & Lease & { readonly value: Value }>;
  renewEphemeral(request: Typed & Lease): Promise<Reply & Lease>;
  closeEphemeral(request: Typed & Lease): Promise<Reply>;
  validateList(request: Configured & { readonly includeResource: Value; readonly limit: Value }): Promise<Reply>;
  list(request: ListRequest): Promise<Reply & { readonly results: readonly ListedResource[] }>;
  validateAction(request: Configured): Promise<Reply>;
  planAction(request: Configured): Promise<Reply & Deferrable>;
  invokeAction(request: Configured, progress: (message: string) => void): Promise<Reply>;
  callFunction(name: string, args: readonly Value[]): Promise<FunctionReply>;
  /** Asks it to wind up the calls under way. They still reply. */
  stop(): Promise<void>;
  /** Lets it go, without waiting for it to end. */
  close(): void;
}

/** The providers that are installed. Where one is missing or will not start, both reject with a {@link DiagnosticError}. */
export interface Providers {
  schema(source: ProviderSource): Promise<ProviderSchema>;
  /** A provider that nobody has configured, for the caller alone. */
  start(source: ProviderSource, options?: StartOptions): Promise<Provider>;
}

export interface StartOptions {
  /** Tells the provider that it may put a change off until a later plan. */
  readonly mayDefer?: boolean | undefined;
}
