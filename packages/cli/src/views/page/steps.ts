import { configResourceOf, describePlace } from "@terrane/addrs";
import { type Cause, type Explanation, reachableCauses } from "@terrane/core";
import { deferredAddress, type Plan, type Secrets } from "@terrane/plans";
import { textWithout } from "../review/hide.ts";
import type { Entry } from "../review/review.ts";
import type { Step } from "./data.ts";

export interface Explained {
  readonly plan: Plan;
  readonly explanation: Explanation;
  readonly secrets: Secrets;
}

export interface StepTable {
  readonly steps: readonly Step[];
  /** The step that each entry's explanation starts from. */
  readonly starts: ReadonlyMap<Entry, number | undefined>;
}

const keyOf = (address: string, deposed: string | undefined): string => `${address} ${deposed ?? ""}`;

function causesOfEntries(entries: readonly Entry[], { plan, explanation }: Explained): Map<Entry, Cause> {
  const changes = new Map<string, Parameters<Explanation["of"]>[0]>([
    ...plan.resourceChanges.map((change) => [keyOf(change.address.text, change.deposedKey), change] as const),
    ...plan.deferredChanges.map((each) => [keyOf(deferredAddress(each), each.change.deposedKey), each.change] as const),
    ...[...plan.outputChanges, ...(plan.deferredOutputs ?? [])].map(
      (change) => [keyOf(`output.${change.name}`, undefined), change] as const,
    ),
  ]);
  return new Map(
    entries.flatMap((entry) => {
      const isChange = entry.kind !== "drift" && entry.kind !== "check";
      const change = isChange && changes.get(keyOf(entry.address, entry.object?.deposed));
      return change ? [[entry, explanation.of(change)] as const] : [];
    }),
  );
}

/** Root causes that read the same, such as one variable that many changes lead back to, share a number. */
function numbered(all: readonly Cause[]): { causes: Cause[]; indexes: Map<Cause, number> } {
  const causes: Cause[] = [];
  const roots = new Map<string, number>();
  const indexOf = (cause: Cause): number => {
    if (cause.causes.length > 0) return causes.push(cause) - 1;
    const key = [cause.subject, cause.text, cause.instance?.text, cause.range?.file.name, cause.range?.start].join(
      "\n",
    );
    const index = roots.get(key) ?? causes.push(cause) - 1;
    roots.set(key, index);
    return index;
  };
  return { causes, indexes: new Map(all.map((cause) => [cause, indexOf(cause)])) };
}

/** Every cause once, without its values. Changes share their causes, so a chain for each would take n × m. */
export function stepTable(
  entries: readonly Entry[],
  blocks: ReadonlyMap<string, number>,
  explained: Explained,
): StepTable {
  const starts = causesOfEntries(entries, explained);
  const { causes, indexes } = numbered(reachableCauses(starts.values()));
  const rowKey = (address: string, isDrift: boolean): string => `${isDrift} ${address}`;
  const rows = new Map(entries.map(({ address, kind }, row) => [rowKey(address, kind === "drift"), row]));
  const steps = causes.map(
    ({ kind, subject, text, range, instance, causes }): Step => ({
      // A subject may end in a key of a map.
      subject: textWithout(explained.secrets, subject),
      text,
      place: range && describePlace(range),
      block: instance && blocks.get(configResourceOf(instance).text),
      row: rows.get(rowKey(instance?.text ?? subject, kind === "drift")),
      causes: [...new Set(causes.flatMap((cause) => indexes.get(cause) ?? []))],
    }),
  );
  return { steps, starts: new Map(Array.from(starts, ([entry, cause]) => [entry, indexes.get(cause)])) };
}
