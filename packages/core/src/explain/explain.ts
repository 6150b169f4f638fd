import { entryFor, type NamedInstance, type ResourceInstance, rootInstance } from "@terrane/addrs";
import type { Config } from "@terrane/configs";
import { dynamicUnknown } from "@terrane/lang";
import type { OutputChange, Plan, ResourceChange } from "@terrane/plans";
import { type Cause, link, rootCause } from "./cause.ts";
import { Changes } from "./changes.ts";
import { Records } from "./records.ts";
import { type ExplainOptions, Replay } from "./replay.ts";

/** The causes of a plan's changes. They are found on demand and shared, so explaining every change takes linear time. */
export interface Explanation {
  /** Takes one of the plan's own changes, which may be a deferred one. */
  of(change: ResourceChange | OutputChange): Cause;
  /** For an instance that the plan has no change for: a data source's new result, or an object's disappearance. */
  ofUnplanned(address: ResourceInstance): Cause | undefined;
  /** For a value that the state does not record: the changes to resources that change it. */
  ofValue(address: NamedInstance): readonly Cause[];
  /** Each attribute that changes, with those that the provider computes, which are not among a change's causes. */
  attributesOf(address: ResourceInstance): readonly Cause[];
  /** Each attribute that has changed outside Terrane, whether or not the plan does anything about it. */
  driftIn(address: ResourceInstance): readonly Cause[];
}

const outputVerbs: Readonly<Record<OutputChange["action"], string>> = {
  "no-op": "does not change",
  create: "will be added",
  update: "will change",
  delete: "will be removed",
};

function explainOutput(
  change: OutputChange,
  { plan, discretion }: Records,
  replay: Replay,
  { references }: Changes,
): Cause {
  const { name, action, before, after, sensitive: secret } = change;
  const site = replay.module(rootInstance);
  const block = site?.config.module.outputs.get(name);
  const subject = `output.${name}`;
  const values = action === "no-op" ? {} : discretion.shown(before, after, secret);
  const text = plan.deferredOutputs?.includes(change) ? "is deferred" : outputVerbs[action];
  return link({ kind: "change", subject, text, range: block?.range, ...values }, () => {
    if (action === "no-op") return [];
    if (plan.mode === "destroy")
      return [rootCause({ kind: "request", subject: "-destroy", text: "removes every output" })];
    if (!site || !block) return [rootCause({ kind: "removed", subject, text: "is no longer in the configuration" })];
    const { expression, range } = block;
    const { causes } = references.tracer.trace(expression, site, {
      route: [],
      doubt: { was: before, sure: action !== "create" },
      secret,
    });
    if (action === "create") {
      const text = "is not in the state: it is new, was never applied, or was null";
      return [rootCause({ kind: "new", subject, text, range }), ...(plan.previousRunState.isEmpty ? [] : causes)];
    }
    return causes.length > 0
      ? causes
      : [rootCause({ kind: "edit", subject, text: "was edited, in its sensitivity or its type", range })];
  });
}

/** Explains a plan from its configuration. It starts no provider, and reads no state but the plan's own. */
export async function explainPlan(config: Config, plan: Plan, options: ExplainOptions = {}): Promise<Explanation> {
  const replay = await Replay.of(config, plan, options);
  const records = new Records(config, plan);
  const changes = new Changes(config, replay, records, options.variables);
  const outputs = new Map<OutputChange, Cause>();
  return {
    of: (change) =>
      "address" in change
        ? changes.of(change)
        : entryFor(outputs, change, () => explainOutput(change, records, replay, changes)),
    ofUnplanned: (address) => changes.fateOf(address),
    ofValue({ module, kind, name }) {
      const site = replay.module(module);
      if (!site || kind === "check") return [];
      const { references } = changes;
      const question = { route: [], doubt: undefined, secret: false };
      if (kind !== "variable") return references[kind](site, name, question).causes;
      const secret = site.config.module.variables.get(name)?.sensitive === true;
      return module.parent ? references.variable(site, name, { ...question, secret }, dynamicUnknown).causes : [];
    },
    attributesOf: (address) => changes.attributesOf(address),
    driftIn: (address) => changes.driftIn(address),
  };
}
