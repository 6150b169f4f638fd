import type { Step } from "../../src/views/page/data.ts";
import { button, element } from "../dom.ts";
import type { Plan, Row } from "../plan.ts";

const stepsAtOnce = 12;

/** The chain from a row's change back to its root causes. It is indented only where it forks. */
export function whyElement(plan: Plan, row: Row, goTo: (row: Row) => void): HTMLElement | undefined {
  const causesOf = ({ causes }: Step): Step[] => causes.flatMap((index) => plan.steps[index] ?? []);
  if (!row.step?.causes.length) return undefined;
  const list = element("ol");
  const seen = new Set([row.step]);
  const pending: { step: Step; depth: number; isBranch: boolean }[] = [];
  const schedule = (parent: Step, depth: number): void => {
    const causes = causesOf(parent);
    const isBranch = causes.length > 1;
    const inner = isBranch && parent !== row.step ? depth + 1 : depth;
    for (const step of causes.toReversed())
      pending.push({ step, depth: inner, isBranch: isBranch || parent === row.step });
  };

  function stepElement(step: Step, isBranch: boolean, isRepeat: boolean): HTMLElement {
    const target = plan.rows[step.row ?? -1];
    const subject = element("code", {}, [step.subject]);
    const isRoot = step.causes.length === 0;
    return element("li", { class: `${isRoot ? "root" : ""} ${isBranch ? "branch" : ""}` }, [
      target && target !== row ? button({ class: "link" }, [subject], () => goTo(target)) : subject,
      ` ${step.text}${isRepeat && !isRoot ? ", as above" : ""} `,
      step.place && element("span", { class: "place" }, [step.place]),
    ]);
  }

  function showMore(count: number): void {
    for (let shown = 0; shown < count; shown++) {
      const next = pending.pop();
      if (!next) break;
      const item = stepElement(next.step, next.isBranch, seen.has(next.step));
      item.style.setProperty("--depth", String(Math.min(next.depth, 8)));
      list.append(item);
      if (!seen.has(next.step)) schedule(next.step, next.depth);
      seen.add(next.step);
    }
    if (pending.length === 0 && document.activeElement === more) panel.focus();
    more.hidden = pending.length === 0;
  }

  const more = button({ class: "link" }, ["Follow further"], () => showMore(stepsAtOnce * 4));
  const panel = element("div", { class: "why", tabindex: -1 }, [element("h3", {}, ["Why"]), list, more]);
  schedule(row.step, 0);
  showMore(stepsAtOnce);
  return panel;
}
