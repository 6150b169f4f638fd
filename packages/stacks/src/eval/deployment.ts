import { type Diagnostic, DiagnosticError, error, hasErrors } from "@terrane/addrs";
import type { InputValues } from "@terrane/configs";
import { boolType, ConversionError, convert, evaluate, type FunctionHost, isSecret, type Scope } from "@terrane/lang";
import type { DeploymentBlock, DeploymentConfig, StackConfig } from "../language/model.ts";
import { Evaluation, type EvaluationOptions } from "./evaluation.ts";
import { evaluateInputs } from "./inputs.ts";

/** What a `deployment` block comes to. */
export interface Deployment {
  readonly name: string;
  readonly inputs: InputValues;
  readonly destroy: boolean;
}

function unreachable(): never {
  throw new Error("A deployment file has neither providers nor components.");
}

/**
 * The variables and locals of the deployment files. Each is evaluated only if it is used, so one deployment can be run
 * without the secrets of another. Errors are thrown as `DiagnosticError`.
 */
export class DeploymentValues {
  readonly #options: EvaluationOptions;

  constructor({ variables, locals }: DeploymentConfig, inputs: InputValues, host: FunctionHost) {
    const none = new Map<string, never>();
    const blocks = { requiredProviders: none, providers: none, outputs: none, components: none, stacks: none };
    const config: StackConfig = { ...blocks, dir: ".", variables, locals, removed: [] };
    this.#options = {
      config,
      inputs,
      host,
      phase: "plan",
      schemas: none,
      provider: unreachable,
      outputsOf: unreachable,
    };
  }

  /** `work` may be run more than once, and its last result counts. */
  inScope<T>(work: (scope: Scope, diagnostics: Diagnostic[]) => T): Promise<T> {
    return this.#run(work, false);
  }

  /** Evaluates every variable and local, used or not. */
  check(): Promise<void> {
    return this.#run(() => {}, true);
  }

  deployment(block: DeploymentBlock, stack: StackConfig): Promise<Deployment> {
    return this.inScope((scope, diagnostics) => ({
      name: block.name,
      inputs: evaluateInputs(block, stack.variables, scope, diagnostics),
      destroy: isDestroyed(block, scope, diagnostics),
    }));
  }

  async #run<T>(work: (scope: Scope, diagnostics: Diagnostic[]) => T, everything: boolean): Promise<T> {
    const evaluation = new Evaluation(this.#options);
    const { root: stack, cells } = evaluation;
    const result = await cells.run(async (reader) => {
      if (everything)
        await reader.all(Array.from(stack.config.locals.values(), (each) => evaluation.local(stack, each)));
      const value = await evaluation.inScope(reader, { stack }, work);
      await reader.get(evaluation.rules(stack, (name) => everything || cells.wasRead(`var.${name}`)));
      return value;
    });
    if (hasErrors(cells.diagnostics)) throw new DiagnosticError(cells.diagnostics);
    return result;
  }
}

function isDestroyed({ destroy }: DeploymentBlock, scope: Scope, diagnostics: Diagnostic[]): boolean {
  if (!destroy) return false;
  const value = convert(evaluate(destroy, scope, diagnostics), boolType);
  if (!(value instanceof ConversionError || isSecret(value.marks))) return value.kind === "bool" && value.value;
  const detail = "destroy is true or false, and neither sensitive nor ephemeral.";
  diagnostics.push(error("Invalid destroy argument", detail, destroy.range));
  return false;
}
