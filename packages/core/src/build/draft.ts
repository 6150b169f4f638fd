import { type Diagnostic, hasErrors, type InstanceKey } from "@terrane/addrs";
import type { Config, Schemas } from "@terrane/configs";
import { Graph } from "../graph/graph.ts";
import type { Provisioners } from "../ports/provisioner.ts";
import type { BarrierVertex, ModuleVertex, OutputVertex, ProviderVertex, ResourceVertex, Vertex } from "./vertex.ts";

/** What all builders start from. */
export interface Blueprint {
  readonly root: Config;
  readonly schemas: Schemas;
  readonly provisioners: Provisioners;
}

export interface ModuleVertices {
  /** Undefined for the root. */
  readonly expand: ModuleVertex | undefined;
  /** Waits for everything in the module. */
  readonly close: BarrierVertex;
  /** By the text of the referent that names them. */
  readonly referents: Map<string, Vertex>;
  readonly outputs: Map<string, OutputVertex>;
}

/** What a reference to a resource has to wait for during apply. */
interface Completion {
  readonly all: BarrierVertex;
  readonly byKey: Map<InstanceKey, BarrierVertex>;
}

/** A graph under construction, with the indexes that its transformers share. */
export interface Draft extends Blueprint {
  readonly graph: Graph<Vertex>;
  readonly modules: Map<Config, ModuleVertices>;
  /** These two are keyed by the text of their address. */
  readonly resources: Map<string, ResourceVertex>;
  readonly providers: Map<string, ProviderVertex>;
  readonly completions: Map<ResourceVertex, Completion>;
  /** The resources, or in an apply the changes, that have `create_before_destroy` or inherit it. */
  readonly createFirst: Set<Vertex>;
  readonly diagnostics: Diagnostic[];
}

export type Transformer<Input> = (draft: Draft, input: Input) => void;

export type Builder<Input> = (blueprint: Blueprint, input: Input, diagnostics: Diagnostic[]) => Draft | undefined;

/** A builder that runs transformers in order, and gives up after the first to report an error. */
export function pipeline<Input>(...transformers: readonly Transformer<Input>[]): Builder<Input> {
  return ({ root, schemas, provisioners }, input, diagnostics) => {
    const indexes = { modules: new Map(), resources: new Map(), providers: new Map(), completions: new Map() };
    const draft: Draft = {
      root,
      schemas,
      provisioners,
      graph: new Graph(),
      createFirst: new Set(),
      diagnostics,
      ...indexes,
    };
    const before = diagnostics.length;
    for (const transform of transformers) {
      transform(draft, input);
      if (hasErrors(diagnostics, before)) return undefined;
    }
    return draft;
  };
}

/** Adds a vertex that waits for its module's expansion, and that the module's closing waits for. */
export function addToModule<V extends Vertex>({ graph, modules }: Draft, config: Config, vertex: V): V {
  const module = modules.get(config);
  graph.add(vertex);
  graph.connect(vertex, module?.expand);
  if (module) graph.connect(module.close, vertex);
  return vertex;
}
