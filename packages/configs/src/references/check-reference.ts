import {
  type ContextAttribute,
  type Diagnostic,
  didYouMean,
  error,
  type Reference,
  type Resource,
} from "@terrane/addrs";
import type { Config } from "../model/module.ts";
import { describeModule } from "../model/navigate.ts";
import type { ResourceBlock } from "../model/resource.ts";
import type { Schemas } from "../schema/schema.ts";
import { checkSteps } from "./check-steps.ts";

/** Where a reference is written. */
export interface ReferenceContext {
  readonly config: Config;
  readonly schemas: Schemas;
  /** The resource that `self` stands for, where it may be used. */
  readonly self?: ResourceBlock | undefined;
  readonly repetition?: "count" | "for_each" | undefined;
  /** The name of the enclosing check block. */
  readonly check?: string | undefined;
}

/**
 * Reports what is wrong with a reference whether or not it is ever evaluated, so `try` cannot hide it. A module's
 * outputs are not checked here: `try(module.a.maybe, null)` is valid.
 */
export function checkReference(reference: Reference, context: ReferenceContext, diagnostics: Diagnostic[]): void {
  const { referent, range } = reference;
  const { module } = context.config;
  const declared = (what: string, name: string, table: ReadonlyMap<string, unknown>): void => {
    if (table.has(name)) return;
    const detail = `There is no ${what} "${name}" in ${describeModule(context.config)}.${didYouMean(name, table.keys())}`;
    diagnostics.push(error(`Reference to undeclared ${what}`, detail, range));
  };
  switch (referent.kind) {
    case "variable":
      declared("input variable", referent.name, module.variables);
      break;
    case "local":
      declared("local value", referent.name, module.locals);
      break;
    case "moduleCall":
      declared("module", referent.name, module.moduleCalls);
      break;
    case "resource":
      checkResource(reference, referent, context, diagnostics);
      break;
    case "self":
      if (context.self) checkAttributes(context.self, reference, context, diagnostics);
      else {
        const detail = `"self" stands for a resource only in its own provisioners, connection and postconditions.`;
        diagnostics.push(error('Invalid "self" reference', detail, range));
      }
      break;
    case "action": {
      const detail = `An action has no value. It can be named only in the "actions" of an action_trigger block.`;
      diagnostics.push(error("Invalid reference", detail, range));
      break;
    }
    default:
      checkContextAttribute(referent, reference, context, diagnostics);
  }
}

const contextAttributes: Readonly<Record<ContextAttribute["kind"], readonly string[]>> = {
  count: ["index"],
  each: ["key", "value"],
  path: ["module", "root", "cwd"],
  terraform: ["workspace", "applying"],
};

function checkContextAttribute(
  { kind, name, text }: ContextAttribute,
  { range }: Reference,
  { repetition }: ReferenceContext,
  diagnostics: Diagnostic[],
): void {
  const needed = kind === "count" ? "count" : kind === "each" ? "for_each" : undefined;
  if (!contextAttributes[kind].includes(name)) {
    const known = contextAttributes[kind].map((each) => `${kind}.${each}`).join(", ");
    diagnostics.push(error(`Invalid "${kind}" attribute`, `There is no ${text}, only ${known}.`, range));
  } else if (needed && needed !== repetition) {
    const instead = repetition === "count" ? "count.index" : "each.key or each.value";
    const hint = repetition ? ` This one has "${repetition}": use ${instead}.` : "";
    const detail = `${text} exists only inside a block that has "${needed}", and not in that argument itself.${hint}`;
    diagnostics.push(error(`Reference to "${kind}" without "${needed}"`, detail, range));
  }
}

function checkResource(
  reference: Reference,
  address: Resource,
  context: ReferenceContext,
  diagnostics: Diagnostic[],
): void {
  const { remaining, range } = reference;
  const { resources } = context.config.module;
  const block = resources.get(address.text);
  if (!block) {
    const twin = [...resources.values()].find(
      ({ address: { type, name } }) => type === address.type && name === address.name,
    );
    const hint = twin ? ` Did you mean "${twin.address.text}"?` : didYouMean(address.text, resources.keys());
    const detail = `There is no ${address.text} in ${describeModule(context.config)}.${hint}`;
    diagnostics.push(error("Reference to undeclared resource", detail, range));
    return;
  }
  const [first] = remaining;
  if (block.check !== undefined && block.check !== context.check) {
    const detail = `${address.text} belongs to check.${block.check}, and can be used only inside that block.`;
    diagnostics.push(error("Reference to scoped resource", detail, range));
  } else if (first?.kind === "index" && !block.repetition) {
    const detail = `${address.text} has neither "count" nor "for_each", so it has no instances to choose from. Remove the key.`;
    diagnostics.push(error("Unexpected resource instance key", detail, first.range));
  } else if (first?.kind === "attribute" && block.repetition) {
    const { kind } = block.repetition;
    const [one, all] = kind === "count" ? ["[0]", `${address.text}[*]`] : ['["key"]', `values(${address.text})[*]`];
    const detail = `${address.text} has "${kind}", so "${first.name}" belongs to each of its instances. Write ${address.text}${one}.${first.name} for one, or ${all}.${first.name} for all.`;
    diagnostics.push(error("Missing resource instance key", detail, range));
  } else {
    checkAttributes(
      block,
      { ...reference, remaining: remaining.slice(block.repetition ? 1 : 0) },
      context,
      diagnostics,
    );
  }
}

function checkAttributes(
  { address, provider }: ResourceBlock,
  { remaining }: Reference,
  { schemas }: ReferenceContext,
  diagnostics: Diagnostic[],
): void {
  // A list resource's schema describes its query, not its results. An unknown type is reported at its own block.
  if (address.mode === "list" || remaining.length === 0) return;
  const schema = schemas.get(provider.text)?.resources[address.mode].get(address.type);
  if (schema) checkSteps(schema.block, remaining, address.text, diagnostics);
}
