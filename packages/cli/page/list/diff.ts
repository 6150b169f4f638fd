import { linesOf, markOf, plainText, type Run } from "../../src/views/review/paint.ts";
import { element } from "../dom.ts";

const lineClasses = { "+": "added", "-": "removed", "~": "changed" };
const forcing = "# forces replacement";

function runElement({ text, code }: Run): Node | string {
  if (code === 0) return text;
  return element("span", { class: text === forcing ? "forcing" : `sgr${code}` }, [text]);
}

function lineElement(line: readonly Run[]): HTMLElement {
  const mark = markOf(line);
  const text = plainText(line);
  // An attribute that only follows from the change should not catch the eye as one that makes it does.
  const wash = mark === "~" && text.endsWith("(known after apply)") ? "computed" : mark && lineClasses[mark];
  const made = element("span", { class: `line ${wash ?? ""}` }, [...line.map(runElement), "\n"]);
  // A long line wraps under its own start.
  made.style.setProperty("--indent", `${Math.min(text.search(/[^ +~-]|$/) + 2, 24)}ch`);
  return made;
}

/** Gives a diff the colours that the terminal's renderer chose for it. */
export function paintDiff(pre: HTMLElement): void {
  const text = pre.textContent ?? "";
  let end = 0;
  const runs = (pre.dataset.paint ?? "").split(" ").map((run): Run => {
    const [length = 0, code = 0] = run.split(":").map(Number);
    end += length;
    return { text: text.slice(end - length, end), code };
  });
  const lines = document.createDocumentFragment();
  for (const line of linesOf(runs)) lines.append(lineElement(line));
  pre.replaceChildren(lines);
  delete pre.dataset.paint;
}
