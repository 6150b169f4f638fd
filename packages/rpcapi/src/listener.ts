import type { ServerCredentials } from "@grpc/grpc-js";
import { DiagnosticError, error } from "@terrane/addrs";

/** Where connections come from, and what they must prove. */
export interface Listener {
  /** As gRPC clients write it: `unix:///path` or `host:port`. */
  readonly address: string;
  readonly socket?: string;
  readonly credentials: ServerCredentials;
  /** Removes what it has left on disk. */
  remove(): void;
}

export function cannotListen(detail: string): DiagnosticError {
  return new DiagnosticError(error("Cannot listen", detail));
}

const reasons: ReadonlyMap<string | undefined, string> = new Map([
  ["EADDRINUSE", "it is in use"],
  ["EADDRNOTAVAIL", "it is not an address of this machine"],
  ["ENOTFOUND", "there is no such host"],
  ["EACCES", "permission is denied"],
  ["ENOENT", "its folder does not exist"],
]);

export function refusedBySystem(place: string, thrown: unknown): DiagnosticError {
  if (thrown instanceof DiagnosticError) return thrown;
  const { code, message } = thrown as NodeJS.ErrnoException;
  return cannotListen(`${place} cannot be used: ${reasons.get(code) ?? message}.`);
}
