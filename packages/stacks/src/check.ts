// Looking at a stack without any state: validation, and the graph of its components.
import { compareText, type Diagnostic, diagnosticsOf } from "@terrane/addrs";
import type { InputValues } from "@terrane/configs";
import { validate } from "@terrane/core";
import { withOrigin } from "@terrane/lang";
import { distinct } from "./diagnostics.ts";
import { bind, bindProviders } from "./eval/binding.ts";
import type { Reader } from "./eval/cells.ts";
import { Evaluation } from "./eval/evaluation.ts";
import type { ProviderSettings } from "./eval/instances.ts";
import { withMembers } from "./eval/trace.ts";
import type { StackConfig } from "./language/model.ts";
import { allModules } from "./language/navigate.ts";
import { checkClaims } from "./run/claims.ts";
import { outputsObject } from "./run/outputs.ts";
import type { StackEnvironment } from "./run/ports.ts";
import { SharedProviders, stackSchemas } from "./run/providers.ts";

export interface CheckOptions {
  readonly config: StackConfig;
  readonly environment: StackEnvironment;
  /** A deployment's. Without them, every variable is unknown. */
  readonly inputs?: InputValues | undefined;
}

/** Component instances by address, each with those that it depends on. `[*]` stands for keys that are not known. */
export type StackGraph = ReadonlyMap<string, readonly string[]>;

interface Survey {
  readonly graph: () => StackGraph;
  readonly providers: readonly ProviderSettings[];
}

async function evaluateAll(evaluation: Evaluation, reader: Reader): Promise<ProviderSettings[]> {
  const providers: ProviderSettings[] = [];
  await reader.get(evaluation.allComponents(evaluation.root));
  for (const stack of await evaluation.allStacks(reader)) {
    const { locals, outputs } = stack.config;
    await reader.all<unknown>([
      evaluation.rules(stack),
      ...Array.from(locals.values(), (block) => evaluation.local(stack, block)),
      ...Array.from(outputs.values(), (block) => evaluation.output(stack, block)),
    ]);
    for (const block of stack.config.providers.values()) {
      const iterations = await evaluation.iterations(reader, stack, block);
      providers.push(
        ...(await reader.all(iterations.map((iteration) => evaluation.provider({ stack, block, iteration })))),
      );
    }
  }
  return providers;
}

/** Evaluates every object of the stack, with the outputs of all components unknown. */
async function survey(options: CheckOptions, shared: SharedProviders, diagnostics: Diagnostic[]): Promise<Survey> {
  const { config, environment, inputs } = options;
  const needs = new Map<string, readonly string[]>();
  const evaluation: Evaluation = new Evaluation({
    config,
    inputs,
    phase: "validate",
    host: environment.host,
    schemas: await stackSchemas(config, shared),
    provider: (source) => shared.start(source),
    async outputsOf(instance, reader) {
      const { text } = instance.address;
      if (instance.kind === "removed") await bindProviders(evaluation, reader, instance);
      else {
        await bind(evaluation, reader, instance);
        needs.set(text, reader.trace.needs);
      }
      reader.conclude({ needs: [text], leaving: instance.kind === "removed" ? text : undefined });
      return withOrigin(outputsObject(instance.block.config), text);
    },
  });
  const { cells } = evaluation;
  const providers = await cells.run(async (reader) => {
    const settings = await evaluateAll(evaluation, reader);
    const removed = await evaluation.allRemoved(reader);
    reader.diagnostics.push(...checkClaims(removed, new Set(needs.keys())));
    await reader.all(removed.filter(({ block }) => block.destroy).map((each) => evaluation.component(each)));
    return settings;
  });
  diagnostics.push(...distinct(cells.diagnostics));
  const edges = (own: readonly string[]): string[] =>
    [...withMembers(own, cells.groups)].filter((name) => needs.has(name)).sort(compareText);
  const sorted = [...needs].sort(([a], [b]) => compareText(a, b));
  return { providers, graph: () => new Map(sorted.map(([name, own]) => [name, edges(own)])) };
}

async function withProviders<T>(
  { environment }: CheckOptions,
  diagnostics: Diagnostic[],
  work: (shared: SharedProviders) => Promise<T>,
): Promise<T | undefined> {
  const shared = new SharedProviders(environment);
  try {
    return await work(shared);
  } catch (thrown) {
    return void diagnostics.push(...diagnosticsOf(thrown));
  } finally {
    shared.close();
    diagnostics.push(...distinct(shared.diagnostics));
  }
}

/** Finds the mistakes in the stack's own files, self-dependencies among them. It does not look inside the modules. */
export async function checkStack(options: CheckOptions, diagnostics: Diagnostic[]): Promise<void> {
  await withProviders(options, diagnostics, (shared) => survey(options, shared, diagnostics));
}

/** The same, and has the providers check their settings and every module. */
export async function validateStack(options: CheckOptions, diagnostics: Diagnostic[]): Promise<void> {
  await withProviders(options, diagnostics, async (shared) => {
    const { providers } = await survey(options, shared, diagnostics);
    await Promise.all(providers.map((settings) => shared.validate(settings)));
    for (const config of allModules(options.config))
      diagnostics.push(...(await validate(config, shared.forValidation())));
  });
}

export function stackGraph(options: CheckOptions, diagnostics: Diagnostic[]): Promise<StackGraph | undefined> {
  return withProviders(options, diagnostics, async (shared) => (await survey(options, shared, diagnostics)).graph());
}
