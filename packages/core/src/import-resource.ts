import { type Diagnostic, error, hasErrors } from "@terrane/addrs";
import { type Config, descendant } from "@terrane/configs";
import { stringValue } from "@terrane/lang";
import type { State } from "@terrane/states";
import type { Environment, ImportOptions, ImportResult } from "./api.ts";
import { ApplyLedger } from "./apply/ledger.ts";
import { evalGraph } from "./build/builders.ts";
import type { ResourceVertex, Vertex } from "./build/vertex.ts";
import { expandBlock, instancesOf } from "./eval/expansion.ts";
import { evaluateOutput } from "./eval/outputs.ts";
import { iterationOf } from "./eval/repetition.ts";
import { checkRequiredVariables } from "./eval/variables.ts";
import type { Expansion } from "./graph/walk.ts";
import { assumeStored } from "./inspect/console.ts";
import { argumentsOf } from "./instance/arguments.ts";
import { readDataSource, storeData } from "./instance/data.ts";
import { importObject } from "./instance/import.ts";
import { type Declared, instanceTask } from "./instance/subject.ts";
import { withObject } from "./objects/place.ts";
import { noBookkeeping, store } from "./objects/stored-form.ts";
import { adoptState } from "./providers/adopt.ts";
import { configureProvider } from "./providers/configure.ts";
import { beginRun, distinctDiagnostics, finishRun, inSession, type Run } from "./run.ts";
import { visitStored } from "./stored-run.ts";

function checkTarget(config: Config, state: State, { address }: ImportOptions, diagnostics: Diagnostic[]): void {
  const { module, resource, text } = address;
  if (resource.mode !== "managed") {
    diagnostics.push(
      error("Invalid import address", `Only a managed resource can be imported, and ${text} is not one.`),
    );
  } else if (!descendant(config, module.path)?.module.resources.has(resource.text)) {
    const detail = `Nothing in the configuration declares ${text}. Write its block first, even an empty one:\n\nresource "${resource.type}" "${resource.name}" {}`;
    diagnostics.push(error("Configuration for import target does not exist", detail));
  } else if (state.instance(address)?.current) {
    diagnostics.push(
      error(
        "Resource already managed",
        `${text} has an object already. To import another there, first take it out with state rm.`,
      ),
    );
  }
}

/** Puts an existing object straight into a copy of the state. Data sources and outputs are brought up to date too. */
export async function importResource(
  config: Config,
  stored: State,
  options: ImportOptions,
  environment: Environment,
): Promise<ImportResult> {
  const { variables: inputs = new Map() } = options;
  const diagnostics: Diagnostic[] = [];
  const state = adoptState(config, stored).clone();
  checkTarget(config, state, options, diagnostics);
  checkRequiredVariables(config.module, inputs, diagnostics);
  await inSession(config, state, environment, diagnostics, async (session) => {
    const draft = evalGraph(session, {}, diagnostics);
    if (!draft) return;
    const run = beginRun(session, { phase: "plan", state: stored, inputs, unknowns: "allow", conditions: "warning" });
    diagnostics.push(...(await finishRun(run, draft, (vertex, found) => visit(run, state, options, vertex, found))));
    if (hasErrors(diagnostics) || state.instance(options.address)) return;
    diagnostics.push(
      error(
        "Configuration for import target does not exist",
        `The configuration has no instance ${options.address.text}. Check its keys against the count or for_each of the resource and its modules.`,
      ),
    );
  });
  return { state, diagnostics: distinctDiagnostics(diagnostics) };
}

async function visit(
  run: Run,
  state: State,
  options: ImportOptions,
  vertex: Vertex,
  diagnostics: Diagnostic[],
): Promise<Expansion> {
  if (vertex.kind === "provider") return configureProvider(run, vertex, "refuse", diagnostics);
  if (vertex.kind === "check") return undefined;
  if (vertex.kind === "output" && !vertex.config.parent) {
    const value = await run.evaluator.settle(diagnostics, () => evaluateOutput(run, vertex, diagnostics));
    if (value) new ApplyLedger(state, undefined).recordOutput(vertex.block.name, value, vertex.block.sensitive);
    return undefined;
  }
  if (vertex.kind !== "resource" || vertex.block.address.mode === "ephemeral")
    return visitStored(run, vertex, diagnostics);
  if (vertex.block.address.mode === "managed")
    return (await importInto(run, state, options, vertex, diagnostics)) ?? assumeStored(run, vertex);
  await expandBlock(run, vertex, diagnostics);
  return instancesOf(run, vertex).map((instance) =>
    instanceTask(run, vertex, instance, (subject) => read(state, subject)),
  );
}

async function importInto(
  run: Run,
  state: State,
  { address, id }: ImportOptions,
  vertex: ResourceVertex,
  diagnostics: Diagnostic[],
): Promise<Expansion> {
  const { config, block } = vertex;
  const frame = run.evaluator.root.find(address.module);
  if (frame?.config !== config || block.address.text !== address.resource.text) return undefined;
  await expandBlock(run, vertex, diagnostics);
  const declared = frame.instances.get(block.address.text);
  // Where the instances cannot be known yet, the address is taken on trust.
  const iteration = declared ? declared.get(address.key) : iterationOf(address.key);
  if (!iteration || hasErrors(diagnostics)) return undefined;
  const task = instanceTask(run, vertex, { address, frame, iteration }, async (subject) => {
    const provider = subject.providerAddress;
    const object = await importObject(subject, { id: stringValue(id), identity: undefined });
    if (!object) return;
    state.setInstance(
      withObject(state, { address, provider, deposedKey: undefined }, store(subject.schema, object, noBookkeeping)),
    );
    run.evaluator.setInstance(frame, block, address.key, object.value);
  });
  return [task];
}

async function read(state: State, subject: Declared): Promise<void> {
  const { run, address, frame, block, providerAddress: provider } = subject;
  const config = await argumentsOf(subject);
  const value = config?.whollyKnown ? await readDataSource(subject, config) : undefined;
  state.setInstance(
    withObject(state, { address, provider, deposedKey: undefined }, value && storeData(subject, value)),
  );
  run.evaluator.setInstance(frame, block, address.key, value);
}
