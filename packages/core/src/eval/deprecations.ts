import { type Diagnostic, entryFor, type SourceRange, warning } from "@terrane/addrs";
import type { BlockSchema, Config } from "@terrane/configs";
import { rangeOfPath } from "@terrane/configs";
import {
  type Body,
  changeMarks,
  type Deprecation,
  deprecationMark,
  type Expression,
  evaluate,
  isMapping,
  isSequence,
  type Marks,
  markPaths,
  type Path,
  transformValue,
  type Value,
  withoutDeprecations,
} from "@terrane/lang";
import type { ModuleScope } from "./scope.ts";

const affected = new WeakMap<BlockSchema, boolean>();

function hasDeprecatedParts(block: BlockSchema): boolean {
  return entryFor(
    affected,
    block,
    () =>
      [...block.attributes.values()].some(
        ({ deprecated, nested }) => deprecated || (nested && hasDeprecatedParts(nested.block)),
      ) || [...block.blocks.values()].some((nested) => nested.block.deprecated || hasDeprecatedParts(nested.block)),
  );
}

type Found = (path: Path, schema: Pick<BlockSchema, "deprecationMessage" | "description">) => void;

function findDeprecated(block: BlockSchema, object: Value, path: Path, found: Found): void {
  if (!isMapping(object) || !hasDeprecatedParts(block)) return;
  const parts = [
    ...Array.from(block.attributes, ([name, attribute]) => ({ name, schema: attribute, nested: attribute.nested })),
    ...Array.from(block.blocks, ([name, nested]) => ({ name, schema: nested.block, nested })),
  ];
  for (const { name, schema, nested } of parts) {
    const [value, inner] = [object.get(name), [...path, { kind: "attribute", name } as const]];
    if (schema.deprecated) found(inner, schema);
    if (!nested || !value || nested.nesting === "set") continue;
    if (nested.nesting === "single" || nested.nesting === "group") findDeprecated(nested.block, value, inner, found);
    else {
      const elements = isMapping(value) ? value.entries : isSequence(value) ? value.elements.entries() : [];
      for (const [key, element] of elements)
        findDeprecated(nested.block, element, [...inner, { kind: "index", key }], found);
    }
  }
}

/** Marks the parts of a resource's object that its provider has deprecated, which may be all of it. */
export function markDeprecatedParts(block: BlockSchema, object: Value, type: string): Value {
  let marked = object;
  const mark: Found = (path, { deprecationMessage }) => {
    const origin = [type, ...path.flatMap((step) => (step.kind === "attribute" ? step.name : []))].join(".");
    marked = markPaths(
      marked,
      [path],
      deprecationMark({
        origin,
        message: deprecationMessage || "See the provider's documentation for what replaces it.",
      }),
    );
  };
  findDeprecated(block, object, [], mark);
  if (block.deprecated) mark([], block);
  return marked;
}

function isSilenced(config: Config | undefined): boolean {
  return config !== undefined && (config.call?.ignoreNestedDeprecations === true || isSilenced(config.parent));
}

function warn({ deprecations }: Marks, config: Config, range: SourceRange, diagnostics: Diagnostic[]): void {
  if (isSilenced(config)) return;
  const describe = ({ origin, message }: Deprecation): string => `This uses ${origin}, which is deprecated: ${message}`;
  for (const deprecation of deprecations)
    diagnostics.push(warning("Deprecated value used", describe(deprecation), range));
}

/** Warns if a value itself is deprecated. Its deprecated parts keep their marks until something uses them. */
export function passDeprecated(value: Value, config: Config, range: SourceRange, diagnostics: Diagnostic[]): Value {
  if (value.marks.deprecations.length === 0) return value;
  warn(value.marks, config, range, diagnostics);
  return value.remarked(changeMarks(value.marks, { deprecations: [] }));
}

/** Warns about every deprecated part of a value that is being put to use. */
export function useDeprecated(value: Value, config: Config, range: SourceRange, diagnostics: Diagnostic[]): Value {
  if (value.deepMarks.deprecations.length === 0) return value;
  warn(value.deepMarks, config, range, diagnostics);
  return withoutDeprecations(value);
}

/** Evaluates an expression whose value is put to use at once, as a count or a condition is. */
export function evaluateAndUse(expression: Expression, scope: ModuleScope, diagnostics: Diagnostic[]): Value {
  return useDeprecated(evaluate(expression, scope, diagnostics), scope.config, expression.range, diagnostics);
}

/** The same for the value of a body, with each warning at the argument that it is about. */
export function useDeprecatedArguments(
  value: Value,
  config: Config,
  body: Body,
  schema: BlockSchema,
  diagnostics: Diagnostic[],
): Value {
  if (value.deepMarks.deprecations.length === 0) return value;
  transformValue(value, (part, path) => {
    if (part.marks.deprecations.length > 0)
      warn(part.marks, config, rangeOfPath(body, schema, path) ?? body.missingRange, diagnostics);
    return part;
  });
  return withoutDeprecations(value);
}
