import type { Block, PageData, Step } from "../src/views/page/data.ts";
import { type Kind, kinds } from "../src/views/review/kinds.ts";
import { byId } from "./dom.ts";

export interface Row {
  readonly element: HTMLElement;
  /** Its own kind comes first. */
  readonly kinds: readonly Kind[];
  readonly resource: Resource | undefined;
  readonly step: Step | undefined;
}

/** A resource block, linked up. */
export interface Resource extends Pick<Block, "address" | "modules"> {
  readonly needs: Resource[];
  readonly neededBy: Resource[];
  /** The most pressing comes first. One that does not change has none. */
  readonly rows: Row[];
}

export interface Plan {
  readonly rows: readonly Row[];
  readonly resources: readonly Resource[];
  readonly steps: readonly Step[];
}

function linkedResources(blocks: readonly Block[]): Resource[] {
  const resources = blocks.map(
    ({ address, modules }): Resource => ({ address, modules, needs: [], neededBy: [], rows: [] }),
  );
  for (const [index, resource] of resources.entries()) {
    for (const need of blocks[index]?.needs.flatMap((each) => resources[each] ?? []) ?? []) {
      resource.needs.push(need);
      need.neededBy.push(resource);
    }
  }
  return resources;
}

export function readPlan(): Plan {
  const { blocks, steps }: PageData = JSON.parse(byId("data", HTMLScriptElement).text);
  const resources = linkedResources(blocks);
  const rows = Array.from(document.querySelectorAll<HTMLElement>(".row"), (element): Row => {
    const { kind, also = "", block, step } = element.dataset;
    const own = [kind, ...also.split(" ")].flatMap((name) => kinds.find((each) => each === name) ?? []);
    return { element, kinds: own, resource: resources[Number(block)], step: steps[Number(step)] };
  });
  for (const row of rows) row.resource?.rows.push(row);
  return { rows, resources, steps };
}

/** These resources, and all that lies behind them in one direction. */
export function reachable(starts: readonly Resource[], direction: "needs" | "neededBy"): Set<Resource> {
  const found = new Set(starts);
  for (const resource of found) for (const each of resource[direction]) found.add(each);
  return found;
}
