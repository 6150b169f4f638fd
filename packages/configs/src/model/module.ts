import type {
  LocalProviderConfig,
  ModulePath,
  ProviderSource,
  SourceFile,
  SourceRange,
  Traversal,
} from "@terrane/addrs";
import type { Body, Expression, TypeConstraint, Value } from "@terrane/lang";
import type { ImportBlock, MovedBlock, RemovedBlock } from "./refactoring.ts";
import type { ActionBlock, CheckBlock, Condition, Repetition, ResourceBlock } from "./resource.ts";

/** A module in its place in the tree. Calls of one folder share their `Module`. */
export interface Config {
  readonly path: ModulePath;
  readonly module: Module;
  readonly parent: Config | undefined;
  /** The block in the parent that calls it. */
  readonly call: ModuleCallBlock | undefined;
  readonly children: ReadonlyMap<string, Config>;
  /** The installed version of a registry module. */
  readonly version?: string | undefined;
  /** What the call's `source` and `version` came to. */
  readonly source?: string | undefined;
  readonly versionConstraint?: string | undefined;
  /** Set on a root that a test runs, whose state is never stored. */
  readonly underTest?: boolean | undefined;
  /** Set on a root that is passed its `configuration_aliases`, as a called module is. */
  readonly givenProviders?: boolean | undefined;
}

/** The declarations in one folder, with override files applied. Every `range` is a block's header. */
export interface Module {
  /** As `path.module` gives it: relative to the working folder, with forward slashes. */
  readonly dir: string;
  readonly files: readonly SourceFile[];
  readonly requiredVersions: readonly VersionRequirement[];
  readonly requiredProviders: ReadonlyMap<string, RequiredProvider>;
  readonly backend: BackendBlock | undefined;
  /** The body of the `encryption` block, which OpenTofu defines. */
  readonly encryption: Body | undefined;
  /** By the text of their address: `aws`, `aws.west`. */
  readonly providers: ReadonlyMap<string, ProviderBlock>;
  /** By the provider's local name. */
  readonly providerMetas: ReadonlyMap<string, { readonly body: Body; readonly range: SourceRange }>;
  readonly variables: ReadonlyMap<string, VariableBlock>;
  readonly locals: ReadonlyMap<string, LocalValue>;
  readonly outputs: ReadonlyMap<string, OutputBlock>;
  readonly moduleCalls: ReadonlyMap<string, ModuleCallBlock>;
  /** All four modes, and the data sources inside checks, by the text of their address. */
  readonly resources: ReadonlyMap<string, ResourceBlock>;
  /** By the text of their address. */
  readonly actions: ReadonlyMap<string, ActionBlock>;
  readonly checks: ReadonlyMap<string, CheckBlock>;
  readonly moved: readonly MovedBlock[];
  readonly removed: readonly RemovedBlock[];
  readonly imports: readonly ImportBlock[];
}

export interface VersionRequirement {
  /** As written: `>= 1.2, < 2`. */
  readonly constraints: string;
  readonly range: SourceRange;
}

export interface RequiredProvider {
  readonly localName: string;
  readonly source: ProviderSource;
  readonly version: VersionRequirement | undefined;
  readonly configurationAliases: readonly LocalProviderConfig[];
  readonly range: SourceRange;
}

export interface BackendBlock {
  readonly kind: "backend" | "cloud" | "state_store";
  /** The block's label; `cloud` for a cloud block. */
  readonly type: string;
  readonly body: Body;
  readonly range: SourceRange;
}

export interface ProviderBlock {
  readonly address: LocalProviderConfig;
  readonly source: ProviderSource;
  readonly version: VersionRequirement | undefined;
  /** Only ever `for_each`, on a block with an alias. */
  readonly repetition?: Repetition | undefined;
  /** What is left once the meta-arguments are taken out. */
  readonly body: Body;
  readonly range: SourceRange;
}

/** A use of a provider configuration: `provider = aws.west`. */
export interface ProviderReference {
  readonly address: LocalProviderConfig;
  /** Picks an instance of a configuration that has `for_each`. */
  readonly key?: Expression | undefined;
  readonly range: SourceRange;
}

export interface VariableBlock {
  readonly name: string;
  readonly description: string | undefined;
  /** `any` where none is declared. */
  readonly constraint: TypeConstraint;
  /** Whether text from `-var` or the environment is an expression, not the string itself. */
  readonly parsesText: boolean;
  /** Converted already. Undefined for a required variable. */
  readonly default: Value | undefined;
  readonly sensitive: boolean;
  readonly ephemeral: boolean;
  readonly nullable: boolean;
  readonly const: boolean;
  readonly deprecated: string | undefined;
  readonly deprecatedRange?: SourceRange | undefined;
  readonly validations: readonly Condition[];
  readonly range: SourceRange;
}

export interface LocalValue {
  readonly name: string;
  readonly expression: Expression;
  readonly range: SourceRange;
}

export interface OutputBlock {
  readonly name: string;
  readonly description: string | undefined;
  readonly expression: Expression;
  readonly constraint: TypeConstraint | undefined;
  readonly sensitive: boolean;
  readonly ephemeral: boolean;
  readonly deprecated: string | undefined;
  readonly deprecatedRange?: SourceRange | undefined;
  readonly dependsOn: readonly Traversal[];
  readonly preconditions: readonly Condition[];
  readonly range: SourceRange;
}

export interface ModuleCallBlock {
  readonly name: string;
  /** It may use `const` variables and locals, as may `version`. */
  readonly source: Expression;
  readonly version: Expression | undefined;
  readonly repetition: Repetition | undefined;
  /** From `lifecycle`. Where it is false, the call has no instance and its value is null. */
  readonly enabled?: Expression | undefined;
  /** The expression given for each variable. */
  readonly arguments: ReadonlyMap<string, { readonly expression: Expression; readonly nameRange: SourceRange }>;
  /** Undefined without a `providers` argument. */
  readonly providers:
    | readonly { readonly inChild: ProviderReference; readonly inParent: ProviderReference }[]
    | undefined;
  readonly dependsOn: readonly Traversal[];
  readonly ignoreNestedDeprecations: boolean;
  readonly range: SourceRange;
}
