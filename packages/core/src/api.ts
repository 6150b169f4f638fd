import type {
  ActionInstance,
  AddressPattern,
  Diagnostic,
  ProviderConfig,
  ResourceInstance,
  Target,
} from "@terrane/addrs";
import type { InputValues } from "@terrane/configs";
import type { FunctionHost } from "@terrane/lang";
import type { Plan, PlanMode } from "@terrane/plans";
import type { Journal, State } from "@terrane/states";
import type { Hooks } from "./ports/hooks.ts";
import type { ProgressListener } from "./ports/progress.ts";
import type { Provider, Providers } from "./ports/provider.ts";
import type { Provisioners } from "./ports/provisioner.ts";
import type { Substitutes } from "./ports/substitutes.ts";

/** Everything that the engine needs from the world around it. */
export interface Environment {
  readonly providers: Providers;
  readonly provisioners: Provisioners;
  readonly host: FunctionHost;
  readonly hooks?: Hooks | undefined;
  /** Hears how far each walk of a plan or an apply has come. Without it nothing is timed. */
  readonly progress?: ProgressListener | undefined;
  readonly substitutes?: Substitutes | undefined;
  /**
   * A provider that the caller has configured, and will stop and close, for one of the root module's provider
   * configurations. "unknown" defers whatever uses it; undefined leaves it to the module's own provider block. A root
   * with `configuration_aliases` has to be loaded with `givenProviders`.
   */
  readonly lend?: ((address: ProviderConfig) => Promise<Provider | "unknown"> | undefined) | undefined;
  /** `terraform.workspace` */
  readonly workspace: string;
  /** `path.cwd`: where the program was started, before any `-chdir`. */
  readonly originalDir: string;
  /** How many resource instances may be worked on at once. */
  readonly parallelism: number;
  /** Once aborted, nothing new starts, providers are asked to stop, and what is under way is awaited and kept. */
  readonly signal?: AbortSignal | undefined;
}

export interface PlanOptions {
  readonly mode?: PlanMode | undefined;
  /** A variable that is left out takes its default. */
  readonly variables?: InputValues | undefined;
  /** False to trust the state. */
  readonly refresh?: boolean | undefined;
  /** Here and in the next two, a pattern stands for the addresses that it matches, which the plan has in its place. */
  readonly targets?: readonly (Target | AddressPattern)[] | undefined;
  /** Leaves these out, with all that depends on them, or when destroying, all that they depend on. */
  readonly excludes?: readonly (Target | AddressPattern)[] | undefined;
  readonly forceReplace?: readonly (ResourceInstance | AddressPattern)[] | undefined;
  /** A pattern that matches nothing is no error, unless that leaves no target at all. */
  readonly allowUnmatched?: boolean | undefined;
  /** Fills in the plan's `suggestedMoves`, which takes further walks. */
  readonly suggestMoves?: boolean | undefined;
  /** Plans these actions and nothing else. */
  readonly invoke?: readonly ActionInstance[] | undefined;
  /** Writes a block for each import, or list result, that has none. */
  readonly generateConfig?: boolean | undefined;
  /** Runs the list resources and plans nothing. */
  readonly query?: boolean | undefined;
  /** What cannot be planned yet, and all that depends on it, goes to `deferredChanges` instead of being an error. */
  readonly allowDeferral?: boolean | undefined;
  /** The whole module waits for something outside it that was deferred. Implies `allowDeferral`. */
  readonly deferAll?: boolean | undefined;
}

export interface PlanResult {
  /** Undefined if planning could not begin. After a later error it is there, and `errored`. */
  readonly plan: Plan | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

export interface ApplyOptions {
  /** Values for ephemeral variables, and for those that the plan did not wholly know. The others come from the plan. */
  readonly variables?: InputValues | undefined;
  /** A copy of the plan's prior state, which the apply changes in place, so that it can be stored at any moment. */
  readonly state: State;
  readonly journal?: Journal | undefined;
}

export interface ImportOptions {
  readonly variables?: InputValues | undefined;
  readonly address: ResourceInstance;
  readonly id: string;
}

export interface ImportResult {
  readonly state: State;
  readonly diagnostics: readonly Diagnostic[];
}

export type GraphKind = "plan" | "plan-destroy" | "plan-refresh-only" | "apply";

/** A graph for people to look at. Vertices are named as Terraform names them; an edge leads to a dependency. */
export interface GraphDescription {
  readonly vertices: readonly string[];
  readonly edges: readonly (readonly [from: string, to: string])[];
  /** Each loop, as the vertices along it. */
  readonly cycles: readonly (readonly string[])[];
}
