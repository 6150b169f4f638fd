import type { Variables } from "../located.ts";
import type { Endpoint } from "../transport/transport.ts";

export interface Handshake extends Endpoint {
  readonly protocol: 5 | 6;
}

interface Offer {
  readonly type: string;
  readonly socketDir: string | undefined;
  readonly clientCertificate: string | undefined;
  readonly logging: boolean;
}

/** The environment that tells a provider that it was started as a plugin, and how we want to talk to it. */
export function providerEnvironment(inherited: Variables, offer: Offer): Variables {
  return {
    ...inherited,
    ...(offer.logging ? undefined : silence(offer.type)),
    TF_PLUGIN_MAGIC_COOKIE: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
    PLUGIN_PROTOCOL_VERSIONS: "6,5",
    PLUGIN_MIN_PORT: inherited.PLUGIN_MIN_PORT ?? "10000",
    PLUGIN_MAX_PORT: inherited.PLUGIN_MAX_PORT ?? "25000",
    PLUGIN_UNIX_SOCKET_DIR: offer.socketDir,
    PLUGIN_CLIENT_CERT: offer.clientCertificate,
  };
}

// Left alone, the SDKs trace every call, which is half of a small provider's work. They pay no heed to TF_LOG.
function silence(type: string): Variables {
  const own = `PROVIDER_${type.toUpperCase().replaceAll("-", "_")}`;
  const loggers = [own, "SDK", "SDK_PROTO", "SDK_FRAMEWORK", "SDK_HELPER_SCHEMA", "SDK_MUX"];
  return Object.fromEntries(loggers.map((logger) => [`TF_LOG_${logger}`, "off"]));
}

/** Reads a provider's first line, `1|5|unix|PATH|grpc|CERTIFICATE`, or says what is wrong with it. */
export function parseHandshake(line: string): Handshake | string {
  const [core, version, network, address, rpc, certificate] = line.trim().split("|");
  if (core !== "1" || !address || (network !== "unix" && network !== "tcp")) {
    return `Its first line of output, ${JSON.stringify(line.slice(0, 200))}, is not a plugin's greeting. Check that the file is a provider, built for this platform.`;
  }
  if ((version !== "5" && version !== "6") || rpc !== "grpc") {
    return `It speaks plugin protocol ${version}, and Terrane speaks 5 and 6 over gRPC. Choose another version of the provider.`;
  }
  const serverCertificate = certificate ? pem(certificate) : undefined;
  return { protocol: version === "5" ? 5 : 6, network, address, serverCertificate };
}

function pem(unpadded: string): string {
  const lines = Buffer.from(unpadded, "base64")
    .toString("base64")
    .replace(/.{1,64}/g, "$&\n");
  return `-----BEGIN CERTIFICATE-----\n${lines}-----END CERTIFICATE-----\n`;
}
