import {
  type Diagnostic,
  didYouMean,
  error,
  formatTraversal,
  parseTarget,
  shortProviderName,
  type Traversal,
  warning,
} from "@terrane/addrs";
import { providerForLocalName } from "../blocks/provider.ts";
import type { Config } from "../model/module.ts";
import { descendant } from "../model/navigate.ts";
import type { Overrides, RunBlock, TestFile, TestSuite } from "./model.ts";

/** Checks what a file's runs share against the modules that they execute. */
export function checkTestFile({ config, helpers }: TestSuite, file: TestFile, diagnostics: Diagnostic[]): void {
  const configs = [config, ...file.runs.flatMap((run) => helpers.get(run) ?? [])];
  checkTargets(file.overrides, configs, diagnostics);
}

/** Checks a run against its file and the module that it executes. */
export function checkRunBlock(suite: TestSuite, file: TestFile, run: RunBlock, diagnostics: Diagnostic[]): void {
  const config = suite.helpers.get(run) ?? suite.config;
  checkTargets(run.overrides, [config], diagnostics);
  for (const traversal of run.expectedFailures) {
    if (checkableText(traversal) !== undefined) continue;
    const detail = `${formatTraversal(traversal)} has no conditions that a test can watch. Name a variable, output, check, resource or data source of the module under test.`;
    diagnostics.push(error("Invalid expect_failures reference", detail, traversal.range));
  }
  for (const { inChild, inParent } of run.providers) {
    const { text, localName } = inParent.address;
    if (!file.providers.has(text)) {
      const detail = `${file.path} has no provider or mock_provider block for ${text}.${didYouMean(text, file.providers.keys())}`;
      diagnostics.push(error(`Missing provider definition for ${text}`, detail, inParent.range));
      continue;
    }
    // A name that the configuration does not know means what the helper means by it.
    const namer = suite.config.module.requiredProviders.has(localName) ? suite.config : config;
    const given = providerForLocalName(namer.module, localName);
    const wanted = providerForLocalName(config.module, inChild.address.localName);
    if (given.text === wanted.text) continue;
    const detail = `The module's ${inChild.address.text} is a configuration of ${shortProviderName(wanted)}, but ${text} is one of ${shortProviderName(given)}.`;
    diagnostics.push(error("Provider type mismatch", detail, inChild.range));
  }
}

/** The address of the object with conditions that an entry of `expect_failures` names, if it names one. */
export function checkableText(traversal: Traversal): string | undefined {
  const { root, steps } = traversal;
  const [first] = steps;
  if (root === "var" || root === "output" || root === "check")
    return first?.kind === "attribute" ? `${root}.${first.name}` : undefined;
  if (["module", "local", "run", "path", "terraform", "count", "each", "self"].includes(root)) return undefined;
  const length = ["data", "ephemeral", "resource"].includes(root) ? 2 : 1;
  const address = steps.slice(0, steps[length]?.kind === "index" ? length + 1 : length);
  return parseTarget({ ...traversal, steps: address }, [])?.text;
}

function checkTargets(overrides: Overrides, configs: readonly Config[], diagnostics: Diagnostic[]): void {
  for (const { target, targetRange } of overrides.values()) {
    const exists = configs.some((config) =>
      target.kind === "moduleInstance"
        ? descendant(config, target.path)
        : descendant(config, target.module.path)?.module.resources.has(target.resource.text),
    );
    if (exists) continue;
    const detail = `The configuration under test has no ${target.text}, so this overrides nothing. Check the address, or remove the block.`;
    diagnostics.push(warning("Invalid override target", detail, targetRange));
  }
}
