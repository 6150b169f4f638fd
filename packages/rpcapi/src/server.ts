import { createServer, type Socket } from "node:net";
import { fileURLToPath } from "node:url";
import { Server } from "@grpc/grpc-js";
import { Calls } from "./calls.ts";
import { addEngine } from "./engine.ts";
import { Engine } from "./generated/terrane/rpcapi/v1/engine_pb.ts";
import { cannotListen } from "./listener.ts";
import { Methods } from "./methods.ts";
import { addReflection } from "./reflection.ts";
import { inheritable } from "./requests.ts";
import { listenOnTcp, type TcpOptions } from "./tcp.ts";
import { listenOnSocket } from "./unix-socket.ts";

export interface ServerOptions {
  /** The path of a Unix socket that only this user can open. By default, one in a new private folder. */
  readonly socket?: string | undefined;
  /** Listen on TCP instead. */
  readonly tcp?: TcpOptions | undefined;
  /** What requests lay their own environment variables over. By default, a copy of `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  /** Takes what lies behind each `INTERNAL` status. */
  readonly onBug?: ((thrown: unknown) => void) | undefined;
}

export interface RpcServer {
  /** As gRPC clients write it: `unix:///path` or `host:port`. */
  readonly address: string;
  /** The socket's path, unless it listens on TCP. */
  readonly socket: string | undefined;
  /** Cancels every operation, waits until each has stored its state, and then hangs up. */
  close(): Promise<void>;
}

/** The full name of the gRPC service. */
export const serviceName = "terrane.rpcapi.v1.Engine";

/** The file that defines the service. */
export const protoPath: string = fileURLToPath(new URL("../proto/terrane/rpcapi/v1/engine.proto", import.meta.url));

/** How long clients get to read the ends of their streams, once all work has stopped. */
const farewellMs = 2000;

const channelOptions = {
  // Plan files travel in requests.
  "grpc.max_receive_message_length": 256 * 2 ** 20,
  "grpc.enable_channelz": 0,
};

/** Resolves once it is listening. It prints nothing and handles no signal. A failure is a `DiagnosticError`. */
export async function startServer(options: ServerOptions = {}): Promise<RpcServer> {
  const { socket, tcp, env = process.env, onBug = () => {} } = options;
  if (socket !== undefined && tcp) throw cannotListen("A server listens on a socket or on TCP, not on both.");
  const [grpc, calls, door] = [new Server(channelOptions), new Calls(), createServer()];
  addEngine(new Methods(grpc, onBug), calls, inheritable(env));
  addReflection(grpc, Engine);

  const listener = await (tcp ? listenOnTcp(door, tcp) : listenOnSocket(door, socket));
  const injector = grpc.createConnectionInjector(listener.credentials);
  const connections = new Set<Socket>();
  // A connection that cannot be accepted, for want of descriptors say, is no reason to end the others' work.
  door.on("error", onBug).on("connection", (connection) => {
    connections.add(connection);
    injector.injectConnection(connection.once("close", () => connections.delete(connection)));
  });

  async function shutDown(): Promise<void> {
    listener.remove();
    door.close();
    await calls.close();
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, farewellMs);
      grpc.tryShutdown(() => resolve(clearTimeout(timer)));
    });
    grpc.forceShutdown();
    for (const connection of connections) connection.destroy();
  }

  let closing: Promise<void> | undefined;
  return { address: listener.address, socket: listener.socket, close: () => (closing ??= shutDown()) };
}
