import { byId, isReserved, onClick } from "../dom.ts";
import type { Plan, Row } from "../plan.ts";
import { paintDiff } from "./diff.ts";
import { whyElement } from "./why.ts";

export interface ListEvents {
  /** The reader has come to this row. */
  selected(row: Row): void;
  /** A link to this row was followed. */
  followed(row: Row): void;
}

/** The rows. Each is coloured and explained only once it is open and near the screen. */
export class List {
  readonly #plan: Plan;
  readonly #events: ListEvents;
  readonly #rows: ReadonlyMap<Element, Row>;
  #current: Row | undefined;

  constructor(plan: Plan, events: ListEvents) {
    this.#plan = plan;
    this.#events = events;
    this.#rows = new Map(plan.rows.map((row) => [row.element, row]));
    const pane = byId("list", HTMLElement);
    const nearness = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        this.#finish(this.#rowAt(target));
        nearness.unobserve(target);
      }
    });
    pane.addEventListener("toggle", ({ target }) => target instanceof Element && nearness.observe(target), true);
    for (const type of ["focusin", "click"]) {
      pane.addEventListener(type, ({ target }) => {
        const row = target instanceof Element && target.closest(".head") ? this.#rowAt(target) : undefined;
        this.#finish(row);
        if (row && row !== this.#current) events.selected(row);
      });
    }
    document.addEventListener("keydown", (event) => this.#onKey(event));
    onClick("expand", () => this.#openAll(true));
    onClick("collapse", () => this.#openAll(false));
    for (const open of pane.querySelectorAll("[open]")) this.#finish(this.#rowAt(open));
  }

  mark(row: Row | undefined): void {
    this.#current?.element.removeAttribute("aria-current");
    this.#current = row;
    row?.element.setAttribute("aria-current", "true");
  }

  reveal(row: Row): void {
    if (row.element instanceof HTMLDetailsElement) row.element.open = true;
    this.#finish(row);
    row.element.scrollIntoView({ block: "start" });
  }

  focus(row: Row): void {
    row.element.querySelector<HTMLElement>(".head")?.focus();
  }

  #rowAt(target: Element): Row | undefined {
    return this.#rows.get(target.closest(".row") ?? target);
  }

  #finish(row: Row | undefined): void {
    const pre = row?.element.querySelector<HTMLElement>("pre[data-paint]");
    if (!row || !pre) return;
    paintDiff(pre);
    const why = whyElement(this.#plan, row, (target) => this.#events.followed(target));
    if (why) pre.after(why);
  }

  #openAll(open: boolean): void {
    for (const { element } of this.#plan.rows) {
      if (element instanceof HTMLDetailsElement && !element.hidden) element.open = open;
    }
  }

  #onKey(event: KeyboardEvent): void {
    const isOnRow = event.target instanceof Element && event.target.matches(".head");
    const key = isOnRow ? event.key.replace("ArrowDown", "j").replace("ArrowUp", "k") : event.key;
    if (isReserved(event) || (key !== "j" && key !== "k")) return;
    const shown = this.#plan.rows.filter(({ element }) => !element.hidden);
    const at = this.#current ? shown.indexOf(this.#current) : -1;
    const next = shown[Math.max(at + (key === "j" ? 1 : -1), 0)];
    if (next) this.focus(next);
    event.preventDefault();
  }
}
