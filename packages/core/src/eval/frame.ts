import { childInstance, type InstanceKey, type ModuleInstance } from "@terrane/addrs";
import type { Config, Module, OutputBlock } from "@terrane/configs";
import {
  containsDynamic,
  dynamicType,
  dynamicUnknown,
  lazyObject,
  lazyTuple,
  listValue,
  mapValue,
  nullValue,
  objectOf,
  type Type,
  unknownValue,
  type Value,
  withoutOptional,
} from "@terrane/lang";
import { type Instances, type Iteration, onlyInstance } from "./repetition.ts";
import type { ResourceValues } from "./resource-values.ts";

/** One instance of a module, with the values that have been worked out in it so far. */
export class Frame {
  readonly address: ModuleInstance;
  readonly config: Config;
  /** The call that it is an instance of. */
  readonly call: Call | undefined;
  /** What its arguments are evaluated with. */
  readonly iteration: Iteration;
  readonly variables = new Map<string, Value>();
  readonly locals = new Map<string, Value>();
  readonly calls = new Map<string, Call>();
  /** These two are keyed by the text of a resource's or action's address. */
  readonly instances = new Map<string, Instances>();
  readonly resources = new Map<string, ResourceValues>();
  readonly #outputs = new Map<string, Value>();
  #value: Value | undefined;

  constructor(address: ModuleInstance, config: Config, call?: Call, iteration = onlyInstance) {
    this.address = address;
    this.config = config;
    this.call = call;
    this.iteration = iteration;
  }

  setOutput(name: string, value: Value): void {
    this.#outputs.set(name, value);
    this.#value = undefined;
    this.call?.outputsChanged();
  }

  /** Those of its outputs that have been worked out. */
  get outputs(): ReadonlyMap<string, Value> {
    return this.#outputs;
  }

  /** Its outputs, as its caller sees them. */
  get value(): Value {
    const { outputs } = this.config.module;
    this.#value ??= lazyObject(
      outputs,
      (name) => this.#outputs.get(name) ?? unknownValue(outputType(outputs.get(name))),
    );
    return this.#value;
  }

  /** The instance at an address below this one, if the configuration has it. */
  find({ steps }: ModuleInstance): Frame | undefined {
    return steps.reduce<Frame | undefined>((frame, { name, key }) => frame?.calls.get(name)?.frames.get(key), this);
  }
}

function outputType(block: OutputBlock | undefined): Type {
  return block?.constraint ? withoutOptional(block.constraint.type) : dynamicType;
}

/** If a module's outputs all have exact types, its instances make a list or a map, and not a tuple or an object. */
function instanceType({ outputs }: Module): Type | undefined {
  const type = objectOf(Array.from(outputs, ([name, block]) => [name, outputType(block)]));
  return containsDynamic(type) ? undefined : type;
}

/** A module call in one instance of its caller. */
export class Call {
  readonly caller: Frame;
  readonly frames = new Map<InstanceKey, Frame>();
  readonly #config: Config;
  readonly #standIn: Value | undefined;
  #value: Value | undefined;

  /** Where the real instances are not known, `standIn` is the call's value. */
  constructor(caller: Frame, name: string, config: Config, iterations: Iterable<Iteration>, standIn?: Value) {
    this.caller = caller;
    this.#config = config;
    this.#standIn = standIn;
    for (const iteration of iterations) {
      this.frames.set(
        iteration.key,
        new Frame(childInstance(caller.address, name, iteration.key), config, this, iteration),
      );
    }
  }

  get isUnexpanded(): boolean {
    return this.#standIn !== undefined;
  }

  outputsChanged(): void {
    this.#value = undefined;
  }

  /** Lazy, so that reading one output of one instance costs O(1). */
  get value(): Value {
    this.#value ??= this.#standIn ?? this.#assemble();
    return this.#value;
  }

  #assemble(): Value {
    const { frames } = this;
    const at = (key: InstanceKey): Value => frames.get(key)?.value ?? dynamicUnknown;
    const repetition = this.#config.call?.repetition?.kind;
    if (!repetition) return frames.size === 0 ? nullValue() : at(undefined);
    const type = instanceType(this.#config.module);
    if (type) {
      const entries = Array.from(frames.keys(), (key) => [String(key), at(key)] as const);
      return repetition === "count"
        ? listValue(
            type,
            entries.map(([, value]) => value),
          )
        : mapValue(type, new Map(entries));
    }
    if (repetition === "count") return lazyTuple(frames.size, at);
    return lazyObject(
      { size: frames.size, has: (key) => frames.has(key), keys: () => Array.from(frames.keys(), String) },
      at,
    );
  }
}
