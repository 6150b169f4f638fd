import { type Diagnostic, error, textWithin, warning } from "@terrane/addrs";
import { type Config, descendant } from "@terrane/configs";
import { isPartial } from "@terrane/plans";
import type { PlanOptions } from "../api.ts";
import type { Intent } from "./planning.ts";

/** What a plan's options ask of its walk, once they are found to make sense together. */
export function intentOf(root: Config, options: PlanOptions, diagnostics: Diagnostic[]): Intent {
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
  const refuse = (detail: string): void => void diagnostics.push(error("Incompatible plan options", detail));
  if (mode === "refresh-only" && !refresh)
    refuse("A refresh-only plan that does not refresh would do nothing. Leave out one of the two options.");
  if (forceReplace.length > 0 && (mode !== "normal" || invoke.length > 0))
    refuse("Only an ordinary plan can replace objects. Leave out -replace.");
  if (targets.length > 0 && excludes.length > 0)
    refuse("A plan names either what it covers or what it leaves out. Give -target or -exclude, but not both.");
  if (invoke.length > 0 && (mode === "destroy" || isPartial({ targets, excludes })))
    refuse("-invoke runs an action and nothing else, so it cannot go with -destroy, -target or -exclude.");
  for (const { module, action } of invoke) {
    if (descendant(root, module.path)?.module.actions.has(action.text)) continue;
    diagnostics.push(
      error("Invalid action target", `Nothing in the configuration declares ${textWithin(module, action.text)}.`),
    );
  }
  if (isPartial({ targets, excludes })) {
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
    targets,
    excludes,
    invoke,
    generateConfig,
    query,
    deferral: options.deferAll ? "all" : options.allowDeferral ? "allow" : "refuse",
    forceReplace: new Set(forceReplace.map(({ text }) => text)),
  };
}
