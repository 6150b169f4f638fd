import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from "@dagrejs/dagre";
import { labelOf, lastCall, widthOf } from "./labels.ts";
import type { Scene, SceneEdge, SceneNode } from "./scene.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size, Point {}

export type Direction = "TB" | "LR";

export interface Layout extends Size {
  readonly direction: Direction;
  /** Of nodes and of unfolded modules, by address. */
  readonly boxes: ReadonlyMap<string, Box>;
  /** The points between its ends that each edge passes. */
  readonly routes: ReadonlyMap<SceneEdge, readonly Point[]>;
}

type Part = Pick<Scene, "nodes" | "edges">;

const gap = 24;

function sizeOf(node: SceneNode): Size {
  const { over, name, times } = labelOf(node);
  const title = widthOf(lastCall(node.modules.at(-1) ?? ""), 11);
  return {
    width: Math.ceil(Math.max(widthOf(over, 10.5), widthOf(name + times, 12.5), title - 30, 40)) + 48,
    height: 42,
  };
}

/** Splits a scene where no edge and no module holds it together. dagre would set such parts in one endless row. */
function partsOf({ nodes, edges }: Scene): Part[] {
  const leaders = new Map<string, string>();
  const leaderOf = (node: SceneNode): string => {
    let name = node.modules[0] ?? node.address;
    for (let next = leaders.get(name); next; next = leaders.get(name)) name = next;
    return name;
  };
  for (const { from, to } of edges) if (leaderOf(from) !== leaderOf(to)) leaders.set(leaderOf(from), leaderOf(to));
  return Array.from(new Set(nodes.map(leaderOf)), (leader) => ({
    nodes: nodes.filter((node) => leaderOf(node) === leader),
    edges: edges.filter(({ from }) => leaderOf(from) === leader),
  }));
}

function runDagre({ nodes, edges }: Part, direction: Direction, withModules: boolean): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ compound: true });
  graph.setGraph({ rankdir: direction, nodesep: direction === "LR" ? 26 : 14, edgesep: 12, ranksep: 52 });
  for (const node of nodes) {
    graph.setNode(node.address, { ...sizeOf(node) });
    for (const [depth, module] of withModules ? node.modules.entries() : []) {
      graph.setNode(module, { width: 0, height: 0 });
      graph.setParent(node.modules[depth + 1] ?? node.address, module);
    }
  }
  for (const { from, to } of edges) graph.setEdge(from.address, to.address, {});
  layout(graph);
  const boxes = graph.nodes().map((address): [string, Box] => {
    const { x = 0, y = 0, width, height } = graph.node(address);
    return [address, { x: x - width / 2, y: y - height / 2, width, height }];
  });
  const routes = edges.map((edge): [SceneEdge, Point[]] => {
    return [edge, graph.edge(edge.from.address, edge.to.address).points?.slice(1, -1) ?? []];
  });
  const { width = 0, height = 0 } = graph.graph();
  return { direction, width, height, boxes: new Map(boxes), routes: new Map(routes) };
}

/** dagre throws on a few graphs whose edges go in and out of deeply nested clusters. Those go without outlines. */
function layOutPart(part: Part, direction: Direction): Layout {
  try {
    return runDagre(part, direction, true);
  } catch {
    return runDagre(part, direction, false);
  }
}

/** Lays out each part, and sets the parts on shelves to fill something of the pane's shape. */
export function layOut(scene: Scene, direction: Direction, pane: Size): Layout {
  const parts = partsOf(scene)
    .map((part) => layOutPart(part, direction))
    .sort((a, b) => b.height - a.height);
  const area = parts.reduce((sum, { width, height }) => sum + (width + gap) * (height + gap), 0);
  const shelf = Math.max(Math.sqrt((area * pane.width) / pane.height), ...parts.map(({ width }) => width));
  const [boxes, routes] = [new Map<string, Box>(), new Map<SceneEdge, Point[]>()];
  let [x, y, width, height] = [0, 0, 0, 0];
  for (const part of parts) {
    if (x + part.width > shelf) [x, y] = [0, height + gap];
    const moved = <Place extends Point>(place: Place): Place => ({ ...place, x: place.x + x, y: place.y + y });
    for (const [address, box] of part.boxes) boxes.set(address, moved(box));
    for (const [edge, points] of part.routes) routes.set(edge, points.map(moved));
    [width, height] = [Math.max(width, x + part.width), Math.max(height, y + part.height)];
    x += part.width + gap;
  }
  return { direction, width, height, boxes, routes };
}

/** Downwards or rightwards, whichever lets the drawing be larger. */
export function bestLayout(scene: Scene, pane: Size): Layout {
  const [down, right] = [layOut(scene, "TB", pane), layOut(scene, "LR", pane)];
  const scale = ({ width, height }: Size): number => Math.min(pane.width / width, pane.height / height, 1);
  return scale(right) > scale(down) ? right : down;
}
