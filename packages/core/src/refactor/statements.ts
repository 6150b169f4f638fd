import {
  childInstance,
  type InstanceKey,
  type ModuleInstance,
  type ModuleStep,
  type MoveEndpoint,
  moduleInstance,
  type Resource,
  resourceInstance,
  type SourceRange,
} from "@terrane/addrs";
import { allConfigs, type Config, descendant } from "@terrane/configs";
import type { State } from "@terrane/states";

/** One end of a move, relative to the module that declares it. */
export interface End {
  readonly steps: readonly ModuleStep[];
  /** Undefined where a module moves. */
  readonly resource: Resource | undefined;
  readonly key: InstanceKey;
}

export interface Move {
  readonly config: Config;
  readonly from: End;
  readonly to: End;
  /** It moves one instance. Otherwise it moves all those of a module call or resource, and they keep their keys. */
  readonly single: boolean;
  /** Undefined for a move that a change to `count` implies. */
  readonly range: SourceRange | undefined;
}

function endOf(endpoint: MoveEndpoint): End {
  if (endpoint.kind === "moduleInstance")
    return { steps: endpoint.steps, resource: undefined, key: endpoint.steps.at(-1)?.key };
  return {
    steps: endpoint.module.steps,
    resource: endpoint.resource,
    key: endpoint.kind === "resourceInstance" ? endpoint.key : undefined,
  };
}

export function moveBetween(config: Config, ends: Record<"from" | "to", MoveEndpoint>, range?: SourceRange): Move {
  const [from, to] = [endOf(ends.from), endOf(ends.to)];
  return { config, from, to, single: from.key !== undefined || to.key !== undefined, range };
}

export function declaredMoves(root: Config): Move[] {
  return allConfigs(root).flatMap((config) =>
    config.module.moved.map((block) => moveBetween(config, block, block.range)),
  );
}

/** Adding `count` to a resource moves its object to index 0, and removing it moves that back, unless a block says otherwise. */
export function impliedMoves(root: Config, state: State, declared: readonly Move[]): Move[] {
  // Keyed by the declaring module too, since the steps before it match any of its instances.
  const mentioned = new Set(
    declared.flatMap(({ config, from, to }) =>
      [from, to].map(({ steps, resource }) => JSON.stringify([config.path.text, steps, resource?.text])),
    ),
  );
  const isSpokenFor = (module: ModuleInstance, resource: Resource | undefined): boolean => {
    for (let declarer: ModuleInstance | undefined = module; declarer; declarer = declarer.parent) {
      if (
        mentioned.has(JSON.stringify([declarer.path.text, module.steps.slice(declarer.steps.length), resource?.text]))
      )
        return true;
    }
    return false;
  };
  const moves = enabledModuleMoves(root, state, (module) => isSpokenFor(module, undefined));
  for (const { address, instances } of state.resources()) {
    const { module, resource } = address;
    const block = descendant(root, module.path)?.module.resources.get(resource.text);
    const [from, to] = block?.repetition ? [undefined, 0] : [0, undefined];
    if (!block || block.repetition?.kind === "for_each" || !instances.has(from)) continue;
    const end = { steps: module.steps, resource };
    if (!isSpokenFor(module, resource))
      moves.push({
        config: root,
        from: { ...end, key: from },
        to: { ...end, key: to },
        single: true,
        range: undefined,
      });
  }
  return moves;
}

/** A module call that has `enabled` in place of `count` keeps what was at index 0. */
function enabledModuleMoves(root: Config, state: State, isSpokenFor: (module: ModuleInstance) => boolean): Move[] {
  const moves = new Map<string, Move>();
  for (const { address } of state.resources()) {
    for (let from = address.module; from.parent; from = from.parent) {
      const step = from.steps.at(-1);
      if (step?.key !== 0 || moves.has(from.text) || !descendant(root, from.path)?.call?.enabled) continue;
      const to = childInstance(from.parent, step.name, undefined);
      if (isSpokenFor(from) || isSpokenFor(to)) continue;
      moves.set(from.text, { config: root, from: endOf(from), to: endOf(to), single: true, range: undefined });
    }
  }
  return [...moves.values()];
}

/** The address of one end of a move, in one instance of the module that declares it. */
export function describeEnd(base: ModuleInstance, { steps, resource, key }: End): string {
  const module = moduleInstance(steps, base);
  return resource ? resourceInstance(module, resource, key).text : module.text;
}
