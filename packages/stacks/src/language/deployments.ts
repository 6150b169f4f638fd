import { type Diagnostic, hasErrors } from "@terrane/addrs";
import {
  type BackendBlock,
  type ConfigFiles,
  type LocalValue,
  nameLabel,
  soleBlock,
  type VariableBlock,
} from "@terrane/configs";
import { type Block, type BodyContent, type BodySchema, readBody } from "@terrane/lang";
import { declare, declareLocals, declareVariable, parseFolder } from "./files.ts";
import { withoutHostedArguments, withoutHostedBlocks } from "./hosted.ts";
import type { DeploymentBlock, DeploymentConfig } from "./model.ts";

const fileSchema: BodySchema = {
  blocks: new Map([
    ["deployment", ["name"]],
    ["variable", ["name"]],
    ["locals", []],
    ["backend", ["type"]],
  ]),
};
const deploymentSchema: BodySchema = { attributes: ["inputs", "destroy"], blocks: new Map([["backend", ["type"]]]) };

function readBackend(content: BodyContent, diagnostics: Diagnostic[]): BackendBlock | undefined {
  const block = soleBlock(content, "backend", diagnostics);
  return block && { kind: "backend", type: block.labels[0] ?? "", body: block.body, range: block.headerRange };
}

function readDeployment(block: Block, shared: BackendBlock | undefined, diagnostics: Diagnostic[]): DeploymentBlock {
  const content = readBody(withoutHostedArguments(block.body, diagnostics), deploymentSchema, diagnostics);
  return {
    name: nameLabel(block, 0, "deployment name", diagnostics),
    inputs: content.attributes.get("inputs")?.expression,
    destroy: content.attributes.get("destroy")?.expression,
    backend: readBackend(content, diagnostics) ?? shared,
    range: block.headerRange,
  };
}

/** Reads the `.tfdeploy.hcl` files of the working folder. Undefined if there is any error. */
export function loadDeployments(files: ConfigFiles, diagnostics: Diagnostic[]): DeploymentConfig | undefined {
  const before = diagnostics.length;
  const blocks = (parseFolder(files, ".", "deployment", diagnostics) ?? []).flatMap(
    (body) => readBody(withoutHostedBlocks(body, diagnostics), fileSchema, diagnostics).blocks,
  );
  const backend = readBackend({ attributes: new Map(), blocks }, diagnostics);
  const variables = new Map<string, VariableBlock>();
  const locals = new Map<string, LocalValue>();
  const deployments = new Map<string, DeploymentBlock>();
  for (const block of blocks) {
    if (block.type === "variable") declareVariable(variables, block, { typed: false }, diagnostics);
    if (block.type === "locals") declareLocals(locals, block, diagnostics);
    if (block.type !== "deployment") continue;
    const deployment = readDeployment(block, backend, diagnostics);
    declare(deployments, "deployment", deployment.name, deployment, diagnostics);
  }
  return hasErrors(diagnostics, before) ? undefined : { variables, locals, deployments, backend };
}
