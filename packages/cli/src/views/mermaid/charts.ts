import type { GraphDescription } from "@terrane/core";
import { modulesAround } from "../address-text.ts";
import { type ResourceGraph, shapeOf } from "../dot.ts";
import type { Chart, ChartNode } from "./flowchart.ts";

export function resourceChart({ resources, edges }: ResourceGraph): Chart {
  return {
    nodes: resources.map(({ text, resource }) => ({
      name: text,
      modules: modulesAround(text),
      shape: resource.mode === "managed" ? "box" : "rounded",
    })),
    edges: edges.map(([from, to]) => ({ from: from.text, to: to.text, inLoop: false })),
  };
}

const shapes: Readonly<Record<string, ChartNode["shape"]>> = { box: "box", diamond: "hexagon", note: "pill" };

export function operationChart({ vertices, edges, cycles }: GraphDescription, drawCycles: boolean): Chart {
  const key = (from: string, to: string): string => `${from}\n${to}`;
  const steps = (drawCycles ? cycles : []).flatMap((cycle) =>
    cycle.map((from, i) => [from, cycle[(i + 1) % cycle.length] ?? from] as const),
  );
  const looping = new Set(steps.map(([from, to]) => key(from, to)));
  const distinct = new Map([...edges, ...steps].map(([from, to]) => [key(from, to), { from, to }]));
  return {
    nodes: Array.from(new Set([...vertices, ...steps.flat()]), (name) => ({
      name,
      modules: modulesAround(name),
      shape: shapes[shapeOf(name) ?? ""] ?? "rounded",
    })),
    edges: Array.from(distinct, ([id, edge]) => ({ ...edge, inLoop: looping.has(id) })),
  };
}
