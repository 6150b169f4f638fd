import type { Tally } from "@terrane/backends";

export function summaryLine(tally: Tally, operation: "plan" | "apply" | "destroy"): string {
  const { add, change, remove, import: imports, action_invocation: actions } = tally;
  if (operation === "destroy") return `Destroy complete! Resources: ${remove} destroyed.`;
  if (operation === "plan") {
    const counts = `${imports > 0 ? `${imports} to import, ` : ""}${add} to add, ${change} to change, ${remove} to destroy`;
    return `Plan: ${counts}.${actions > 0 ? ` Actions: ${actions} to invoke.` : ""}`;
  }
  const counts = `${imports > 0 ? `${imports} imported, ` : ""}${add} added, ${change} changed, ${remove} destroyed`;
  return `Apply complete! Resources: ${counts}.${actions > 0 ? ` Actions: ${actions} invoked.` : ""}`;
}
