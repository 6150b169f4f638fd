import { shape } from "../dom.ts";
import { type Resource, reachable } from "../plan.ts";
import { drawEdge, drawModule, drawNode } from "./draw.ts";
import { lastCall, widthOf } from "./labels.ts";
import type { Layout } from "./layout.ts";
import type { Focus, Scene, SceneNode } from "./scene.ts";

/** A scene as it stands in the document. */
export class Drawing {
  readonly scene: Scene;
  readonly layout: Layout;
  readonly #nodes = new Map<SceneNode, Element>();
  readonly #edges: { from: SceneNode; to: SceneNode; element: Element }[] = [];
  readonly #causes = shape("g");

  constructor(parent: Element, scene: Scene, layout: Layout) {
    this.scene = scene;
    this.layout = layout;
    const [outlines, edges, controls] = [shape("g"), shape("g"), shape("g")];
    const drawn = new Set<string>();
    for (const node of scene.nodes) {
      for (const module of node.modules) {
        const box = layout.boxes.get(module);
        if (!box || drawn.has(module)) continue;
        const { outline, title } = drawModule(module, box, widthOf(lastCall(module), 11));
        outlines.append(outline);
        controls.append(title);
        drawn.add(module);
      }
      const box = layout.boxes.get(node.address);
      if (box) this.#nodes.set(node, controls.appendChild(drawNode(node, box)));
    }
    for (const { from, to } of scene.edges) {
      const element = this.#edge(from, to);
      if (element) this.#edges.push({ from, to, element: edges.appendChild(element) });
    }
    parent.replaceChildren(outlines, edges, this.#causes, controls);
  }

  /** Brings out the selection, its causes and its line of dependencies, or else what matches the filter. */
  highlight({ selected, trail, matches }: Focus): void {
    const before = selected && reachable([selected], "needs");
    const after = selected && reachable([selected], "neededBy");
    const causes = new Set([...trail.values()].flatMap((each) => [...each]));
    const holds = ({ resources }: SceneNode, wanted: ReadonlySet<Resource> | undefined): boolean =>
      resources.some((resource) => wanted?.has(resource));
    for (const [node, element] of this.#nodes) {
      const isRelated = holds(node, before) || holds(node, after) || holds(node, causes);
      element.classList.toggle("faded", selected ? !isRelated : !node.resources.some(matches));
      element.classList.toggle("cause", holds(node, causes));
      element.setAttribute("aria-current", String(selected !== undefined && node.resources.includes(selected)));
    }
    for (const { from, to, element } of this.#edges) {
      const isNear = [before, after].some((side) => holds(from, side) && holds(to, side));
      element.classList.toggle("near", isNear);
      element.classList.toggle("faded", selected !== undefined && !isNear);
    }
    this.#drawCauses(trail);
  }

  /** These are drawn over the rest, since a cause may take a short cut that the graph leaves out as implied. */
  #drawCauses(trail: Focus["trail"]): void {
    const paths = this.scene.nodes.flatMap((to) => {
      const causes = new Set(to.resources.flatMap((resource) => [...(trail.get(resource) ?? [])]));
      const sources = this.scene.nodes.filter((from) => from !== to && from.resources.some((each) => causes.has(each)));
      return sources.flatMap((from) => this.#edge(from, to) ?? []);
    });
    for (const path of paths) path.classList.add("cause");
    this.#causes.replaceChildren(...paths);
  }

  #edge(from: SceneNode, to: SceneNode): Element | undefined {
    const { boxes, routes, direction } = this.layout;
    const [start, end] = [boxes.get(from.address), boxes.get(to.address)];
    const edge = this.scene.edges.find((each) => each.from === from && each.to === to);
    return start && end && drawEdge(start, end, (edge && routes.get(edge)) ?? [], direction);
  }
}
