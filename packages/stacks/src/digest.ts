import { createHash } from "node:crypto";

export function digest(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** Enough to tell apart the names that one stack gives rise to. */
export function shortDigest(text: string): string {
  return digest(text).slice(0, 12);
}
