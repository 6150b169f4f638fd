export { type Diagnostic, DiagnosticError } from "@terrane/addrs";
