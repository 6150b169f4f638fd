import {
  type Diagnostic,
  didYouMean,
  error,
  formatSteps,
  type LocalProviderConfig,
  parseReference,
  type Traversal,
} from "@terrane/addrs";
import type { Config } from "../model/module.ts";
import { describeModule } from "../model/navigate.ts";
import { canPassOn } from "../providers/resolve.ts";

/** The checks on one module that need no schema or value, but that Terraform makes in `validate`, not in `init`. */
export function checkModule(config: Config, diagnostics: Diagnostic[]): void {
  const { module } = config;
  for (const block of [...module.resources.values(), ...module.moduleCalls.values(), ...module.outputs.values()]) {
    for (const traversal of block.dependsOn) checkDependency(traversal, diagnostics);
  }
  for (const { actionTriggers } of module.resources.values()) {
    for (const { action, range } of actionTriggers.flatMap((trigger) => trigger.actions)) {
      if (module.actions.has(action.text)) continue;
      const detail = `There is no ${action.text} in ${describeModule(config)}.${didYouMean(action.text, module.actions.keys())}`;
      diagnostics.push(error("Reference to undeclared action", detail, range));
    }
  }
  for (const { providers = [] } of module.moduleCalls.values()) {
    for (const { address, range } of providers.map((each) => each.inParent)) {
      if (canPassOn(config, address)) continue;
      const detail = `There is no provider configuration ${address.text} in ${describeModule(config)} to pass on. ${remedy(config, address)}`;
      diagnostics.push(error("Missing provider configuration", detail, range));
    }
  }
  for (const { name, ephemeral, range, deprecated, deprecatedRange } of config.parent ? [] : module.outputs.values()) {
    if (ephemeral && !config.underTest) {
      const detail = `The root module's outputs are kept in the state, so output.${name} cannot be ephemeral. Remove "ephemeral".`;
      diagnostics.push(error("Ephemeral output not allowed", detail, range));
    }
    if (deprecated === undefined) continue;
    const detail = `Deprecating output.${name} would warn the module's caller, and the root module has none. Remove "deprecated".`;
    diagnostics.push(error("Root module output deprecated", detail, deprecatedRange));
  }
}

function remedy({ parent }: Config, { alias, text }: LocalProviderConfig): string {
  if (parent) return `An inherited one cannot be passed on: add ${text} to the "providers" of the call to this module.`;
  return alias ? `Add a provider block with alias = "${alias}".` : `List ${text} in required_providers.`;
}

function checkDependency(traversal: Traversal, diagnostics: Diagnostic[]): void {
  const reference = parseReference(traversal, []);
  if (!reference) return;
  const { referent, remaining } = reference;
  const hasInstances = referent.kind === "resource" || referent.kind === "moduleCall";
  let whole = hasInstances && remaining[0]?.kind === "index" ? 1 : 0;
  if (referent.kind === "moduleCall" && remaining[whole]?.kind === "attribute") whole++;
  if (remaining.length <= whole) return;
  const detail = `depends_on waits for whole objects, not for their attributes. Write ${referent.text}${formatSteps(remaining.slice(0, whole))}.`;
  diagnostics.push(error("Invalid depends_on reference", detail, traversal.range));
}
