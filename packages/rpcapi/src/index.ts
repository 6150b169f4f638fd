export { protoPath, type RpcServer, type ServerOptions, serviceName, startServer } from "./server.ts";
export type { TcpOptions } from "./tcp.ts";
