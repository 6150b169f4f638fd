import {
  compareResourceInstances,
  type Diagnostic,
  hasErrors,
  moduleInstance,
  resourceInstance,
  textWithin,
} from "@terrane/addrs";
import type { ResourceChange, SuggestedMove } from "@terrane/plans";
import type { State } from "@terrane/states";
import type { Findings } from "../plan/assemble.ts";
import type { Intent } from "../plan/planning.ts";
import type { PlanSession } from "../plan/walks.ts";
import { applyMoves, type Moves } from "../refactor/apply-moves.ts";
import { checkMoves, isStillDeclared } from "../refactor/check-moves.ts";
import { Removals } from "../refactor/removals.ts";
import { describeEnd, impliedMoves, type Move, moveBetween } from "../refactor/statements.ts";
import type { Run } from "../run.ts";
import { arrangeBlocks } from "./blocks.ts";
import { Kinship } from "./kinship.ts";
import { kindOf, type Pair, Rehearsals } from "./rehearse.ts";

/** One is usual. Another follows when the last took an object by mistake, or learnt enough to settle a doubt. */
const mostRehearsals = 5;

/** The `moved` blocks, for the root module, that would spare objects which a plan deletes and creates again. */
export async function suggestMoves(
  session: PlanSession,
  intent: Intent,
  stored: State,
  moves: Moves,
  findings: Findings,
): Promise<readonly SuggestedMove[]> {
  const deletions = intent.goal === "changes" ? movableDeletions(session, findings) : [];
  const { prior } = findings.ledger;
  if (deletions.length === 0) return [];
  const rehearsals = new Rehearsals(session, intent, prior, deletions);
  const barred = new Set<string>();
  let kinship = new Kinship();
  let suggested: readonly SuggestedMove[] = [];
  for (let round = 0; round < mostRehearsals; round++) {
    const rehearsal = await rehearsals.run(barred, kinship);
    if (!rehearsal || session.environment.signal?.aborted) break;
    const { run, undecided } = rehearsal;
    const pairs = rehearsal.pairs.toSorted((a, b) => compareResourceInstances(a.from, b.from));
    const surroundings = { stored: moves.state, prior, allows: acceptance(run, moves) };
    const { blocks, unwritable } = arrangeBlocks(pairs, surroundings);
    const mistaken = [...rehearsal.mistaken, ...unwritable.map(({ to }) => to)];
    for (const { text } of mistaken) barred.add(text);
    kinship = new Kinship(pairs);
    if (mistaken.length > 0) continue;
    const complete = [...displacedMoves(run, stored, moves, blocks), ...blocks];
    if (await workAsMeant(run, stored, moves, pairs, complete)) suggested = complete;
    if (!undecided.some(({ address, lineup }) => lineup.closestTo(kinship.formerly(address)))) break;
  }
  return suggested;
}

/** A tainted object would be replaced wherever it went, and a `removed` block says that its deletion is meant. */
function movableDeletions({ root }: PlanSession, { ledger, errored }: Findings): ResourceChange[] {
  const { resourceChanges, prior, deferredChanges } = ledger;
  const removals = new Removals(root);
  const created = new Set(
    resourceChanges.flatMap(({ action, address, provider }) => (action === "create" ? kindOf(address, provider) : [])),
  );
  // A rename can make a for_each unknown, and so hide the creations that follow from it.
  const isIncomplete = errored || deferredChanges.length > 0;
  // Then the deletion itself is held back, since the deferred objects still depend on the old address.
  return [...resourceChanges, ...deferredChanges.map(({ change }) => change)].filter(
    ({ action, address, deposedKey, provider }) =>
      action === "delete" &&
      deposedKey === undefined &&
      (isIncomplete || created.has(kindOf(address, provider))) &&
      prior.instance(address)?.current?.status === "ready" &&
      !removals.blockFor(address),
  );
}

/** A block may not move what is still declared, nor share an end with a block that is there already. */
function acceptance({ evaluator, root }: Run, { declared }: Moves): (block: SuggestedMove) => boolean {
  const endsOf = (move: Move, base = evaluator.root): string[] =>
    (["from", "to"] as const).map((side) => `${side} ${move.single} ${describeEnd(base.address, move[side])}`);
  const taken = new Set(declared.flatMap((move) => evaluator.framesOf(move.config).flatMap((f) => endsOf(move, f))));
  return (block) => {
    const move = moveBetween(root, block);
    return !isStillDeclared(evaluator.root, move) && !endsOf(move).some((end) => taken.has(end));
  };
}

/** Adding or removing `count` moves an object by itself only while no block names its resource, so then it needs one too. */
function displacedMoves({ root }: Run, stored: State, { declared }: Moves, blocks: readonly SuggestedMove[]): Pair[] {
  const named = new Set(
    blocks.flatMap(({ from, to }) =>
      [from, to].flatMap((end) => (end.kind === "moduleInstance" ? [] : textWithin(end.module, end.resource.text))),
    ),
  );
  return impliedMoves(root, stored, declared).flatMap(({ from: { steps, resource, key }, to }) => {
    const module = moduleInstance(steps);
    if (!resource || !named.has(textWithin(module, resource.text))) return [];
    return { from: resourceInstance(module, resource, key), to: resourceInstance(module, resource, to.key) };
  });
}

/** Makes the moves as a plan would: they must raise no objection, and bring each object where it should be. */
async function workAsMeant(
  run: Run,
  stored: State,
  before: Moves,
  pairs: readonly Pair[],
  blocks: readonly SuggestedMove[],
): Promise<boolean> {
  const diagnostics: Diagnostic[] = [];
  const added = blocks.map((block) => moveBetween(run.root, block));
  const after = await applyMoves(run, stored, diagnostics, added);
  if (hasErrors(diagnostics) || !checkMoves(after, run.evaluator, diagnostics)) return false;
  const destinations = new Map(pairs.map(({ from, to }) => [from.text, to]));
  return before.state.sortedInstances().every(({ address }) => {
    const destination = destinations.get(address.text) ?? address;
    const origin = before.origins.get(address.text) ?? address;
    const arrived = after.state.instance(destination) && (after.origins.get(destination.text) ?? destination);
    // A data source is read again wherever it is.
    return address.resource.mode !== "managed" || arrived?.text === origin.text;
  });
}
