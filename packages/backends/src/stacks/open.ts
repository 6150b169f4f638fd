import type { VariableArgument } from "@terrane/configs";
import type { Runtime } from "../operations/runtime.ts";
import type { StackProject } from "./types.ts";

/** `variables` are `-var` and `-var-file`, for the variables of the deployment files. Nothing is read yet. */
export async function openStack(
  runtime: Runtime,
  { variables = [] }: { readonly variables?: readonly VariableArgument[] | undefined } = {},
): Promise<StackProject> {
  return (await import("./project.ts")).stackProject(runtime, variables);
}
