import {
  type Diagnostic,
  error,
  hasErrors,
  type InstanceKey,
  moduleInstance,
  type ResourceInstance,
  resourceInstance,
} from "@terrane/addrs";
import { coerceValue, type ImportBlock, type ResourceSchema } from "@terrane/configs";
import {
  ConversionError,
  convert,
  describeType,
  type Expression,
  evaluate,
  isMapping,
  isSequence,
  numberValue,
  originOf,
  stringType,
  stringValue,
  type Value,
  withMarks,
} from "@terrane/lang";
import type { Importing } from "@terrane/plans";
import type { Run } from "../run.ts";
import { evaluateAndUse } from "./deprecations.ts";
import { keyFrom } from "./keys.ts";
import { type Iteration, onlyInstance } from "./repetition.ts";
import type { ModuleScope } from "./scope.ts";

export interface ImportRequest {
  readonly block: ImportBlock;
  readonly address: ResourceInstance;
  readonly importing: Importing;
}

function unusable(value: Value, mayBeUnknown: boolean): string | undefined {
  if (value.kind === "null") return "is null";
  if (value.deepMarks.ephemeral) return "is ephemeral, and a plan keeps it";
  return value.whollyKnown || mayBeUnknown
    ? undefined
    : `comes from ${originOf(value) ?? "something"} that is known only after apply, and an import happens during the plan. To leave it for a later one, use -allow-deferral or "terrane apply -converge"`;
}

/** Told of each unknown that keeps an import's targets from being known. Without it, that is an error. */
type OnUnknown = ((value: Value) => void) | undefined;

/** Unlike a resource's, an import's `for_each` makes no addresses of its own, so it takes any collection. */
function iterationsOf(
  forEach: Expression | undefined,
  scope: ModuleScope,
  onUnknown: OnUnknown,
  diagnostics: Diagnostic[],
): readonly Iteration[] {
  if (!forEach) return [onlyInstance];
  const before = diagnostics.length;
  const value = evaluateAndUse(forEach, scope, diagnostics);
  if (hasErrors(diagnostics, before)) return [];
  const fault = value.marks.sensitive ? "is sensitive" : unusable(value, onUnknown !== undefined);
  if (!fault && (value.kind === "unknown" || (value.kind === "set" && !value.whollyKnown))) {
    onUnknown?.(value);
    return [];
  }
  const each = (eachKey: Value, element: Value): Iteration => ({
    key: undefined,
    eachKey,
    eachValue: withMarks(element, value.marks),
  });
  if (!fault && isMapping(value)) return Array.from(value.entries, ([key, element]) => each(stringValue(key), element));
  if (!fault && isSequence(value))
    return value.elements.map((element, i) => each(value.kind === "set" ? element : numberValue(i), element));
  const detail = `for_each ${fault ?? `must be a collection, not ${describeType(value.type)}`}.`;
  diagnostics.push(error("Invalid for_each argument", detail, forEach.range));
  return [];
}

function addressOf(
  { to, toKeys }: ImportBlock,
  scope: ModuleScope,
  onUnknown: OnUnknown,
  diagnostics: Diagnostic[],
): ResourceInstance | undefined {
  const values = toKeys.map((key) => key && { value: evaluate(key, scope, diagnostics), range: key.range });
  const unknown = values.find((key) => key?.value.kind === "unknown");
  if (unknown && onUnknown) return void onUnknown(unknown.value);
  const keys: InstanceKey[] = values.map((key) => key && keyFrom(key.value, key.range, diagnostics));
  const module = moduleInstance(to.module.calls.map((name, i) => ({ name, key: keys[i] })));
  return resourceInstance(module, to.resource, keys[to.module.calls.length]);
}

/** What an import block looks for. Where `unknowns` are allowed it is only being validated; "defer" keeps them. */
export function importingOf(
  { id, identity }: ImportBlock,
  schema: ResourceSchema,
  scope: ModuleScope,
  unknowns: "allow" | "defer" | "refuse",
  diagnostics: Diagnostic[],
): Importing | undefined {
  const expression = id ?? identity;
  const before = diagnostics.length;
  const given = expression && evaluateAndUse(expression, scope, diagnostics);
  if (!given || hasErrors(diagnostics, before)) return undefined;
  const refuse = (fault: string): undefined => {
    const name = id ? "id" : "identity";
    diagnostics.push(error(`Invalid import ${name} argument`, `The ${name} ${fault}.`, expression.range));
    return undefined;
  };
  if (unknowns === "allow" && !given.whollyKnown) return undefined;
  const fault = unusable(given, unknowns === "defer");
  if (fault) return refuse(fault);
  const value = id ? convert(given, stringType) : schema.identity && coerceValue(schema.identity.block, given);
  if (!value) return refuse("cannot be used, because this resource type has none. Import it by id");
  if (value instanceof ConversionError) return refuse(`does not fit: ${value}`);
  if (value.kind === "string" && value.value === "") return refuse("is empty");
  return id ? { id: value, identity: undefined } : { id: undefined, identity: value };
}

export interface Imports {
  /** By the text of each instance. */
  readonly requests: ReadonlyMap<string, ImportRequest>;
  /** Set if there may be more, for instances that are not known yet. */
  readonly unknown?: Value | undefined;
}

/** What the import blocks of one resource ask for. */
export function requestedImports(
  { evaluator, mayDefer }: Run,
  blocks: readonly ImportBlock[],
  schema: ResourceSchema,
  diagnostics: Diagnostic[],
): Imports {
  const requests = new Map<string, ImportRequest>();
  const unknowns: Value[] = [];
  const onUnknown: OnUnknown = mayDefer ? (value) => unknowns.push(value) : undefined;
  for (const block of blocks) {
    for (const iteration of iterationsOf(block.forEach, evaluator.scope(evaluator.root), onUnknown, diagnostics)) {
      const scope = evaluator.scope(evaluator.root, iteration);
      const before = diagnostics.length;
      const address = addressOf(block, scope, onUnknown, diagnostics);
      const importing = importingOf(block, schema, scope, mayDefer ? "defer" : "refuse", diagnostics);
      if (!address || !importing || hasErrors(diagnostics, before)) continue;
      if (requests.has(address.text)) {
        diagnostics.push(
          error(
            "Duplicate import configuration",
            `${address.text} is imported twice, and can hold only one object.`,
            block.range,
          ),
        );
      }
      requests.set(address.text, { block, address, importing });
    }
  }
  return { requests, unknown: unknowns[0] };
}
