// gRPC's server reflection, by which a client needs no copy of the .proto. @grpc/reflection serves descriptors that
// protobuf.js has rebuilt, in which other clients cannot resolve google.protobuf.Value; these are the compiler's own.
import { createFileRegistry, type DescFile, type DescService, toBinary } from "@bufbuild/protobuf";
import { BinaryReader, BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { FileDescriptorProtoSchema } from "@bufbuild/protobuf/wkt";
import { type Server, type ServerDuplexStream, status } from "@grpc/grpc-js";
import { asIs } from "./methods.ts";

/** Field numbers of `ServerReflectionRequest` and `ServerReflectionResponse`. */
const asks = { host: 1, fileByName: 3, fileWithSymbol: 4, listServices: 7 };
const answers = { originalRequest: 2, files: 4, services: 6, error: 7 };

/** A field whose value is text or a message. */
function field(number: number, ...parts: readonly (string | Uint8Array)[]): Uint8Array {
  const content = Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part)));
  return new BinaryWriter().tag(number, WireType.LengthDelimited).bytes(content).finish();
}

function refusal(code: status, message: string): Uint8Array {
  return field(answers.error, new BinaryWriter().tag(1, WireType.Varint).int32(code).finish(), field(2, message));
}

function readQuestion(request: Uint8Array): { readonly kind: number; readonly name: string } | undefined {
  try {
    for (const reader = new BinaryReader(request); reader.pos < reader.len; ) {
      const [kind, type] = reader.tag();
      if (kind !== asks.host && type === WireType.LengthDelimited) return { kind, name: reader.string() };
      reader.skip(type, kind);
    }
  } catch {
    // Bytes that are no message ask nothing.
  }
  return undefined;
}

function withImports(file: DescFile): DescFile[] {
  return [file, ...file.dependencies.flatMap(withImports)];
}

export function addReflection(server: Server, service: DescService): void {
  const files = withImports(service.file);
  const registry = createFileRegistry(service.file.proto, (name) => files.find((file) => file.proto.name === name));

  function describe(file: DescFile | undefined): Uint8Array {
    if (!file) return refusal(status.NOT_FOUND, "There is no such file or symbol.");
    const descriptors = withImports(file).map(({ proto }) => field(1, toBinary(FileDescriptorProtoSchema, proto)));
    return field(answers.files, ...descriptors);
  }

  function answer(request: Uint8Array): Uint8Array {
    const { kind, name = "" } = readQuestion(request) ?? {};
    if (kind === undefined) return refusal(status.INVALID_ARGUMENT, "The request asks nothing.");
    const echo = field(answers.originalRequest, request);
    if (kind === asks.listServices) {
      return Buffer.concat([echo, field(answers.services, field(1, field(1, service.typeName)))]);
    }
    // A method or a field is found by what holds it.
    const symbol =
      kind === asks.fileWithSymbol ? (registry.get(name) ?? registry.get(name.replace(/\.\w+$/, ""))) : undefined;
    return Buffer.concat([echo, describe(kind === asks.fileByName ? registry.getFile(name) : symbol?.file)]);
  }

  const serve = (call: ServerDuplexStream<Buffer, Buffer>): void => {
    call.on("data", (request: Buffer) => call.write(Buffer.from(answer(request)))).on("end", () => call.end());
  };
  for (const version of ["v1", "v1alpha"]) {
    server.register(`/grpc.reflection.${version}.ServerReflection/ServerReflectionInfo`, serve, asIs, asIs, "bidi");
  }
}
