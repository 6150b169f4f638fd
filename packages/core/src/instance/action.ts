import { type ActionInstance, type Diagnostic, didYouMean, error, shortProviderName } from "@terrane/addrs";
import type { BlockSchema } from "@terrane/configs";
import type { Value } from "@terrane/lang";
import type { ActionVertex } from "../build/vertex.ts";
import type { Frame } from "../eval/frame.ts";
import type { Iteration } from "../eval/repetition.ts";
import { markSensitive } from "../objects/sensitivity.ts";
import type { Topic } from "../providers/replies.ts";
import type { Run } from "../run.ts";
import { evaluateArguments } from "./arguments.ts";

export interface ActionCall {
  readonly request: { readonly type: string; readonly config: Value };
  readonly topic: Topic;
}

function actionSchema({ schemas }: Run, { block }: ActionVertex, diagnostics: Diagnostic[]): BlockSchema | undefined {
  const { type } = block.address;
  const actions = schemas.get(block.provider.text)?.actions;
  const schema = actions?.get(type)?.block;
  if (schema) return schema;
  const detail = `The provider ${shortProviderName(block.provider)} has no action type "${type}".${didYouMean(type, actions?.keys() ?? [])}`;
  diagnostics.push(error("Invalid action type", detail, block.typeRange));
  return undefined;
}

/** Evaluates one instance of an action, ready to be sent to its provider. Undefined after an error. */
export async function actionCall(
  run: Run,
  vertex: ActionVertex,
  frame: Frame,
  iteration: Iteration,
  diagnostics: Diagnostic[],
): Promise<ActionCall | undefined> {
  const { config, block, name } = vertex;
  const schema = actionSchema(run, vertex, diagnostics);
  if (!schema) return undefined;
  const scope = run.evaluator.scope(frame, iteration);
  const value = await run.evaluator.settle(diagnostics, () =>
    evaluateArguments({ config, block, schema, stored: true }, scope, diagnostics),
  );
  return (
    value && {
      request: { type: block.address.type, config: markSensitive(schema, value) },
      topic: { address: name, body: block.body, schema },
    }
  );
}

/** The same for an instance named by its address, which has to exist. */
export async function actionCallAt(
  run: Run,
  vertex: ActionVertex,
  address: ActionInstance,
  diagnostics: Diagnostic[],
): Promise<ActionCall | undefined> {
  const frame = run.evaluator.root.find(address.module);
  const iteration = frame?.instances.get(address.action.text)?.get(address.key);
  if (frame && iteration) return actionCall(run, vertex, frame, iteration, diagnostics);
  diagnostics.push(
    error(
      "Reference to non-existent action instance",
      `${address.text} is not one of that action's instances. Check the key.`,
    ),
  );
  return undefined;
}
