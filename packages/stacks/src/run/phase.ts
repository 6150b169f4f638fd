import { type Diagnostic, diagnosticsOf } from "@terrane/addrs";
import type { Environment } from "@terrane/core";
import type { State } from "@terrane/states";
import type { ComponentAddress } from "../address.ts";
import { within } from "../diagnostics.ts";
import { checkPassed, type PassedProviders, providersUsedBy } from "../eval/binding.ts";
import { Evaluation, type EvaluationOptions } from "../eval/evaluation.ts";
import type { ComponentInstance } from "../eval/instances.ts";
import { Slots } from "../schedule/slots.ts";
import { type DeploymentRecord, readRecord } from "../stored/record.ts";
import type { Deploying } from "./model.ts";
import type { HeldState } from "./ports.ts";
import { SharedProviders } from "./providers.ts";

/** What the components of one round share while they are planned, or while they are applied. */
export class Phase {
  readonly run: Deploying;
  readonly record: DeploymentRecord;
  readonly #kind: "plan" | "apply";
  readonly #providers: SharedProviders;
  readonly #slots: Slots;
  readonly #diagnostics: Diagnostic[] = [];
  readonly #evaluations: Evaluation[] = [];

  /** Providers start afresh in each phase, since they may remember what an earlier one has since changed. */
  constructor(run: Deploying, kind: "plan" | "apply") {
    this.run = run;
    this.record = readRecord(run.states.record);
    this.#kind = kind;
    this.#providers = new SharedProviders(run.environment);
    this.#slots = new Slots(run.environment.parallelism);
  }

  evaluation(outputsOf: EvaluationOptions["outputsOf"]): Evaluation {
    const { config, deployment, environment, schemas } = this.run;
    const provider: EvaluationOptions["provider"] = (source) => this.#providers.start(source);
    const shared = { config, schemas, inputs: deployment.inputs, host: environment.host };
    const evaluation = new Evaluation({ ...shared, phase: this.#kind, provider, outputsOf });
    this.#evaluations.push(evaluation);
    return evaluation;
  }

  /** Works on one component when its turn comes. Undefined after a `DiagnosticError`, or an interrupt. */
  work<T>(address: ComponentAddress, work: (diagnostics: Diagnostic[]) => Promise<T>): Promise<T | undefined> {
    return this.#slots.use(async () => {
      const found: Diagnostic[] = [];
      try {
        return this.run.environment.signal?.aborted ? undefined : await work(found);
      } catch (thrown) {
        return void found.push(...diagnosticsOf(thrown));
      } finally {
        this.#diagnostics.push(...within(address.text, found));
      }
    });
  }

  /** The same, with its state under lock. */
  withState<T>(
    address: ComponentAddress,
    work: (held: HeldState, diagnostics: Diagnostic[]) => Promise<T>,
  ): Promise<T | undefined> {
    return this.work(address, (diagnostics) =>
      this.run.states.withComponent(address, (held) => {
        diagnostics.push(...held.diagnostics);
        return work(held, diagnostics);
      }),
    );
  }

  /** Calls the engine, with those of the component's providers that its module or its state has a use for. */
  async withEngine<T>(
    instance: ComponentInstance,
    { providers, state }: { readonly providers: PassedProviders; readonly state: State },
    diagnostics: Diagnostic[],
    call: (environment: Environment) => Promise<T>,
  ): Promise<T | undefined> {
    const stored = new Map(Array.from(state.resources(), ({ provider }) => [provider.text, provider]));
    const missing: Diagnostic[] = [];
    checkPassed(instance, stored.values(), providers, "The state has objects that need", missing);
    if (missing.length > 0) return void diagnostics.push(...missing);
    const used = providersUsedBy(instance.block.config);
    const needed = new Map([...providers].filter(([text]) => used.has(text) || stored.has(text)));
    const place = { deployment: this.run.deployment.name, component: instance.address.text };
    return this.#providers.lending(needed, (environment) =>
      call({ ...environment, hooks: (event) => this.run.view.event(place, event) }),
    );
  }

  /** Lets the providers go, and gives all that was found. */
  end(): Diagnostic[] {
    this.#providers.close();
    const evaluated = this.#evaluations.flatMap(({ cells }) => cells.diagnostics);
    return [...evaluated, ...this.#providers.diagnostics, ...this.#diagnostics];
  }
}
