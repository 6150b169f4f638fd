import { type Diagnostic as EngineDiagnostic, positionAt } from "@terrane/addrs";
import { notStored } from "../session/errored-state.ts";
import { TerraneError, type TerraneErrorCode } from "./error.ts";
import type { Diagnostic } from "./types.ts";

/** Without the files' text, which the engine's own diagnostics carry and which may hold secrets. */
export function plainDiagnostics(diagnostics: readonly EngineDiagnostic[]): Diagnostic[] {
  return diagnostics.map(({ severity, summary, detail, address, subject, values }) => ({
    severity,
    summary,
    detail,
    ...(address && { address }),
    ...(subject && {
      range: {
        filename: subject.file.name,
        start: positionAt(subject.file, subject.start),
        end: positionAt(subject.file, subject.end),
      },
    }),
    ...(values?.length && { values }),
  }));
}

export const declined: EngineDiagnostic = {
  severity: "error",
  summary: "Apply cancelled",
  detail: "The plan was not approved, so none of its changes was made.",
};

/** By the summary of the first error. */
const codes: ReadonlyMap<string, TerraneErrorCode> = new Map([
  ["Error acquiring the state lock", "LOCKED"],
  ["Saved plan is stale", "STALE_PLAN"],
  ["Saved plan does not match the given state", "STALE_PLAN"],
  ["Not a plan file", "INVALID_ARGUMENT"],
  ["Not a stack's plan", "INVALID_ARGUMENT"],
  ["Unknown deployment", "INVALID_ARGUMENT"],
  [declined.summary, "DECLINED"],
]);

/** `faults` are what the caller's own code threw. Nothing may hide that the state was not stored. */
export function failure(
  diagnostics: readonly EngineDiagnostic[],
  signal: AbortSignal,
  faults: readonly unknown[] = [],
): unknown {
  const plain = plainDiagnostics(diagnostics);
  if (diagnostics.some(({ summary }) => summary === notStored)) {
    return new TerraneError("FAILED", plain, faults.length > 0 ? { cause: faults[0] } : undefined);
  }
  if (faults.length > 0) return faults[0];
  if (signal.aborted) return new TerraneError("ABORTED", plain, { cause: signal.reason });
  const first = diagnostics.find(({ severity }) => severity === "error");
  return new TerraneError(codes.get(first?.summary ?? "") ?? "FAILED", plain);
}

export function invalidArgument(detail: string): TerraneError {
  return new TerraneError("INVALID_ARGUMENT", [{ severity: "error", summary: "Invalid argument", detail }]);
}
