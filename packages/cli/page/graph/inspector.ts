import type { Step } from "../../src/views/page/data.ts";
import type { Trail } from "../causes.ts";
import { button, byId, type Child, element } from "../dom.ts";
import type { Resource } from "../plan.ts";
import { changesIn } from "./labels.ts";

export interface InspectorEvents {
  picked(resource: Resource | undefined): void;
  opened(resource: Resource): void;
}

const namedAtMost = 8;

function relation(title: string, resources: readonly Resource[], events: InspectorEvents): Child[] {
  if (resources.length === 0) return [];
  const links = resources.slice(0, namedAtMost).map((resource) =>
    button({ class: "link" }, [element("code", {}, [resource.address])], () => {
      events.picked(resource);
      // The button is gone with the selection that it belonged to.
      document.querySelector<HTMLElement>("#selected h2")?.focus();
    }),
  );
  const more = resources.length > namedAtMost && `and ${resources.length - namedAtMost} more`;
  return [element("dt", {}, [title]), element("dd", {}, [...links, more])];
}

function rootCauses(roots: readonly Step[]): Child[] {
  if (roots.length === 0) return [];
  const items = roots.map(({ subject, text, place }) =>
    element("span", { title: `${subject} ${text}` }, [
      element("code", {}, [subject]),
      place && element("span", { class: "place" }, [` ${place}`]),
    ]),
  );
  return [element("dt", {}, ["Root cause"]), element("dd", {}, items)];
}

/** Says in words what the graph shows of the selection, with a link to each neighbour. */
export function inspect(
  resource: Resource | undefined,
  trail: Trail,
  roots: readonly Step[],
  events: InspectorEvents,
): void {
  const panel = byId("selected", HTMLElement);
  byId("hint", HTMLElement).hidden = resource !== undefined;
  panel.replaceChildren();
  if (!resource) return;
  const causes = trail.get(resource) ?? new Set();
  panel.append(
    element("div", { class: "title" }, [
      element("h2", { tabindex: -1 }, [resource.address]),
      element("span", { class: "note" }, [changesIn([resource])]),
      resource.rows.length > 0 && button({ class: "quiet" }, ["Go to change"], () => events.opened(resource)),
    ]),
    element("dl", {}, [
      ...rootCauses(roots),
      ...relation("Caused by", [...causes], events),
      ...relation(
        causes.size > 0 ? "Also needs" : "Needs",
        resource.needs.filter((need) => !causes.has(need)),
        events,
      ),
      ...relation("Needed by", resource.neededBy, events),
    ]),
  );
}
