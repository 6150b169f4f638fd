import { type Diagnostic, describePlace, entryFor, error, formatInstanceKey, rootInstance } from "@terrane/addrs";
import { findCycles, topologicalOrder } from "../graph/components.ts";
import { Graph } from "../graph/graph.ts";
import { describeEnd, type End, type Move } from "./statements.ts";

const anyKey = "[*]";

/** An end as a list of names and keys. One end lies within another if that one's list begins its own. */
function tokensOf({ config, single }: Move, { steps, resource, key }: End): string[] {
  const tokens = [
    ...config.path.calls.flatMap((name) => [`module.${name}`, anyKey]),
    ...steps.flatMap((step) => [`module.${step.name}`, formatInstanceKey(step.key)]),
    ...(resource ? [resource.text, formatInstanceKey(key)] : []),
  ];
  return single ? tokens : tokens.slice(0, -1);
}

interface Trie {
  readonly children: Map<string, Trie>;
  readonly ends: { readonly move: Move; readonly side: "from" | "to" }[];
}

const newTrie = (): Trie => ({ children: new Map(), ends: [] });

function matching({ children }: Trie, token: string): Trie[] {
  return token === anyKey
    ? [...children.values()]
    : [children.get(token), children.get(anyKey)].flatMap((child) => child ?? []);
}

/** A module that only changes its key has the same moves inside it before and after. */
function onlyRekeys({ from, to }: Move): boolean {
  return (
    !from.resource &&
    from.steps.length === to.steps.length &&
    from.steps.every(({ name }, i) => to.steps[i]?.name === name)
  );
}

/**
 * Puts moves in the order in which they have to be made, whatever the order of their blocks: a move comes after one
 * that brings its object, or what contains either of its ends, into place, and before one that takes that away.
 */
export function orderMoves(moves: readonly Move[], diagnostics: Diagnostic[]): Move[] {
  const graph = new Graph<Move>();
  const root = newTrie();
  const sides = ["from", "to"] as const;
  for (const move of moves) {
    graph.add(move);
    for (const side of sides) {
      tokensOf(move, move[side])
        .reduce((node, token) => entryFor(node.children, token, newTrie), root)
        .ends.push({ move, side });
    }
  }
  for (const move of moves) {
    for (const own of sides) {
      const tokens = tokensOf(move, move[own]);
      let nodes = [root];
      for (const [depth, token] of tokens.entries()) {
        nodes = nodes.flatMap((node) => matching(node, token));
        const within = depth < tokens.length - 1;
        for (const { move: other, side } of nodes.flatMap(({ ends }) => ends)) {
          if (side === "to" && (within || own === "from")) graph.connect(move, other);
          const inner = move.config.path.calls.length > other.config.path.calls.length;
          if (side === "from" && within && !(inner && onlyRekeys(other))) graph.connect(other, move);
        }
      }
    }
  }
  const cycles = findCycles(graph);
  for (const loop of cycles) {
    const lines = loop.map(
      ({ from, to, range }) =>
        `\n  ${describeEnd(rootInstance, from)} to ${describeEnd(rootInstance, to)}${range ? ` (${describePlace(range)})` : ""}`,
    );
    diagnostics.push(
      error(
        "Cyclic dependency in move statements",
        `These moves go round in a circle, so the objects have no final address:${lines.join("")}`,
      ),
    );
  }
  return cycles.length > 0 ? [] : topologicalOrder(graph);
}
