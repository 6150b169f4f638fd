import type { SourceRange } from "./source.ts";

/** What one reference in a failing expression stood for: `var.size` / `is "large"`. Never a sensitive value. */
export interface DiagnosticValue {
  readonly traversal: string;
  readonly statement: string;
}

/**
 * A problem to tell the user about. Functions that can find some take a `diagnostics` array as their last parameter,
 * add to it, and carry on with the best result that they have.
 */
export interface Diagnostic {
  readonly severity: "error" | "warning";
  readonly summary: string;
  readonly detail: string;
  /** What is wrong. */
  readonly subject?: SourceRange | undefined;
  /** The enclosing construct, where quoting it helps. */
  readonly context?: SourceRange | undefined;
  /** The object being worked on, such as a resource instance. */
  readonly address?: string | undefined;
  readonly values?: readonly DiagnosticValue[] | undefined;
  /**
   * Set on what does not stay true: the verdict of a `check` block, which an apply reaches afresh, and a warning about
   * deferred changes, which ends when they have been made.
   */
  readonly category?: "check" | "deferral" | undefined;
  /** The object whose own condition this is the verdict of: `var.size`, `aws_instance.web[0]`, `module.a.check.up`. */
  readonly checkable?: string | undefined;
}

export function error(summary: string, detail: string, subject?: SourceRange): Diagnostic {
  return { severity: "error", summary, detail, subject };
}

export function warning(summary: string, detail: string, subject?: SourceRange): Diagnostic {
  return { severity: "warning", summary, detail, subject };
}

/** Whether there is an error, counting only those added since the array had length `since`. */
export function hasErrors(diagnostics: readonly Diagnostic[], since = 0): boolean {
  for (let i = since; i < diagnostics.length; i++) if (diagnostics[i]?.severity === "error") return true;
  return false;
}

/** Ends an operation that the outside world has made impossible: an unreadable file, a held lock, a dead server. */
export class DiagnosticError extends Error {
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: Diagnostic | readonly Diagnostic[], options?: ErrorOptions) {
    const all = "severity" in diagnostics ? [diagnostics] : diagnostics;
    super(all.map(({ summary, detail }) => `${summary}: ${detail}`).join("\n"), options);
    this.name = "DiagnosticError";
    this.diagnostics = all;
  }
}

/** The diagnostics of a caught `DiagnosticError`. Anything else is a bug, and is thrown on. */
export function diagnosticsOf(thrown: unknown): readonly Diagnostic[] {
  if (thrown instanceof DiagnosticError) return thrown.diagnostics;
  throw thrown;
}
