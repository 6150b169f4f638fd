import type { Point } from "@dagrejs/dagre";
import { kindNames } from "../../src/views/review/kinds.ts";
import { shape } from "../dom.ts";
import { changesIn, labelOf, lastCall } from "./labels.ts";
import type { Box, Direction } from "./layout.ts";
import { kindOf, type SceneNode } from "./scene.ts";

function control(address: string, { x, y }: Point): Record<string, string | number> {
  return { "data-address": address, role: "button", tabindex: 0, transform: `translate(${x} ${y})` };
}

export function drawNode(node: SceneNode, box: Box): Element {
  const { width, height } = box;
  const [kind, { over, name, times }] = [kindOf(node), labelOf(node)];
  const changes = changesIn(node.resources);
  const attributes = {
    ...control(node.address, box),
    class: "node",
    "data-kind": kind,
    "aria-label": `${over} ${name}${times}: ${changes}${node.modules.length > 0 ? `, in ${node.modules.at(-1)}` : ""}`,
    "aria-expanded": node.isModule ? "false" : undefined,
  };
  return shape("g", attributes, [
    shape("title", {}, [`${node.address}: ${changes}`]),
    node.isModule && shape("rect", { class: "body", x: 4, y: 4, width, height, rx: 8 }),
    shape("rect", { class: "body", width, height, rx: 8 }),
    shape("rect", { class: "tile", x: 9, y: 11, width: 20, height: 20, rx: 5 }),
    shape("text", { class: "symbol", x: 19, y: 25.5, "aria-hidden": "true" }, [kind ? kindNames[kind].symbol : "○"]),
    shape("text", { class: "over", x: 37, y: 17 }, [`${over} `]),
    shape("text", { class: "name", x: 37, y: 32 }, [name, times && shape("tspan", {}, [times])]),
  ]);
}

/** An unfolded module: its outline, which lies under the edges, and its title, which lies over them and folds it. */
export function drawModule(module: string, box: Box, titleWidth: number): { outline: Element; title: Element } {
  const attributes = { ...control(module, { x: box.x + 8, y: box.y - 10 }), class: "module" };
  return {
    outline: shape("rect", { class: "outline", ...box, rx: 12 }),
    title: shape("g", { ...attributes, "aria-label": module, "aria-expanded": "true" }, [
      shape("title", {}, [`Fold ${module}`]),
      shape("rect", { width: titleWidth + 28, height: 20, rx: 10 }),
      shape("path", { d: "M8 8.5l3 3 3-3" }),
      shape("text", { x: 19, y: 14 }, [lastCall(module)]),
    ]),
  };
}

/** Leaves and arrives square to its nodes, and rounds off the corners of its route in between. */
export function drawEdge(from: Box, to: Box, route: readonly Point[], direction: Direction): Element {
  const port = ({ x, y, width, height }: Box, side: 0 | 1, away: number): Point =>
    direction === "TB"
      ? { x: x + width / 2, y: y + height * side + (side ? away : -away) }
      : { x: x + width * side + (side ? away : -away), y: y + height / 2 };
  const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const [start, end] = [port(from, 1, 0), port(to, 0, 3)];
  if (route.length <= 1) {
    const reach = Math.max(Math.abs(direction === "TB" ? end.y - start.y : end.x - start.x) * 0.6, 24);
    const d = `M${at(start)}C${at(port(from, 1, reach))} ${at(port(to, 0, reach))} ${at(end)}`;
    return shape("path", { class: "edge", d });
  }
  const corners = [port(from, 1, 16), ...route.slice(1, -1), port(to, 0, 22)];
  const curves = corners.map((corner, i) => {
    const next = corners[i + 1];
    return `Q${at(corner)} ${at(next ? { x: (corner.x + next.x) / 2, y: (corner.y + next.y) / 2 } : end)}`;
  });
  return shape("path", { class: "edge", d: `M${at(start)}${curves.join("")}` });
}
