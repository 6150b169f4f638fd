import { configResourceOf, describePlace } from "@terrane/addrs";
import { type Cause, type Explanation, reachableCauses } from "@terrane/core";
import { deferredAddress, type Plan } from "@terrane/plans";
import type { Entry } from "../review/review.ts";
import type { Secrets } from "../review/secrets.ts";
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

/** Every cause once, without its values. Changes share their causes, so a chain for each would take n × m. */
export function stepTable(
  entries: readonly Entry[],
  blocks: ReadonlyMap<string, number>,
  explained: Explained,
): StepTable {
  const starts = causesOfEntries(entries, explained);
  const causes = reachableCauses(starts.values());
  const indexes = new Map(causes.map((cause, index) => [cause, index]));
  const rowKey = (address: string, isDrift: boolean): string => `${isDrift} ${address}`;
  const rows = new Map(entries.map(({ address, kind }, row) => [rowKey(address, kind === "drift"), row]));
  // A subject may end in a key of a map.
  const hidden = (text: string): string => (explained.secrets.isIn(text) ? "(sensitive value)" : text);
  const steps = causes.map(
    ({ kind, subject, text, range, instance, causes }): Step => ({
      subject: hidden(subject),
      text,
      place: range && describePlace(range),
      block: instance && blocks.get(configResourceOf(instance).text),
      row: rows.get(rowKey(instance?.text ?? subject, kind === "drift")),
      causes: causes.flatMap((cause) => indexes.get(cause) ?? []),
    }),
  );
  return { steps, starts: new Map(Array.from(starts, ([entry, cause]) => [entry, indexes.get(cause)])) };
}
