import { status } from "@grpc/grpc-js";
import { TerraneError, type TerraneErrorCode } from "@terrane/backends";

/** Ends a call with a status of its choosing. */
export class RpcError extends Error {
  readonly code: status;

  constructor(code: status, message: string) {
    super(message);
    this.code = code;
  }
}

export function malformed(message: string): RpcError {
  return new RpcError(status.INVALID_ARGUMENT, message);
}

const codes: Readonly<Record<TerraneErrorCode, status>> = {
  INVALID_ARGUMENT: status.INVALID_ARGUMENT,
  ABORTED: status.CANCELLED,
  DECLINED: status.CANCELLED,
  LOCKED: status.ABORTED,
  STALE_PLAN: status.ABORTED,
  FAILED: status.FAILED_PRECONDITION,
};

/** In bytes. It travels percent-encoded in a header, and many clients take no more than 8 kB of those. */
const longestMessage = 2000;

function clip(message: string): string {
  const bytes = Buffer.from(message);
  return bytes.subarray(0, longestMessage).toString() + (bytes.length > longestMessage ? "..." : "");
}

/** Undefined for a bug. */
export function statusOf(thrown: unknown): { code: status; details: string } | undefined {
  // The reason for an abort says who asked for it.
  const failure = thrown instanceof TerraneError && thrown.cause instanceof RpcError ? thrown.cause : thrown;
  if (failure instanceof RpcError) return { code: failure.code, details: clip(failure.message) };
  return failure instanceof TerraneError ? { code: codes[failure.code], details: clip(failure.message) } : undefined;
}
