import { type Diagnostic, didYouMean, error, type Traversal } from "@terrane/addrs";
import {
  boolValue,
  dynamicType,
  dynamicUnknown,
  ephemeralMark,
  lazyObject,
  mapOf,
  objectOf,
  objectValue,
  type Resolved,
  type Scope,
  stringValue,
  unknownValue,
  type Value,
  withMarks,
  withOrigin,
} from "@terrane/lang";
import { anyKey, type Key } from "../address.ts";
import type { Repeatable } from "../language/model.ts";
import type { Reader } from "./cells.ts";
import type { Evaluation } from "./evaluation.ts";
import { declaredComponent, embeddedStack, type StackInstance } from "./instances.ts";
import { eachKey, type Iteration } from "./repetition.ts";

/** Where an expression stands. */
export interface Site {
  readonly stack: StackInstance;
  readonly iteration?: Iteration | undefined;
  /** In `depends_on` a stack stands for all that is in it. A provider may use a component that is being removed. */
  readonly within?: "depends_on" | "provider" | undefined;
}

const roots = ["var", "local", "component", "stack", "provider", "each", "terraform"];

/** A block's value: that of its only instance, or an object of them, of which only those that are used are read. */
function ofInstances<T>(
  instances: ReadonlyMap<Key, T> | undefined,
  attributes: Iterable<string>,
  read: (instance: T) => Value | undefined,
): Value {
  if (!instances) return dynamicUnknown;
  const [only, any] = [instances.get(undefined), instances.get(anyKey)];
  if (only) return read(only) ?? dynamicUnknown;
  if (any) {
    read(any);
    return unknownValue(mapOf(objectOf(Array.from(attributes, (name) => [name, dynamicType]))));
  }
  const keys = {
    size: instances.size,
    has: (key: string) => instances.has(key),
    keys: () => [...instances.keys()].flatMap((key) => key ?? []),
  };
  return lazyObject(keys, (key) => {
    const instance = instances.get(key);
    return (instance && read(instance)) ?? dynamicUnknown;
  });
}

export function stackScope(evaluation: Evaluation, reader: Reader, site: Site): Scope {
  const { stack, iteration, within } = site;
  const { variables, locals, components, stacks, providers, removed } = stack.config;

  function repeated(block: Repeatable, attributes: Iterable<string>, read: (each: Iteration) => Value | undefined) {
    return ofInstances(reader.peek(evaluation.expansion(stack, block)), attributes, read);
  }

  function component(name: string): Value | undefined {
    const block = components.get(name);
    if (block) {
      return repeated(block, block.config.module.outputs.keys(), (each) =>
        reader.peek(evaluation.component(declaredComponent({ stack, block, iteration: each }))),
      );
    }
    const blocks = removed.filter(({ from }) => within === "provider" && from.length === 1 && from[0]?.name === name);
    if (!blocks[0]) return undefined;
    const leaving = blocks.flatMap((each) => reader.peek(evaluation.removedBy(stack, each)) ?? []);
    const byKey = new Map(leaving.map((instance) => [instance.address.steps.at(-1)?.key, instance]));
    return ofInstances(byKey, blocks[0].config.module.outputs.keys(), (each) =>
      reader.peek(evaluation.component(each)),
    );
  }

  function embedded(name: string): Value | undefined {
    const block = stacks.get(name);
    if (!block) return undefined;
    const { outputs } = block.config;
    return repeated(block, outputs.keys(), (each) => {
      const inner = embeddedStack({ stack, block, iteration: each });
      if (within === "depends_on") return void reader.peek(evaluation.allComponents(inner));
      const value = lazyObject(outputs, (output) => {
        const declared = outputs.get(output);
        return (declared && reader.peek(evaluation.output(inner, declared))) ?? dynamicUnknown;
      });
      return each.key === anyKey ? withOrigin(value, inner.prefix.slice(0, -1)) : value;
    });
  }

  /** A provider is a value too, so that it can be picked by key or by condition: its name, under its source. */
  function provider(name: string): Value | undefined {
    const block = providers.get(`provider.${name}`);
    if (!block) return undefined;
    return repeated(block, [block.source.text], (each) => {
      const settings = evaluation.provider({ stack, block, iteration: each });
      if (each.key === anyKey) reader.peek(settings);
      return objectValue(new Map([[block.source.text, stringValue(settings.name)]]));
    });
  }

  /** The value that a name has under a root, or else the names that there are. */
  function lookUp(root: string, name: string): Value | Iterable<string> {
    switch (root) {
      case "var": {
        const block = variables.get(name);
        return block ? (reader.peek(evaluation.variable(stack, block)) ?? dynamicUnknown) : variables.keys();
      }
      case "local": {
        const block = locals.get(name);
        return block ? (reader.peek(evaluation.local(stack, block)) ?? dynamicUnknown) : locals.keys();
      }
      case "component":
        return component(name) ?? components.keys();
      case "stack":
        return embedded(name) ?? stacks.keys();
      case "provider":
        return provider(name) ?? Array.from(providers.keys(), (text) => text.slice("provider.".length));
      case "each":
        if (!iteration?.value) return [];
        return name === "key" ? eachKey(iteration) : name === "value" ? iteration.value : ["key", "value"];
      default:
        return name === "applying" ? withMarks(boolValue(evaluation.phase === "apply"), ephemeralMark) : ["applying"];
    }
  }

  function resolve({ root, steps, range }: Traversal, diagnostics: Diagnostic[]): Resolved | undefined {
    const refuse = (summary: string, detail: string): undefined => void diagnostics.push(error(summary, detail, range));
    if (!roots.includes(root)) {
      const detail = `In a stack, a reference begins with one of ${roots.join(", ")}.${didYouMean(root, roots)}`;
      return refuse("Invalid reference", detail);
    }
    if (root === "each" && !iteration?.value)
      return refuse("Invalid reference", "each has a meaning only inside a block that has for_each.");
    const length = root === "provider" ? 2 : 1;
    const names = steps.slice(0, length).flatMap((step) => (step.kind === "attribute" ? step.name : []));
    if (names.length < length)
      return refuse("Invalid reference", `Name one of them, as in ${root}${length === 2 ? ".TYPE" : ""}.NAME.`);
    const name = names.join(".");
    const found = lookUp(root, name);
    if ("kind" in found) return { value: found, remaining: steps.slice(length) };
    const what = root === "var" ? "input variable" : root === "local" ? "local value" : root;
    return refuse(`Reference to undeclared ${what}`, `Nothing declares ${root}.${name}.${didYouMean(name, found)}`);
  }

  return { resolve, functions: evaluation.functions(stack.config) };
}
