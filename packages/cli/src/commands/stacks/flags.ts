import { DiagnosticError, error } from "@terrane/addrs";
import { openStack, type StackProject } from "@terrane/backends";
import {
  compactWarningsFlag,
  type Flags,
  type GivenFlag,
  inputFlag,
  lockFlags,
  variableArguments,
} from "../../arguments/flags.ts";
import { jsonLogFlag, planningFlags } from "../../arguments/planning.ts";
import type { Context } from "../../command.ts";

export const variableFlags = {
  var: { type: "list", value: "NAME=VALUE", help: "Set a variable of the .tfdeploy.hcl files. May be repeated." },
  "var-file": { type: "list", value: "FILE", help: "Read such variables from a file. May be repeated." },
} as const satisfies Flags;

export const deploymentFlags = {
  deployment: { type: "list", value: "NAME", help: "Work on this deployment, instead of all. May be repeated." },
  ...variableFlags,
} as const satisfies Flags;

export const runFlags = {
  ...deploymentFlags,
  refresh: planningFlags.refresh,
  parallelism: {
    type: "integer",
    value: "N",
    default: 10,
    help: "Work on at most N components at once, and N objects in each. Default: 10.",
  },
  ...lockFlags,
  ...inputFlag,
  ...compactWarningsFlag,
  ...jsonLogFlag,
} as const satisfies Flags;

export const destroyFlag = {
  destroy: { type: "boolean", help: "Plan to destroy every component of the deployments." },
} as const satisfies Flags;

export function stackOf(context: Context, given: readonly GivenFlag[]): Promise<StackProject> {
  return openStack(context, { variables: variableArguments(given) });
}

/** For a command that looks at one deployment. */
export function atMostOne(deployments: readonly string[]): string | undefined {
  if (deployments.length <= 1) return deployments[0];
  throw new DiagnosticError(error("Several deployments", "This command takes -deployment only once."));
}
