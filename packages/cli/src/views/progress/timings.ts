import type { ProgressEvent, TimedStep } from "@terrane/core";
import type { Style } from "../../terminal/style.ts";
import { printableLine } from "../../terminal/text.ts";
import { formatSeconds } from "./wording.ts";

const mostListed = 10;

type Phase = "plan" | "apply";

export interface TimingReport {
  /** How long the walks of each phase took. Waiting for approval is in neither. */
  readonly milliseconds: Readonly<Partial<Record<Phase, number>>>;
  /** What the two lists are about: the apply, if it did anything. */
  readonly phase: Phase;
  readonly criticalPath: readonly TimedStep[];
  readonly slowest: readonly TimedStep[];
}

interface PhaseRecord {
  milliseconds: number | undefined;
  readonly paths: (readonly TimedStep[])[];
  /** A destroy plan comes to an instance twice, and a converging apply may. Its times are added up. */
  readonly steps: Map<string, TimedStep>;
}

/** Collects what `-timings` reports. */
export class Timings {
  readonly #phases: Record<Phase, PhaseRecord> = {
    plan: { milliseconds: undefined, paths: [], steps: new Map() },
    apply: { milliseconds: undefined, paths: [], steps: new Map() },
  };
  #current = this.#phases.plan;
  #began = 0;

  record(event: ProgressEvent): void {
    if (event.type === "walkStart") {
      this.#current = this.#phases[event.phase];
      this.#began = performance.now();
    } else if (event.type === "stepEnd" && event.step.action !== "configure") {
      const { steps } = this.#current;
      const key = `${event.step.action} ${event.step.name}`;
      steps.set(key, { ...event.step, milliseconds: event.milliseconds + (steps.get(key)?.milliseconds ?? 0) });
    } else if (event.type === "walkEnd") {
      this.#current.milliseconds = (this.#current.milliseconds ?? 0) + performance.now() - this.#began;
      this.#current.paths.push(event.criticalPath);
    }
  }

  /** Undefined if the operation ended before any walk. */
  get report(): TimingReport | undefined {
    const { plan, apply } = this.#phases;
    if (plan.milliseconds === undefined && apply.milliseconds === undefined) return undefined;
    const phase = apply.steps.size > 0 || plan.milliseconds === undefined ? "apply" : "plan";
    const { paths, steps } = this.#phases[phase];
    return {
      milliseconds: { plan: plan.milliseconds, apply: apply.milliseconds },
      phase,
      criticalPath: paths.flat(),
      slowest: [...steps.values()].sort((a, b) => b.milliseconds - a.milliseconds).slice(0, mostListed),
    };
  }
}

function formatDuration(milliseconds: number): string {
  if (milliseconds < 999.5) return `${Math.round(milliseconds)}ms`;
  return milliseconds < 59_950
    ? `${(milliseconds / 1000).toFixed(1)}s`
    : formatSeconds(Math.round(milliseconds / 1000));
}

/** `plan 120ms, apply 3.1s` */
export function phaseTimes({ milliseconds }: TimingReport): string {
  return Object.entries(milliseconds)
    .flatMap(([phase, time]) => (time === undefined ? [] : `${phase} ${formatDuration(time)}`))
    .join(", ");
}

/** The text begins with an empty line and ends with a line break. */
export function renderTimings(report: TimingReport, style: Style): string {
  const { phase, criticalPath, slowest } = report;
  const row = ({ name, action, milliseconds }: TimedStep): string =>
    `${formatDuration(milliseconds).padStart(9)}  ${printableLine(name)}${action === "plan" ? "" : ` (${action})`}\n`;
  const section = (title: string, steps: readonly TimedStep[]): string =>
    `\n${style.bold(title)}\n${steps.map(row).join("") || "  (none)\n"}`;
  const length = formatDuration(criticalPath.reduce((sum, { milliseconds }) => sum + milliseconds, 0));
  return [
    `\n${style.bold("Timings:")} ${phaseTimes(report)}\n`,
    section(`Critical path of the ${phase} (${length}):`, criticalPath),
    section("Slowest resources:", slowest),
  ].join("");
}

/** The members of the `timings` event. */
export function jsonTimings({ milliseconds, phase, criticalPath, slowest }: TimingReport): object {
  const rounded = (time: number | undefined): number | undefined => time && Math.round(time);
  const step = ({ name, action, milliseconds }: TimedStep): object => ({
    address: name,
    action,
    milliseconds: rounded(milliseconds),
  });
  return {
    plan_milliseconds: rounded(milliseconds.plan),
    apply_milliseconds: rounded(milliseconds.apply),
    phase,
    critical_path: criticalPath.map(step),
    slowest: slowest.map(step),
  };
}
