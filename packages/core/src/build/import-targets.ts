import { type Diagnostic, error, groupBy, impliedLocalName } from "@terrane/addrs";
import { type Config, type ImportBlock, providerForLocalName, type ResourceBlock } from "@terrane/configs";
import { emptyBody } from "@terrane/lang";
import { addResource } from "./config-objects.ts";
import type { Draft } from "./draft.ts";

export function missingImportTarget(block: ImportBlock, address: string, advice: string): Diagnostic {
  return error(
    "Configuration for import target does not exist",
    `Nothing in the configuration declares ${address}. ${advice}`,
    block.toRange,
  );
}

/** A block with nothing in it, for a resource whose arguments are yet to be written from the imported object. */
function blankResource({ module }: Config, { to, providerReference, range }: ImportBlock): ResourceBlock {
  const provider = providerForLocalName(
    module,
    providerReference?.address.localName ?? impliedLocalName(to.resource.type),
  );
  return {
    address: to.resource,
    provider,
    providerReference,
    repetition: undefined,
    body: emptyBody(range),
    range,
    typeRange: range,
    dependsOn: [],
    preconditions: [],
    postconditions: [],
    createBeforeDestroy: false,
    preventDestroy: false,
    ignoreChanges: [],
    replaceTriggeredBy: [],
    actionTriggers: [],
    connection: undefined,
    provisioners: [],
    check: undefined,
    includeResource: undefined,
    limit: undefined,
  };
}

function canBeGenerated({ to, toKeys, forEach }: ImportBlock): boolean {
  return !to.module.parent && !forEach && toKeys.every((key) => !key);
}

/** Adds the resources that only an import block declares, if their blocks are to be generated. */
export function addImportTargets(draft: Draft, { generateConfig }: { readonly generateConfig: boolean }): void {
  for (const [name, blocks] of groupBy(generateConfig ? draft.root.module.imports : [], ({ to }) => to.text)) {
    const [block] = blocks;
    if (block && !draft.resources.has(name) && blocks.every(canBeGenerated))
      addResource(draft, draft.root, blankResource(draft.root, block), blocks, true);
  }
}

/** Reports the imports that have no resource to go to. The rest of the plan is still made. */
export function checkImportTargets({ root, resources }: Draft, diagnostics: Diagnostic[]): void {
  for (const block of root.module.imports) {
    if (resources.has(block.to.text)) continue;
    const advice = canBeGenerated(block)
      ? "Write a resource block for it, or have one written: plan -generate-config-out=generated.tf."
      : "Write a resource block for it. One can be generated only for a single resource in the root module.";
    diagnostics.push(missingImportTarget(block, block.to.text, advice));
  }
}
