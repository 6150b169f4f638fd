import { counted } from "../../src/views/review/kinds.ts";
import { byId, onClick } from "../dom.ts";
import type { Row } from "../plan.ts";

/** Hides each batch and heading that has no row left, and keeps the counts true. */
function tidyGroups(): void {
  for (const group of document.querySelectorAll<HTMLElement>(".group")) {
    let total = 0;
    for (const batch of group.querySelectorAll<HTMLElement>(".batch")) {
      const count = batch.querySelectorAll(".row:not([hidden])").length;
      batch.hidden = count === 0;
      // The first rows that are shown are always laid out.
      batch.classList.toggle("near", total < 50);
      batch.style.setProperty("--rows", String(count));
      total += count;
    }
    group.hidden = total === 0;
    group.querySelector("h2 .count")?.replaceChildren(total.toLocaleString("en-US"));
  }
}

/** The search field, the kinds and the module. A row is shown if it passes all three. */
export class Filter {
  readonly #search = byId("search", HTMLInputElement);
  readonly #module = byId("module", HTMLSelectElement);
  readonly #chips = [...byId("kinds", HTMLElement).querySelectorAll("button")];
  readonly #texts: ReadonlyMap<Row, string>;
  readonly #onChange: () => void;

  constructor(rows: readonly Row[], onChange: () => void) {
    this.#texts = new Map(rows.map((row) => [row, row.element.textContent?.toLowerCase() ?? ""]));
    this.#onChange = onChange;
    this.#search.addEventListener("input", () => this.#apply());
    this.#module.addEventListener("change", () => this.#apply());
    for (const chip of this.#chips) {
      chip.addEventListener("click", () => {
        chip.setAttribute("aria-pressed", String(chip.getAttribute("aria-pressed") !== "true"));
        this.#apply();
      });
    }
    onClick("clear", () => {
      this.clear();
      this.#search.focus();
    });
    this.#report(rows.length);
  }

  get isActive(): boolean {
    return this.#search.value.trim() !== "" || this.#module.value !== "*" || this.#kinds().length > 0;
  }

  clear(): void {
    this.#search.value = "";
    this.#module.value = "*";
    for (const chip of this.#chips) chip.setAttribute("aria-pressed", "false");
    this.#apply();
  }

  #kinds(): (string | undefined)[] {
    return this.#chips.filter((chip) => chip.getAttribute("aria-pressed") === "true").map((chip) => chip.dataset.kind);
  }

  #apply(): void {
    const words = this.#search.value.normalize().toLowerCase().split(/\s+/);
    const [kinds, module] = [this.#kinds(), this.#module.value];
    let shown = 0;
    for (const [row, text] of this.#texts) {
      const modules = row.resource?.modules ?? [];
      const matches =
        (kinds.length === 0 || row.kinds.some((kind) => kinds.includes(kind))) &&
        (module === "*" || (module === "" ? modules.length === 0 : modules.includes(module))) &&
        words.every((word) => text.includes(word));
      if (row.element.hidden === matches) row.element.hidden = !matches;
      if (matches) shown++;
    }
    tidyGroups();
    this.#report(shown);
    byId("list", HTMLElement).scrollTop = 0;
    this.#onChange();
  }

  #report(shown: number): void {
    const all = counted(this.#texts.size, "item");
    byId("status", HTMLElement).textContent = this.isActive ? `${shown.toLocaleString("en-US")} of ${all}` : all;
    byId("clear", HTMLElement).hidden = !this.isActive;
    byId("no-match", HTMLElement).hidden = shown > 0 || this.#texts.size === 0;
  }
}
