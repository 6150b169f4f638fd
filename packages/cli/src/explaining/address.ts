import {
  closestName,
  type Diagnostic,
  DiagnosticError,
  error,
  type NamedInstance,
  parseNamedInstance,
  parseTarget,
  parseTraversal,
  quote,
  type Target,
} from "@terrane/addrs";

/** What `why` and `impact` can be asked about. */
export type Address = Target | NamedInstance;

/** The candidate that a mistyped address, or one that lacks its module or has an attribute, most likely meant. */
function closestAddress(text: string, candidates: readonly string[]): string | undefined {
  const name = text.slice(text.lastIndexOf(".") + 1);
  return (
    closestName(text, candidates) ??
    candidates.find((each) => each.endsWith(`.${text}`)) ??
    candidates.findLast((each) => text.startsWith(`${each}.`) && !/(^|\.)module\.[^.]+$/.test(each)) ??
    candidates.find((each) => each.endsWith(`.${name}`))
  );
}

function hint(text: string, candidates: readonly string[], otherwise: string): string {
  const closest = closestAddress(text, candidates);
  return closest === undefined ? otherwise : `Did you mean ${closest}?`;
}

/** A step without a key means every instance already. A plan writes `[*]` for keys that are not known yet. */
function withoutSplats(text: string): string {
  return text.replace(/("(?:\\.|[^"\\])*")|\[\*\]/g, "$1");
}

/** `module.app.url`, as its caller writes it, means `module.app.output.url`. */
export function parseAddress(given: string, candidates: () => readonly string[]): Address {
  const text = withoutSplats(given);
  const diagnostics: Diagnostic[] = [];
  if (!parseTraversal(text, diagnostics)) throw new DiagnosticError(diagnostics);
  const asOutput = text.startsWith("module.") ? text.replace(/\.([^.\]]+)$/, ".output.$1") : "";
  const address = parseNamedInstance(text, []) ?? parseTarget(text, []) ?? parseNamedInstance(asOutput, []);
  if (address) return address;
  const examples = "Write it as in aws_instance.web[0], module.app, output.url, var.size or module.app.local.tags.";
  const detail = `${quote(text)} is not the address of a resource, module, output, variable or local value. ${hint(text, candidates(), examples)}`;
  throw new DiagnosticError(error("Invalid address", detail));
}

export function noSuchObject({ text }: Address, place: string, candidates: readonly string[]): DiagnosticError {
  const advice = hint(text, candidates, 'Check its spelling and its module. "terrane state list" lists the resources.');
  return new DiagnosticError(error("No such object", `There is no ${text} in ${place}. ${advice}`));
}
