import type { StackView } from "@terrane/backends";
import type { Context } from "../../command.ts";
import { humanStackView } from "./human.ts";
import { jsonStackView } from "./json.ts";

export interface StackCommandView extends StackView {
  notice(text: string): void;
  /** What to do with a plan that has been saved. */
  saved(out: string): void;
}

export function chooseStackView(context: Context, json: boolean, command: "plan" | "apply"): StackCommandView {
  const view = (json ? jsonStackView : humanStackView)(context, command);
  context.signal.addEventListener("abort", () =>
    view.notice(
      "Interrupted: waiting for what is under way, so that nothing is lost. Interrupt again to stop at once.",
    ),
  );
  return view;
}
