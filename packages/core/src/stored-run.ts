import { type Diagnostic, hasErrors } from "@terrane/addrs";
import type { ResourceVertex, Vertex } from "./build/vertex.ts";
import { expandBlock, instancesOf } from "./eval/expansion.ts";
import { visitValue } from "./eval/named-values.ts";
import type { Expansion } from "./graph/walk.ts";
import { openEphemeral } from "./instance/ephemeral.ts";
import { instanceTask } from "./instance/subject.ts";
import type { Run } from "./run.ts";

/** Expands an ephemeral resource into the opening of each of its instances. */
async function openAll(run: Run, vertex: ResourceVertex, diagnostics: Diagnostic[]): Promise<Expansion> {
  await expandBlock(run, vertex, diagnostics);
  if (hasErrors(diagnostics)) return undefined;
  const instances = instancesOf(run, vertex);
  run.checks.expect(vertex.name, () => instances.map(({ address }) => address.text));
  return instances.map((instance) => instanceTask(run, vertex, instance, openEphemeral));
}

/** Visits a vertex in a walk that takes resources as the state has them. Only ephemeral ones, which it has not, are opened. */
export function visitStored(run: Run, vertex: Vertex, diagnostics: Diagnostic[]): Promise<Expansion> | undefined {
  const ephemeral = vertex.kind === "resource" && vertex.block.address.mode === "ephemeral";
  return ephemeral ? openAll(run, vertex, diagnostics) : visitValue(run, vertex, diagnostics);
}
