import type { Diagnostic } from "@terrane/addrs";
import type { Context } from "../command.ts";
import { printable } from "../terminal/text.ts";
import { jsonDiagnostic } from "./diagnostics/json.ts";
import { sortDiagnostics } from "./diagnostics/report.ts";

function jsonReport(diagnostics: readonly Diagnostic[]): object {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  return {
    format_version: "1.0",
    valid: errors === 0,
    error_count: errors,
    warning_count: diagnostics.length - errors,
    diagnostics: sortDiagnostics(diagnostics).map(jsonDiagnostic),
  };
}

/** Shows a validation's verdict, and gives the exit status. */
export function showValidation(diagnostics: readonly Diagnostic[], json: boolean, context: Context): number {
  const { stdout, style } = context;
  if (json) {
    stdout.line(printable(JSON.stringify(jsonReport(diagnostics), undefined, 2)));
    return diagnostics.some(({ severity }) => severity === "error") ? 1 : 0;
  }
  if (context.report(diagnostics) !== 0) return 1;
  const ending = diagnostics.length > 0 ? ", but see the warnings above." : ".";
  stdout.line(`${style.bold(style.green("Success!"))} The configuration is valid${ending}\n`);
  return 0;
}
