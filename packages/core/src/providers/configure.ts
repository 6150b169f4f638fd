import {
  type Diagnostic,
  error,
  hasErrors,
  type ProviderConfig,
  shortProviderName,
  withProviderKey,
} from "@terrane/addrs";
import {
  type BlockSchema,
  bodyTraversals,
  decodeBody,
  emptyValue,
  type Module,
  sensitivePaths,
} from "@terrane/configs";
import { markPaths, originOf, sensitiveMark, type Value } from "@terrane/lang";
import type { ProviderVertex } from "../build/vertex.ts";
import { useDeprecatedArguments } from "../eval/deprecations.ts";
import { anyIteration, expand, type Iteration, onlyInstance } from "../eval/repetition.ts";
import { traceUnknown } from "../eval/trace.ts";
import type { Run } from "../run.ts";
import { accept, type Topic } from "./replies.ts";

interface Settings {
  readonly value: Value;
  readonly topic: Topic;
}

function implicitSettings({ address }: ProviderVertex, schema: BlockSchema, diagnostics: Diagnostic[]): Value {
  const required = [...schema.attributes].flatMap(([name, { required }]) => (required ? name : []));
  if (required.length > 0) {
    const detail = `${shortProviderName(address.provider)} cannot work without ${required.join(", ")}. Add a provider block to the root module that sets ${required.length > 1 ? "them" : "it"}.`;
    diagnostics.push(error("Invalid provider configuration", detail));
  }
  return emptyValue(schema);
}

function instanceOf({ address }: ProviderVertex, { key }: Iteration): ProviderConfig {
  return withProviderKey(address, key?.toString());
}

async function iterationsOf(
  { evaluator }: Run,
  { config, block }: ProviderVertex,
  unknowns: "allow" | "refuse",
  diagnostics: Diagnostic[],
): Promise<Iteration[] | undefined> {
  const [frame] = evaluator.framesOf(config);
  const repetition = block?.repetition;
  if (!repetition || !frame) return [onlyInstance];
  const instances = await evaluator.settle(diagnostics, () =>
    expand({ repetition }, evaluator.scope(frame), unknowns, diagnostics),
  );
  return instances && [...instances.values()];
}

async function settingsOf(
  { evaluator, schemas, environment }: Run,
  vertex: ProviderVertex,
  iteration: Iteration,
  diagnostics: Diagnostic[],
): Promise<Settings | undefined> {
  const { address, config, block } = vertex;
  const schema = schemas.get(address.provider.text)?.provider;
  const [frame] = evaluator.framesOf(config);
  if (!schema || !frame) return undefined;
  const topic = { address: instanceOf(vertex, iteration).text, body: block?.body, schema };
  const given = environment.substitutes?.settings(address);
  if (given) return { value: markPaths(given, sensitivePaths(schema, given), sensitiveMark), topic };
  const before = diagnostics.length;
  const decoded = block
    ? useDeprecatedArguments(
        await evaluator.settle(diagnostics, () =>
          decodeBody(block.body, schema, evaluator.scope(frame, iteration), diagnostics),
        ),
        config,
        block.body,
        schema,
        diagnostics,
      )
    : implicitSettings(vertex, schema, diagnostics);
  const value = markPaths(decoded, sensitivePaths(schema, decoded), sensitiveMark);
  return hasErrors(diagnostics, before) ? undefined : { value, topic };
}

/** An empty block is left alone: it may only be a placeholder for a configuration that is passed in or prompted for. */
export async function validateProvider(
  run: Run,
  vertex: ProviderVertex,
  diagnostics: Diagnostic[],
): Promise<undefined> {
  await iterationsOf(run, vertex, "allow", diagnostics);
  const body = vertex.block?.body;
  if (!body || (body.kind === "nativeBody" && body.attributes.size + body.blocks.length === 0)) return;
  if (body.kind === "jsonBody" && body.properties.length === 0) return;
  const settings = await settingsOf(run, vertex, anyIteration(vertex.block?.repetition), diagnostics);
  if (!settings) return;
  const provider = await run.pool.any(vertex.address.provider);
  accept(await provider.validateProviderConfig(settings.value), settings.topic, diagnostics);
}

/** Starts and configures each instance of a provider. A plan may give it unknowns; whatever acts on real objects may not. */
export async function configureProvider(
  run: Run,
  vertex: ProviderVertex,
  unknowns: "allow" | "refuse",
  diagnostics: Diagnostic[],
): Promise<undefined> {
  const configure = async (iteration: Iteration): Promise<Diagnostic[]> => {
    const found: Diagnostic[] = [];
    await configureInstance(run, vertex, iteration, unknowns, found);
    return found;
  };
  const lent = vertex.config.parent ? undefined : await run.environment.lend?.(vertex.address);
  if (lent && lent !== "unknown") return void run.pool.borrow(vertex.address, lent);
  const iterations = lent ? undefined : await iterationsOf(run, vertex, run.mayDefer ? "allow" : "refuse", diagnostics);
  if (iterations) diagnostics.push(...(await Promise.all(iterations.map(configure))).flat());
  else if (run.mayDefer) run.unconfigured.set(vertex.name, undefined);
  else if (lent) diagnostics.push(notKnownYet(vertex, undefined));
}

function notKnownYet({ name, block }: ProviderVertex, origin: string | undefined): Diagnostic {
  const detail = `${name} is configured from ${origin ?? "something"} that does not exist yet. Apply that first.`;
  return error("Invalid provider configuration", detail, block?.range);
}

async function configureInstance(
  run: Run,
  vertex: ProviderVertex,
  iteration: Iteration,
  unknowns: "allow" | "refuse",
  diagnostics: Diagnostic[],
): Promise<void> {
  const address = instanceOf(vertex, iteration);
  const mock = run.environment.substitutes?.mock(vertex.address);
  if (mock) return void (await run.pool.claim(address, mock));
  const settings = await settingsOf(run, vertex, iteration, diagnostics);
  if (!settings) return;
  const { value, topic } = settings;
  if (!value.whollyKnown && run.mayDefer) return void run.unconfigured.set(vertex.name, originOf(value));
  if (!value.whollyKnown && unknowns === "refuse") return void diagnostics.push(notKnownYet(vertex, originOf(value)));
  const caveat = value.whollyKnown ? undefined : await caveatOf(run, vertex, iteration, settings);
  if (caveat) run.caveats.set(address.text, caveat);
  const provider = await run.pool.claim(address);
  if (accept(await provider.validateProviderConfig(value), topic, diagnostics))
    accept(await provider.configure(value), { ...topic, caveat }, diagnostics);
}

/** Few providers say so when it is an unknown setting that they fail on. */
async function caveatOf(
  { evaluator }: Run,
  { config, name }: ProviderVertex,
  iteration: Iteration,
  { value, topic: { body, schema } }: Settings,
): Promise<string | undefined> {
  const [frame] = evaluator.framesOf(config);
  if (!frame || !body) return undefined;
  const trace = await evaluator.settle([], () =>
    traceUnknown(value, bodyTraversals(body, schema), evaluator.scope(frame, iteration)),
  );
  return `This may be because a setting of ${name} ${trace}\n\nTo leave all that uses this provider for later, use -allow-deferral or "terrane apply -converge".`;
}

/** A module's `configuration_aliases` are passed in by its caller, which the root module does not have. */
export function checkRootAliases({ requiredProviders, providers }: Module, diagnostics: Diagnostic[]): void {
  for (const { configurationAliases, range } of requiredProviders.values()) {
    for (const { text } of configurationAliases.filter(({ text }) => !providers.has(text))) {
      const detail = `This module expects its caller to pass ${text}, but it is being run as the root. Add a provider block with that alias, or call it from another module.`;
      diagnostics.push(error("Undefined provider configuration", detail, range));
    }
  }
}
