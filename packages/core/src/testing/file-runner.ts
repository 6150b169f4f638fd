import { type Diagnostic, entryFor, hasErrors } from "@terrane/addrs";
import {
  type Assignment,
  checkRunBlock,
  checkTestFile,
  decodeBody,
  type MockProvider,
  type RunBlock,
  type Schemas,
  type TestFile,
  type TestSuite,
} from "@terrane/configs";
import { builtInFunctions, type Value } from "@terrane/lang";
import { State } from "@terrane/states";
import type { Environment } from "../api.ts";
import type { Graph } from "../graph/graph.ts";
import { walk } from "../graph/walk.ts";
import { loadSchemas } from "../providers/schemas.ts";
import { distinctDiagnostics } from "../run.ts";
import { execute, type Outcome, type Setup } from "./execute.ts";
import { runInputs } from "./inputs.ts";
import { evaluateMock, evaluateReplacements, type Mock, type Replaced, substitutesFor } from "./mocks/substitutes.ts";
import type { Validators } from "./mocks/validators.ts";
import {
  type FileResult,
  gravestStatus,
  type Leftovers,
  type RunProduct,
  type RunResult,
  type TestEvent,
} from "./results.ts";
import { type Step, schedule } from "./schedule.ts";
import { type Staging, stage } from "./staging.ts";
import { type Holding, liveObjects, tearDown } from "./teardown.ts";
import { FileValues } from "./variables.ts";

export interface FileContext {
  readonly suite: TestSuite;
  readonly environment: Environment;
  readonly validators: Validators;
  readonly assignments: ReadonlyMap<string, Assignment>;
  readonly emit: (event: TestEvent) => void;
}

const mostParallelRuns = 10;

/** Executes one file's runs, holds their states, and destroys what is in them. */
export class FileRunner {
  readonly #file: TestFile;
  readonly #context: FileContext;
  readonly #values: FileValues;
  /** In the order of the file. */
  readonly #results = new Map<RunBlock, RunResult>();
  /** By state key. */
  readonly #holdings = new Map<string, Holding>();
  readonly #mocks = new Map<MockProvider, Mock>();
  /** The steps that had an error or were skipped, and so cannot be built on. */
  readonly #broken = new Set<Step>();

  constructor(file: TestFile, context: FileContext) {
    this.#file = file;
    this.#context = context;
    const functions = builtInFunctions({ host: context.environment.host, phase: "apply" });
    this.#values = new FileValues(file, context.assignments, functions);
  }

  async run(): Promise<FileResult> {
    const file = this.#file;
    const { suite, emit } = this.#context;
    const { diagnostics } = this.#values;
    emit({ type: "fileStart", file });
    checkTestFile(suite, file, diagnostics);
    const stagings = file.runs.map((run) => stage(suite, file, run));
    const schemas = await this.#schemasFor(stagings);
    const graph = this.#checkRuns() ? schedule(file, stagings, schemas, diagnostics) : undefined;
    let clean = true;
    try {
      if (graph) await this.#walk(graph, schemas);
    } finally {
      // Even a bug must not leave a test's objects behind.
      if (file.runs.length > 0) clean = await this.#tearDown();
    }
    const runs = [...this.#results.values()];
    const own = hasErrors(diagnostics) || !clean ? "error" : runs.length === 0 ? "pass" : "pending";
    const status = gravestStatus([own, ...runs.map((each) => each.status)]);
    const result = { file, status, runs, diagnostics: distinctDiagnostics(diagnostics) };
    emit({ type: "fileComplete", result });
    return result;
  }

  /** What exists at this moment. */
  leftovers(): Leftovers[] {
    return [...this.#holdings.values()]
      .map(({ setup: { run }, state }) => ({ file: this.#file, run, objects: liveObjects(state) }))
      .filter(({ objects }) => objects.length > 0);
  }

  /** A mistake that shows in any run keeps the whole file from making anything. True if there is none. */
  #checkRuns(): boolean {
    for (const run of this.#file.runs) {
      const diagnostics: Diagnostic[] = [];
      checkRunBlock(this.#context.suite, this.#file, run, diagnostics);
      if (hasErrors(diagnostics)) this.#complete({ run, status: "error", diagnostics });
      else this.#results.set(run, { run, status: "pending", diagnostics });
    }
    return [...this.#results.values()].every(({ status }) => status === "pending");
  }

  #complete(result: RunResult, product?: RunProduct): void {
    this.#results.set(result.run, result);
    this.#context.emit({ type: "runComplete", file: this.#file, result, product });
  }

  /** Enough to read the file's provider blocks. A run reports for itself any provider that it cannot have. */
  async #schemasFor(stagings: readonly Staging[]): Promise<Schemas> {
    const { providers } = this.#context.environment;
    const configured = stagings.filter((each) =>
      [...each.providers.values()].some(({ block }) => block.kind === "real"),
    );
    const all = await Promise.all(configured.map(({ config }) => loadSchemas(config, undefined, providers, [])));
    return new Map(all.flatMap((schemas) => [...schemas]));
  }

  async #walk(graph: Graph<Step>, schemas: Schemas): Promise<void> {
    const { signal } = this.#context.environment;
    const take = async (step: Step): Promise<void> => {
      const possible = !signal?.aborted && [...graph.dependenciesOf(step)].every((each) => !this.#broken.has(each));
      const sound =
        step.kind === "run"
          ? await this.#takeRun(step.staging, possible, schemas)
          : possible && this.#values.variable(step.name) !== undefined;
      if (!sound) this.#broken.add(step);
    };
    await walk(graph, (step) => [() => take(step)], { parallelism: mostParallelRuns });
  }

  async #takeRun(staging: Staging, possible: boolean, schemas: Schemas): Promise<boolean> {
    const { run } = staging;
    const diagnostics = [...(this.#results.get(run)?.diagnostics ?? [])];
    const start = Date.now();
    if (possible) this.#context.emit({ type: "runStart", file: this.#file, run });
    const { status, outputs, product }: Outcome = possible
      ? await this.#execute(staging, schemas, diagnostics)
      : { status: "skip" };
    if (outputs) this.#values.outputs.set(run.name, outputs);
    const timing = status === "skip" ? undefined : { start, duration: Date.now() - start };
    this.#complete({ run, status, timing, diagnostics: distinctDiagnostics(diagnostics) }, product);
    return status === "pass" || status === "fail";
  }

  /** Undefined after an error, which is the file's and not the run's. */
  #evaluateProviders({ providers }: Staging, schemas: Schemas): Omit<Replaced, "overrides"> | undefined {
    const { scope, functions } = this.#values;
    const [settings, mocks] = [new Map<string, Value>(), new Map<string, Mock>()];
    const found: Diagnostic[] = [];
    for (const [text, { address, block }] of providers) {
      const schema = schemas.get(address.provider.text)?.provider;
      if (block.kind === "mock")
        mocks.set(
          text,
          entryFor(this.#mocks, block, () => evaluateMock(block, functions, found)),
        );
      else if (schema) settings.set(text, decodeBody(block.body, schema, scope, found));
    }
    this.#values.diagnostics.push(...found);
    if (!hasErrors(found)) return { settings, mocks };
    // A parallel run that comes to the same mistake has to find it too.
    this.#mocks.clear();
    return undefined;
  }

  async #execute(staging: Staging, schemas: Schemas, diagnostics: Diagnostic[]): Promise<Outcome> {
    const [file, values, { run, config }] = [this.#file, this.#values, staging];
    const { environment: usual, validators } = this.#context;
    const providers = this.#evaluateProviders(staging, schemas);
    if (!providers) return { status: "skip" };
    const overrides = evaluateReplacements(
      new Map([...file.overrides, ...run.overrides]),
      values.functions,
      diagnostics,
    );
    const inputs = runInputs(file, run, config.module, values, diagnostics);
    const state = this.#holdings.get(run.stateKey)?.state ?? new State();
    const environment = {
      ...usual,
      providers: validators.providersFor(config, state, providers.mocks),
      substitutes: substitutesFor({ ...providers, overrides }, usual.host),
    };
    const setup: Setup = { run, config, inputs, environment };
    const onApply = (changing: State): void => void this.#holdings.set(run.stateKey, { setup, state: changing });
    return execute({ ...setup, state, values, onApply }, diagnostics);
  }

  /** Later runs may build on earlier ones, so states go in the reverse order of their last use. True if all went. */
  async #tearDown(): Promise<boolean> {
    const [file, { emit }] = [this.#file, this.#context];
    emit({ type: "fileTeardown", file });
    let clean = true;
    for (const run of file.runs.toReversed()) {
      const holding = this.#holdings.get(run.stateKey);
      if (holding?.setup.run !== run || liveObjects(holding.state).length === 0) continue;
      emit({ type: "runTeardown", file, run });
      const diagnostics = await tearDown(holding);
      const objects = liveObjects(holding.state);
      if (objects.length === 0 && !hasErrors(diagnostics)) continue;
      clean = false;
      emit({ type: "teardownFailed", leftovers: { file, run, objects }, diagnostics });
    }
    return clean;
  }
}
