import {
  childInstance,
  formatSteps,
  type ModuleInstance,
  parseReference,
  type Reference,
  type Resource,
  type ResourceInstance,
  referencedKey,
  referencedOutput,
  resourceInstance,
  rootInstance,
  type Traversal,
  type TraversalStep,
  textWithin,
} from "@terrane/addrs";
import { type Expression, formatPath, freeTraversals, type Path, type PathStep, type Type } from "@terrane/lang";
import { traversalsUnder } from "../decode/expressions.ts";
import { layoutOf } from "../decode/layout.ts";
import type { Config } from "../model/module.ts";
import { descendant } from "../model/navigate.ts";
import type { ResourceBlock } from "../model/resource.ts";
import { cached, impliedType } from "../schema/implied.ts";
import type { BlockSchema, Schemas } from "../schema/schema.ts";

/** A resource instance or an output with a planned change. An output with no module is the root's. */
export type Changed = ResourceInstance | { readonly output: string; readonly module?: ModuleInstance };

export interface ContributingAttribute {
  /** Without a key where the reference has no literal one. */
  readonly resource: ResourceInstance;
  readonly path: Path;
}

/**
 * The attributes of resources that flow into some changes, through variables, locals, outputs and other resources'
 * arguments. Drift in anything else is no news to the reader of a plan.
 */
export function contributingAttributes(
  config: Config,
  schemas: Schemas,
  changed: Iterable<Changed>,
): ContributingAttribute[] {
  const search = new Search(schemas);
  for (const each of changed) {
    const instance = each.module ?? rootInstance;
    const own = descendant(config, instance.path);
    if (!own) continue;
    if ("output" in each) search.followOutputs({ config: own, instance }, each.output);
    else search.followArguments({ config: own, instance }, each.resource, []);
  }
  return search.finish();
}

interface Place {
  readonly config: Config;
  readonly instance: ModuleInstance;
  /** The resource whose arguments these are, which gives `count` and `each` their meaning. */
  readonly within?: ResourceBlock;
}

const referenceOf = cached((traversal: Traversal): Reference | null => parseReference(traversal, []) ?? null);

/** Each object of each module instance is followed once, however many references or instances lead to it. */
class Search {
  readonly #schemas: Schemas;
  readonly #followed = new Set<string>();
  readonly #pending: [Place, readonly Traversal[]][] = [];
  readonly #found = new Map<string, ContributingAttribute>();

  constructor(schemas: Schemas) {
    this.#schemas = schemas;
  }

  finish(): ContributingAttribute[] {
    for (const [place, traversals] of this.#pending) {
      for (const traversal of traversals) {
        const reference = referenceOf(traversal);
        if (reference) this.#visit(place, reference);
      }
    }
    return [...this.#found.values()];
  }

  /** Follows one output, or all of them. */
  followOutputs(place: Place, name: string | undefined): void {
    const { outputs } = place.config.module;
    for (const each of name === undefined ? outputs.keys() : [name]) {
      this.#follow(place, `output.${each}`, outputs.get(each)?.expression, place);
    }
  }

  followArguments({ config, instance }: Place, address: Resource, steps: readonly TraversalStep[]): void {
    if (!this.#isNew(instance, address.text + formatSteps(steps))) return;
    const within = config.module.resources.get(address.text);
    const schema = within && this.#schemaOf(within);
    if (!within || !schema) return;
    const layout = layoutOf(within.body, schema);
    this.#pending.push([{ config, instance, within }, traversalsUnder(layout, steps)]);
  }

  #visit(place: Place, reference: Reference): void {
    const { config, instance, within } = place;
    const { referent } = reference;
    switch (referent.kind) {
      case "local":
        this.#follow(place, referent.text, config.module.locals.get(referent.name)?.expression, { config, instance });
        break;
      case "variable":
        if (config.parent && instance.parent) {
          const argument = config.call?.arguments.get(referent.name)?.expression;
          this.#follow(place, referent.text, argument, { config: config.parent, instance: instance.parent });
        }
        break;
      case "moduleCall": {
        const child = config.children.get(referent.name);
        const called = childInstance(instance, referent.name, referencedKey(reference));
        if (child) this.followOutputs({ config: child, instance: called }, referencedOutput(reference));
        break;
      }
      case "count":
      case "each":
        if (within)
          this.#follow(place, `${within.address.text} keys`, within.repetition?.expression ?? within.enabled, place);
        break;
      case "resource":
        this.#record(place, referent, reference);
    }
  }

  #record(place: Place, address: Resource, reference: Reference): void {
    const key = referencedKey(reference);
    const steps = reference.remaining.slice(key === undefined ? 0 : 1);
    const block = place.config.module.resources.get(address.text);
    const schema = block && this.#schemaOf(block);
    if (!schema) return;
    const resource = resourceInstance(place.instance, address, key);
    const path = typedPath(impliedType(schema), steps);
    this.#found.set(resource.text + formatPath(path), { resource, path });
    this.followArguments(place, address, steps);
  }

  #follow({ instance }: Place, name: string, expression: Expression | undefined, writtenAt: Place): void {
    if (expression && this.#isNew(instance, name)) this.#pending.push([writtenAt, freeTraversals(expression)]);
  }

  #isNew(instance: ModuleInstance, name: string): boolean {
    const before = this.#followed.size;
    return this.#followed.add(textWithin(instance, name)).size > before;
  }

  #schemaOf({ address, provider }: ResourceBlock): BlockSchema | undefined {
    return this.#schemas.get(provider.text)?.resources[address.mode].get(address.type)?.block;
  }
}

/** As many of the steps as the schema can vouch for: none inside an attribute of dynamic type. */
function typedPath(root: Type, steps: readonly TraversalStep[]): Path {
  const path: PathStep[] = [];
  let type: Type | undefined = root;
  for (const step of steps) {
    const key = step.kind === "attribute" ? step.name : step.key;
    if (type.kind === "object") {
      type = type.attributes.get(String(key));
      if (type) path.push({ kind: "attribute", name: String(key) });
    } else {
      type = type.kind === "tuple" ? type.elements[Number(key)] : "element" in type ? type.element : undefined;
      if (type) path.push({ kind: "index", key });
    }
    if (!type) break;
  }
  return path;
}
