import { configResourceOf, entryFor, parseResourceInstance, type ResourceInstance } from "@terrane/addrs";
import { type DeferralReason, type DeferredChange, deferredAddress } from "@terrane/plans";
import { Dependencies } from "../build/dependencies.ts";
import type { Surroundings } from "./attributes.ts";
import { type Cause, gathered, link, rootCause } from "./cause.ts";
import type { Existence } from "./existence.ts";
import { prefixesOf } from "./statements.ts";

export const deferralWording: Readonly<Record<DeferralReason, string>> = {
  instance_count_unknown: "it is not known yet which instances there are",
  resource_config_unknown: "its provider cannot plan it until its arguments are known",
  provider_config_unknown: "its provider's configuration is not known yet",
  absent_prereq: "its provider says that something it needs does not exist yet",
  deferred_prereq: "it depends on something that is deferred",
};

/** Explains what a data source that is read during apply, or a deferred change, is waiting for. */
export class Waiting {
  readonly #around: Surroundings;
  readonly #existence: Existence;
  readonly #shared = new Map<string, readonly Cause[]>();
  #dependencies: Dependencies | undefined;

  constructor(around: Surroundings, existence: Existence) {
    this.#around = around;
    this.#existence = existence;
  }

  /** The pending changes that a data source has to be read after. */
  pendingBefore(address: ResourceInstance): readonly Cause[] {
    const { replay, records, fateOf } = this.#around;
    const { draft } = replay;
    const vertex = draft?.resources.get(configResourceOf(address).text);
    if (!draft || !vertex) return [];
    this.#dependencies ??= new Dependencies(draft);
    return this.#dependencies.awaitedBy(vertex).flatMap(({ address: block }) => {
      // A resource of the same module counts only in the same instance of it.
      const isBeside = block.module.text === address.module.path.text;
      return entryFor(this.#shared, `${block.text} ${isBeside && address.module.text}`, () => {
        const instances = isBeside
          ? records
              .instancesOf(address.module, block.resource)
              .filter((each) => records.changeTo(each)?.action !== "no-op")
          : records.pendingIn(block.text).map((change) => change.address);
        return gathered(
          instances.flatMap((each) => fateOf(each) ?? []),
          block.text,
          undefined,
        );
      });
    });
  }

  causesOf(deferred: DeferredChange): readonly Cause[] {
    const { reason, change, waitsFor } = deferred;
    const unknownKeys = reason === "instance_count_unknown" ? this.#existence.ofUnknown(change.address) : [];
    const causes = unknownKeys.length > 0 || waitsFor === undefined ? unknownKeys : this.#awaited(waitsFor, deferred);
    const text = `waits for a later plan: ${deferralWording[reason]}`;
    const facts = { subject: deferredAddress(deferred), text, instance: change.address };
    return causes.length > 0 ? causes : [rootCause({ kind: "deferral", ...facts })];
  }

  /** `text` is a deferred change's address, or that of an attribute that is not known. */
  #awaited(text: string, waiting: DeferredChange): readonly Cause[] {
    const { records, fateOf } = this.#around;
    const prerequisite = records.deferralOf({ text });
    if (prerequisite) return prerequisite === waiting ? [] : [fateOf(prerequisite.change.address) ?? []].flat();
    return entryFor(this.#shared, text, () => {
      const owner = prefixesOf(text).flatMap((each) => parseResourceInstance(each, []) ?? [])[0];
      const fate = owner && fateOf(owner);
      const facts = { subject: text, text: "is known only after apply", instance: owner };
      return [fate ? link({ kind: "attribute", ...facts }, () => [fate]) : rootCause({ kind: "deferral", ...facts })];
    });
  }
}
