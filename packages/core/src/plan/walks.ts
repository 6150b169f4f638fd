import { configResourceOf, type Diagnostic, groupBy, TargetSet } from "@terrane/addrs";
import type { InputValues } from "@terrane/configs";
import { isPartial } from "@terrane/plans";
import type { State } from "@terrane/states";
import { destroyGraph, planGraph } from "../build/builders.ts";
import { Dependencies } from "../build/dependencies.ts";
import type { Draft } from "../build/draft.ts";
import { checkImportTargets } from "../build/import-targets.ts";
import type { DoomedVertex, Vertex } from "../build/vertex.ts";
import { visitValue } from "../eval/named-values.ts";
import { evaluateOutput } from "../eval/outputs.ts";
import type { Expansion } from "../graph/walk.ts";
import { changeOf, noObject } from "../instance/diff.ts";
import { leavingSubject } from "../instance/subject.ts";
import { objectAt } from "../objects/place.ts";
import { configureProvider } from "../providers/configure.ts";
import { Removals } from "../refactor/removals.ts";
import { beginRun, finishRun, type Run, type Session } from "../run.ts";
import { visitStored } from "../stored-run.ts";
import { planAction, planTriggers } from "./actions.ts";
import { noteBlocking } from "./consequences.ts";
import { forecastDeletion, providerObstacle } from "./forecast.ts";
import type { PlanLedger } from "./ledger.ts";
import { type Obstacle, Obstacles } from "./obstacles.ts";
import type { Intent, Planning } from "./planning.ts";
import { planOrphan, planResource } from "./resource.ts";
import { checkPreventDestroy, deletionOf, examine } from "./stored.ts";
import { hasUnexpandedCall } from "./unexpanded.ts";

/** What the walks of one plan have in common. */
export interface PlanSession extends Session {
  readonly inputs: InputValues;
  readonly planTimestamp: string;
  readonly functionResults: Map<string, string>;
}

function begin(session: PlanSession, { deferral }: Intent, state: State, conditions: Run["conditions"]): Run {
  const mayDefer = deferral !== "refuse";
  const unknowns = mayDefer ? "allow" : "refuse";
  return beginRun(session, { ...session, phase: "plan", state, unknowns, mayDefer, conditions });
}

/** Refreshes and plans everything that is selected. Undefined if there is no graph to walk. */
export async function walkPlan(
  session: PlanSession,
  intent: Intent,
  ledger: PlanLedger,
  diagnostics: Diagnostic[],
): Promise<Run | undefined> {
  const draft = planGraph(session, { ...intent, state: ledger.prior }, diagnostics);
  if (!draft) return undefined;
  if (intent.goal === "changes" && !intent.query && !isPartial(intent)) checkImportTargets(draft, diagnostics);
  return walkDraft(session, intent, draft, ledger, diagnostics);
}

/** Refreshes and plans everything in a plan's graph. */
export async function walkDraft(
  session: PlanSession,
  intent: Intent,
  draft: Draft,
  ledger: PlanLedger,
  diagnostics: Diagnostic[],
): Promise<Run> {
  const state = ledger.prior;
  const run = begin(session, intent, state, intent.goal === "changes" ? "error" : "warning");
  const obstacles = run.mayDefer ? new Obstacles(draft.graph, intent.deferral === "all") : undefined;
  const planning: Planning = {
    ...intent,
    run,
    ledger,
    dependencies: new Dependencies(draft),
    removals: new Removals(session.root),
    obstacles,
    targeted: new TargetSet(intent.targets),
    excluded: new TargetSet(intent.excludes),
  };
  const stored = groupBy(state.resources(), ({ address }) => configResourceOf(address).text);

  const visit = async (vertex: Vertex, found: Diagnostic[]): Promise<Expansion> => {
    obstacles?.reach(vertex);
    switch (vertex.kind) {
      case "provider": {
        // Even where its settings are known, what they point to does not exist yet.
        const obstacle = obstacles?.before(vertex);
        if (obstacle) return void run.unconfigured.set(vertex.name, obstacle.waitsFor);
        return configureProvider(run, vertex, "allow", found);
      }
      case "resource":
        return planResource(
          planning,
          vertex,
          stored.get(vertex.name)?.flatMap(({ instances }) => [...instances.values()]) ?? [],
          found,
        );
      case "module":
        await visitValue(run, vertex, found);
        if (obstacles && hasUnexpandedCall(run.evaluator, vertex.config)) run.checks.leaveOpen(vertex.config.path.text);
        return undefined;
      case "orphan":
        return planOrphan(planning, vertex);
      case "action":
        return planAction(planning, vertex, found);
      case "triggers":
        return planTriggers(planning, draft, vertex);
      case "output": {
        const value = await run.evaluator.settle(found, () => evaluateOutput(run, vertex, found));
        if (!value || vertex.config.parent) return undefined;
        const sensitive = vertex.block.sensitive || value.deepMarks.sensitive;
        if (obstacles?.before(vertex)) ledger.deferOutput(vertex.block.name, value, sensitive);
        else ledger.commitOutput(vertex.block.name, value, sensitive);
        return undefined;
      }
      default:
        return visitValue(run, vertex, found);
    }
  };
  diagnostics.push(...(await finishRun(run, draft, visit)));
  noteBlocking(planning);
  return run;
}

async function planDoomed(
  run: Run,
  ledger: PlanLedger,
  vertex: DoomedVertex,
  diagnostics: Diagnostic[],
): Promise<void> {
  const { address, deposedKey, provider } = vertex;
  const stored = objectAt(ledger.prior, vertex);
  if (!stored) return;
  const putOff = (obstacle: Obstacle): void =>
    ledger.defer(forecastDeletion({ run, ledger }, vertex, "delete", obstacle));
  const obstacle = providerObstacle(run, provider);
  if (obstacle) return putOff(obstacle);
  const subject = leavingSubject(run, address, provider, diagnostics);
  if (address.resource.mode !== "managed") {
    const { value } = noObject(subject);
    ledger.commit(subject, { change: changeOf(subject, { action: "delete", before: value, after: value }) });
    return;
  }
  const examined = await examine(subject, stored, false, deposedKey);
  const change = examined && (await deletionOf(subject, examined, "delete"));
  if (subject.deferrals[0]) putOff({ reason: subject.deferrals[0] });
  if (!change) return;
  ledger.commit(subject, { ...examined, drift: undefined, change });
  if (deposedKey === undefined) checkPreventDestroy(subject, "destroy it");
}

/** Plans the deletion of everything that is selected. `stored` is the state before it was refreshed. */
export async function walkDestroy(
  session: PlanSession,
  intent: Intent,
  ledger: PlanLedger,
  stored: State,
  diagnostics: Diagnostic[],
): Promise<Run | undefined> {
  const { targets, excludes } = intent;
  const draft = destroyGraph(session, { targets, excludes, state: ledger.prior, stored }, diagnostics);
  if (!draft) return undefined;
  const run = begin(session, intent, ledger.prior, "warning");
  if (!isPartial({ targets, excludes }))
    for (const name of session.root.module.outputs.keys())
      run.checks.expect(`output.${name}`, () => [`output.${name}`]);
  const visit = (vertex: Vertex, found: Diagnostic[]): Expansion | Promise<Expansion> => {
    if (vertex.kind === "provider") return configureProvider(run, vertex, "allow", found);
    return vertex.kind === "doomed" ? [(own) => planDoomed(run, ledger, vertex, own)] : visitStored(run, vertex, found);
  };
  diagnostics.push(...(await finishRun(run, draft, visit)));
  return run;
}
