import { type Diagnostic, error, type SourceRange } from "@terrane/addrs";
import { type Body, readBodyPartly } from "@terrane/lang";

const approval =
  'Here each plan is approved at the prompt. To approve by rule, inspect "terrane stacks plan -json -out=FILE" and apply that file, or use -auto-approve.';

const blocks: Readonly<Record<string, readonly [labels: readonly string[], instead: string]>> = {
  identity_token: [
    ["name"],
    "Get the token from your CI system or cloud login, declare a variable with ephemeral = true in this file, and set it with TF_VAR_NAME. Or let the provider find credentials in its environment.",
  ],
  store: [
    ["type", "name"],
    "Declare a variable in this file for each value, with sensitive or ephemeral for a secret, and set it with -var, -var-file or TF_VAR_NAME.",
  ],
  deployment_group: [["name"], `Choose deployments with -deployment=NAME instead. ${approval}`],
  deployment_auto_approve: [["name"], approval],
  orchestrate: [["type", "name"], approval],
  publish_output: [
    ["name"],
    'Declare an output in a component file instead, and read it with "terrane stacks output -json" or a terraform_remote_state data source.',
  ],
  upstream_input: [
    ["name"],
    'Declare a variable in this file instead and set it from "terrane stacks output -json", or read the other stack\'s state with a terraform_remote_state data source.',
  ],
};

const deploymentArguments: Readonly<Record<string, string>> = {
  deployment_group: "Remove it, and choose deployments with -deployment=NAME instead.",
  import:
    'Remove it. Use import blocks in the module instead, or put an existing state where "terrane stacks list" says that the component\'s is kept.',
};

export function hostedOnly(what: string, instead: string, range: SourceRange): Diagnostic {
  const detail = `${what} has a meaning only on the hosted service, HCP Terraform. ${instead}`;
  return error("Only for the hosted service", detail, range);
}

/** Reports the blocks that need HashiCorp's service, and gives the rest of the file. */
export function withoutHostedBlocks(body: Body, diagnostics: Diagnostic[]): Body {
  const schema = { blocks: new Map(Object.entries(blocks).map(([type, [labels]]) => [type, labels])) };
  const content = readBodyPartly(body, schema, diagnostics);
  for (const { type, headerRange } of content.blocks)
    diagnostics.push(hostedOnly(`The ${type} block`, blocks[type]?.[1] ?? "", headerRange));
  return content.rest;
}

/** The same for the arguments of a `deployment` block. */
export function withoutHostedArguments(body: Body, diagnostics: Diagnostic[]): Body {
  const content = readBodyPartly(body, { attributes: Object.keys(deploymentArguments) }, diagnostics);
  for (const { name, nameRange } of content.attributes.values())
    diagnostics.push(hostedOnly(`The ${name} argument`, deploymentArguments[name] ?? "", nameRange));
  return content.rest;
}
