import type { OperationView } from "@terrane/backends";
import type { Outputs } from "../outputs.ts";
import type { TimingReport } from "../progress/timings.ts";

/** What an operation shows as it runs, and what its command adds once it has succeeded. */
export interface CommandView extends OperationView {
  notice(text: string): void;
  /** What to do with a plan that has changes. */
  nextSteps(out: string | undefined): void;
  summary(operation: "apply" | "destroy"): void;
  outputs(outputs: Outputs): void;
  timings(report: TimingReport): void;
}
