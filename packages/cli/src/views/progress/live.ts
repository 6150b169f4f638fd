import type { ProgressListener, Step } from "@terrane/core";
import type { Output } from "../../terminal/output.ts";
import type { Style } from "../../terminal/style.ts";
import { printableLine } from "../../terminal/text.ts";
import { formatSeconds } from "./wording.ts";

const redrawMs = 200;
/** Room for the `^C` that a terminal echoes: a line that wraps can no longer be erased. */
const margin = 3;
const shortestName = 12;

/** At least the columns that a terminal gives some text. Beyond the alphabets, a character may take two. */
function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += character < "\u1100" ? 1 : 2;
  return width;
}

/** Keeps the end, which is what tells one address from its neighbours. */
function clipStart(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const characters = [...text].slice(-width);
  while (widthOf(characters.join("")) > width - "...".length) characters.shift();
  return `...${characters.join("")}`;
}

export interface Snapshot {
  readonly phase: "plan" | "apply";
  readonly done: number;
  readonly total: number;
  /** When each step that is under way began, the earliest first. */
  readonly running: ReadonlyMap<Step, number>;
}

/** `Applying: 3 of 12 done | aws_db_instance.main (2m5s), aws_instance.web[0] (4s), 2 more` */
export function progressLine({ phase, done, total, running }: Snapshot, now: number, width: number): string {
  let line = `${phase === "plan" ? "Planning" : "Applying"}: ${done} of ${total} done`;
  if (line.length > width) return `${done} of ${total}`.slice(0, Math.max(width, 0));
  const more = (count: number): string => (count > 0 ? `, ${count} more` : "");
  let shown = 0;
  for (const [step, began] of running) {
    const [name, joint] = [printableLine(step.name), shown === 0 ? " | " : ", "];
    const time = ` (${formatSeconds(Math.floor((now - began) / 1000))})`;
    const room = width - widthOf(line + joint + time + more(running.size - shown - 1));
    if (widthOf(name) > room && (shown > 0 || room < shortestName)) break;
    line += joint + clipStart(name, room) + time;
    shown++;
  }
  return shown > 0 ? line + more(running.size - shown) : line;
}

/** Keeps a line of progress below a terminal's output while a walk lasts, or until an interrupt. */
export function liveProgress(out: Output, style: Style, signal: AbortSignal): ProgressListener {
  const running = new Map<Step, number>();
  let snapshot: Snapshot = { phase: "plan", done: 0, total: 0, running };
  let timer: NodeJS.Timeout | undefined;
  const render = (): string => style.cyan(progressLine(snapshot, performance.now(), out.columns - margin));
  const show = (): void => out.setStatus?.(render);
  const hide = (): void => {
    clearInterval(timer);
    out.setStatus?.(undefined);
  };
  signal.addEventListener("abort", hide);
  return (event) => {
    switch (event.type) {
      case "walkStart":
        if (signal.aborted) break;
        snapshot = { ...snapshot, phase: event.phase };
        timer = setInterval(show, redrawMs).unref();
        show();
        break;
      case "count":
        snapshot = { ...snapshot, done: event.done, total: event.total };
        break;
      case "stepStart":
        running.set(event.step, performance.now());
        break;
      case "stepEnd":
        running.delete(event.step);
        break;
      case "walkEnd":
        hide();
        break;
    }
  };
}
