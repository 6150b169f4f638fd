import {
  type Diagnostic,
  didYouMean,
  error,
  hasErrors,
  resourceInstance,
  type SourceRange,
  type TraversalStep,
  warning,
} from "@terrane/addrs";
import { type BlockSchema, impliedType, type ResourceBlock, type ResourceSchema } from "@terrane/configs";
import { ephemeralMark, objectValue, unknownValue, type Value, withMarks } from "@terrane/lang";
import type { ResourceVertex } from "../build/vertex.ts";
import { checkConditions } from "../eval/conditions.ts";
import type { Frame } from "../eval/frame.ts";
import { importingOf } from "../eval/imports.ts";
import { listSettings } from "../eval/list-settings.ts";
import { anyIteration, expand } from "../eval/repetition.ts";
import { evaluateArguments } from "../instance/arguments.ts";
import { validateProvisioners } from "../instance/provision.ts";
import { accept, acceptAt } from "../providers/replies.ts";
import { resourceSchema } from "../providers/schemas.ts";
import type { Run } from "../run.ts";

/** What is certain of any instance: which attributes it has, and their types. */
export function anyObject({ address }: ResourceBlock, { block }: ResourceSchema): Value {
  const type = impliedType(block);
  const value = objectValue(new Map(Array.from(type.attributes, ([name, each]) => [name, unknownValue(each)])), type);
  return address.mode === "ephemeral" ? withMarks(value, ephemeralMark) : value;
}

export async function validateResource(
  run: Run,
  vertex: ResourceVertex,
  frame: Frame,
  diagnostics: Diagnostic[],
): Promise<void> {
  const { evaluator, schemas, pool } = run;
  const { block, name } = vertex;
  const { mode, type } = block.address;
  const schema = resourceSchema(schemas, block.provider, block.address, block.typeRange, diagnostics);
  if (!schema) return;
  if (block.repetition || block.enabled || mode === "list") evaluator.valuesOf(frame, block).setUnknown();
  else
    evaluator
      .valuesOf(frame, block)
      .set(undefined, () =>
        evaluator.exposed(block, resourceInstance(frame.address, block.address), anyObject(block, schema)),
      );
  if (block.ignoreChanges !== "all")
    for (const path of block.ignoreChanges) checkIgnoredPath(schema.block, path, block.range, diagnostics);

  const scope = evaluator.scope(frame, anyIteration(block.repetition));
  const config = await evaluator.settle(diagnostics, () => {
    checkMetaArguments(run, vertex, frame, schema, diagnostics);
    const request = {
      config: frame.config,
      block,
      schema: schema.block,
      stored: mode === "managed" || mode === "data",
    };
    return vertex.generated ? undefined : evaluateArguments(request, scope, diagnostics);
  });
  if (!config || hasErrors(diagnostics)) return;
  const provider = await pool.any(block.provider);
  const reply =
    mode === "list"
      ? await provider.validateList({
          type,
          config,
          ...(await evaluator.settle(diagnostics, () => listSettings(block, scope, diagnostics))),
        })
      : await provider.validateResource({ mode, type, config });
  if (mode === "list") acceptAt(reply, block.range, diagnostics);
  else accept(reply, { address: name, body: block.body, schema: schema.block }, diagnostics);
}

function checkMetaArguments(
  run: Run,
  { block, imports }: ResourceVertex,
  frame: Frame,
  schema: ResourceSchema,
  diagnostics: Diagnostic[],
): void {
  const { evaluator } = run;
  const iteration = anyIteration(block.repetition);
  expand(block, evaluator.scope(frame), "allow", diagnostics);
  checkConditions(block.preconditions, evaluator.scope(frame, iteration), undefined, diagnostics);
  if (block.postconditions.length + block.provisioners.length > 0) {
    const scope = evaluator.scope(frame, iteration, anyObject(block, schema));
    checkConditions(block.postconditions, scope, undefined, diagnostics);
    validateProvisioners(run.provisioners, block, scope, diagnostics);
  }
  for (const each of imports) {
    importingOf(
      each,
      schema,
      evaluator.scope(evaluator.root, anyIteration(each.forEach && { kind: "for_each" })),
      "allow",
      diagnostics,
    );
  }
}

/** Follows a path of `ignore_changes` for as long as the schema says what is there. */
function checkIgnoredPath(
  block: BlockSchema,
  [step, ...rest]: readonly TraversalStep[],
  resource: SourceRange,
  diagnostics: Diagnostic[],
): void {
  if (step?.kind !== "attribute") return;
  const attribute = block.attributes.get(step.name);
  const nested = block.blocks.get(step.name) ?? attribute?.nested;
  if (!attribute && !nested) {
    const hint = didYouMean(step.name, [...block.attributes.keys(), ...block.blocks.keys()]);
    diagnostics.push(
      error(
        "Unsupported attribute",
        `ignore_changes names "${step.name}", which this resource does not have.${hint}`,
        step.range,
      ),
    );
  } else if (attribute?.computed && !attribute.optional && rest.length === 0) {
    const detail = `Only the provider sets "${step.name}", so there is no configured value to ignore. Remove it from ignore_changes.`;
    diagnostics.push(warning("Redundant ignore_changes element", detail, resource));
  } else if (rest[0] && (nested?.nesting === "set" || attribute?.type.kind === "set")) {
    diagnostics.push(
      error(
        "Cannot index a set value",
        `"${step.name}" is a set, whose elements have no keys. Ignore all of it.`,
        rest[0].range,
      ),
    );
  } else if (nested) {
    const keyed = nested.nesting === "list" || nested.nesting === "map";
    if (nested.nesting === "list" && rest[0]?.kind === "attribute") {
      diagnostics.push(
        error(
          "Invalid operation",
          `"${step.name}" is a list. Pick an element first, as in ${step.name}[0].${rest[0].name}.`,
          rest[0].range,
        ),
      );
    } else checkIgnoredPath(nested.block, keyed ? rest.slice(1) : rest, resource, diagnostics);
  }
}
