import { type Diagnostic, error, hasErrors, type SourceRange } from "@terrane/addrs";
import {
  anyConstraint,
  asKeyword,
  type Block,
  type BodySchema,
  ConversionError,
  conform,
  dynamicType,
  dynamicUnknown,
  type Expression,
  evaluate,
  formatType,
  freeTraversals,
  isPrimitiveType,
  parseTypeConstraint,
  readBody,
  type TypeConstraint,
  type Value,
} from "@terrane/lang";
import type { VariableBlock } from "../model/module.ts";
import { readConditions } from "./condition.ts";
import { constantBool, constantString, nameLabel } from "./constants.ts";
import { moduleCallKeywords } from "./module-call.ts";
import { blockTypes } from "./nested.ts";
import { reportIgnored } from "./overrides.ts";
import { quotedText } from "./static-references.ts";

const schema: BodySchema = {
  attributes: ["description", "default", "type", "sensitive", "ephemeral", "nullable", "const", "deprecated"],
  blocks: blockTypes({ validation: [] }),
};

/** A module's variable, which a module block has to be able to set. */
export function readVariable(block: Block, base: VariableBlock | undefined, diagnostics: Diagnostic[]): VariableBlock {
  const [name = ""] = block.labels;
  if (moduleCallKeywords.includes(name)) {
    const detail = `"${name}" has a meaning of its own in a module block, so no caller could set this variable. Rename it.`;
    diagnostics.push(error("Invalid variable name", detail, block.labelRanges[0]));
  }
  return readVariableBlock(block, base, diagnostics);
}

export function readVariableBlock(
  block: Block,
  base: VariableBlock | undefined,
  diagnostics: Diagnostic[],
): VariableBlock {
  const content = readBody(block.body, schema, diagnostics);
  const flag = (name: string): boolean | undefined => constantBool(content.attributes.get(name), diagnostics);
  const text = (name: string): string | undefined => constantString(content.attributes.get(name), diagnostics);
  const type = content.attributes.get("type");
  const constraint = type && readType(type.expression, diagnostics);
  const variable: VariableBlock = {
    name: nameLabel(block, 0, "variable name", diagnostics),
    description: text("description") ?? base?.description,
    constraint: constraint ?? base?.constraint ?? anyConstraint,
    parsesText: constraint ? !isPrimitiveType(constraint.type) : (base?.parsesText ?? false),
    default: base?.default,
    sensitive: flag("sensitive") ?? base?.sensitive ?? false,
    ephemeral: flag("ephemeral") ?? base?.ephemeral ?? false,
    nullable: flag("nullable") ?? base?.nullable ?? true,
    const: base?.const ?? flag("const") ?? false,
    deprecated: base ? base.deprecated : text("deprecated"),
    deprecatedRange: base ? base.deprecatedRange : content.attributes.get("deprecated")?.range,
    validations: readConditions(content, "validation", base?.validations, diagnostics),
    range: base?.range ?? block.headerRange,
  };
  if (base) reportIgnored(content, ["const", "deprecated"], diagnostics);
  checkVariable(variable, block, diagnostics);

  const written = content.attributes.get("default")?.expression;
  const before = diagnostics.length;
  const given = written ? evaluate(written, undefined, diagnostics) : base?.default;
  if (!given) return variable;
  if (hasErrors(diagnostics, before)) return { ...variable, default: dynamicUnknown };
  // Where an override supplies only the type or only the default, neither line is at fault alone.
  const place = written && (type || !base) ? written.range : block.headerRange;
  return { ...variable, default: fitDefault(variable, given, place, diagnostics) };
}

function readType(expression: Expression, diagnostics: Diagnostic[]): TypeConstraint {
  const quoted = quotedText(expression);
  if (quoted !== undefined) {
    const modern = quoted === "list" || quoted === "map" ? `${quoted}(string)` : quoted;
    const detail = `Only Terraform 0.11 wrote types in quotes. Write: type = ${modern}`;
    diagnostics.push(error("Invalid quoted type constraints", detail, expression.range));
    return anyConstraint;
  }
  const keyword = asKeyword(expression);
  if (keyword !== "list" && keyword !== "map") return parseTypeConstraint(expression, diagnostics);
  return { type: { kind: keyword, element: dynamicType }, defaults: undefined };
}

function fitDefault(variable: VariableBlock, given: Value, place: SourceRange, diagnostics: Diagnostic[]): Value {
  const value = conform(given, variable.constraint);
  if (!(value instanceof ConversionError) && (variable.nullable || value.kind !== "null")) return value;
  const detail =
    value instanceof ConversionError
      ? `The default of var.${variable.name} does not fit its type, ${formatType(variable.constraint.type)}: ${value}.`
      : `var.${variable.name} has nullable = false, so its default cannot be null.`;
  diagnostics.push(error("Invalid default value for variable", detail, place));
  return dynamicUnknown;
}

function checkVariable(variable: VariableBlock, block: Block, diagnostics: Diagnostic[]): void {
  const { name } = variable;
  for (const mark of ["sensitive", "ephemeral"] as const) {
    if (!variable.const || !variable[mark]) continue;
    const detail = `A const variable can end up in a module's source, which is shown and stored, so var.${name} cannot also be ${mark}.`;
    diagnostics.push(error(`Const variable cannot be ${mark}`, detail, block.headerRange));
  }
  for (const { condition } of variable.validations) {
    const traversals = freeTraversals(condition);
    const testsItself = traversals.some(
      ({ root, steps: [step] }) => root === "var" && step?.kind === "attribute" && step.name === name,
    );
    if (testsItself || traversals.length === 0) continue;
    const detail = `A validation of var.${name} must use var.${name} in its condition.`;
    diagnostics.push(error("Invalid variable validation condition", detail, condition.range));
  }
}
