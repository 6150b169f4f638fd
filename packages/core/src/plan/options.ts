import { type Diagnostic, error, textWithin, warning } from "@terrane/addrs";
import { type Config, descendant } from "@terrane/configs";
import type { Plan } from "@terrane/plans";
import type { PlanOptions } from "../api.ts";
import type { Intent } from "./planning.ts";

/** The addresses that a plan is given, with no pattern among them. */
export type Selected = Pick<Plan, "targets" | "excludes" | "forceReplace">;

/** An intent that does not say yet which objects it is about. */
export type Purpose = Omit<Intent, keyof Selected>;

export function hasPatterns({ targets = [], excludes = [], forceReplace = [] }: PlanOptions): boolean {
  return [...targets, ...excludes, ...forceReplace].some(({ kind }) => kind === "pattern");
}

/** The options' ordinary addresses. */
export function plainSelection({ targets = [], excludes = [], forceReplace = [] }: PlanOptions): Selected {
  return {
    targets: targets.filter((each) => each.kind !== "pattern"),
    excludes: excludes.filter((each) => each.kind !== "pattern"),
    forceReplace: forceReplace.filter((each) => each.kind !== "pattern"),
  };
}

export function withSelection(purpose: Purpose, { targets, excludes, forceReplace }: Selected): Intent {
  return { ...purpose, targets, excludes, forceReplace: new Set(forceReplace.map(({ text }) => text)) };
}

/** What a plan's options ask of its walk, once they are found to make sense together. */
export function purposeOf(root: Config, options: PlanOptions, diagnostics: Diagnostic[]): Purpose {
  const {
    mode = "normal",
    refresh = true,
    targets = [],
    excludes = [],
    forceReplace = [],
    invoke = [],
    generateConfig = false,
    query = false,
  } = options;
  const isPartial = targets.length + excludes.length > 0;
  const refuse = (detail: string): void => void diagnostics.push(error("Incompatible plan options", detail));
  if (mode === "refresh-only" && !refresh)
    refuse("A refresh-only plan that does not refresh would do nothing. Leave out one of the two options.");
  if (forceReplace.length > 0 && (mode !== "normal" || invoke.length > 0))
    refuse("Only an ordinary plan can replace objects. Leave out -replace.");
  if (targets.length > 0 && excludes.length > 0)
    refuse("A plan names either what it covers or what it leaves out. Give -target or -exclude, but not both.");
  if (invoke.length > 0 && (mode === "destroy" || isPartial))
    refuse("-invoke runs an action and nothing else, so it cannot go with -destroy, -target or -exclude.");
  for (const { module, action } of invoke) {
    if (descendant(root, module.path)?.module.actions.has(action.text)) continue;
    diagnostics.push(
      error("Invalid action target", `Nothing in the configuration declares ${textWithin(module, action.text)}.`),
    );
  }
  if (isPartial) {
    const detail =
      targets.length > 0
        ? "Only the targets and what they depend on are planned, so other changes to the configuration may be waiting. Plan without -target to see them."
        : "What is excluded is not planned, nor is whatever has to wait for it, so other changes may be waiting. Plan without -exclude to see them.";
    diagnostics.push(warning("Resource targeting is in effect", detail));
  }
  const goal =
    mode === "destroy" ? "prepare-destroy" : mode === "refresh-only" || invoke.length > 0 ? "refresh" : "changes";
  return {
    goal,
    refresh,
    invoke,
    generateConfig,
    query,
    deferral: options.deferAll ? "all" : options.allowDeferral ? "allow" : "refuse",
  };
}
