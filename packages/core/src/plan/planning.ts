import type { ActionInstance, Target, TargetSet } from "@terrane/addrs";
import type { StoredObject } from "@terrane/states";
import type { Dependencies } from "../build/dependencies.ts";
import type { Declared } from "../instance/subject.ts";
import type { Removals } from "../refactor/removals.ts";
import type { Run } from "../run.ts";
import type { PlanLedger } from "./ledger.ts";
import type { Obstacles } from "./obstacles.ts";

/** What one walk over a plan's graph is for. */
export interface Intent {
  /** A destroy plan begins with an ordinary one, to refresh the state and read data sources, and keeps only those. */
  readonly goal: "changes" | "refresh" | "prepare-destroy";
  readonly refresh: boolean;
  readonly targets: readonly Target[];
  readonly excludes: readonly Target[];
  /** The texts of instances. */
  readonly forceReplace: ReadonlySet<string>;
  readonly invoke: readonly ActionInstance[];
  readonly generateConfig: boolean;
  readonly query: boolean;
  /** Whether what cannot be planned yet may wait for a later plan, or everything has to. */
  readonly deferral: "refuse" | "allow" | "all";
  /** Finds an object for an instance that has none, to see what moving it there would do. */
  readonly adopt?: (subject: Declared) => Promise<StoredObject | undefined>;
}

/** What a vertex may use while planning. */
export interface Planning extends Intent {
  readonly run: Run;
  readonly ledger: PlanLedger;
  readonly dependencies: Dependencies;
  readonly removals: Removals;
  /** `targets` and `excludes`, indexed. */
  readonly targeted: TargetSet;
  readonly excluded: TargetSet;
  /** Undefined where deferral is refused. */
  readonly obstacles: Obstacles | undefined;
}
