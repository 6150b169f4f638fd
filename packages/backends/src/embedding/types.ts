// What a program that embeds the engine sees. It imports nothing, so that its declarations can be shipped alone.

/** A value of the language. Lists, sets and tuples are arrays; a whole number that a double cannot hold is a bigint. */
export type Value = null | boolean | number | bigint | string | readonly Value[] | { readonly [key: string]: Value };

/** A value that is undefined is not given. */
export type Variables = { readonly [name: string]: Value | undefined };

/** By name. Sensitive ones are there too, though `console.log` hides them. */
export type Outputs = Record<string, Value>;

interface Position {
  /** From 1, as is the column. */
  readonly line: number;
  readonly column: number;
  /** From 0. */
  readonly byte: number;
}

export interface Diagnostic {
  readonly severity: "error" | "warning";
  readonly summary: string;
  readonly detail: string;
  /** The object being worked on, such as a resource instance. */
  readonly address?: string;
  /** `filename` is relative to the workspace's folder. */
  readonly range?: { readonly filename: string; readonly start: Position; readonly end: Position };
  /** What the references in a failing expression stood for: `var.size` / `is "large"`. Never a sensitive value. */
  readonly values?: readonly { readonly traversal: string; readonly statement: string }[];
}

/** A replacement counts as an addition and a destruction. */
export interface Counts {
  readonly add: number;
  readonly change: number;
  readonly destroy: number;
  readonly import: number;
  /** Actions. */
  readonly invoke: number;
}

interface OnObject {
  /** Such as `module.db.aws_instance.web[0]`. */
  readonly address: string;
  readonly deposedKey?: string;
}

/** Progress, as it happens. No event holds a sensitive value. */
export type WorkspaceEvent =
  /** A line that `init` would print. */
  | { readonly type: "message"; readonly message: string }
  | { readonly type: "moduleInstalled"; readonly address: string; readonly dir: string; readonly version?: string }
  | { readonly type: "providerInstalled"; readonly address: string; readonly version: string }
  /** In bytes. */
  | { readonly type: "download"; readonly label: string; readonly received: number; readonly total?: number }
  | { readonly type: "waitingForLock" }
  | { readonly type: "planned"; readonly counts: Counts }
  /** An apply that converges has begun to plan what it deferred. The first such round is number 2. */
  | { readonly type: "nextRound"; readonly round: number }
  | (OnObject & { readonly type: "refreshStart" | "refreshComplete"; readonly id?: string })
  /** A replacement is a delete and a create. Data sources are read with these too, during a plan as well. */
  | (OnObject & {
      readonly type: "applyStart" | "applyComplete" | "applyErrored";
      readonly action: "create" | "read" | "update" | "delete";
      readonly id?: string;
    })
  | (OnObject & {
      readonly type: "provisionStart" | "provisionComplete" | "provisionErrored";
      readonly provisioner: string;
    })
  | (OnObject & { readonly type: "provisionOutput"; readonly provisioner: string; readonly message: string })
  | (OnObject & { readonly type: "importPlanStart" | "importPlanComplete" | "importStart" | "importComplete" })
  | (OnObject & {
      readonly type: "ephemeralStart" | "ephemeralComplete" | "ephemeralErrored";
      readonly action: "open" | "renew" | "close";
    })
  | (OnObject & { readonly type: "ephemeralDeferred" })
  | { readonly type: "actionStart" | "actionComplete"; readonly address: string }
  | { readonly type: "actionProgress" | "actionErrored"; readonly address: string; readonly message: string };

/** What every call takes. Given to `openWorkspace`, they hold for all of its calls, beside each call's own. */
export interface CallOptions {
  /** Values for the root module's variables. They outrank `varFiles`, `*.tfvars` files and `TF_VAR_` variables. */
  readonly variables?: Variables | undefined;
  /** Relative to the workspace's folder. A later file outranks an earlier one. */
  readonly varFiles?: readonly string[] | undefined;
  /** If it throws or rejects, the call stops as if it were aborted, and rejects with the same. It is not awaited. */
  readonly onEvent?: ((event: WorkspaceEvent) => void) | undefined;
  /** Once it is aborted nothing new starts. What is under way is awaited and recorded, and then the call rejects. */
  readonly signal?: AbortSignal | undefined;
}

export interface WorkspaceOptions extends CallOptions {
  /** Environment variables for the engine, its providers and its provisioners. An undefined value unsets one. */
  readonly env?: { readonly [name: string]: string | undefined } | undefined;
  /** False to have `env` alone. By default it is laid over a copy of `process.env`, taken when the workspace opens. */
  readonly inheritEnv?: boolean | undefined;
  /** Which of the backend's named states to use, as with `TF_WORKSPACE`. By default, the one that is selected. */
  readonly workspace?: string | undefined;
}

export interface LockOptions {
  /** False to take no lock on the state. Unsafe if anyone else may be using it. */
  readonly lock?: boolean | undefined;
  /** How long to wait for a lock that someone else holds. By default, not at all. */
  readonly lockTimeoutMs?: number | undefined;
}

export interface InitOptions extends CallOptions, LockOptions {
  /** Select the newest allowed version of every module and provider, whatever is locked. */
  readonly upgrade?: boolean | undefined;
  /** Fail rather than change a lock file. */
  readonly readonlyLockfile?: boolean | undefined;
  /** Take providers from these folders and from nowhere else. */
  readonly pluginDirs?: readonly string[] | undefined;
  /** False to leave the backend as it is. */
  readonly backend?: boolean | undefined;
  /** Arguments that complete the backend block. They outrank those in `backendConfigFiles`. */
  readonly backendConfig?: Variables | undefined;
  readonly backendConfigFiles?: readonly string[] | undefined;
  /** Set the backend up afresh, without copying any state to it. */
  readonly reconfigure?: boolean | undefined;
  /** Copy the state to a backend whose settings have changed, over whatever that holds. */
  readonly migrateState?: boolean | undefined;
}

export interface RunOptions extends CallOptions, LockOptions {
  /** How many objects may be worked on at once. By default, 10. */
  readonly parallelism?: number | undefined;
}

export interface ScopeOptions extends RunOptions {
  /** False to trust the state, and not read the real objects first. */
  readonly refresh?: boolean | undefined;
  /** Cover only these addresses, which may have wildcards, and what they depend on. An empty list is an error. */
  readonly targets?: readonly string[] | undefined;
  /** Leave these out, and what depends on them. */
  readonly excludes?: readonly string[] | undefined;
  /** Leave for a later plan what cannot be planned yet, such as a `for_each` over unknown values. */
  readonly allowDeferral?: boolean | undefined;
}

export interface PlanOptions extends ScopeOptions {
  /** Plan to destroy every object that the state records. */
  readonly destroy?: boolean | undefined;
  /** Plan only to record in the state what has changed outside. */
  readonly refreshOnly?: boolean | undefined;
  /** Replace these resource instances even if they are unchanged. */
  readonly replace?: readonly string[] | undefined;
}

export interface ApprovalOptions {
  /** Asked before each plan with changes is applied, while the state is locked. Without it, the answer is yes. */
  readonly approve?: ((plan: Plan) => boolean | Promise<boolean>) | undefined;
  /** Plan and apply again until nothing is deferred. It implies `allowDeferral`. */
  readonly converge?: boolean | undefined;
}

export interface ApplyOptions extends PlanOptions, ApprovalOptions {}

export interface DestroyOptions extends ScopeOptions, ApprovalOptions {}

export interface RedactOptions {
  /** Withhold sensitive values. By default they are included, as in `terrane show -json`. */
  readonly redact?: boolean | undefined;
}

export interface ReadOptions extends CallOptions, RedactOptions {}

export interface Result {
  /** Warnings. After an error a call rejects with a `TerraneError` instead. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface ValidateResult {
  readonly valid: boolean;
  /** Errors too. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface ApplyResult extends Result {
  /** What was done, over all rounds. */
  readonly counts: Counts;
  readonly outputs: Outputs;
  /** The same, each with its type and whether it is sensitive. */
  describeOutputs(): Record<string, Output>;
  /** Nothing was left out by targeting or deferral. */
  readonly complete: boolean;
}

type ChangeAction = "no-op" | "create" | "read" | "update" | "delete" | "replace" | "forget";

export interface ResourceChange {
  readonly address: string;
  /** It is `no-op` for an object that is only moved or imported. */
  readonly action: ChangeAction;
  /** The JSON plan's `action_reason`, such as `replace_because_tainted`, or why the change is deferred. */
  readonly reason?: string;
  readonly previousAddress?: string;
  readonly deposedKey?: string;
  readonly importing?: true;
}

export interface OutputChange {
  readonly name: string;
  readonly action: "create" | "update" | "delete";
  readonly sensitive: boolean;
}

interface JsonChange {
  readonly actions: readonly ("no-op" | "create" | "read" | "update" | "delete" | "forget")[];
  readonly before: Value;
  readonly after?: Value;
  readonly after_unknown: Value;
  readonly before_sensitive: Value;
  readonly after_sensitive: Value;
  readonly [member: string]: unknown;
}

interface JsonResourceChange {
  readonly address: string;
  readonly mode: string;
  readonly type: string;
  readonly name: string;
  readonly change: JsonChange;
  readonly [member: string]: unknown;
}

/** The document that `terrane show -json` prints for a plan. Only the members most often read are spelt out. */
export interface JsonPlan {
  readonly format_version: string;
  readonly resource_changes?: readonly JsonResourceChange[];
  readonly resource_drift?: readonly JsonResourceChange[];
  readonly output_changes?: { readonly [name: string]: JsonChange };
  readonly [member: string]: unknown;
}

/** What a plan would do. Its properties hold no values, so it is safe to log. */
export interface PlanSummary {
  readonly mode: "normal" | "destroy" | "refresh-only";
  /** Applying it would do something. */
  readonly hasChanges: boolean;
  /** Nothing is left out by targeting or deferral. */
  readonly complete: boolean;
  readonly counts: Counts;
  /** In the order of their addresses, without the objects that stay as they are. */
  readonly changes: readonly ResourceChange[];
  readonly outputChanges: readonly OutputChange[];
  /** What has to wait for a later plan. */
  readonly deferred: readonly ResourceChange[];
  /** With `redact`, sensitive values are null, and it has only the sections that say what will change. */
  json(options?: RedactOptions): JsonPlan;
  /** The same as text, in which every number is exact. */
  jsonText(options?: RedactOptions): string;
}

export interface Plan extends PlanSummary, Result {
  /** The plan file, which holds secrets unless the configuration encrypts it. */
  bytes(): Promise<Uint8Array>;
  /** Writes that file, for `readPlan` or `terrane apply`. The path is relative to the workspace's folder. */
  save(path: string): Promise<void>;
}

export interface Output {
  /** Null if it is redacted. */
  readonly value: Value;
  /** As `terrane output -json` has it: `"string"`, `["list", "number"]`. */
  readonly type: Value;
  readonly sensitive: boolean;
}

export interface StateResource {
  readonly address: string;
  readonly mode: "managed" | "data";
  readonly type: string;
  readonly name: string;
  /** Such as `registry.terraform.io/hashicorp/aws`. */
  readonly provider: string;
  /** Its attributes. Those that are redacted are null. */
  readonly values: { readonly [attribute: string]: Value };
  readonly tainted: boolean;
  readonly deposedKey?: string;
}

export interface State extends Result {
  /** Empty, and the serial 0, if no state has been stored yet. */
  readonly lineage: string;
  readonly serial: number;
  readonly resources: readonly StateResource[];
  readonly outputs: Record<string, Output>;
  /** What `terrane show -json` prints. */
  jsonText(): string;
}

/** A folder of configuration. It holds nothing open between calls, so there is nothing to close. */
export interface Workspace {
  /** Absolute. */
  readonly dir: string;
  /** Installs modules and providers, and sets up the backend. */
  init(options?: InitOptions): Promise<Result>;
  /** Checks the configuration, without state or credentials. One that is not valid is a result, not a rejection. */
  validate(options?: CallOptions): Promise<ValidateResult>;
  /** Works out what an apply would change, and changes nothing. */
  plan(options?: PlanOptions): Promise<Plan>;
  /** Reads a plan file, from its bytes or from a path relative to the workspace's folder. */
  readPlan(file: string | Uint8Array, options?: CallOptions): Promise<Plan>;
  /** Makes exactly this plan's changes. It is refused if the state has changed since the plan was made. */
  apply(plan: Plan, options?: RunOptions): Promise<ApplyResult>;
  /** Plans, and makes the changes. */
  apply(options?: ApplyOptions): Promise<ApplyResult>;
  /** Destroys every object that the state records. */
  destroy(options?: DestroyOptions): Promise<ApplyResult>;
  /** The values of the outputs that the state records. */
  outputs(options?: CallOptions): Promise<Outputs>;
  /** The same, each with its type and whether it is sensitive. */
  describeOutputs(options?: ReadOptions): Promise<Record<string, Output>>;
  /** What the state records. It takes no lock, and needs the providers to be installed. */
  state(options?: ReadOptions): Promise<State>;
}
