import { counted, type Kind, kindNames } from "../../src/views/review/kinds.ts";
import type { Resource } from "../plan.ts";
import type { SceneNode } from "./scene.ts";

const longest = 26;

function clipped(text: string): string {
  const characters = [...text];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}…` : text;
}

/** `module.a.module.b` gives `module.b`. */
export function lastCall(module: string): string {
  return clipped(module.split(".").slice(-2).join("."));
}

/** `2 replace, 1 create` */
export function changesIn(resources: readonly Resource[]): string {
  const counts = new Map<Kind, number>();
  for (const {
    kinds: [kind],
  } of resources.flatMap(({ rows }) => rows)) {
    if (kind) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const parts = Array.from(counts, ([kind, count]) => `${count} ${kindNames[kind].title.toLowerCase()}`);
  return parts.join(", ") || "no change";
}

/** The two lines of a node, and how many changes it stands for if there are several. */
export function labelOf(node: SceneNode): { over: string; name: string; times: string } {
  const rows = node.resources.flatMap((resource) => resource.rows.filter(({ kinds }) => kinds[0] !== "drift"));
  if (node.isModule) {
    return {
      over: rows.length > 0 ? counted(rows.length, "change") : "no change",
      name: lastCall(node.address),
      times: "",
    };
  }
  const parts = node.address.split(".").slice(node.modules.length * 2);
  const times = rows.length > 1 ? ` ×${rows.length}` : "";
  return { over: clipped(parts.slice(0, -1).join(".")), name: clipped(parts.at(-1) ?? ""), times };
}

/** The labels are in a monospaced font, in which East Asian characters take two columns. */
export function widthOf(text: string, fontSize: number): number {
  return (text.length + (text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0)) * fontSize * 0.61;
}
