import type { Step } from "../../src/views/page/data.ts";
import { causesOf, rootsOf } from "../causes.ts";
import { button, element } from "../dom.ts";
import type { Plan, Row } from "../plan.ts";

const atOnce = { roots: 3, steps: 40 };

interface Link {
  readonly step: Step;
  readonly depth: number;
  /** Its own causes have been listed already. */
  readonly isRepeat: boolean;
}

/** Depth first, and deeper only where the chain forks. */
function* chainFrom(plan: Plan, start: Step): Generator<Link> {
  const seen = new Set<Step>();
  const pending = [{ step: start, depth: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { step, depth } = next;
    const isRepeat = seen.has(step) && step.causes.length > 0;
    if (step !== start) yield { step, depth, isRepeat };
    if (isRepeat) continue;
    seen.add(step);
    const inner = step.causes.length > 1 && step !== start ? depth + 1 : depth;
    for (const cause of causesOf(plan, step).reverse()) pending.push({ step: cause, depth: inner });
  }
}

/** The root causes of a row's change, and on request the whole chain that leads to them. */
export function whyElement(plan: Plan, row: Row, goTo: (row: Row) => void): HTMLElement | undefined {
  const { step: start } = row;
  if (!start?.causes.length) return undefined;

  function item({ step, depth, isRepeat }: Link): HTMLElement {
    const target = plan.rows[step.row ?? -1];
    const isOwn = step.subject.startsWith(`${start?.subject}.`);
    const subject = element("code", {}, [isOwn ? step.subject.slice((start?.subject.length ?? 0) + 1) : step.subject]);
    const made = element("li", { class: step.causes.length === 0 ? "root" : undefined }, [
      element("span", {}, [
        target && target !== row ? button({ class: "link" }, [subject], () => goTo(target)) : subject,
        ` ${step.text}${isRepeat ? ", as above" : ""} `,
      ]),
      step.place && element("span", { class: "place" }, [step.place]),
    ]);
    made.style.setProperty("--depth", String(Math.min(depth, 8)));
    return made;
  }

  const roots = rootsOf(plan, [start], atOnce.roots + 1);
  const list = element(
    "ol",
    {},
    roots.slice(0, atOnce.roots).map((step) => item({ step, depth: 0, isRepeat: false })),
  );
  const chain = chainFrom(plan, start);
  let next = chain.next();
  let isStarted = false;
  const more = button({ class: "link" }, [roots.length > atOnce.roots ? "Show all causes" : "Show the chain"], () => {
    if (!isStarted) list.replaceChildren();
    isStarted = true;
    for (let shown = 0; shown < atOnce.steps && !next.done; shown++, next = chain.next()) list.append(item(next.value));
    more.textContent = "Follow further";
    if (!next.done) return;
    panel.focus({ preventScroll: true });
    more.remove();
  });
  const hasMore = roots.length > atOnce.roots || causesOf(plan, start).some(({ causes }) => causes.length > 0);
  const panel = element("div", { class: "why", tabindex: -1 }, [element("h3", {}, ["Why"]), list, hasMore && more]);
  return panel;
}
