import { posix } from "node:path";
import { type Diagnostic, error, type ProviderSource, type SourceRange } from "@terrane/addrs";
import {
  decodeBody,
  type InputValues,
  type LocalValue,
  type Schemas,
  sensitivePaths,
  type VariableBlock,
} from "@terrane/configs";
import { type Provider, ProviderFunctions } from "@terrane/core";
import {
  builtInFunctions,
  ConversionError,
  convert,
  type Expression,
  evaluate,
  type FunctionHost,
  type FunctionTable,
  isSecret,
  markPaths,
  type Scope,
  sensitiveMark,
  stringType,
  type Value,
} from "@terrane/lang";
import { anyKey, componentAddress, type Key, keyText } from "../address.ts";
import type {
  CallBlock,
  Loaded,
  OutputBlock,
  ProviderBlock,
  RemovedBlock,
  Repeatable,
  StackConfig,
} from "../language/model.ts";
import { type Cell, Cells, type Reader } from "./cells.ts";
import { asDeclared, checkVariable, computed, evaluateInputs, fit, variableValue } from "./inputs.ts";
import {
  type ComponentInstance,
  declaredComponent,
  embeddedStack,
  type InstanceOf,
  type ProviderSettings,
  type RemovedComponent,
  type StackInstance,
} from "./instances.ts";
import { anyIteration, type Expansion, expand, type Iteration, singleExpansion } from "./repetition.ts";
import { type Site, stackScope } from "./scope.ts";

export interface EvaluationOptions {
  readonly config: StackConfig;
  /** Without them, every variable of the root is unknown. */
  readonly inputs: InputValues | undefined;
  readonly phase: "validate" | "plan" | "apply";
  readonly host: FunctionHost;
  readonly schemas: Schemas;
  /** A provider for calls that need no configuration. */
  provider(source: ProviderSource): Promise<Provider>;
  /** An object of the outputs of one instance. This is where a component is validated or planned. */
  outputsOf(instance: ComponentInstance, reader: Reader, evaluation: Evaluation): Promise<Value>;
}

/** The objects of one deployment's stack, in one phase. Each method gives the cell of one kind of object. */
export class Evaluation {
  readonly root: StackInstance;
  readonly cells: Cells;
  readonly phase: EvaluationOptions["phase"];
  readonly #options: EvaluationOptions;
  readonly #providerFunctions: ProviderFunctions;
  readonly #functions = new Map<StackConfig, FunctionTable>();
  readonly #providers = new Map<string, Cell<ProviderSettings>>();

  constructor(options: EvaluationOptions) {
    this.#options = options;
    this.phase = options.phase;
    this.root = { config: options.config, steps: [], prefix: "", call: undefined };
    this.#providerFunctions = new ProviderFunctions({ ...options, results: new Map() });
    this.cells = new Cells(() => this.#providerFunctions.takeMissed());
  }

  functions(config: StackConfig): FunctionTable {
    const { host } = this.#options;
    const table =
      this.#functions.get(config) ??
      builtInFunctions({
        host: { ...host, baseDir: posix.isAbsolute(config.dir) ? config.dir : posix.join(host.baseDir, config.dir) },
        // An input that came from timestamp() and was unknown in every plan would be deferred for ever.
        phase: this.phase === "validate" ? "validate" : "apply",
        planTimestamp: new Date().toISOString().replace(/\.\d+/, ""),
        fallback: this.#providerFunctions.tableFor(config),
      });
    this.#functions.set(config, table);
    return table;
  }

  /** Waits for whatever `work` refers to. */
  inScope<T>(reader: Reader, site: Site, work: (scope: Scope, diagnostics: Diagnostic[]) => T): Promise<T> {
    const scope = stackScope(this, reader, site);
    return reader.settle((diagnostics) => work(scope, diagnostics));
  }

  evaluate(reader: Reader, site: Site, expression: Expression): Promise<Value> {
    return this.inScope(reader, site, (scope, diagnostics) => computed(evaluate(expression, scope, diagnostics)));
  }

  variable(stack: StackInstance, block: VariableBlock): Cell<Value> {
    return this.#cell(stack, `var.${block.name}`, block, async (reader) => {
      const inputs = stack.call ? await reader.get(this.#inputs(stack, stack.call)) : this.#options.inputs;
      return inputs ? variableValue(block, inputs.get(block.name), reader.diagnostics) : asDeclared(block);
    });
  }

  /** Checks a stack's inputs, and the `validation` blocks of its variables. */
  rules(stack: StackInstance, covers = (_name: string): boolean => true): Cell<void> {
    const { call, config } = stack;
    return this.#cell(stack, "var.*", call?.block, async (reader) => {
      const inputs = call ? await reader.get(this.#inputs(stack, call)) : this.#options.inputs;
      const variables = [...config.variables.values()].filter(({ name }) => covers(name));
      await reader.all(variables.map((block) => this.variable(stack, block)));
      await this.inScope(reader, { stack }, (scope, found) => {
        for (const block of variables)
          checkVariable(block, inputs?.get(block.name)?.range ?? block.range, scope, found);
      });
    });
  }

  local(stack: StackInstance, block: LocalValue): Cell<Value> {
    return this.#cell(stack, `local.${block.name}`, block, (reader) =>
      this.evaluate(reader, { stack }, block.expression),
    );
  }

  output(stack: StackInstance, block: OutputBlock): Cell<Value> {
    return this.#cell(stack, `output.${block.name}`, block, async (reader) => {
      const { expression } = block;
      const value = await this.evaluate(reader, { stack }, expression);
      return asDeclared(block, fit("output", block, value, expression.range, reader.diagnostics));
    });
  }

  expansion(stack: StackInstance, block: Repeatable): Cell<Expansion> {
    const { text, forEach } = block;
    return this.#cell(stack, `${text} (for_each)`, forEach ?? block, async (reader) =>
      forEach
        ? expand(await this.evaluate(reader, { stack }, forEach), forEach.range, reader.diagnostics)
        : singleExpansion,
    );
  }

  /** A block's instances. Validation looks at one even where there is none. */
  async iterations(reader: Reader, stack: StackInstance, block: Repeatable): Promise<Iteration[]> {
    const expansion = await reader.get(this.expansion(stack, block));
    return !expansion || (expansion.size === 0 && this.phase === "validate") ? [anyIteration] : [...expansion.values()];
  }

  provider({ stack, block, iteration }: InstanceOf<ProviderBlock>): Cell<ProviderSettings> {
    const text = block.text + keyText(iteration.key);
    const cell = this.#cell(stack, text, block, async (reader) => {
      const { source } = block;
      const schema = this.#options.schemas.get(source.text)?.provider;
      if (!schema) throw new Error(`The schema of ${source.text} was not loaded.`);
      await reader.get(this.expansion(stack, block));
      const config = await this.inScope(reader, { stack, iteration, within: "provider" }, (scope, found) =>
        computed(decodeBody(block.config, schema, scope, found)),
      );
      const marked = markPaths(config, sensitivePaths(schema, config), sensitiveMark);
      return { name: stack.prefix + text, source, block, config: marked };
    });
    this.#providers.set(cell.name, cell);
    return cell;
  }

  /** The provider that a reference has been evaluated to. */
  providerNamed(name: string): Cell<ProviderSettings> | undefined {
    return this.#providers.get(name);
  }

  component(instance: ComponentInstance): Cell<Value> {
    const { kind, address, block } = instance;
    return this.cells.cell(kind === "removed" ? `${address.text} (removed)` : address.text, block.range, (reader) =>
      this.#options.outputsOf(instance, reader, this),
    );
  }

  /** Reads what a block names in `depends_on`. Its value is the mistakes in that, for the reader to report or not. */
  dependsOn({ stack, block, iteration }: InstanceOf<CallBlock>): Cell<Diagnostic[]> {
    return this.#cell(stack, `${dependantName(block, iteration)} (depends_on)`, block, (reader) =>
      this.inScope(reader, { stack, iteration, within: "depends_on" }, (scope) => {
        const found: Diagnostic[] = [];
        for (const each of block.dependsOn) computed(evaluate(each, scope, found));
        return found;
      }),
    );
  }

  /** What a block waits for besides its inputs. True if what it names in `depends_on` has changes to make first. */
  prerequisites(instance: InstanceOf<CallBlock>): Cell<boolean> {
    const { stack, block, iteration } = instance;
    return this.#cell(stack, `${dependantName(block, iteration)} (prerequisites)`, block, async (reader) => {
      reader.diagnostics.push(...((await reader.get(this.dependsOn(instance))) ?? []));
      const { changing = false } = reader.trace;
      await reader.get(this.rules(stack));
      const { call } = stack;
      if (!call) return changing;
      await reader.get(this.expansion(call.stack, call.block));
      return (await reader.get(this.prerequisites(call))) || changing;
    });
  }

  /** Every component of a stack, and of those inside it. */
  allComponents(stack: StackInstance): Cell<void> {
    const { components, stacks } = stack.config;
    const each = (block: Repeatable, cell: (iteration: Iteration) => Cell<unknown>): Cell<void> =>
      this.#cell(stack, `${block.text} (all instances)`, block, async (reader) => {
        await reader.all((await this.iterations(reader, stack, block)).map(cell));
      });
    return this.#cell(stack, "component.*", stack.call?.block, async (reader) => {
      await reader.all([
        ...Array.from(components.values(), (block) =>
          each(block, (iteration) => this.component(declaredComponent({ stack, block, iteration }))),
        ),
        ...Array.from(stacks.values(), (block) =>
          each(block, (iteration) => this.allComponents(embeddedStack({ stack, block, iteration }))),
        ),
      ]);
    });
  }

  /** The instances that a `removed` block names. A key that is not known yet is `anyKey`. */
  removedBy(stack: StackInstance, block: Loaded<RemovedBlock>): Cell<RemovedComponent[]> {
    return this.#cell(stack, block.text, block, async (reader) => {
      const instances: RemovedComponent[] = [];
      for (const iteration of await this.iterations(reader, stack, block)) {
        const steps = await this.inScope(reader, { stack, iteration }, (scope, found) =>
          block.from.map(({ name, key }) => ({ name, key: key && keyOf(key, scope, found) })),
        );
        const address = componentAddress([...stack.steps, ...steps]);
        instances.push({ kind: "removed", address, stack, block, iteration });
      }
      return instances;
    });
  }

  /** The root, and every instance of a stack inside it. */
  async allStacks(reader: Reader): Promise<StackInstance[]> {
    const found = [this.root];
    for (const stack of found) {
      for (const block of stack.config.stacks.values()) {
        for (const iteration of await this.iterations(reader, stack, block))
          found.push(embeddedStack({ stack, block, iteration }));
      }
    }
    return found;
  }

  async allRemoved(reader: Reader): Promise<RemovedComponent[]> {
    const cells = (await this.allStacks(reader)).flatMap((stack) =>
      stack.config.removed.map((block) => this.removedBy(stack, block)),
    );
    return (await reader.all(cells)).flat();
  }

  #inputs(inner: StackInstance, { stack, block, iteration }: InstanceOf<CallBlock>): Cell<InputValues> {
    return this.cells.cell(`${inner.prefix.slice(0, -1)} (inputs)`, block.range, (reader) =>
      this.inScope(reader, { stack, iteration }, (scope, found) =>
        evaluateInputs(block, inner.config.variables, scope, found),
      ),
    );
  }

  #cell<T>(
    { prefix }: StackInstance,
    text: string,
    place: { readonly range: SourceRange } | undefined,
    compute: (reader: Reader) => Promise<T>,
  ): Cell<T> {
    return this.cells.cell(prefix + text, place?.range, compute);
  }
}

/** Where `depends_on` picks no key, all instances share one name, and so one cell. */
function dependantName({ text, dependsOn }: CallBlock, { key }: Iteration): string {
  return dependsOn.every(({ kind }) => kind === "traversal") ? text : text + keyText(key);
}

function keyOf(expression: Expression, scope: Scope, diagnostics: Diagnostic[]): Key {
  const key = convert(evaluate(expression, scope, diagnostics), stringType);
  if (!(key instanceof ConversionError) && key.kind !== "null" && !isSecret(key.marks))
    return key.kind === "string" ? key.value : anyKey;
  const detail = "The key of a component's instance is a string, and neither sensitive nor ephemeral.";
  diagnostics.push(error("Invalid removed block", detail, expression.range));
  return anyKey;
}
