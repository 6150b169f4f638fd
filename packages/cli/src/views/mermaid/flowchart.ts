import { compareText } from "@terrane/addrs";
import { printableLine } from "../../terminal/text.ts";

export interface ChartNode {
  /** Its identity, and its label. */
  readonly name: string;
  /** The addresses of the modules around it, outermost first. */
  readonly modules: readonly string[];
  readonly shape: keyof typeof brackets;
}

export interface ChartEdge {
  readonly from: string;
  readonly to: string;
  readonly inLoop: boolean;
}

export interface Chart {
  readonly nodes: readonly ChartNode[];
  readonly edges: readonly ChartEdge[];
}

const brackets = {
  box: ["[", "]"],
  rounded: ["(", ")"],
  pill: ["([", "])"],
  hexagon: ["{{", "}}"],
  stack: ["[[", "]]"],
} as const;

/**
 * A label passes through Mermaid's lexer, Markdown and HTML, so only what means nothing to all three is left as it is.
 * An underscore between letters starts no emphasis. The lexer finds `direction TB` anywhere in a line.
 */
const meaningful = /[^\p{L}\p{M}\p{N}_ .,/()[\]-]|(?<![a-z\d])_|_(?![a-z\d])|(?<=direction) |(?<=\])\(|(?<=www)\./giu;

function label(text: string): string {
  return `"${printableLine(text).replace(meaningful, (found) => `#${found.codePointAt(0)};`)}"`;
}

/** A space sorts before all that a name can hold, which keeps each module together with those inside it. */
function compareNodes(a: ChartNode, b: ChartNode): number {
  return compareText(a.modules.join(" "), b.modules.join(" ")) || compareText(a.name, b.name);
}

/** Mermaid's text for a chart, with a subgraph for each module. Arrows point at what is depended on, as in DOT. */
export function flowchart({ nodes, edges }: Chart): string {
  const lines = ["flowchart RL"];
  const ids = new Map<string, number>();
  const open: string[] = [];
  const add = (line: string): number => lines.push(`${"  ".repeat(open.length + 1)}${line}`);
  const closeUntil = (modules: readonly string[]): void => {
    while (open.length > 0 && open.at(-1) !== modules[open.length - 1]) {
      open.pop();
      add("end");
    }
  };
  let subgraphs = 0;
  for (const { name, modules, shape } of nodes.toSorted(compareNodes)) {
    closeUntil(modules);
    for (const module of modules.slice(open.length)) {
      add(`subgraph m${subgraphs++} [${label(module)}]`);
      open.push(module);
    }
    add(`n${ids.size}${brackets[shape][0]}${label(name)}${brackets[shape][1]}`);
    ids.set(name, ids.size);
  }
  closeUntil([]);
  if (nodes.length === 0) add(`none[${label("This configuration has no resources.")}]`);

  const arrows = edges
    .map(({ from, to, inLoop }) => ({ from: ids.get(from) ?? 0, to: ids.get(to) ?? 0, inLoop }))
    .sort((a, b) => a.from - b.from || a.to - b.to);
  for (const { from, to } of arrows) add(`n${from} --> n${to}`);
  const red = arrows.flatMap(({ inLoop }, index) => (inLoop ? [index] : []));
  if (red.length > 0) add(`linkStyle ${red.join(",")} stroke:red,stroke-width:2px`);
  return `${lines.join("\n")}\n`;
}
