// Binds handlers of typed messages to grpc-js, which is given and gives nothing but bytes.
import {
  create,
  type DescMessage,
  type DescMethod,
  type MessageInitShape,
  type MessageShape,
  toBinary,
} from "@bufbuild/protobuf";
import {
  type Server,
  type ServerUnaryCall,
  type ServerWritableStream,
  type sendUnaryData,
  status,
} from "@grpc/grpc-js";
import { decode } from "./decode.ts";
import { statusOf } from "./status.ts";

type Method<Input extends DescMessage, Output extends DescMessage> = DescMethod & { input: Input; output: Output };

/** Aborted when the client cancels, goes away or passes its deadline. */
type UnaryHandler<Input extends DescMessage, Output extends DescMessage> = (
  request: MessageShape<Input>,
  controller: AbortController,
) => Promise<MessageInitShape<Output>>;

export interface Stream<Output extends DescMessage> {
  send(message: MessageInitShape<Output>): void;
  /** How many messages the client has yet to take. */
  backlog(): number;
}

type StreamHandler<Input extends DescMessage, Output extends DescMessage> = (
  request: MessageShape<Input>,
  controller: AbortController,
  stream: Stream<Output>,
) => Promise<void>;

export const asIs = (bytes: Buffer): Buffer => bytes;

function encode<Output extends DescMessage>(schema: Output, message: MessageInitShape<Output>): Buffer {
  return Buffer.from(toBinary(schema, create(schema, message)));
}

function controllerOf(call: NodeJS.EventEmitter): AbortController {
  const controller = new AbortController();
  call.once("cancelled", () => controller.abort());
  return controller;
}

export class Methods {
  readonly #server: Server;
  readonly #onBug: (thrown: unknown) => void;

  constructor(server: Server, onBug: (thrown: unknown) => void) {
    this.#server = server;
    this.#onBug = onBug;
  }

  unary<Input extends DescMessage, Output extends DescMessage>(
    method: Method<Input, Output>,
    handler: UnaryHandler<Input, Output>,
  ): void {
    const serve = async (call: ServerUnaryCall<Buffer, Buffer>, reply: sendUnaryData<Buffer>): Promise<void> => {
      try {
        reply(null, encode(method.output, await handler(decode(method.input, call.request), controllerOf(call))));
      } catch (thrown) {
        reply(this.#status(thrown));
      }
    };
    this.#server.register(pathOf(method), serve, asIs, asIs, "unary");
  }

  streaming<Input extends DescMessage, Output extends DescMessage>(
    method: Method<Input, Output>,
    handler: StreamHandler<Input, Output>,
  ): void {
    const serve = async (call: ServerWritableStream<Buffer, Buffer>): Promise<void> => {
      // Nothing waits for the client: one that does not read must not hold up an apply, and its lock.
      const stream: Stream<Output> = {
        send: (message) => void (call.cancelled || call.write(encode(method.output, message))),
        backlog: () => call.writableLength,
      };
      try {
        await handler(decode(method.input, call.request), controllerOf(call), stream);
        call.end();
      } catch (thrown) {
        call.emit("error", this.#status(thrown));
      }
    };
    this.#server.register(pathOf(method), serve, asIs, asIs, "serverStream");
  }

  #status(thrown: unknown): { code: status; details: string } {
    const known = statusOf(thrown);
    if (known) return known;
    this.#onBug(thrown);
    return { code: status.INTERNAL, details: "Terrane has hit a bug of its own. The server's log has the details." };
  }
}

function pathOf({ parent, name }: DescMethod): string {
  return `/${parent.typeName}/${name}`;
}
