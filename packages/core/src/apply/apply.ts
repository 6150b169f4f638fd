import {
  configResourceOf,
  type Diagnostic,
  error,
  hasErrors,
  type ProviderConfig,
  warning,
  withProviderKey,
} from "@terrane/addrs";
import type { Config } from "@terrane/configs";
import { hasDeferrals, isPartial, type Plan, type ResourceChange, refusalToApply } from "@terrane/plans";
import type { ApplyOptions, Environment } from "../api.ts";
import { applyGraph } from "../build/builders.ts";
import type { Draft } from "../build/draft.ts";
import type { ChangeVertex, Vertex } from "../build/vertex.ts";
import { expandBlock } from "../eval/expansion.ts";
import { evaluateOutput } from "../eval/outputs.ts";
import type { Expansion, Visitor } from "../graph/walk.ts";
import { subjectAt } from "../instance/subject.ts";
import { configureProvider } from "../providers/configure.ts";
import { Removals } from "../refactor/removals.ts";
import { beginRun, distinctDiagnostics, finishRun, inSession, type Run, type Session } from "../run.ts";
import { visitStored } from "../stored-run.ts";
import { applyChange } from "./change.ts";
import { destroyObject } from "./destroy.ts";
import { applyInputs } from "./inputs.ts";
import { invokeAction } from "./invoke.ts";
import { ApplyLedger } from "./ledger.ts";

/** Makes a plan's changes. A failure stops only what depends on it, and `options.state` has all that was done. */
export async function apply(
  config: Config,
  plan: Plan,
  options: ApplyOptions,
  environment: Environment,
): Promise<readonly Diagnostic[]> {
  const refusal = refusalToApply(plan);
  if (refusal) return [refusal];
  const diagnostics: Diagnostic[] = [];
  await inSession(config, plan.priorState, environment, diagnostics, (session) =>
    walkApply(session, plan, options, diagnostics),
  );
  return distinctDiagnostics(diagnostics);
}

/** Undefined if there is no graph to walk. */
export async function walkApply(
  session: Session,
  plan: Plan,
  { state, journal, variables }: ApplyOptions,
  diagnostics: Diagnostic[],
): Promise<Run | undefined> {
  const inputs = applyInputs(session.root.module, plan, variables, diagnostics);
  const newDeposedKey = (change: ResourceChange): string => {
    const key = Buffer.from(session.environment.host.randomBytes(4)).toString("hex");
    return state.instance(change.address)?.deposed.has(key) ? newDeposedKey(change) : key;
  };
  const draft = applyGraph(session, { plan, newDeposedKey }, diagnostics);
  if (!draft || hasErrors(diagnostics)) return undefined;

  const going =
    plan.mode === "destroy"
      ? []
      : [...plan.resourceChanges, ...plan.deferredChanges.map(({ change }) => change)].filter(
          ({ action, deposedKey }) => !deposedKey && (action === "delete" || action === "forget"),
        );
  const run = beginRun(session, {
    phase: "apply",
    state: plan.priorState,
    leaving: new Set(going.map(({ address }) => address.text)),
    inputs,
    unknowns: plan.mode === "normal" && !hasDeferrals(plan) ? "refuse" : "allow",
    conditions: "error",
    knownOutputs: plan.knownOutputs,
    planTimestamp: plan.timestamp,
    functionResults: new Map(plan.functionResults),
  });
  for (const { address, objects } of plan.checkResults ?? [])
    if (objects) run.checks.expect(address, () => objects.map((each) => each.address));
  for (const { change, unexpanded } of plan.deferredChanges)
    if (unexpanded) run.checks.leaveOpen(configResourceOf(change.address).text);
  const ledger = new ApplyLedger(state, journal);
  for (const { name, action } of plan.outputChanges)
    if (action === "delete") ledger.recordOutput(name, undefined, false);
  for (const { address, importing } of plan.resourceChanges) {
    if (!importing) continue;
    // The plan's prior state has the object already.
    run.hooks({ type: "importStart", address, importing });
    run.hooks({ type: "importComplete", address, importing });
  }

  diagnostics.push(...(await finishRun(run, draft, visitor(run, draft, plan, ledger))));
  ledger.finish(hasErrors(diagnostics));
  state.checkResults = plan.mode === "refresh-only" ? plan.checkResults : run.checks.results();
  if (isPartial(plan)) {
    const detail =
      "The plan was made with -target or -exclude, so the configuration may ask for more, and outputs may be out of date. Run plan to see.";
    diagnostics.push(warning("Applied changes may be incomplete", detail));
  }
  return run;
}

/** The provider configurations that have work to do. The others are not even started. */
function busyProviders({ graph }: Draft): Set<string> {
  const busy = new Set<string>();
  const add = (provider: ProviderConfig): void => void busy.add(withProviderKey(provider, undefined).text);
  for (const vertex of graph.vertices()) {
    if (vertex.kind === "change" || vertex.kind === "destroy") add(vertex.change.provider);
    else if (vertex.kind === "invocation") add(vertex.invocation.provider);
    else if (vertex.kind === "resource" && vertex.block.address.mode === "ephemeral") add(vertex.provider);
  }
  return busy;
}

function visitor(run: Run, draft: Draft, plan: Plan, ledger: ApplyLedger): Visitor<Vertex> {
  const busy = busyProviders(draft);
  const removals = new Removals(run.root);

  const outputs = new Map(plan.outputChanges.map(({ name, after }) => [name, after]));
  return async (vertex, diagnostics): Promise<Expansion> => {
    switch (vertex.kind) {
      case "provider":
        return busy.has(vertex.name) ? configureProvider(run, vertex, "allow", diagnostics) : undefined;
      case "resource":
        if (vertex.block.address.mode === "ephemeral" || plan.mode === "destroy")
          return visitStored(run, vertex, diagnostics);
        await expandBlock(run, vertex, diagnostics);
        if (!hasErrors(diagnostics)) ledger.reached(vertex, run.evaluator.framesOf(vertex.config));
        return undefined;
      case "action":
        return void (await expandBlock(run, vertex, diagnostics));
      case "change":
        return [(found) => changeInstance(run, ledger, vertex, draft.createFirst.has(vertex), found)];
      case "destroy":
        return [(found) => destroyObject(run, ledger, removals, vertex, found)];
      case "invocation":
        return [
          async (found) => {
            await invokeAction(run, vertex, found);
            const { trigger } = vertex.invocation;
            if (hasErrors(found) && trigger.kind === "lifecycle") ledger.heldBack(trigger.resource);
          },
        ];
      case "output": {
        const { name, sensitive } = vertex.block;
        const found: Diagnostic[] = [];
        const value = await run.evaluator.settle(found, () => evaluateOutput(run, vertex, found));
        const planned = vertex.config.parent ? undefined : outputs.get(name);
        // The plan has given all the warnings about a value that it knew.
        if (!planned?.whollyKnown || hasErrors(found)) diagnostics.push(...found);
        if (value && !vertex.config.parent)
          ledger.recordOutput(name, planned?.whollyKnown ? planned : value, sensitive || value.deepMarks.sensitive);
        return undefined;
      }
      default:
        return visitStored(run, vertex, diagnostics);
    }
  };
}

async function changeInstance(
  run: Run,
  ledger: ApplyLedger,
  vertex: ChangeVertex,
  createBeforeDestroy: boolean,
  diagnostics: Diagnostic[],
): Promise<void> {
  const { address, provider } = vertex.change;
  const { block } = vertex.resource;
  const frame = run.evaluator.root.find(address.module);
  const iteration = frame?.instances.get(block.address.text)?.get(address.key);
  if (frame && iteration)
    return applyChange(ledger, subjectAt(run, address, provider, { block, frame, iteration }, diagnostics), {
      ...vertex,
      change: { ...vertex.change, createBeforeDestroy },
    });
  const detail = `The plan changes ${address.text}, but count or for_each no longer gives that instance. Plan again.`;
  diagnostics.push(error("Instances changed since the plan", detail, block.range));
}
