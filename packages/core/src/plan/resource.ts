import {
  type Diagnostic,
  formatInstanceKey,
  hasErrors,
  type ProviderConfig,
  type ResourceInstance,
  textWithin,
  warning,
} from "@terrane/addrs";
import type { ResourceChange } from "@terrane/plans";
import type { InstanceState } from "@terrane/states";
import { missingImportTarget } from "../build/import-targets.ts";
import type { OrphanVertex, ResourceVertex } from "../build/vertex.ts";
import { expandBlock, instancesOf } from "../eval/expansion.ts";
import { type ImportRequest, type Imports, requestedImports } from "../eval/imports.ts";
import { type Expansion, labelled, type Task } from "../graph/walk.ts";
import { openEphemeral } from "../instance/ephemeral.ts";
import type { Declared } from "../instance/subject.ts";
import { withStoredKey } from "../providers/instances.ts";
import { resourceSchema } from "../providers/schemas.ts";
import { planDataSource } from "./data.ts";
import { defer } from "./forecast.ts";
import { planManaged } from "./managed.ts";
import type { Planning } from "./planning.ts";
import { runQuery } from "./query.ts";
import { unwantedTask, wantedTask } from "./tasks.ts";
import { deferUnexpanded, isUndecided } from "./unexpanded.ts";

/** A resource that is in the plan only because a target depends on it is planned whole. */
function selector(
  { targeted, excluded }: Planning,
  { address }: ResourceVertex | OrphanVertex,
): (instance: ResourceInstance) => boolean {
  const isTarget = targeted.touches(address);
  return (instance) => (isTarget ? targeted.contains(instance) : !excluded.excludes(instance));
}

function unwantedObjects(
  planning: Planning,
  vertex: ResourceVertex | OrphanVertex,
  instance: InstanceState,
  provider: ProviderConfig,
  declared: boolean,
): Task[] {
  const { address } = instance;
  const keys = [...(declared || !instance.current ? [] : [undefined]), ...instance.deposed.keys()];
  return keys.map((deposedKey) =>
    labelled(address.text, unwantedTask(planning, vertex, { address, deposedKey, provider })),
  );
}

/** Whether an instance may or may not be there, once `count` and `for_each` are known. */
function mayBeDeclared({ run, obstacles }: Planning, { module, resource }: ResourceInstance): boolean {
  return obstacles !== undefined && isUndecided(run.evaluator.root, module, resource);
}

export function planOrphan(planning: Planning, vertex: OrphanVertex): Expansion {
  const isSelected = selector(planning, vertex);
  return vertex.instances.flatMap((instance) =>
    isSelected(instance.address) ? unwantedObjects(planning, vertex, instance, instance.provider, false) : [],
  );
}

/** Expands a resource into one task for each instance that it declares, and one for each object that it no longer wants. */
export async function planResource(
  planning: Planning,
  vertex: ResourceVertex,
  stored: readonly InstanceState[],
  diagnostics: Diagnostic[],
): Promise<Expansion> {
  const { run } = planning;
  const { provider } = vertex;
  await expandBlock(run, vertex, diagnostics);
  if (hasErrors(diagnostics)) return undefined;
  const instances = instancesOf(run, vertex);
  const declared = new Set(instances.map(({ address }) => address.text));
  const imports = await importsInto(planning, vertex, declared, diagnostics);
  if (hasErrors(diagnostics)) return undefined;
  warnOfVagueReplace(planning, vertex, diagnostics);
  run.checks.expect(vertex.name, () => declared);

  const isSelected = selector(planning, vertex);
  const planInstance = planner(planning, vertex, imports.requests);
  if (planning.obstacles) await deferUnexpanded(planning, vertex, stored);
  const wanted = instances
    .filter(({ address }) => isSelected(address))
    .map((instance) => labelled(instance.address.text, wantedTask(planning, vertex, instance, imports, planInstance)));
  const unwanted = stored.flatMap((instance) =>
    isSelected(instance.address) && !mayBeDeclared(planning, instance.address)
      ? unwantedObjects(
          planning,
          vertex,
          instance,
          withStoredKey(run.root, provider, instance.provider),
          declared.has(instance.address.text),
        )
      : [],
  );
  return [...wanted, ...unwanted];
}

function planner(
  planning: Planning,
  vertex: ResourceVertex,
  imports: ReadonlyMap<string, ImportRequest>,
): (subject: Declared) => Promise<void> {
  const { dependencies, dependenciesNow } = planning.dependencies.of(vertex);
  switch (vertex.block.address.mode) {
    case "managed": {
      const obstacle = planning.obstacles?.before(vertex);
      const facts = {
        dependencies,
        dependenciesNow,
        generated: vertex.generated,
        createBeforeDestroy: planning.dependencies.createsBeforeDestroying(vertex),
        defer: obstacle && ((change: ResourceChange) => defer(planning, vertex, { ...obstacle, change })),
      };
      return (subject) =>
        planManaged(planning, subject, { ...facts, importing: imports.get(subject.address.text)?.importing });
    }
    case "data": {
      const facts = { dependencies, awaited: planning.dependencies.awaitedBy(vertex) };
      return (subject) => planDataSource(planning, subject, facts);
    }
    case "ephemeral":
      return openEphemeral;
    case "list":
      return (subject) => runQuery(subject, planning.generateConfig);
  }
}

async function importsInto(
  planning: Planning,
  vertex: ResourceVertex,
  declared: ReadonlySet<string>,
  diagnostics: Diagnostic[],
): Promise<Imports> {
  const { run, goal } = planning;
  const { block, imports } = vertex;
  const schema =
    imports.length > 0 &&
    goal === "changes" &&
    resourceSchema(run.schemas, block.provider, block.address, block.typeRange, diagnostics);
  if (!schema) return { requests: new Map() };
  const found = await run.evaluator.settle(diagnostics, () => requestedImports(run, imports, schema, diagnostics));
  for (const [text, request] of found.requests) {
    if (!declared.has(text) && !mayBeDeclared(planning, request.address))
      diagnostics.push(
        missingImportTarget(
          request.block,
          text,
          "Check the keys against the count or for_each of the resource and its modules.",
        ),
      );
  }
  return found;
}

function warnOfVagueReplace(
  { run, forceReplace }: Planning,
  { config, block }: ResourceVertex,
  diagnostics: Diagnostic[],
): void {
  if (forceReplace.size === 0 || !block.repetition) return;
  for (const { address, instances } of run.evaluator.framesOf(config)) {
    const whole = textWithin(address, block.address.text);
    if (!forceReplace.has(whole)) continue;
    const [key] = instances.get(block.address.text)?.keys() ?? [];
    const advice =
      key === undefined
        ? "It has no instances."
        : `Name each instance, as in -replace='${whole}${formatInstanceKey(key)}'.`;
    const detail = `-replace=${whole} matches nothing, because that resource has ${block.repetition.kind}. ${advice}`;
    diagnostics.push(warning("Incompletely-matched force-replace resource instance", detail));
  }
}
