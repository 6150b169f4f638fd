import { byId, onClick } from "../dom.ts";
import type { Resource } from "../plan.ts";
import { Drawing } from "./drawing.ts";
import { bestLayout, layOut } from "./layout.ts";
import { changing, comfortable, type Focus, foldedAtFirst, type Scene, sceneOf } from "./scene.ts";
import { Viewport } from "./viewport.ts";

type When = "afresh" | "if needed";

/** Laying out waits this long for quiet, so that typing, resizing and holding a key stay quick. */
const pause = 120;

function sameNodes(a: Scene, b: Scene): boolean {
  return a.nodes.length === b.nodes.length && a.nodes.every(({ address }, i) => b.nodes[i]?.address === address);
}

/** The graph's pane: what is folded, what is drawn, and what clicks and keys do. */
export class Graph {
  readonly #canvas = byId("canvas", SVGSVGElement);
  readonly #content = byId("scene", SVGGElement);
  readonly #viewport = new Viewport(this.#canvas, this.#content);
  readonly #resources: readonly Resource[];
  readonly #changing: readonly Resource[];
  #changedOnly = false;
  readonly #picked: (resource: Resource | undefined) => void;
  #folded: Set<string>;
  /** The modules that were unfolded only to show a selection. They fold again for the next that is out of sight. */
  #borrowed: readonly string[] = [];
  #focus: Focus = { selected: undefined, trail: new Map(), matches: () => true };
  #drawing: Drawing | undefined;
  readonly #timers = new Map<When, number>();

  constructor(resources: readonly Resource[], picked: (resource: Resource | undefined) => void) {
    this.#resources = resources;
    this.#picked = picked;
    this.#changing = changing(resources);
    this.#setChangedOnly(resources.length > comfortable && this.#changing.length > 0);
    this.#folded = foldedAtFirst(this.#changedOnly ? this.#changing : resources);
    byId("changed-only", HTMLElement).parentElement?.toggleAttribute(
      "hidden",
      [0, resources.length].includes(this.#changing.length),
    );
    onClick("changed-only", () => {
      this.#setChangedOnly(!this.#changedOnly);
      this.#redraw("afresh");
    });
    const modules = resources.flatMap((resource) => resource.modules);
    byId("folding", HTMLElement).hidden = modules.length === 0;
    onClick("fold", () => this.#setFolded(new Set(modules)));
    onClick("unfold", () => this.#setFolded(new Set()));
    onClick("zoom-in", () => this.#viewport.zoom(1.25));
    onClick("zoom-out", () => this.#viewport.zoom(0.8));
    onClick("fit", () => this.#viewport.fit());
    this.#canvas.addEventListener("click", ({ target }) => this.#activate(target));
    this.#canvas.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.#activate(event.target);
    });
    // On an SVG element, a listener for focus would make Chromium treat it as focusable.
    document.addEventListener("focusin", ({ target }) => {
      if (target instanceof SVGGElement && target.matches(":focus-visible")) this.#show(target.dataset.address);
    });
    new ResizeObserver(() => {
      this.#viewport.fit();
      this.#redrawSoon("afresh", this.#drawing ? pause : 0);
    }).observe(this.#canvas);
  }

  /** Takes a new selection or filter. */
  setFocus(focus: Focus): void {
    const { selected } = focus;
    const isNew = selected !== this.#focus.selected;
    this.#focus = focus;
    if (isNew && selected && !this.#drawing?.layout.boxes.has(selected.address)) this.#bringIn(selected);
    this.#drawing?.highlight(focus);
    this.#redrawSoon("if needed", pause);
  }

  #bringIn(resource: Resource): void {
    for (const module of this.#borrowed) this.#folded.add(module);
    this.#borrowed = resource.modules.filter((module) => this.#folded.delete(module));
    if (!this.#changing.includes(resource)) this.#setChangedOnly(false);
  }

  #setChangedOnly(changedOnly: boolean): void {
    this.#changedOnly = changedOnly;
    byId("changed-only", HTMLElement).setAttribute("aria-pressed", String(changedOnly));
  }

  #setFolded(folded: Set<string>): void {
    this.#folded = folded;
    this.#borrowed = [];
    this.#redraw("if needed");
  }

  #activate(target: EventTarget | null): void {
    const control = target instanceof Element ? target.closest<SVGGElement>("[data-address]") : null;
    const address = control?.dataset.address;
    if (!address || !control.hasAttribute("aria-expanded")) {
      this.#picked(this.#resources.find((resource) => resource.address === address));
      return;
    }
    if (!this.#folded.delete(address)) this.#folded.add(address);
    this.#setFolded(this.#folded);
    this.#show(address);
  }

  #show(address: string | undefined): void {
    const box = this.#drawing?.layout.boxes.get(address ?? "");
    if (box) this.#viewport.show(box, byId("inspector", HTMLElement).offsetTop);
  }

  #redrawSoon(when: When, delay: number): void {
    window.clearTimeout(this.#timers.get(when));
    this.#timers.set(
      when,
      window.setTimeout(() => this.#redraw(when), delay),
    );
  }

  #redraw(when: When): void {
    const { room } = this.#viewport;
    if (room.width === 0 || room.height === 0) return;
    const scene = sceneOf(this.#changedOnly ? this.#changing : this.#resources, this.#folded, this.#focus);
    const old = when === "afresh" ? undefined : this.#drawing;
    if (!old || !sameNodes(old.scene, scene)) {
      const { activeElement } = document;
      const layout = old ? layOut(scene, old.layout.direction, room) : bestLayout(scene, room);
      this.#drawing = new Drawing(this.#content, scene, layout);
      this.#viewport.setDrawing(layout);
      this.#viewport.fit();
      this.#show(scene.foremost?.address);
      if (activeElement instanceof SVGGElement) this.#focusOn(activeElement.dataset.address);
    }
    this.#drawing?.highlight(this.#focus);
    const note = byId("omitted", HTMLElement);
    note.hidden = scene.omitted === 0;
    note.textContent = `Showing ${scene.nodes.length} of ${(scene.nodes.length + scene.omitted).toLocaleString("en-US")} nodes. Search, or select a change, to bring others in.`;
    this.#show(this.#focus.selected?.address);
  }

  #focusOn(address: string | undefined): void {
    const controls = this.#content.querySelectorAll<SVGGElement>("[data-address]");
    ([...controls].find(({ dataset }) => dataset.address === address) ?? this.#canvas).focus({ preventScroll: true });
  }
}
