import { type Diagnostic, diagnosticsOf } from "@terrane/addrs";
import type { VariableArgument } from "@terrane/configs";
import { encodePlanFile, type PlanFile } from "@terrane/plans";
import { writePlanFile } from "../operations/output-files.ts";
import type { Project } from "../operations/project.ts";
import { invalidArgument, plainDiagnostics } from "./diagnostics.ts";
import { TerraneError } from "./error.ts";
import { summarise } from "./plan-summary.ts";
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
      if (typeof path !== "string" || path === "") throw invalidArgument("save needs the path of a file.");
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
