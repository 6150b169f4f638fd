// The script of the page that `show -html` writes. The rows are there already: this adds colour, search and the graph.
import { rootsOf, trailOf } from "./causes.ts";
import { byId, isReserved } from "./dom.ts";
import { Graph } from "./graph/graph.ts";
import { inspect } from "./graph/inspector.ts";
import { Filter } from "./list/filter.ts";
import { List } from "./list/list.ts";
import { type Resource, type Row, readPlan } from "./plan.ts";
import { showList, startTheme, startViews } from "./views.ts";

const plan = readPlan();
startViews(plan.resources.length > 0);
startTheme();

const filter = new Filter(plan.rows, () => select(undefined));
const list = new List(plan, { selected: (row) => select(row.resource, row), followed: goTo });
const graph = new Graph(plan.resources, pick);

function isShown({ element }: Row): boolean {
  return !element.hidden;
}

/** Selects one change, or all the changes of a resource, in both panes. */
function select(resource: Resource | undefined, row?: Row): void {
  const rows = row ? [row] : (resource?.rows ?? []);
  const trail = trailOf(plan, rows);
  const roots = rootsOf(
    plan,
    rows.flatMap(({ step }) => step ?? []),
    4,
  );
  const { isActive } = filter;
  list.mark(row ?? resource?.rows.find(isShown));
  graph.setFocus({ selected: resource, trail, matches: ({ rows }) => !isActive || rows.some(isShown) });
  inspect(resource, trail, roots, { picked: pick, opened: ({ rows }) => goTo(rows.find(isShown) ?? rows[0]) });
}

/** A resource was chosen in the graph. The list follows, and the keyboard stays where it is. */
function pick(resource: Resource | undefined): void {
  select(resource);
  const row = resource?.rows.find(isShown);
  if (row) list.reveal(row);
}

function goTo(row: Row | undefined): void {
  if (!row) return;
  if (!isShown(row)) filter.clear();
  showList();
  list.reveal(row);
  list.focus(row);
}

const search = byId("search", HTMLInputElement);
document.addEventListener("keydown", (event) => {
  if (event.target === search && (event.key === "Enter" || event.key === "ArrowDown")) goTo(plan.rows.find(isShown));
  else if (isReserved(event)) return;
  else if (event.key === "/") search.focus();
  else if (event.key === "Escape") select(undefined);
  else return;
  event.preventDefault();
});
