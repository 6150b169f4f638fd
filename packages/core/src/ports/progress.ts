/** Something that takes time in a walk. */
export interface Step {
  /** The address of an instance, an action or a provider configuration. */
  readonly name: string;
  /** `configure` is for a provider, and `open` for an ephemeral resource during apply. Neither counts in the total. */
  readonly action: "plan" | "create" | "read" | "update" | "delete" | "forget" | "invoke" | "configure" | "open";
}

export interface TimedStep extends Step {
  readonly milliseconds: number;
}

/** How far a walk has come. An operation may have several walks, one after another. */
export type ProgressEvent =
  | { readonly type: "walkStart"; readonly phase: "plan" | "apply" }
  /** A plan's total is an estimate, until every `count` and `for_each` has been evaluated. */
  | { readonly type: "count"; readonly done: number; readonly total: number }
  | { readonly type: "stepStart"; readonly step: Step }
  /** `step` is the very object that started. */
  | { readonly type: "stepEnd"; readonly step: Step; readonly milliseconds: number }
  /** The chain of steps, each waiting for the one before, whose times add up to most. */
  | { readonly type: "walkEnd"; readonly criticalPath: readonly TimedStep[] };

export type ProgressListener = (event: ProgressEvent) => void;
