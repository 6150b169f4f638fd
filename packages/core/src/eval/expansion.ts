import { type Diagnostic, type ResourceInstance, resourceInstance } from "@terrane/addrs";
import type { ActionVertex, ResourceVertex } from "../build/vertex.ts";
import type { Run } from "../run.ts";
import type { Frame } from "./frame.ts";
import { expand, type Iteration } from "./repetition.ts";

export interface DeclaredInstance {
  readonly address: ResourceInstance;
  readonly frame: Frame;
  readonly iteration: Iteration;
}

/** Evaluates a block's `count` or `for_each`, once in each instance of its module. */
export async function expandBlock(
  { evaluator, unknowns, mayDefer, checks }: Run,
  vertex: ResourceVertex | ActionVertex,
  diagnostics: Diagnostic[],
): Promise<void> {
  const { config, block } = vertex;
  await evaluator.settle(diagnostics, () => {
    for (const frame of evaluator.framesOf(config)) {
      const instances = expand(block, evaluator.scope(frame), unknowns, diagnostics);
      frame.instances.set(block.address.text, instances);
      if (vertex.kind === "resource" && vertex.block.enabled)
        evaluator.valuesOf(frame, vertex.block).setEnabled(instances?.size !== 0);
    }
  });
  if (mayDefer && evaluator.framesOf(config).some(({ instances }) => !instances.get(block.address.text)))
    checks.leaveOpen(vertex.name);
}

/** The instances of a resource that has been expanded, across all instances of its module. */
export function instancesOf({ evaluator }: Run, { config, block }: ResourceVertex): DeclaredInstance[] {
  return evaluator.framesOf(config).flatMap((frame) =>
    Array.from(frame.instances.get(block.address.text)?.values() ?? [], (iteration) => ({
      address: resourceInstance(frame.address, block.address, iteration.key),
      frame,
      iteration,
    })),
  );
}
