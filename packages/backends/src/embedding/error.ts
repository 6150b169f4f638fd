import type { Diagnostic } from "./types.ts";

/**
 * - `INVALID_ARGUMENT`: the call's own arguments are wrong, and nothing was begun.
 * - `ABORTED`: its signal was aborted. The error's `name` is then `AbortError`, and its `cause` the signal's reason.
 * - `DECLINED`: `approve` said no.
 * - `LOCKED`: someone else holds the state's lock.
 * - `STALE_PLAN`: the state has changed since the plan was made.
 * - `FAILED`: anything else that the diagnostics explain.
 */
export type TerraneErrorCode = "INVALID_ARGUMENT" | "ABORTED" | "DECLINED" | "LOCKED" | "STALE_PLAN" | "FAILED";

/** Why a call did not succeed. Whatever an apply had finished is in the state, unless a `FAILED` one says not. */
export class TerraneError extends Error {
  readonly code: TerraneErrorCode;
  /** At least one error, and any warnings. */
  readonly diagnostics: readonly Diagnostic[];

  constructor(code: TerraneErrorCode, diagnostics: readonly Diagnostic[], options?: { readonly cause?: unknown }) {
    super(describe(diagnostics.filter(({ severity }) => severity === "error")), options);
    this.name = code === "ABORTED" ? "AbortError" : "TerraneError";
    this.code = code;
    this.diagnostics = diagnostics;
  }
}

const mostDescribed = 10;

function describe(errors: readonly Diagnostic[]): string {
  const lines = errors.slice(0, mostDescribed).map(({ range, address, summary, detail }) => {
    const place = range && `${range.filename}:${range.start.line}`;
    return [place, address, summary, detail].filter(Boolean).join(": ");
  });
  if (errors.length > mostDescribed) lines.push(`...and ${errors.length - mostDescribed} more.`);
  return lines.join("\n");
}
