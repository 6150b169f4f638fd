// Protobuf's own rules pass over what they do not understand. Here a field that went unread could widen an apply.
import { isUtf8 } from "node:buffer";
import { type DescField, type DescMessage, fromBinary, type MessageShape, ScalarType } from "@bufbuild/protobuf";
import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";
import { malformed, RpcError } from "./status.ts";

/** What a field holds. No request has a list of numbers, which would be packed. */
type Content = DescMessage | ScalarType | (DescField & { readonly fieldKind: "map" });

const deepest = 100;

function elementOf({ message, scalar }: DescField): Content {
  return message ?? scalar ?? ScalarType.INT32;
}

function wireTypeOf(content: Content): WireType {
  if (typeof content === "object" || content === ScalarType.STRING || content === ScalarType.BYTES) {
    return WireType.LengthDelimited;
  }
  return content === ScalarType.DOUBLE ? WireType.Bit64 : WireType.Varint;
}

/** A map's entry is a message of two fields. */
function memberOf(holder: Exclude<Content, ScalarType>, number: number): [name: string, content?: Content] {
  if (holder.kind === "field") return [holder.name, [holder.mapKey, elementOf(holder)][number - 1]];
  const field = holder.fields.find((each) => each.number === number);
  return field ? [field.name, field.fieldKind === "map" ? field : elementOf(field)] : [holder.name];
}

function check(holder: Exclude<Content, ScalarType>, bytes: Uint8Array, depth: number): void {
  if (depth > deepest) throw malformed(`The request is nested more than ${deepest} messages deep.`);
  for (const reader = new BinaryReader(bytes); reader.pos < reader.len; ) {
    const [number, type] = reader.tag();
    const [name, content] = memberOf(holder, number);
    if (!content) throw malformed(`${name} has no field ${number}. The client may be made for a later version.`);
    if (type !== wireTypeOf(content)) throw malformed(`${name} is not sent as the type that it has.`);
    if (typeof content === "object") check(content, reader.bytes(), depth + 1);
    else if (content !== ScalarType.STRING) reader.skip(type);
    else checkText(name, reader.bytes(), holder.kind === "field" && number === 1);
  }
}

function checkText(name: string, bytes: Uint8Array, isKey: boolean): void {
  if (!isUtf8(bytes)) throw malformed(`${name} is not text in UTF-8.`);
  // The library keeps a map in an object, where this key would vanish.
  if (isKey && Buffer.from(bytes).toString() === "__proto__") throw malformed('"__proto__" cannot be a key.');
}

export function decode<Input extends DescMessage>(schema: Input, bytes: Uint8Array): MessageShape<Input> {
  try {
    check(schema, bytes, 1);
    return fromBinary(schema, bytes);
  } catch (thrown) {
    throw thrown instanceof RpcError ? thrown : malformed(`The request is not a ${schema.typeName}.`);
  }
}
