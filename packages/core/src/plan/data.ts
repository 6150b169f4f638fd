import type { Value } from "@terrane/lang";
import type { ChangeReason, ResourceChange } from "@terrane/plans";
import type { OrphanVertex, ResourceVertex } from "../build/vertex.ts";
import { argumentsOf, conditionsHold } from "../instance/arguments.ts";
import { readDataSource, storeData, unreadValue } from "../instance/data.ts";
import { changeOf, noObject } from "../instance/diff.ts";
import type { Declared } from "../instance/subject.ts";
import type { Planning } from "./planning.ts";

export interface DataSourceFacts {
  readonly dependencies: readonly string[];
  /** The resources whose changes it has to be read after. */
  readonly awaited: readonly (ResourceVertex | OrphanVertex)[];
}

function reasonToWait(
  { run, ledger }: Planning,
  { address: { module } }: Declared,
  config: Value,
  { awaited }: DataSourceFacts,
): ChangeReason | undefined {
  if (!config.whollyKnown) return "read_because_config_unknown";
  // An apply reads before the deletions that come last. To wait for one that waits for a deferred change would never end.
  const counted = { exceptLast: run.mayDefer };
  // A resource of the same module counts only in the same instance of it.
  const pending = awaited.some(({ address }) =>
    ledger.isPending(address.text, address.module.text === module.path.text ? module.text : undefined, counted),
  );
  return pending ? "read_because_dependency_pending" : undefined;
}

/** Reads a data source now if it can be, and otherwise plans to read it during apply. */
export async function planDataSource(planning: Planning, subject: Declared, facts: DataSourceFacts): Promise<void> {
  const { run, ledger, goal } = planning;
  const { frame, block, address } = subject;
  const config = (await conditionsHold(subject)) && (await argumentsOf(subject));
  if (!config) return;
  const waiting = reasonToWait(planning, subject, config, facts);
  const read = waiting ? undefined : await readDataSource(subject, config);
  if (!read && !waiting && (block.check === undefined || subject.deferrals.length > 0)) return;

  const reason = waiting ?? (block.check === undefined ? undefined : "read_because_check_nested");
  const value = read ?? unreadValue(subject, config);
  const change: ResourceChange | undefined =
    reason && goal !== "refresh"
      ? changeOf(subject, {
          action: "read",
          reason,
          before: noObject(subject).value,
          after: value,
          dependencies: facts.dependencies,
        })
      : undefined;
  ledger.commit(subject, { current: waiting ? null : storeData(subject, value), change });
  run.evaluator.setInstance(frame, block, address.key, read || change ? value : undefined);
  if (read || change) await conditionsHold(subject, value);
}
