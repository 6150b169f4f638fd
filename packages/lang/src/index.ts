export { CodecError } from "./codecs/codec-error.ts";
export { type Json, JsonNumber, type JsonOutput, RawJson, stringifyJson } from "./codecs/json.ts";
export { JsonError, parseJson } from "./codecs/json-parser.ts";
export { decodeMsgpack, encodeMsgpack } from "./codecs/msgpack.ts";
export { typeFromJson, typeToJson } from "./codecs/type-json.ts";
export { impliedValue, valueFromJson, valueToJson } from "./codecs/value-json.ts";
export { editFile } from "./edit/edit-file.ts";
export type { EditableBlock, EditableBody, EditableFile } from "./edit/editable.ts";
export { applySteps, describeValues, evaluate } from "./eval/evaluate.ts";
export { childScope, type Resolved, type Scope } from "./eval/scope.ts";
export { parseTypeConstraint } from "./eval/type-expression.ts";
export { formatFile, formatSource } from "./format/format.ts";
export { callFunction, declaredReturnType } from "./functions/call.ts";
export type { FunctionOptions } from "./functions/context.ts";
export { defineFunction } from "./functions/define.ts";
export {
  type FunctionDefinition,
  FunctionError,
  type FunctionTable,
  type Parameter,
} from "./functions/definition.ts";
export type { FunctionHost } from "./functions/host.ts";
export { builtInFunctions } from "./functions/table.ts";
export type {
  Attribute,
  Binary,
  BinaryOperator,
  Block,
  Body,
  BodyContent,
  BodySchema,
  Call,
  Conditional,
  Expression,
  ForExpression,
  Index,
  InvalidExpression,
  JsonBody,
  JsonString,
  Literal,
  MergedBody,
  NativeBody,
  ObjectExpression,
  ObjectItem,
  Parentheses,
  RelativeTraversal,
  Splat,
  SplatItem,
  Template,
  TemplateFor,
  TraversalExpression,
  TupleExpression,
  Unary,
} from "./syntax/ast.ts";
export { mergeBodies, readAttributes, readBody, readBodyPartly } from "./syntax/body.ts";
export { decodeSource } from "./syntax/decode-source.ts";
export { parseJsonBody } from "./syntax/json-body.ts";
export { parseJsonExpression } from "./syntax/json-parser.ts";
export { asNative } from "./syntax/json-string.ts";
export { parseBody, parseExpression, parseTemplate } from "./syntax/parse.ts";
export { emptyBody } from "./syntax/parse-body.ts";
export { asCall, asItems, asKeyword, asList, asTraversal } from "./syntax/static-views.ts";
export { isUnfinished } from "./syntax/unfinished.ts";
export { calledFunctions, childrenOf, freeTraversals } from "./syntax/walk.ts";
export { typeConforms, withoutOptional } from "./values/conformance.ts";
export { anyConstraint, conform, type Defaults, type TypeConstraint } from "./values/constraint.ts";
export {
  boolValue,
  dynamicUnknown,
  type Keys,
  lazyObject,
  lazyTuple,
  listValue,
  mapValue,
  nullValue,
  numberValue,
  objectValue,
  stringValue,
  tupleValue,
  unknownValue,
  withMarks,
} from "./values/construct.ts";
export { ConversionError } from "./values/conversion-error.ts";
export { convert } from "./values/convert.ts";
export { valuesEqual, valuesIdentical } from "./values/equality.ts";
export { goQuote } from "./values/go-quote.ts";
export {
  changeMarks,
  type Deprecation,
  deprecationMark,
  ephemeralMark,
  isSecret,
  type Marks,
  noMarks,
  sensitiveMark,
  unionMarks,
} from "./values/marks.ts";
export {
  compareNumbers,
  isInfinite,
  numberFromBigInt,
  numberFromDouble,
  numberToBigInt,
  numberToDouble,
} from "./values/number.ts";
export { formatNumber, parseNumber } from "./values/number-text.ts";
export { formatPath, type Path, type PathStep, pathStartsWith, stepKey } from "./values/path.ts";
export { couldBecome, refineUnknown } from "./values/refinements.ts";
export { setValue } from "./values/set.ts";
export {
  boolType,
  type CollectionType,
  containsDynamic,
  type DynamicType,
  dynamicType,
  isCollectionType,
  isPrimitiveType,
  listOf,
  mapOf,
  numberType,
  type ObjectType,
  objectOf,
  type PrimitiveType,
  setOf,
  sortedByKey,
  stringType,
  type TupleType,
  type Type,
  tupleOf,
  typesEqual,
} from "./values/type.ts";
export { describeType, formatType } from "./values/type-text.ts";
export { unify } from "./values/unify.ts";
export { unmarkDeep } from "./values/unmark.ts";
export {
  type BigFloat,
  type BoolValue,
  isMapping,
  isSequence,
  type ListValue,
  type MappingValue,
  type MapValue,
  type NullValue,
  type NumberBound,
  type NumberValue,
  type ObjectValue,
  type Refinements,
  type SequenceValue,
  type SetValue,
  type StringValue,
  type TupleValue,
  type UnknownValue,
  type Value,
} from "./values/value.ts";
export { formatLiteral, formatValue } from "./values/value-text.ts";
export {
  ephemeralAsNull,
  markedPaths,
  markPaths,
  originOf,
  transformValue,
  unknownAsNull,
  valueAtPath,
  withOrigin,
  withoutDeprecations,
} from "./values/walk.ts";
