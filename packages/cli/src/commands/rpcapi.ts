import { once } from "node:events";
import { resolve } from "node:path";
import { DiagnosticError, error, quote } from "@terrane/addrs";
import { readNamedFile } from "@terrane/backends";
import { protoPath, serviceName, startServer, type TcpOptions } from "@terrane/rpcapi";
import type { Flags, FlagValues } from "../arguments/flags.ts";
import { defineCommand } from "../command.ts";
import { printable } from "../terminal/text.ts";

const rpcapiFlags = {
  socket: {
    type: "string",
    value: "PATH",
    help: "Listen on this Unix socket, which only you can open. Default: one in a new private folder.",
  },
  listen: {
    type: "string",
    value: "HOST:PORT",
    help: "Listen on TCP instead, with mutual TLS: it needs the next three. Port 0 takes any that is free.",
  },
  "tls-cert": { type: "string", value: "FILE", help: "The server's certificate, in PEM." },
  "tls-key": { type: "string", value: "FILE", help: "That certificate's private key, in PEM." },
  "tls-client-ca": {
    type: "string",
    value: "FILE",
    help: "The authority that signs clients' certificates, in PEM. Any such client can run commands as you.",
  },
  "print-proto": { type: "boolean", help: "Print the .proto file that defines the service, and exit." },
} as const satisfies Flags;

function tcpOptions(flags: FlagValues<typeof rpcapiFlags>, dir: string): TcpOptions | undefined {
  const { listen, "tls-cert": cert, "tls-key": key, "tls-client-ca": clientCa } = flags;
  if (listen === undefined) {
    if ((cert ?? key ?? clientCa) === undefined) return undefined;
    throw new DiagnosticError(error("Missing flag", "The -tls flags are for TCP. Add -listen=HOST:PORT."));
  }
  if (!cert || !key || !clientCa) {
    const detail =
      "A client can run any command, so TCP is served only with mutual TLS. Give -tls-cert, -tls-key and -tls-client-ca, or leave out -listen to use a private Unix socket.";
    throw new DiagnosticError(error("TCP requires mutual TLS", detail));
  }
  const [, bracketed, plain, port] = /^(?:\[(.+)\]|([^:/]+)):(\d{1,5})$/.exec(listen) ?? [];
  const host = bracketed ?? plain;
  if (!host || Number(port) > 65_535) {
    const detail = `-listen takes a host and a port, such as 127.0.0.1:7443 or [::1]:7443, and not ${quote(listen)}.`;
    throw new DiagnosticError(error("Invalid flag value", detail));
  }
  const read = (path: string): Uint8Array => readNamedFile(dir, path);
  return { host, port: Number(port), cert: read(cert), key: read(key), clientCa: read(clientCa) };
}

export const command = defineCommand({
  description:
    `Serves the engine over gRPC, as ${serviceName}: programs install, validate, plan and apply a module or a stack, read its state and outputs, and cancel. Each request names its own folder and environment. The server answers reflection, so grpcurl needs no .proto file.\n\n` +
    "Once it is listening it prints one line of JSON, with its address and the path of the .proto file. An interrupt or SIGTERM cancels every operation, and ends the server when their states are stored.",
  flags: rpcapiFlags,
  async run({ flags }, { dir, env, signal, stdout, stderr }) {
    if (flags["print-proto"]) {
      stdout.write(new TextDecoder().decode(readNamedFile(dir, protoPath)));
      return 0;
    }
    const server = await startServer({
      socket: flags.socket === undefined ? undefined : resolve(dir, flags.socket),
      tcp: tcpOptions(flags, dir),
      env,
      onBug(thrown) {
        const trace = printable(thrown instanceof Error ? (thrown.stack ?? thrown.message) : String(thrown));
        stderr.line(`Terrane has hit a bug of its own. Please report it, with what follows.\n\n${trace}`);
      },
    });
    const { address, socket } = server;
    stdout.line(JSON.stringify({ address, socket, service: serviceName, proto: protoPath }));
    if (!signal.aborted) await once(signal, "abort");
    await server.close();
    return 0;
  },
});
