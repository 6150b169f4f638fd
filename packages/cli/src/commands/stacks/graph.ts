import { defineCommand } from "../../command.ts";
import { printable } from "../../terminal/text.ts";
import { quoted } from "../../views/dot.ts";
import { atMostOne, stackOf, variableFlags } from "./flags.ts";

export const command = defineCommand({
  description:
    "Draws the components in Graphviz's DOT language, with an arrow from each to those that it depends on. " +
    "It reads no state. [*] stands for instances whose keys are not known.",
  flags: {
    deployment: { type: "list", value: "NAME", help: "Draw the instances that this deployment's inputs give." },
    ...variableFlags,
    json: { type: "boolean", help: "Print one JSON document." },
  },
  async run({ flags, given }, context) {
    const graph = [...(await (await stackOf(context, given)).graph(atMostOne(flags.deployment)))];
    const components = graph.map(([address, needs]) => ({ address, depends_on: needs }));
    const dot = [
      "digraph G {",
      '  rankdir = "RL";',
      '  node [shape = rect, fontname = "sans-serif"];',
      ...graph.map(([address]) => `  ${quoted(address)};`),
      ...graph.flatMap(([address, needs]) => needs.map((need) => `  ${quoted(address)} -> ${quoted(need)};`)),
      "}",
    ];
    const text = flags.json ? JSON.stringify({ format_version: "1.0", components }, undefined, 2) : dot.join("\n");
    context.stdout.line(printable(text));
    return 0;
  },
});
