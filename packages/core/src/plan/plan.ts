import { type Diagnostic, hasErrors, warning } from "@terrane/addrs";
import type { Config } from "@terrane/configs";
import { isPartial, isReplace, type Plan } from "@terrane/plans";
import type { State } from "@terrane/states";
import type { Environment, PlanOptions, PlanResult } from "../api.ts";
import { applyGraph } from "../build/builders.ts";
import { checkRequiredVariables } from "../eval/variables.ts";
import type { Providers } from "../ports/provider.ts";
import { adoptState } from "../providers/adopt.ts";
import { checkRootAliases } from "../providers/configure.ts";
import { applyMoves, type Moves } from "../refactor/apply-moves.ts";
import { checkMoves, checkMovesAreTargeted } from "../refactor/check-moves.ts";
import { checkRemovals } from "../refactor/removals.ts";
import { distinctDiagnostics, inSession, type Session } from "../run.ts";
import { walkValidation } from "../validate/validate.ts";
import { assemblePlan, type Findings } from "./assemble.ts";
import { holdDeletions, sparesProtected, warnOfDeferrals } from "./consequences.ts";
import { PlanLedger } from "./ledger.ts";
import { hasPatterns, type Purpose, plainSelection, purposeOf, type Selected, withSelection } from "./options.ts";
import type { Intent } from "./planning.ts";
import { type PlanSession, walkDestroy, walkPlan } from "./walks.ts";

/** Validates a configuration, refreshes a copy of the state, and works out what has to change. */
export async function plan(
  config: Config,
  stored: State,
  options: PlanOptions,
  environment: Environment,
): Promise<PlanResult> {
  const diagnostics: Diagnostic[] = [];
  const state = adoptState(config, stored);
  const { providers } = environment;
  const deferring: Providers = {
    schema: (source) => providers.schema(source),
    start: (source) => providers.start(source, { mayDefer: true }),
  };
  const adapted = options.allowDeferral || options.deferAll ? { ...environment, providers: deferring } : environment;
  const plan = await inSession(config, state, adapted, diagnostics, async (session) => {
    const planning = beginPlanning(session, options);
    const findings = await findChanges(planning, state, options, diagnostics);
    return findings && checked(planning, assemblePlan(planning, options, findings), diagnostics);
  });
  return { plan, diagnostics: distinctDiagnostics(diagnostics) };
}

export function beginPlanning(session: Session, { variables = new Map() }: PlanOptions): PlanSession {
  return {
    ...session,
    inputs: variables,
    planTimestamp: new Date().toISOString().replace(/\.\d+/, ""),
    functionResults: new Map(),
  };
}

export async function findChanges(
  session: PlanSession,
  state: State,
  options: PlanOptions,
  diagnostics: Diagnostic[],
): Promise<Findings | undefined> {
  const { root } = session;
  checkRequiredVariables(root.module, session.inputs, diagnostics);
  if (!hasErrors(diagnostics)) await walkValidation(session, options, diagnostics);
  if (hasErrors(diagnostics)) return undefined;
  const purpose = purposeOf(root, options, diagnostics);
  checkRemovals(root, diagnostics);
  if (!root.givenProviders) checkRootAliases(root.module, diagnostics);
  const moves = await applyMoves(session, state, diagnostics);
  const selected = await select(session, purpose, options, moves, diagnostics);
  if (selected) checkMovesAreTargeted(moves, selected, diagnostics);
  if (!selected || hasErrors(diagnostics)) return undefined;
  const intent = withSelection(purpose, selected);

  const ledger = new PlanLedger(moves.state, moves.origins);
  if (intent.goal === "prepare-destroy") {
    const deletions = await findDeletions(session, intent, moves, diagnostics);
    return deletions && { ...deletions, selected };
  }
  const run = await walkPlan(session, intent, ledger, diagnostics);
  if (!run || !checkMoves(moves, run.evaluator, diagnostics)) return undefined;
  holdDeletions(ledger, intent.deferral === "all");
  if (!isPartial(intent) && intent.invoke.length === 0 && !intent.query && intent.deferral !== "all") {
    for (const name of state.outputs.keys())
      if (!root.module.outputs.has(name)) ledger.commitOutput(name, undefined, false);
  }
  const findings = { run, selected, ledger, refreshed: ledger, errored: hasErrors(diagnostics) };
  if (!options.suggestMoves) return findings;
  const { suggestMoves } = await import("../suggest/suggest-moves.ts");
  return { ...findings, suggestedMoves: await suggestMoves(session, intent, state, moves, findings) };
}

async function select(
  session: PlanSession,
  purpose: Purpose,
  options: PlanOptions,
  moves: Moves,
  diagnostics: Diagnostic[],
): Promise<Selected | undefined> {
  if (!hasPatterns(options)) return plainSelection(options);
  if (hasErrors(diagnostics)) return undefined;
  return (await import("./patterns.ts")).resolvePatterns(session, purpose, options, moves, diagnostics);
}

async function findDeletions(
  session: PlanSession,
  intent: Intent,
  moves: Moves,
  diagnostics: Diagnostic[],
): Promise<Omit<Findings, "selected"> | undefined> {
  const refreshed = new PlanLedger(moves.state, moves.origins);
  const refreshing = intent.refresh && !moves.state.isEmpty;
  if (refreshing) {
    // Its warnings are about changes that will not be made.
    const found: Diagnostic[] = [];
    const run = await walkPlan(session, intent, refreshed, found);
    if (run) checkMoves(moves, run.evaluator, found);
    if (hasErrors(found)) return void diagnostics.push(...found);
  }
  const ledger = new PlanLedger(refreshed.prior, refreshing ? new Map() : moves.origins);
  const run = await walkDestroy(session, intent, ledger, moves.state, diagnostics);
  holdDeletions(ledger, intent.deferral === "all");
  if (!isPartial(intent) && intent.deferral !== "all")
    for (const name of ledger.prior.outputs.keys()) ledger.commitOutput(name, undefined, false);
  return run && { run, ledger, refreshed: refreshing ? refreshed : ledger, errored: hasErrors(diagnostics) };
}

/** The last look at a whole plan: it must be possible to put its deletions in order. */
export function checked(session: PlanSession, plan: Plan, diagnostics: Diagnostic[]): Plan {
  const { resourceChanges, actionInvocations } = plan;
  const forgotten = resourceChanges.flatMap(({ action, address }) =>
    action === "forget" ? `\n - ${address.text}` : [],
  );
  if (forgotten.length > 0) {
    const detail = `These will leave the state, but go on existing:${forgotten.join("")}\n\nTo manage one again, import it.`;
    diagnostics.push(warning("Some objects will no longer be managed", detail));
  }
  const failed = (): Plan => ({ ...plan, errored: true, applyable: false, complete: false });
  if (!sparesProtected(session.root, plan, diagnostics)) return failed();
  warnOfDeferrals(plan, diagnostics);
  const ordered =
    actionInvocations.length > 0 || resourceChanges.some(({ action }) => action === "delete" || isReplace(action));
  if (plan.errored || !ordered || resourceChanges.some(({ generatedConfig }) => generatedConfig !== undefined))
    return plan;
  return applyGraph(session, { plan, newDeposedKey: () => "new" }, diagnostics) ? plan : failed();
}
