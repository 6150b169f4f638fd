import { byId, onClick } from "./dom.ts";

const narrow = window.matchMedia("(width < 1000px)");

function viewButtons(): HTMLButtonElement[] {
  return [...byId("views", HTMLElement).querySelectorAll("button")];
}

function setView(view: string): void {
  document.body.dataset.view = view;
  for (const button of viewButtons()) button.setAttribute("aria-pressed", String(button.value === view));
}

/** The list with the graph beside it, if there is room. */
function setUsualView(): void {
  setView(narrow.matches ? "list" : "both");
}

export function showList(): void {
  if (document.body.dataset.view === "graph") setUsualView();
}

export function startViews(hasGraph: boolean): void {
  byId("views", HTMLElement).hidden = !hasGraph;
  setView("list");
  if (!hasGraph) return;
  for (const button of viewButtons()) button.addEventListener("click", () => setView(button.value));
  narrow.addEventListener("change", setUsualView);
  setUsualView();
}

/** The page follows the system until the reader says otherwise. */
export function startTheme(): void {
  const { dataset } = document.documentElement;
  onClick("theme", () => {
    const isDark = dataset.theme ? dataset.theme === "dark" : window.matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = isDark ? "light" : "dark";
  });
}
