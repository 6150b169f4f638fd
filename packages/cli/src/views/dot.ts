import { type ConfigResource, compareText } from "@terrane/addrs";
import type { GraphDescription } from "@terrane/core";

export function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}

function compareAddresses(a: ConfigResource, b: ConfigResource): number {
  return compareText(a.module.text, b.module.text) || compareText(a.resource.text, b.resource.text);
}

export interface ResourceGraph {
  readonly resources: readonly ConfigResource[];
  readonly edges: readonly (readonly [from: ConfigResource, to: ConfigResource])[];
}

/** The resources in Graphviz's language, with a cluster for each module. */
export function resourcesAsDot({ resources, edges }: ResourceGraph): string {
  const lines = ["digraph G {", '  rankdir = "RL";', '  node [shape = rect, fontname = "sans-serif"];'];
  if (resources.length === 0) {
    lines.push("  /* This configuration does not contain any resources.         */");
    lines.push("  /* For a more detailed graph, try: terraform graph -type=plan */");
  }
  let cluster = "";
  for (const { module, resource, text } of resources.toSorted(compareAddresses)) {
    if (module.text !== cluster) {
      if (cluster) lines.push("  }");
      cluster = module.text;
      lines.push(`  subgraph ${quoted(`cluster_${cluster}`)} {`);
      lines.push(`    label = ${quoted(cluster)}`, '    fontname = "sans-serif"');
    }
    lines.push(`${cluster ? "    " : "  "}${quoted(text)} [label=${quoted(resource.text)}];`);
  }
  if (cluster) lines.push("  }");
  for (const [from, to] of edges.toSorted((a, b) => compareAddresses(a[0], b[0]) || compareAddresses(a[1], b[1]))) {
    lines.push(`  ${quoted(from.text)} -> ${quoted(to.text)};`);
  }
  return `${lines.join("\n")}\n}\n`;
}

/** Only resources, providers and the root module's variables are given a shape; the rest appear through their edges. */
export function shapeOf(vertex: string): string | undefined {
  if (vertex.startsWith("var.")) return "note";
  if (vertex.endsWith(" (close)")) return undefined;
  const local = vertex.replace(/^(module\.[\w-]+(\[("(\\.|[^"\\])*"|\d+)\])?(\.|(?= |$)))+/u, "");
  if (local.startsWith("provider[")) return "diamond";
  return /^(?!(var|local|output|check|action)\.)[^ .]+\./.test(local) ? "box" : undefined;
}

/** An operation's whole graph, in the layout that tools which read Terraform's expect. */
export function graphAsDot({ vertices, edges, cycles }: GraphDescription, drawCycles: boolean): string {
  const name = (vertex: string): string => quoted(`[root] ${vertex}`);
  const nodes = vertices.flatMap((vertex) => {
    const [shape, label] = [shapeOf(vertex), vertex.replace(/ \([^()]*\)$/, "")];
    return shape ? [`${name(vertex)} [label = ${quoted(label)}, shape = "${shape}"]`] : [];
  });
  const arrows = edges.map(([from, to]) => `${name(from)} -> ${name(to)}`);
  const loops = (drawCycles ? cycles : []).flatMap((cycle) =>
    cycle.map(
      (from, i) => `${name(from)} -> ${name(cycle[(i + 1) % cycle.length] ?? from)} [color = "red", penwidth = "2.0"]`,
    ),
  );
  const body = [...nodes.sort(compareText), ...[...arrows, ...loops].sort(compareText)].map((line) => `\t\t${line}\n`);
  return `digraph {\n\tcompound = "true"\n\tnewrank = "true"\n\tsubgraph "root" {\n${body.join("")}\t}\n}\n`;
}
