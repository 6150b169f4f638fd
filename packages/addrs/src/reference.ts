import { type Action, action } from "./action.ts";
import { type Diagnostic, error } from "./diagnostics.ts";
import type { InstanceKey } from "./instance-key.ts";
import { type Named, named } from "./named.ts";
import { type Resource, type ResourceMode, resource } from "./resource.ts";
import type { SourceRange } from "./source.ts";
import { formatTraversal, parseTraversal, type Traversal, type TraversalStep } from "./traversal.ts";

/** `module.app`, as its caller names it. */
export interface ModuleCall {
  readonly kind: "moduleCall";
  readonly name: string;
  readonly text: string;
}

/** A value that the place of an expression supplies: `count.index`, `each.key`, `path.root`, `terraform.workspace`. */
export interface ContextAttribute {
  readonly kind: "count" | "each" | "path" | "terraform";
  readonly name: string;
  readonly text: string;
}

export type Referent =
  | Named<"variable">
  | Named<"local">
  | Resource
  | ModuleCall
  | Action
  | ContextAttribute
  | { readonly kind: "self"; readonly text: "self" };

/** A traversal, split into the object that it names and the way into that object's value. */
export interface Reference {
  readonly referent: Referent;
  /** Every step after the referent's name, an instance key included. */
  readonly remaining: readonly TraversalStep[];
  readonly range: SourceRange;
}

function moduleCall(name: string): ModuleCall {
  return { kind: "moduleCall", name, text: `module.${name}` };
}

/** The instance that a reference to a resource, module or action picks with a literal key. */
export function referencedKey({ remaining: [first] }: Reference): InstanceKey {
  return first?.kind === "index" ? first.key : undefined;
}

/** The output that a reference to a module call picks by name. */
export function referencedOutput({ remaining: [first, second] }: Reference): string | undefined {
  const step = first?.kind === "index" ? second : first;
  return step?.kind === "attribute" ? step.name : undefined;
}

interface Form {
  readonly example: string;
  readonly names: number;
  readonly make: (first: string, second: string) => Referent;
}

const oneName = (example: string, make: (name: string) => Referent): Form => ({ example, names: 1, make });

const context = (kind: ContextAttribute["kind"], example: string): Form =>
  oneName(example, (name) => ({ kind, name, text: `${kind}.${name}` }));

const typeAndName = (keyword: string, mode: ResourceMode): Form => ({
  example: `${keyword}.TYPE.NAME`,
  names: 2,
  make: (type, name) => resource(mode, type, name),
});

const forms = new Map<string, Form>([
  ["var", oneName("var.NAME", (name) => named("variable", name))],
  ["local", oneName("local.NAME", (name) => named("local", name))],
  ["module", oneName("module.NAME", moduleCall)],
  ["count", context("count", "count.index")],
  ["each", context("each", "each.key")],
  ["path", context("path", "path.module")],
  ["terraform", context("terraform", "terraform.workspace")],
  ["self", { example: "self", names: 0, make: () => ({ kind: "self", text: "self" }) }],
  ["resource", typeAndName("resource", "managed")],
  ["data", typeAndName("data", "data")],
  ["ephemeral", typeAndName("ephemeral", "ephemeral")],
  ["list", typeAndName("list", "list")],
  ["action", { example: "action.TYPE.NAME", names: 2, make: action }],
]);

const reservedRoots = new Set(["template", "lazy", "arg"]);

export function parseReference(source: string | Traversal, diagnostics: Diagnostic[]): Reference | undefined {
  const traversal = typeof source === "string" ? parseTraversal(source, diagnostics) : source;
  if (!traversal) return undefined;
  const { root, steps, range } = traversal;
  if (reservedRoots.has(root)) {
    const detail = `"${root}" is reserved. To refer to a resource of that type, write resource.${root}.NAME.`;
    diagnostics.push(error("Reserved symbol name", detail, range));
    return undefined;
  }
  const form = forms.get(root) ?? oneName(`${root}.NAME`, (name) => resource("managed", root, name));
  const names = steps.slice(0, form.names).flatMap((step) => (step.kind === "attribute" ? step.name : []));
  if (names.length === form.names) {
    return { referent: form.make(names[0] ?? "", names[1] ?? ""), remaining: steps.slice(form.names), range };
  }
  const hint = forms.has(root) || steps.length > 0 ? "" : ` If you meant the text itself, quote it: "${root}".`;
  const detail = `${formatTraversal(traversal)} does not name one object. A reference that begins this way has the form ${form.example}.${hint}`;
  diagnostics.push(error("Invalid reference", detail, range));
  return undefined;
}
