import {
  type ActionInstance,
  actionInstance,
  type Diagnostic,
  error,
  hasErrors,
  type SourceRange,
} from "@terrane/addrs";
import { type ActionEvent, type ActionTrigger, withoutWriteOnly } from "@terrane/configs";
import { evaluate, markedPaths, markPaths, sensitiveMark, unmarkDeep } from "@terrane/lang";
import { type InvocationTrigger, isReplace, type ResourceChange } from "@terrane/plans";
import type { Draft } from "../build/draft.ts";
import type { ActionVertex, TriggersVertex } from "../build/vertex.ts";
import { truthOf } from "../eval/conditions.ts";
import { type DeclaredInstance, expandBlock, instancesOf } from "../eval/expansion.ts";
import { keyFrom } from "../eval/keys.ts";
import type { ModuleScope } from "../eval/scope.ts";
import type { Expansion, Task } from "../graph/walk.ts";
import { actionCallAt } from "../instance/action.ts";
import { chosenProvider } from "../providers/instances.ts";
import { accept, acceptAt } from "../providers/replies.ts";
import { providerObstacle } from "./forecast.ts";
import type { Planning } from "./planning.ts";
import { isUndecided } from "./unexpanded.ts";

async function planInvocation(
  { run, ledger, obstacles }: Planning,
  vertex: ActionVertex,
  address: ActionInstance,
  trigger: InvocationTrigger,
  range: SourceRange | undefined,
  diagnostics: Diagnostic[],
): Promise<void> {
  const cannotWait = (): void => {
    const detail = `${address.text} cannot be planned yet, and what runs it is not deferred, so it would never run. Make that resource depend on what the action needs, or apply that first with -target.`;
    diagnostics.push(error("Action cannot be deferred", detail, range ?? vertex.block.range));
  };
  const isBlocked = obstacles?.before(vertex) ?? providerObstacle(run, vertex.provider);
  if (obstacles && (isBlocked || isUndecided(run.evaluator.root, address.module, address.action))) return cannotWait();
  const found: Diagnostic[] = [];
  const call = await actionCallAt(run, vertex, address, found);
  diagnostics.push(...found.map((each) => ({ ...each, subject: each.subject ?? range })));
  const frame = run.evaluator.root.find(address.module);
  const iteration = frame?.instances.get(address.action.text)?.get(address.key);
  const chosen = frame && iteration && (await chosenProvider(run, vertex, frame, iteration, diagnostics));
  if (!call || !chosen) return;
  const provider = run.pool.configured(chosen);
  if (!accept(await provider.validateAction(call.request), call.topic, diagnostics)) return;
  const reply = await provider.planAction(call.request);
  if (!acceptAt(reply, range ?? vertex.block.range, diagnostics)) return;
  if (reply.deferred) return cannotWait();
  const { config: marked } = call.request;
  const config = markPaths(
    withoutWriteOnly(call.topic.schema, unmarkDeep(marked)),
    markedPaths(marked, "sensitive"),
    sensitiveMark,
  );
  ledger.invocations.push({ address, provider: chosen, trigger, config });
}

/** Expands an action, and plans those of its instances that `-invoke` names. */
export async function planAction(
  planning: Planning,
  vertex: ActionVertex,
  diagnostics: Diagnostic[],
): Promise<Expansion> {
  const { run, invoke } = planning;
  await expandBlock(run, vertex, diagnostics);
  if (hasErrors(diagnostics)) return undefined;
  const { text } = vertex.block.address;
  return invoke
    .filter(({ module, action }) => action.text === text && module.path.text === vertex.config.path.text)
    .flatMap((named) => {
      const keys = run.evaluator.root.find(named.module)?.instances.get(text)?.keys();
      return named.key === undefined && keys
        ? Array.from(keys, (key) => actionInstance(named.module, named.action, key))
        : named;
    })
    .map(
      (address): Task =>
        (found) =>
          planInvocation(planning, vertex, address, { kind: "invoke" }, undefined, found),
    );
}

function eventsOf({ action }: ResourceChange): readonly ActionEvent[] {
  if (action === "create" || isReplace(action)) return ["before_create", "after_create"];
  return action === "update" ? ["before_update", "after_update"] : [];
}

/** The actions of a trigger whose condition holds. */
function triggeredActions(
  { condition, actions }: ActionTrigger,
  { frame }: DeclaredInstance,
  scope: ModuleScope,
  diagnostics: Diagnostic[],
): ActionInstance[] {
  const before = diagnostics.length;
  const holds = !condition || truthOf(condition, scope, diagnostics);
  if (holds === undefined && !hasErrors(diagnostics, before)) {
    const detail =
      "The plan lists every action that will run, so it has to know this condition, which uses values that are known only after apply.";
    diagnostics.push(error("Condition must be known", detail, condition?.range));
  }
  if (!holds) return [];
  return actions.map(({ action, key }) =>
    actionInstance(frame.address, action, key && keyFrom(evaluate(key, scope, diagnostics), key.range, diagnostics)),
  );
}

/** Plans the actions that the changes to a resource's instances trigger. */
export function planTriggers(planning: Planning, { modules }: Draft, { resource }: TriggersVertex): Expansion {
  const { run, ledger, goal } = planning;
  if (goal !== "changes") return undefined;
  return instancesOf(run, resource).map((instance) => async (diagnostics) => {
    const change = ledger.changeTo(instance.address.text);
    const scope = run.evaluator.scope(instance.frame, instance.iteration);
    const events = change ? eventsOf(change) : [];
    for (const [triggerIndex, block] of resource.block.actionTriggers.entries()) {
      for (const event of block.events) {
        if (!events.includes(event)) continue;
        const addresses = await run.evaluator.settle(diagnostics, () =>
          triggeredActions(block, instance, scope, diagnostics),
        );
        for (const [actionIndex, address] of addresses.entries()) {
          const action = modules.get(resource.config)?.referents.get(address.action.text);
          if (action?.kind !== "action" || hasErrors(diagnostics)) return;
          // The change waits for such an action, and so for all that the action reads.
          if (event.startsWith("before"))
            ledger.addDependencies(instance.address, planning.dependencies.of(action).dependencies);
          const trigger = { kind: "lifecycle", resource: instance.address, event, triggerIndex, actionIndex } as const;
          await planInvocation(planning, action, address, trigger, block.actions[actionIndex]?.range, diagnostics);
        }
      }
    }
  });
}
