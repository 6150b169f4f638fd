import {
  absoluteResource,
  type Diagnostic,
  entryFor,
  error,
  hasErrors,
  type InstanceKey,
  type Reference,
  type ResourceInstance,
  resourceInstance,
  rootInstance,
} from "@terrane/addrs";
import { type Config, checkReference, type Module, type ResourceBlock, type Schemas } from "@terrane/configs";
import {
  boolValue,
  builtInFunctions,
  dynamicUnknown,
  ephemeralMark,
  type FunctionTable,
  nullValue,
  sensitiveMark,
  stringValue,
  type Value,
  withMarks,
  withOrigin,
} from "@terrane/lang";
import type { State, StoredObject } from "@terrane/states";
import type { Environment } from "../api.ts";
import { readableValue } from "../objects/stored-form.ts";
import type { ProviderPool } from "../providers/pool.ts";
import { asDeclared } from "./declared.ts";
import { definitionsOf } from "./definitions.ts";
import { markDeprecatedParts } from "./deprecations.ts";
import { type Call, Frame } from "./frame.ts";
import { ProviderFunctions } from "./provider-functions.ts";
import { referenceOf } from "./reference.ts";
import { type Iteration, onlyInstance } from "./repetition.ts";
import { ResourceValues } from "./resource-values.ts";
import type { ModuleScope } from "./scope.ts";

export type Phase = "validate" | "plan" | "apply" | "console";

export interface EvaluatorOptions {
  readonly root: Config;
  readonly schemas: Schemas;
  readonly environment: Environment;
  readonly pool: ProviderPool;
  readonly phase: Phase;
  /** Where a resource's value comes from until the walk gives it another. */
  readonly state: State;
  /** The texts of the instances in that state which expressions must not see, because they are being deleted. */
  readonly leaving?: ReadonlySet<string> | undefined;
  readonly planTimestamp?: string | undefined;
  readonly functionResults?: Map<string, string> | undefined;
}

/** Holds the values that one walk works out, and gives expressions their meaning from them. */
export class Evaluator {
  readonly root: Frame;
  readonly #options: EvaluatorOptions;
  readonly #frames = new Map<Config, Frame[]>();
  readonly #providerFunctions: ProviderFunctions;
  readonly #tables = new Map<Module | undefined, FunctionTable>();

  constructor(options: EvaluatorOptions) {
    const { root, schemas, environment, pool, functionResults: results = new Map() } = options;
    this.#options = options;
    this.root = new Frame(rootInstance, root);
    this.#frames.set(root, [this.root]);
    this.#providerFunctions = new ProviderFunctions({
      schemas,
      host: environment.host,
      provider: (source) => pool.any(source),
      results,
    });
  }

  /** The instances of a module, across all instances of its callers. */
  framesOf(config: Config): readonly Frame[] {
    return this.#frames.get(config) ?? [];
  }

  setCalls(config: Config, name: string, calls: readonly Call[]): void {
    for (const call of calls) call.caller.calls.set(name, call);
    this.#frames.set(
      config,
      calls.flatMap(({ frames }) => [...frames.values()]).filter((frame) => !this.#substitute(frame)),
    );
  }

  /** Gives a module instance the outputs that a test has for it, if there are any. The walk then passes it by. */
  #substitute(frame: Frame): boolean {
    const { environment, phase } = this.#options;
    const given = phase === "validate" ? undefined : environment.substitutes?.outputs(frame.address);
    if (!given) return false;
    for (const { name, sensitive } of frame.config.module.outputs.values()) {
      const value = given.get(name) ?? nullValue();
      frame.setOutput(name, sensitive ? withMarks(value, sensitiveMark) : value);
    }
    return true;
  }

  /** Runs some evaluation, and again, forgetting its diagnostics, for as long as it lacks answers from providers. */
  async settle<T>(diagnostics: Diagnostic[], compute: () => T): Promise<T> {
    for (const before = diagnostics.length; ; diagnostics.length = before) {
      const result = compute();
      const missed = this.#providerFunctions.takeMissed();
      if (missed.length === 0) return result;
      await Promise.all(missed);
    }
  }

  scope(frame: Frame, iteration: Iteration = onlyInstance, self?: Value): ModuleScope {
    return {
      config: frame.config,
      functions: this.#functionsOf(frame.config.module),
      definitions: (reference) => definitionsOf(this, frame, reference),
      resolve: (traversal, diagnostics) => {
        const reference = referenceOf(traversal, diagnostics);
        if (!reference) return undefined;
        const value = reference.referent.kind === "self" ? self : this.#valueOf(reference, frame, iteration);
        if (value) return { value, remaining: reference.remaining };
        this.#explain(reference, frame, diagnostics);
        return undefined;
      },
    };
  }

  /** A resource's instances in a module instance. They begin as those in the state. */
  valuesOf(frame: Frame, block: ResourceBlock): ResourceValues {
    return entryFor(frame.resources, block.address.text, () => {
      const values = new ResourceValues(block);
      const { state, leaving } = this.#options;
      for (const { address, current } of state
        .resource(absoluteResource(frame.address, block.address))
        ?.instances.values() ?? []) {
        if (current && !leaving?.has(address.text))
          values.set(address.key, () => this.#fromState(block, address, current));
      }
      return values;
    });
  }

  /** Gives an instance its value, or with none, takes it out of sight. */
  setInstance(frame: Frame, block: ResourceBlock, key: InstanceKey, value: Value | undefined): void {
    const values = this.valuesOf(frame, block);
    if (value && value.kind !== "null")
      values.set(key, () => this.exposed(block, resourceInstance(frame.address, block.address, key), value));
    else values.remove(key);
  }

  /** An object as expressions get it: its unknowns know their origin, and its deprecated parts are marked. */
  exposed(block: ResourceBlock, address: ResourceInstance, value: Value): Value {
    const schema = block.address.mode === "list" ? undefined : this.#schemaOf(block);
    const traced = value.whollyKnown ? value : withOrigin(value, address.text);
    return schema ? markDeprecatedParts(schema, traced, block.address.type) : traced;
  }

  #schemaOf({ provider, address }: ResourceBlock) {
    return this.#options.schemas.get(provider.text)?.resources[address.mode].get(address.type)?.block;
  }

  #fromState(block: ResourceBlock, address: ResourceInstance, object: StoredObject): Value {
    const schema = this.#schemaOf(block);
    const value = schema && readableValue(schema, object);
    return value ? this.exposed(block, address, value) : dynamicUnknown;
  }

  #functionsOf(module: Module): FunctionTable {
    // Modules that require no provider share one table, and so one cache of files.
    return entryFor(this.#tables, module.requiredProviders.size > 0 ? module : undefined, () => {
      const { environment, phase, planTimestamp, functionResults: results } = this.#options;
      return builtInFunctions({
        host: environment.host,
        phase,
        planTimestamp,
        results,
        fallback: this.#providerFunctions.tableFor(module),
      });
    });
  }

  #valueOf({ referent }: Reference, frame: Frame, iteration: Iteration): Value | undefined {
    const { module } = frame.config;
    switch (referent.kind) {
      case "variable": {
        const block = module.variables.get(referent.name);
        // Validation does not know which blocks have instances, and one that has none may not work with these values.
        if (this.#options.phase === "validate") return block && asDeclared(block);
        return frame.variables.get(referent.name) ?? (block && dynamicUnknown);
      }
      case "local":
        return frame.locals.get(referent.name) ?? (module.locals.has(referent.name) ? dynamicUnknown : undefined);
      case "moduleCall":
        return (
          frame.calls.get(referent.name)?.value ?? (module.moduleCalls.has(referent.name) ? dynamicUnknown : undefined)
        );
      case "resource": {
        const block = module.resources.get(referent.text);
        const value = block && this.valuesOf(frame, block).whole;
        return value?.kind === "unknown" && referent.mode === "ephemeral" ? withMarks(value, ephemeralMark) : value;
      }
      case "count":
        return referent.name === "index" ? iteration.index : undefined;
      case "each":
        return referent.name === "key"
          ? iteration.eachKey
          : referent.name === "value"
            ? iteration.eachValue
            : undefined;
      case "path":
      case "terraform":
        return this.#contextValue(referent.text, module);
      case "action":
      case "self":
        return undefined;
    }
  }

  #contextValue(text: string, module: Module): Value | undefined {
    const { root, environment, phase } = this.#options;
    switch (text) {
      case "path.module":
        return stringValue(module.dir);
      case "path.root":
        return stringValue(root.module.dir);
      case "path.cwd":
        return stringValue(environment.originalDir.replaceAll("\\", "/"));
      case "terraform.workspace":
        return stringValue(environment.workspace);
      case "terraform.applying":
        return withMarks(boolValue(phase === "apply"), ephemeralMark);
      default:
        return undefined;
    }
  }

  #explain(reference: Reference, { config }: Frame, diagnostics: Diagnostic[]): void {
    const before = diagnostics.length;
    checkReference(reference, { config, schemas: this.#options.schemas }, diagnostics);
    if (hasErrors(diagnostics, before)) return;
    diagnostics.push(error("Invalid reference", `${reference.referent.text} has no value here.`, reference.range));
  }
}
