import { parseReference, type Reference, referencedOutput, type SourceRange, type Traversal } from "@terrane/addrs";
import { type Body, childrenOf, type Expression, freeTraversals } from "@terrane/lang";
import type { Module, ModuleCallBlock } from "../model/module.ts";
import type { ImportBlock } from "../model/refactoring.ts";
import type { Condition, ProvidedBlock, ResourceBlock } from "../model/resource.ts";
import { cached } from "../schema/implied.ts";
import { type MetaArgument, metaArguments } from "./meta-arguments.ts";

// What each block refers to, and in which argument. No schema is needed: a dynamic block's iterator passes for a
// reference to a resource that does not exist, and leads nowhere.

export interface Use {
  readonly reference: Reference;
  /** `tags`, `ingress.from_port`, `depends_on`. Empty for the expression of a local value or an output. */
  readonly argument: string;
  /** For a module call, the output that is picked, also after a splat or a key that is worked out. */
  readonly output: string | undefined;
}

export type ObjectKind =
  | "resource"
  | "data"
  | "ephemeral"
  | "list"
  | "variable"
  | "validation"
  | "local"
  | "output"
  | "module"
  | "provider"
  | "check"
  | "action";

/** Something that a module declares. */
export interface Declaration {
  readonly kind: ObjectKind;
  /** As its own module names it. */
  readonly text: string;
  readonly range: SourceRange;
  readonly uses: readonly Use[];
  readonly provided?: ProvidedBlock;
}

function notePicks(node: Expression, picks: Map<Traversal, string>): void {
  const [source, tail] =
    node.kind === "splat"
      ? [node.source, node.each]
      : node.kind === "relativeTraversal" && node.source.kind === "index"
        ? [node.source.collection, node]
        : [];
  const step =
    tail?.kind === "relativeTraversal" && (tail === node || tail.source.kind === "splatItem") && tail.steps[0];
  if (source?.kind === "traversal" && step && step.kind === "attribute") picks.set(source, step.name);
  for (const child of childrenOf(node)) notePicks(child, picks);
}

function inTraversals(argument: string, traversals: readonly Traversal[], picks?: Map<Traversal, string>): Use[] {
  return traversals.flatMap((traversal) => {
    const reference = parseReference(traversal, []);
    return reference ? { reference, argument, output: referencedOutput(reference) ?? picks?.get(traversal) } : [];
  });
}

export function inExpressions(argument: string, ...expressions: readonly (Expression | undefined)[]): Use[] {
  return expressions.flatMap((expression) => {
    if (!expression) return [];
    const picks = new Map<Traversal, string>();
    notePicks(expression, picks);
    return inTraversals(argument, freeTraversals(expression), picks);
  });
}

function inConditions(argument: string, conditions: readonly Condition[]): Use[] {
  return conditions.flatMap(({ condition, errorMessage }) => inExpressions(argument, condition, errorMessage));
}

/** The uses in each argument or type of block, by its name, so that an override can replace them. */
function partsOf(body: Body, prefix: string): Map<string, Use[]> {
  if (body.kind === "mergedBody") return new Map([...partsOf(body.base, prefix), ...partsOf(body.override, prefix)]);
  const parts = new Map<string, Use[]>();
  const add = (name: string, uses: Use[]): void => void (parts.get(name)?.push(...uses) ?? parts.set(name, uses));
  for (const { name, expression } of body.kind === "jsonBody" ? body.properties : body.attributes.values())
    add(name, inExpressions(prefix + name, expression));
  for (const { type, labels, body: inner } of body.kind === "jsonBody" ? [] : body.blocks) {
    const name = type === "dynamic" ? (labels[0] ?? type) : type;
    add(name, inBody(inner, type === "content" && prefix ? prefix : `${prefix}${name}.`));
  }
  return parts;
}

function inBody(body: Body | undefined, prefix = ""): Use[] {
  return body ? [...partsOf(body, prefix).values()].flat() : [];
}

function inMeta(all: readonly MetaArgument[]): Use[] {
  return all.flatMap(({ name, expressions }) => inExpressions(name, ...expressions));
}

function inResource(block: ResourceBlock): Use[] {
  const triggered = block.actionTriggers.flatMap(({ actions }) => actions);
  return [
    ...inBody(block.body),
    ...inMeta([...metaArguments.resource(block), ...metaArguments.actionTriggers(block)]),
    ...inTraversals("depends_on", block.dependsOn),
    ...inBody(block.connection, "connection."),
    ...block.provisioners.flatMap(({ body, connection }) => [
      ...inBody(body, "provisioner."),
      ...inBody(connection, "connection."),
    ]),
    ...triggered.map(({ action, range }) => ({
      reference: { referent: action, remaining: [], range },
      argument: "action_trigger",
      output: undefined,
    })),
  ];
}

/** Without its arguments, each of which belongs to a variable of the called module. */
function inCall(block: ModuleCallBlock): Use[] {
  return [
    ...inMeta(metaArguments.call(block)),
    ...inTraversals("depends_on", block.dependsOn),
    ...inExpressions("source", block.source),
    ...inExpressions("version", block.version),
  ];
}

export function inImport(block: ImportBlock): Use[] {
  return inMeta(metaArguments.import(block));
}

export const declarationsOf: (module: Module) => readonly Declaration[] = cached((module) => {
  const all: Declaration[] = [];
  const add = (
    kind: ObjectKind,
    text: string,
    { range }: { range: SourceRange },
    uses: Use[],
    provided?: ProvidedBlock,
  ): void => void all.push({ kind, text, range, uses, ...(provided && { provided }) });
  for (const [name, block] of module.variables) {
    add("variable", `var.${name}`, block, []);
    const rules = inConditions("validation", block.validations).filter(
      ({ reference }) => reference.referent.text !== `var.${name}`,
    );
    if (rules.length > 0) add("validation", `var.${name} (validation)`, block, rules);
  }
  for (const [name, block] of module.locals) add("local", `local.${name}`, block, inExpressions("", block.expression));
  for (const [text, block] of module.resources) {
    const { mode } = block.address;
    add(mode === "managed" ? "resource" : mode, text, block, inResource(block), block);
  }
  for (const [text, block] of module.actions)
    add("action", text, block, [...inBody(block.body), ...inMeta(metaArguments.action(block))], block);
  for (const [name, block] of module.moduleCalls) add("module", `module.${name}`, block, inCall(block));
  for (const [text, block] of module.providers)
    add("provider", `provider.${text}`, block, [
      ...inExpressions("for_each", block.repetition?.expression),
      ...inBody(block.body),
    ]);
  for (const [name, block] of module.checks)
    add("check", `check.${name}`, block, inConditions("assert", block.asserts));
  for (const [name, block] of module.outputs) {
    const { expression, preconditions, dependsOn } = block;
    const uses = [
      ...inExpressions("", expression),
      ...inConditions("precondition", preconditions),
      ...inTraversals("depends_on", dependsOn),
    ];
    add("output", `output.${name}`, block, uses);
  }
  return all;
});
