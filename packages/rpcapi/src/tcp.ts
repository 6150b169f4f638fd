import { createPrivateKey, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, isIPv6, type Server } from "node:net";
import { ServerCredentials } from "@grpc/grpc-js";
import { DiagnosticError, error } from "@terrane/addrs";
import { cannotListen, type Listener, refusedBySystem } from "./listener.ts";

/** TCP is never served without mutual TLS. The three files are in PEM. */
export interface TcpOptions {
  readonly host: string;
  /** 0 for any that is free. */
  readonly port: number;
  /** The server's certificate, followed by any intermediate ones. */
  readonly cert: string | Uint8Array;
  readonly key: string | Uint8Array;
  /** Whoever has a certificate from one of these authorities can run any command as the server's user. */
  readonly clientCa: string | Uint8Array;
}

function unusable(detail: string): DiagnosticError {
  return new DiagnosticError(error("Invalid TLS settings", detail));
}

function readPem<T>(given: string | Uint8Array, problem: string, parse: (pem: Buffer) => T): [Buffer, T] {
  try {
    const pem = Buffer.from(given);
    if (pem.includes("-----BEGIN ")) return [pem, parse(pem)];
  } catch {
    // OpenSSL's own words would not help.
  }
  throw unusable(problem);
}

/** Checked here, since Node passes over an authority that it cannot read. */
function mutualTls(options: TcpOptions): ServerCredentials {
  const certificate = (pem: Buffer): X509Certificate => new X509Certificate(pem);
  const [ca] = readPem(options.clientCa, "The clients' authority is not a certificate in PEM.", certificate);
  const [chain, own] = readPem(options.cert, "The server's certificate is not one in PEM.", certificate);
  const [keyPem, key] = readPem(options.key, "The key is not an unencrypted private key in PEM.", createPrivateKey);
  if (!own.checkPrivateKey(key)) throw unusable("The key does not belong to the server's certificate.");
  return ServerCredentials.createSsl(ca, [{ cert_chain: chain, private_key: keyPem }], true);
}

export async function listenOnTcp(server: Server, options: TcpOptions): Promise<Listener> {
  const { host, port } = options;
  // Node would take it for every interface.
  if (!host) throw cannotListen("Name the host to listen on, such as 127.0.0.1, or 0.0.0.0 for every interface.");
  const credentials = mutualTls(options);
  const name = isIPv6(host) ? `[${host}]` : host;
  try {
    await once(server.listen({ host, port, exclusive: true }), "listening");
  } catch (thrown) {
    throw refusedBySystem(`${name}:${port}`, thrown);
  }
  return { address: `${name}:${(server.address() as AddressInfo).port}`, credentials, remove() {} };
}
