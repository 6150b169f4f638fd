import {
  absoluteResource,
  type Diagnostic,
  error,
  hasErrors,
  parseReference,
  referencedKey,
  resourceInstance,
  type Traversal,
  textWithin,
} from "@terrane/addrs";
import { type Expression, evaluate, type Scope, valueAtPath, valuesIdentical } from "@terrane/lang";
import { isReplace } from "@terrane/plans";
import { keyFrom } from "../eval/keys.ts";
import type { Declared } from "../instance/subject.ts";
import type { PlanLedger } from "./ledger.ts";
import type { Planning } from "./planning.ts";

/** An entry of `replace_triggered_by`, with its keys worked out. */
export function traversalOf(expression: Expression, scope: Scope, diagnostics: Diagnostic[]): Traversal | undefined {
  if (expression.kind === "traversal") return expression;
  if (expression.kind === "relativeTraversal") {
    const source = traversalOf(expression.source, scope, diagnostics);
    return source && { ...source, steps: [...source.steps, ...expression.steps] };
  }
  if (expression.kind !== "index") return undefined;
  const { range } = expression.key;
  const source = traversalOf(expression.collection, scope, diagnostics);
  const key = keyFrom(evaluate(expression.key, scope, diagnostics), range, diagnostics);
  return source && key !== undefined
    ? { ...source, steps: [...source.steps, { kind: "index", key, range }] }
    : undefined;
}

type Triggered = Pick<Declared, "block" | "frame" | "iteration" | "diagnostics">;

function fires(ledger: PlanLedger, { frame, diagnostics }: Triggered, traversal: Traversal): boolean {
  const reference = parseReference(traversal, diagnostics);
  if (reference?.referent.kind !== "resource") return false;
  const { referent, remaining } = reference;
  const absent = (text: string): false => {
    // Then this instance is deferred too, and one plan will have both.
    if (ledger.hasDeferred(textWithin(frame.config.path, referent.text))) return false;
    const detail = `replace_triggered_by names ${text}, which has no instance in this plan. Check its key, count or for_each.`;
    diagnostics.push(error("Invalid replace_triggered_by expression", detail, reference.range));
    return false;
  };
  const whole = absoluteResource(frame.address, referent).text;
  if (remaining.length === 0) return ledger.updates(whole) ?? absent(whole);
  const key = referencedKey(reference);
  const { text } = resourceInstance(frame.address, referent, key);
  const change = ledger.changeTo(text);
  if (!change) return absent(text);
  if (change.action !== "update" && !isReplace(change.action)) return false;
  const path = key === undefined ? remaining : remaining.slice(1);
  const [before, after] = [change.before, change.after].map((value) => valueAtPath(value, path));
  if (!before || !after) return before !== after;
  return path.length === 0 || !valuesIdentical(before, after);
}

/** Whether a change to something in `replace_triggered_by` replaces this instance. Undefined after an error. */
export async function isReplacementTriggered(
  { run, ledger }: Planning,
  subject: Triggered,
): Promise<boolean | undefined> {
  const { block, frame, iteration, diagnostics } = subject;
  if (block.replaceTriggeredBy.length === 0) return false;
  const before = diagnostics.length;
  const scope = run.evaluator.scope(frame, iteration);
  const triggered = await run.evaluator.settle(diagnostics, () =>
    block.replaceTriggeredBy.some((expression) => {
      const traversal = traversalOf(expression, scope, diagnostics);
      return traversal !== undefined && fires(ledger, subject, traversal);
    }),
  );
  return hasErrors(diagnostics, before) ? undefined : triggered;
}
