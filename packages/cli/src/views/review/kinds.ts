/** What a reviewer is shown, most pressing first. */
export const kinds = [
  "destroy",
  "replace",
  "forget",
  "update",
  "create",
  "import",
  "move",
  "read",
  "invoke",
  "deferred",
  "output",
  "drift",
  "check",
] as const;

export type Kind = (typeof kinds)[number];

export const kindOfAction = {
  "no-op": undefined,
  create: "create",
  read: "read",
  update: "update",
  delete: "destroy",
  "delete-then-create": "replace",
  "create-then-delete": "replace",
  forget: "forget",
} as const satisfies Record<string, Kind | undefined>;

export const kindNames: Readonly<Record<Kind, { readonly title: string; readonly symbol: string }>> = {
  destroy: { title: "Destroy", symbol: "−" },
  replace: { title: "Replace", symbol: "±" },
  forget: { title: "Forget", symbol: "·" },
  update: { title: "Update", symbol: "~" },
  create: { title: "Create", symbol: "+" },
  import: { title: "Import", symbol: "↓" },
  move: { title: "Move", symbol: "→" },
  read: { title: "Read", symbol: "←" },
  invoke: { title: "Invoke", symbol: "»" },
  deferred: { title: "Deferred", symbol: "…" },
  output: { title: "Outputs", symbol: "=" },
  drift: { title: "Drift", symbol: "≠" },
  check: { title: "Failed checks", symbol: "!" },
};

export function isDestructive(kind: Kind): boolean {
  return kind === "destroy" || kind === "replace";
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
