import type { Diagnostic } from "@terrane/addrs";

/** The same diagnostics, with their addresses inside another. */
export function within(address: string, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.map((each) => ({ ...each, address: each.address ? `${address}.${each.address}` : address }));
}

/** Many instances, rounds or deployments can find one fault at one place. It is told once, for the first of them. */
export function distinct(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const found = new Map<string, Diagnostic>();
  for (const each of diagnostics) {
    const { severity, summary, detail, subject, address } = each;
    const same = severity === "warning" || !address?.includes("component.");
    const key = JSON.stringify([summary, detail, subject?.file.name, subject?.start, subject && same ? "" : address]);
    if (!found.has(key)) found.set(key, each);
  }
  return [...found.values()];
}
