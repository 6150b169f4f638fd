import {
  compareResourceInstances,
  type ModuleInstance,
  type NamedInstance,
  type ResourceInstance,
  type Target,
  textWithin,
} from "@terrane/addrs";
import { blockAddress, type ConfigObject } from "@terrane/configs";
import type { Cause, Explanation } from "@terrane/core";
import { type ChangeAction, isPartial, type Plan, type ResourceChange } from "@terrane/plans";
import { type Address, noSuchObject } from "./address.ts";

/** One thing that happens under the address that was asked about. */
export interface Finding {
  readonly cause: Cause;
  readonly address: string;
  /** `no-op` for what the plan only notices, such as drift that it does nothing about. */
  readonly action: ChangeAction;
  readonly change?: ResourceChange | undefined;
  readonly deferred?: boolean | undefined;
  readonly attributes: readonly Cause[];
}

export interface Findings {
  readonly address: string;
  readonly findings: readonly Finding[];
  /** How many instances under the address have nothing to explain. */
  readonly unchanged: number;
  /** What else the reader has to know, above all if there are no findings. */
  readonly note: string | undefined;
}

interface Sources {
  readonly plan: Plan;
  readonly explanation: Explanation;
  readonly objects: ReadonlyMap<string, ConfigObject>;
}

/** A step without a key stands for every instance, wherever in the address it is. */
function isUnder(module: ModuleInstance, { steps }: ModuleInstance): boolean {
  return steps.every(
    ({ name, key }, i) => module.steps[i]?.name === name && (key ?? module.steps[i].key) === module.steps[i].key,
  );
}

function selects(target: Target, { module, resource, key }: ResourceInstance): boolean {
  if (target.kind === "moduleInstance") return isUnder(module, target);
  const isBlock = resource.text === target.resource.text && module.path.text === target.module.path.text;
  return isBlock && isUnder(module, target.module) && (target.kind === "absoluteResource" || key === target.key);
}

function instancesIn({ resourceChanges, deferredChanges, previousRunState, priorState }: Plan): ResourceInstance[] {
  const stored = [previousRunState, priorState].flatMap((state) => state.sortedInstances());
  const all = [...resourceChanges, ...deferredChanges.map(({ change }) => change), ...stored];
  return [...new Map(all.map(({ address }) => [address.text, address])).values()];
}

/** The addresses that a mistyped one may have meant. */
export function knownAddresses({ plan, objects }: Omit<Sources, "explanation">): string[] {
  return [...objects.keys(), ...instancesIn(plan).map(({ text }) => text)];
}

function whyLeftOut(plan: Plan): string | undefined {
  if (plan.errored) return "planning failed before it got that far";
  if (isPartial(plan)) return `-${plan.targets.length > 0 ? "target" : "exclude"} leaves it out`;
  return plan.mode === "refresh-only" ? "a refresh-only plan changes no object" : undefined;
}

function isIdle({ action, previousAddress, importing }: ResourceChange): boolean {
  return action === "no-op" && !previousAddress && !importing;
}

/** What has happened to an instance that the plan leaves alone. */
function noticed(address: ResourceInstance, { plan, explanation }: Sources, isPlanned: boolean): Finding[] {
  const common = { address: address.text, action: "no-op" } as const;
  const fate = isPlanned ? undefined : explanation.ofUnplanned(address);
  if (fate) return [{ ...common, cause: fate, attributes: explanation.attributesOf(address) }];
  const causes = explanation.driftIn(address);
  const text =
    plan.mode === "refresh-only"
      ? "has changed outside Terrane, which the state will record"
      : "has changed outside Terrane, but needs no change: the configuration agrees with that, ignores it or does not set it";
  return causes.length > 0
    ? [{ ...common, cause: { kind: "change", subject: address.text, text, causes }, attributes: causes }]
    : [];
}

function aboutResources(target: Target, sources: Sources): Findings {
  const { plan, explanation, objects } = sources;
  const deferrals = new Map(plan.deferredChanges.map((each) => [each.change, each]));
  const changes = [...plan.resourceChanges, ...deferrals.keys()].filter((change) => {
    const { address, previousAddress } = change;
    // Instances whose keys are not known may have any key.
    if (
      deferrals.get(change)?.unexpanded &&
      blockAddress(address) === blockAddress(target) &&
      isUnder(target.kind === "moduleInstance" ? target : target.module, address.module)
    )
      return true;
    return selects(target, address) || (previousAddress !== undefined && selects(target, previousAddress));
  });
  const busy = changes.filter((change) => deferrals.has(change) || !isIdle(change));
  const findings: Finding[] = busy.map((change) => ({
    address: change.address.text,
    action: change.action,
    change,
    deferred: deferrals.has(change),
    cause: explanation.of(change),
    attributes: change.deposedKey === undefined ? explanation.attributesOf(change.address) : [],
  }));
  const [planned, explained] = [changes, busy].map((list) => new Set(list.map(({ address }) => address.text)));
  const others = instancesIn(plan).filter((each) => selects(target, each) && !explained?.has(each.text));
  const quiet = others.sort(compareResourceInstances).filter((address) => {
    const found = noticed(address, sources, planned?.has(address.text) === true);
    findings.push(...found);
    return found.length === 0;
  });
  const common = { address: target.text, findings, unchanged: quiet.length };
  if (findings.length > 0) return { ...common, note: undefined };

  const leftOut = changes.length === 0 ? whyLeftOut(plan) : undefined;
  const isDeclared = objects.has(blockAddress(target));
  if (quiet.length === 0 && !(isDeclared && (leftOut || target.text === blockAddress(target))))
    throw noSuchObject(target, "the configuration or the state", knownAddresses(sources));
  if (leftOut) return { ...common, note: `${target.text} has no change in this plan, because ${leftOut}.` };
  if (quiet.length > 0) return { ...common, note: `${target.text} has no changes: ${agreement(quiet)}.` };
  const isEphemeral = target.kind !== "moduleInstance" && target.resource.mode === "ephemeral";
  const reason = isEphemeral
    ? "an ephemeral resource is opened anew in every run, and never stored"
    : "it has no instances of any resource, now or in the state";
  return { ...common, note: `${target.text} has no changes: ${reason}.` };
}

function agreement(instances: readonly ResourceInstance[]): string {
  if (instances.length > 1) return `all ${instances.length} of its instances are as the configuration wants them`;
  return instances[0]?.resource.mode === "data"
    ? "it gives the same result as in the last run"
    : "the object is as the configuration wants it";
}

/** The instances of a module that an address with or without keys means, as far as the plan's resources show them. */
function modulesMeant(module: ModuleInstance, plan: Plan): ModuleInstance[] {
  const meant = new Map<string, ModuleInstance>();
  for (const { module: start } of module.parent ? instancesIn(plan) : []) {
    for (let each: ModuleInstance | undefined = start; each; each = each.parent)
      if (each.path.text === module.path.text && isUnder(each, module)) meant.set(each.text, each);
  }
  return meant.size > 0 ? [...meant.values()] : [module];
}

function aboutValue(value: NamedInstance, sources: Sources): Findings {
  const { plan, explanation, objects } = sources;
  const { kind, name, module, text: address } = value;
  const isRootOutput = kind === "output" && !module.parent;
  const deferred = isRootOutput ? plan.deferredOutputs?.find((each) => each.name === name) : undefined;
  const change = deferred ?? (isRootOutput ? plan.outputChanges.find((each) => each.name === name) : undefined);
  if (!change && !objects.has(blockAddress(value)))
    throw noSuchObject(value, "the configuration or the state", knownAddresses(sources));
  const answer = (findings: readonly Finding[], note?: string): Findings => ({ address, findings, unchanged: 0, note });
  if (change && (deferred || change.action !== "no-op"))
    return answer([
      {
        address,
        action: change.action,
        deferred: deferred !== undefined,
        cause: explanation.of(change),
        attributes: [],
      },
    ]);
  if (change) return answer([], `${address} has no changes: it keeps the value that the state has.`);
  if (isRootOutput)
    return answer(
      [],
      `${address} has no change in this plan, because ${whyLeftOut(plan) ?? "it is not in the state"}.`,
    );

  const local = address.slice(textWithin(module, "").length);
  const findings = modulesMeant(module, plan).flatMap((each) => {
    const instance = { ...value, module: each, text: textWithin(each, local) };
    return explanation
      .ofValue(instance)
      .map((cause): Finding => ({ address: instance.text, action: "update", cause, attributes: [] }));
  });
  const unrecorded = `The state does not record ${address}, so an edit or a new value of a variable shows only in what uses it. To see what does, run: terrane impact ${blockAddress(value)}`;
  return answer(
    findings,
    findings.length > 0 ? undefined : `No change to a resource changes ${address}. ${unrecorded}`,
  );
}

/** Throws if there is no such object. */
export function findingsAbout(address: Address, sources: Sources): Findings {
  return "name" in address ? aboutValue(address, sources) : aboutResources(address, sources);
}
