import { type Diagnostic, warning } from "@terrane/addrs";
import { type Chart, type ChartEdge, type ChartNode, flowchart } from "./flowchart.ts";

/** Mermaid's `maxTextSize` and `maxEdges`. Only the site that draws a diagram can raise them. */
const limits = { characters: 50_000, edges: 500 };

/** Draws each module that lies deeper than `depth` as one node. */
function fold({ nodes, edges }: Chart, depth: number): Chart {
  const standIns = new Map(
    nodes.map((node): [string, ChartNode] => {
      const name = node.modules[depth];
      return [node.name, name ? { name, modules: node.modules.slice(0, depth), shape: "stack" } : node];
    }),
  );
  const merged = new Map<string, ChartEdge>();
  for (const edge of edges) {
    const [from, to] = [standIns.get(edge.from)?.name, standIns.get(edge.to)?.name];
    const key = `${from}\n${to}`;
    if (from && to && from !== to && !merged.get(key)?.inLoop) merged.set(key, { from, to, inLoop: edge.inLoop });
  }
  const distinct = new Map(Array.from(standIns.values(), (node) => [node.name, node]));
  return { nodes: [...distinct.values()], edges: [...merged.values()] };
}

function fits(text: string, { edges }: Chart): boolean {
  return text.length <= limits.characters && edges.length <= limits.edges;
}

/** The chart whole if Mermaid would draw that, or else with as few levels of modules folded as it takes. */
export function fittedFlowchart(chart: Chart): { readonly text: string; readonly warning?: Diagnostic } {
  const whole = flowchart(chart);
  if (fits(whole, chart)) return { text: whole };
  const size = `The graph has ${chart.edges.length} edges and ${whole.length} characters. By default, Mermaid draws at most ${limits.edges} edges and ${limits.characters} characters.`;
  const deepest = chart.nodes.reduce((depth, { modules }) => Math.max(depth, modules.length), 0);
  for (let depth = deepest - 1; depth >= 0; depth--) {
    const folded = fold(chart, depth);
    const note = `Each module${depth > 0 ? ` nested more than ${depth} deep` : ""} is drawn as one node.`;
    const text = `${flowchart(folded)}  %% ${note}\n`;
    if (!fits(text, folded)) continue;
    return { text, warning: warning("Modules were folded", `${size} ${note} -format=dot draws everything.`) };
  }
  const advice =
    'It is printed whole: raise maxEdges and maxTextSize where you draw it, or use -format=dot or "terrane show -html".';
  return { text: whole, warning: warning("Graph too large for Mermaid's default limits", `${size} ${advice}`) };
}
