import type { Point } from "@dagrejs/dagre";
import { isReserved } from "../dom.ts";
import type { Box, Size } from "./layout.ts";

const margin = { side: 20, top: 60, bottom: 96 };
const scales = { least: 0.05, legible: 0.5, comfortable: 0.8, fitted: 1.1, most: 3 };
const arrows: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: 60, y: 0 },
  ArrowRight: { x: -60, y: 0 },
  ArrowUp: { x: 0, y: 60 },
  ArrowDown: { x: 0, y: -60 },
};

/** Pans and zooms a drawing, by mouse, wheel, touch and keys. */
export class Viewport {
  readonly #canvas: SVGSVGElement;
  readonly #content: Element;
  readonly #pointers = new Map<number, Point>();
  #size: Size = { width: 0, height: 0 };
  #view = { x: 0, y: 0, scale: 1 };
  #dragged = 0;

  constructor(canvas: SVGSVGElement, content: Element) {
    this.#canvas = canvas;
    this.#content = content;
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#pointers.set(event.pointerId, this.#pointOf(event));
      this.#dragged = 0;
    });
    window.addEventListener("pointermove", (event) => this.#onMove(event));
    for (const type of ["pointerup", "pointercancel"] as const) {
      window.addEventListener(type, ({ pointerId }) => this.#pointers.delete(pointerId));
    }
    // The end of a drag is no click.
    canvas.addEventListener("click", (event) => this.#dragged > 4 && event.stopImmediatePropagation(), true);
    canvas.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    canvas.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** The part of the pane that the tools leave free. It is empty while the graph is hidden. */
  get room(): Size {
    const { width, height } = this.#canvas.getBoundingClientRect();
    return { width: Math.max(width - 2 * margin.side, 0), height: Math.max(height - margin.top - margin.bottom, 0) };
  }

  setDrawing(size: Size): void {
    this.#size = size;
  }

  fit(): void {
    const [room, { width, height }] = [this.room, this.#size];
    if (width === 0) return;
    const scale = Math.max(Math.min(room.width / width, room.height / height, scales.fitted), scales.least);
    this.#centre({ x: 0, y: 0, width, height }, scale);
  }

  /** Brings a box into the middle, unless it can be read where it is. A panel covers the pane from `floor` down. */
  show(box: Box, floor: number): void {
    const [room, { x, y, scale }] = [this.room, this.#view];
    const [left, top] = [x + box.x * scale, y + box.y * scale];
    const isInside =
      left >= 0 &&
      top >= margin.top / 2 &&
      left + box.width * scale <= room.width + 2 * margin.side &&
      top + box.height * scale <= floor;
    if (scale < scales.legible) this.#centre(box, scales.comfortable);
    else if (!isInside) this.#centre(box, scale);
    else return;
    const covered = this.#view.y + (box.y + box.height) * this.#view.scale + margin.side - floor;
    if (covered > 0 && box.height * this.#view.scale < room.height / 2) this.#pan({ x: 0, y: -covered });
  }

  zoom(factor: number, about: Point = this.#middle()): void {
    const { x, y, scale: before } = this.#view;
    const scale = Math.min(Math.max(before * factor, scales.least), scales.most);
    this.#set(about.x - ((about.x - x) * scale) / before, about.y - ((about.y - y) * scale) / before, scale);
  }

  #middle(): Point {
    const { width, height } = this.room;
    return { x: margin.side + width / 2, y: margin.top + height / 2 };
  }

  #centre({ x, y, width, height }: Box, scale: number): void {
    const middle = this.#middle();
    const { room } = this;
    // Near an edge of the drawing it stops short, rather than fill half of the pane with nothing.
    const within = (centre: number, whole: number, seen: number): number =>
      whole <= seen ? whole / 2 : Math.min(Math.max(centre, seen / 2), whole - seen / 2);
    this.#set(
      middle.x - within(x + width / 2, this.#size.width, room.width / scale) * scale,
      middle.y - within(y + height / 2, this.#size.height, room.height / scale) * scale,
      scale,
    );
  }

  #pan({ x, y }: Point): void {
    this.#set(this.#view.x + x, this.#view.y + y, this.#view.scale);
  }

  #set(x: number, y: number, scale: number): void {
    this.#view = { x, y, scale };
    this.#content.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
  }

  #pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #onMove(event: PointerEvent): void {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = this.#pointOf(event);
    const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, now);
    this.#dragged += distance(now, before);
    if (other) this.zoom((distance(now, other) || 1) / (distance(before, other) || 1), other);
    else this.#pan({ x: now.x - before.x, y: now.y - before.y });
  }

  #onWheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
    const speed = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? (event.ctrlKey ? 0.01 : 0.002) : 0.05;
    this.zoom(Math.exp(Math.min(Math.max(-event.deltaY * speed, -0.5), 0.5)), this.#pointOf(event));
  }

  #onKey(event: KeyboardEvent): void {
    const { key } = event;
    if (isReserved(event)) return;
    if (arrows[key]) this.#pan(arrows[key]);
    else if (key === "+" || key === "=") this.zoom(1.25);
    else if (key === "-") this.zoom(0.8);
    else if (key === "0") this.fit();
    else return;
    event.preventDefault();
  }
}
