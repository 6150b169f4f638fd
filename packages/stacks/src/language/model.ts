import type { LocalProviderConfig, ProviderSource, SourceRange } from "@terrane/addrs";
import type { BackendBlock, Config, LocalValue, RequiredProvider, VariableBlock } from "@terrane/configs";
import type { Body, Expression, TypeConstraint } from "@terrane/lang";

/** A block that may have instances. Every `range` is a block's header. */
export interface Repeatable {
  /** What messages call it within its stack: `component.app`, `provider.aws.main`. */
  readonly text: string;
  readonly forEach: Expression | undefined;
  readonly range: SourceRange;
}

/** Where a module, or an embedded stack, comes from. */
export interface Origin {
  readonly source: string;
  readonly version: string | undefined;
  readonly expression: Expression;
}

export interface PassedProvider {
  /** What the module calls it. */
  readonly address: LocalProviderConfig;
  readonly expression: Expression;
}

/** What `component` and `stack` blocks share. */
export interface CallBlock extends Repeatable {
  readonly name: string;
  readonly origin: Origin;
  readonly inputs: Expression | undefined;
  readonly dependsOn: readonly Expression[];
}

export interface ComponentBlock extends CallBlock {
  readonly providers: readonly PassedProvider[];
}

export interface RemovedBlock extends Repeatable {
  /** Embedded stacks, and last a component. */
  readonly from: readonly { readonly name: string; readonly key: Expression | undefined }[];
  readonly origin: Origin;
  readonly providers: readonly PassedProvider[];
  /** False to leave the objects, and their state, as they are. */
  readonly destroy: boolean;
}

export interface ProviderBlock extends Repeatable {
  readonly source: ProviderSource;
  readonly config: Body;
}

export interface OutputBlock {
  readonly name: string;
  readonly constraint: TypeConstraint;
  readonly expression: Expression;
  readonly sensitive: boolean;
  readonly ephemeral: boolean;
  readonly range: SourceRange;
}

/** What the component files of one folder declare. */
export interface StackDeclarations {
  readonly dir: string;
  readonly requiredProviders: ReadonlyMap<string, RequiredProvider>;
  /** By their `text`. */
  readonly providers: ReadonlyMap<string, ProviderBlock>;
  readonly variables: ReadonlyMap<string, VariableBlock>;
  readonly locals: ReadonlyMap<string, LocalValue>;
  readonly outputs: ReadonlyMap<string, OutputBlock>;
  readonly components: ReadonlyMap<string, ComponentBlock>;
  readonly stacks: ReadonlyMap<string, CallBlock>;
  readonly removed: readonly RemovedBlock[];
}

export type Loaded<Block, Source = Config> = Block & { readonly config: Source };

/** A stack with the modules and the stacks that its blocks name. */
export interface StackConfig extends StackDeclarations {
  readonly components: ReadonlyMap<string, Loaded<ComponentBlock>>;
  readonly stacks: ReadonlyMap<string, Loaded<CallBlock, StackConfig>>;
  readonly removed: readonly Loaded<RemovedBlock>[];
}

export interface DeploymentBlock {
  readonly name: string;
  readonly inputs: Expression | undefined;
  readonly destroy: Expression | undefined;
  /** Its own, or the one that all deployments share. */
  readonly backend: BackendBlock | undefined;
  readonly range: SourceRange;
}

/** What the deployment files declare. */
export interface DeploymentConfig {
  readonly variables: ReadonlyMap<string, VariableBlock>;
  readonly locals: ReadonlyMap<string, LocalValue>;
  readonly deployments: ReadonlyMap<string, DeploymentBlock>;
  readonly backend: BackendBlock | undefined;
}
