import type { Expression } from "@terrane/lang";
import type { ModuleCallBlock } from "../model/module.ts";
import type { ImportBlock } from "../model/refactoring.ts";
import type { Condition, ProvidedBlock, ResourceBlock } from "../model/resource.ts";

/** An argument that Terrane reads itself, and no provider's schema describes. */
export interface MetaArgument {
  readonly name: string;
  /** What it is evaluated for: the whole block, an instance, or an instance that has an object to call `self`. */
  readonly place: "plain" | "instance" | "self";
  readonly expressions: readonly Expression[];
}

function argument(name: string, place: MetaArgument["place"], ...given: (Expression | undefined)[]): MetaArgument[] {
  const expressions = given.filter((each) => each !== undefined);
  return expressions.length > 0 ? [{ name, place, expressions }] : [];
}

function conditions(name: string, place: MetaArgument["place"], all: readonly Condition[]): MetaArgument[] {
  return argument(name, place, ...all.flatMap(({ condition, errorMessage }) => [condition, errorMessage]));
}

function repeating({ repetition }: Pick<ProvidedBlock, "repetition">): MetaArgument[] {
  return repetition ? argument(repetition.kind, "plain", repetition.expression) : [];
}

function provided(block: ProvidedBlock): MetaArgument[] {
  return [...repeating(block), ...argument("provider", "instance", block.providerReference?.key)];
}

/** The meta-arguments that are set in each kind of block. `depends_on` holds no expressions, and is not among them. */
export const metaArguments: {
  resource(block: ResourceBlock): MetaArgument[];
  actionTriggers(block: ResourceBlock): MetaArgument[];
  action(block: ProvidedBlock): MetaArgument[];
  call(block: ModuleCallBlock): MetaArgument[];
  import(block: ImportBlock): MetaArgument[];
} = {
  resource: (block) => [
    ...provided(block),
    ...argument("enabled", "plain", block.enabled),
    ...argument("replace_triggered_by", "instance", ...block.replaceTriggeredBy),
    ...argument("include_resource", "instance", block.includeResource),
    ...argument("limit", "instance", block.limit),
    ...conditions("precondition", "instance", block.preconditions),
    ...conditions("postcondition", "self", block.postconditions),
  ],
  actionTriggers: ({ actionTriggers }) =>
    actionTriggers.flatMap(({ condition, actions }) =>
      argument("action_trigger", "instance", condition, ...actions.map(({ key }) => key)),
    ),
  action: provided,
  call: (block) => [
    ...repeating(block),
    ...argument("enabled", "plain", block.enabled),
    ...argument("providers", "instance", ...(block.providers ?? []).map(({ inParent }) => inParent.key)),
  ],
  import: ({ forEach, id, identity, toKeys }) => [
    ...argument("import", "plain", forEach),
    ...argument("import", "instance", id, identity, ...toKeys),
  ],
};
