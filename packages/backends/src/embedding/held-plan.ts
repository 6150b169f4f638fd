import { type Diagnostic, diagnosticsOf } from "@terrane/addrs";
import type { VariableArgument } from "@terrane/configs";
import { type Plan as EnginePlan, encodePlanFile, type PlanFile } from "@terrane/plans";
import { writePlanFile } from "../operations/output-files.ts";
import type { Project } from "../operations/project.ts";
import { plainDiagnostics } from "./diagnostics.ts";
import { TerraneError } from "./error.ts";
import { checkArgument, filePath } from "./options.ts";
import { summarise } from "./plan-summary.ts";
import { settledArguments } from "./site.ts";
import type { Plan } from "./types.ts";

/** What applying a plan takes. It is kept apart from the caller's object, where logging would show its secrets. */
export interface HeldPlan {
  readonly dir: string;
  readonly file: PlanFile;
  /** Those that it was made with, of which a plan file lacks the ephemeral ones. */
  readonly variables: readonly VariableArgument[];
}

const held = new WeakMap<object, HeldPlan>();

export function heldPlan(given: object): HeldPlan | undefined {
  return held.get(given);
}

/** A plan that the project has just made. Applying it needs none of the variables files that were named for it. */
export async function holdNewPlan(project: Project, plan: EnginePlan, warnings: readonly Diagnostic[]): Promise<Plan> {
  const variables = settledArguments([...project.variables()].map(([name, { value }]) => [name, value]));
  return holdPlan(project, { file: await project.planFile(plan), variables }, warnings);
}

export async function holdPlan(
  project: Project,
  { file, variables }: Omit<HeldPlan, "dir">,
  warnings: readonly Diagnostic[],
): Promise<Plan> {
  const { dir } = project.runtime;
  const config = await project.config();
  const encode = async (): Promise<Uint8Array> =>
    (await project.encryption()).plan.seal(await encodePlanFile(file, config));
  const plan: Plan = {
    ...summarise(file.plan, config),
    diagnostics: plainDiagnostics(warnings),
    bytes: () => encode().catch(rethrow),
    async save(path) {
      checkArgument("The path", path, filePath);
      await encode()
        .then((bytes) => writePlanFile(dir, path, bytes))
        .catch(rethrow);
    },
  };
  held.set(plan, { dir, file, variables });
  return plan;
}

function rethrow(thrown: unknown): never {
  throw new TerraneError("FAILED", plainDiagnostics(diagnosticsOf(thrown)));
}
