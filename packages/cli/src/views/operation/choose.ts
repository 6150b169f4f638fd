import { DiagnosticError, error } from "@terrane/addrs";
import type { RemoteViews } from "@terrane/backends";
import type { Context } from "../../command.ts";
import { liveProgress } from "../progress/live.ts";
import { Timings } from "../progress/timings.ts";
import { humanView } from "./human.ts";
import { jsonView } from "./json.ts";
import type { CommandView } from "./view.ts";

export interface ViewOptions {
  readonly summary?: boolean;
  readonly timings?: boolean;
}

export interface ChosenView extends CommandView, RemoteViews {
  /** Shows what comes after everything else, whether or not the operation succeeded. */
  finish(): void;
}

function showsLiveProgress({ stdout, env }: Context): boolean {
  return stdout.isTerminal && env.TERM !== "dumb" && !env.TF_IN_AUTOMATION;
}

export function chooseView(context: Context, json: boolean, options: ViewOptions = {}): ChosenView {
  const view = json ? jsonView(context.startJsonLog()) : humanView(context, options.summary === true);
  if (json && options.summary) {
    const detail =
      "-summary cannot be used with -json, whose planned_change events are one line for each change already.";
    throw new DiagnosticError(error("Incompatible flags", detail));
  }
  const { stdout, style, signal } = context;
  const live = !json && showsLiveProgress(context) ? liveProgress(stdout, style, signal) : undefined;
  const timings = options.timings ? new Timings() : undefined;
  signal.addEventListener("abort", () =>
    view.notice(
      "Interrupted: waiting for what is under way, so that nothing is lost. Interrupt again to stop at once.",
    ),
  );
  return {
    ...view,
    // Without a listener the engine times nothing.
    progress:
      (live || timings) &&
      ((event) => {
        live?.(event);
        timings?.record(event);
      }),
    finish() {
      const report = timings?.report;
      if (report) view.timings(report);
    },
    async remote() {
      const refusals = (["summary", "timings"] as const).flatMap((flag) => {
        const detail =
          "The service does the work and writes the log. Leave the flag out, or set the workspace to run locally.";
        return options[flag] ? error(`-${flag} cannot be used for a remote run`, detail) : [];
      });
      if (refusals.length > 0) throw new DiagnosticError(refusals);
      const { humanRemoteView, jsonRemoteView } = await import("./remote.ts");
      return json ? jsonRemoteView(context.startJsonLog()) : humanRemoteView(context);
    },
  };
}
