import type { ProviderConfig } from "@terrane/addrs";
import { dynamicUnknown, originOf } from "@terrane/lang";
import type { OrphanVertex, ResourceVertex } from "../build/vertex.ts";
import type { DeclaredInstance } from "../eval/expansion.ts";
import type { Imports } from "../eval/imports.ts";
import type { Task } from "../graph/walk.ts";
import { type Declared, instanceTask, leavingSubject } from "../instance/subject.ts";
import type { ObjectAddress } from "../objects/place.ts";
import { type Circumstances, defer, forecast, forecastDeletion, providerObstacle } from "./forecast.ts";
import type { Obstacle } from "./obstacles.ts";
import type { Planning } from "./planning.ts";
import { hide, planUnwanted } from "./stored.ts";

// The work on one object in a plan: its provider is asked where it can be, and otherwise the object is deferred.

/** What keeps a declared instance from its provider. A managed one that only waits for others is still previewed. */
function hindrance(
  { run, ledger, obstacles }: Planning,
  vertex: ResourceVertex,
  { address }: DeclaredInstance,
  imports: Imports,
): Circumstances | undefined {
  const prerequisite = obstacles?.before(vertex);
  const unconfigured = providerObstacle(run, vertex.provider);
  if (address.resource.mode !== "managed") return unconfigured ?? prerequisite;
  if (ledger.prior.instance(address)?.current) return unconfigured;
  const importing = imports.requests.get(address.text)?.importing;
  if (unconfigured) return { ...unconfigured, importing };
  // While it may yet be imported, it must not be created.
  const sought = importing ? (importing.id ?? importing.identity) : imports.unknown;
  if (sought && !sought.whollyKnown) {
    const vague = { id: dynamicUnknown, identity: undefined };
    return { reason: "resource_config_unknown", waitsFor: originOf(sought), importing: importing ?? vague };
  }
  return importing && prerequisite && { ...prerequisite, importing };
}

export function wantedTask(
  planning: Planning,
  vertex: ResourceVertex,
  instance: DeclaredInstance,
  imports: Imports,
  work: (subject: Declared) => Promise<void>,
): Task {
  if (!planning.obstacles) return instanceTask(planning.run, vertex, instance, work);
  const hindered = hindrance(planning, vertex, instance, imports);
  if (hindered) return () => forecast(planning, vertex, instance, hindered);
  return instanceTask(planning.run, vertex, instance, async (subject) => {
    await work(subject);
    const [reason] = subject.deferrals;
    const isNew = !planning.ledger.prior.instance(instance.address)?.current;
    const importing = isNew ? imports.requests.get(instance.address.text)?.importing : undefined;
    if (reason) await forecast(planning, vertex, instance, { reason, importing });
  });
}

export function unwantedTask(
  planning: Planning,
  vertex: ResourceVertex | OrphanVertex,
  object: ObjectAddress & { readonly provider: ProviderConfig },
): Task {
  const { run, ledger, removals, goal } = planning;
  const { address, deposedKey, provider } = object;
  const putOff = (obstacle: Obstacle): void => {
    hide(run, object);
    const removal = vertex.kind === "orphan" && removals.forgets(address) ? "forget" : "delete";
    if (address.resource.mode !== "managed") ledger.commit({ address, providerAddress: provider }, { current: null });
    else defer(planning, vertex, forecastDeletion(planning, object, goal === "refresh" ? "no-op" : removal, obstacle));
  };
  return async (diagnostics) => {
    const obstacle = providerObstacle(run, provider);
    if (obstacle) return putOff(obstacle);
    const subject = leavingSubject(run, address, provider, diagnostics);
    await planUnwanted(planning, subject, deposedKey);
    if (subject.deferrals[0]) putOff({ reason: subject.deferrals[0] });
  };
}
