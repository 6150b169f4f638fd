import { hasErrors } from "@terrane/addrs";
import { Project, readPlanFile } from "@terrane/backends";
import { describeGraph, type GraphKind, resourceGraph } from "@terrane/core";
import { State } from "@terrane/states";
import { variableArguments, variableFlags } from "../arguments/flags.ts";
import { type Context, defineCommand } from "../command.ts";
import { formatDiagnostic } from "../views/diagnostics/text.ts";
import { graphAsDot, resourcesAsDot } from "../views/dot.ts";
import { operationChart, resourceChart } from "../views/mermaid/charts.ts";
import { fittedFlowchart } from "../views/mermaid/fit.ts";
import type { Chart } from "../views/mermaid/flowchart.ts";

const kinds: readonly GraphKind[] = ["plan", "plan-refresh-only", "plan-destroy", "apply"];

function printMermaid(chart: Chart, { stdout, stderr, style }: Context): void {
  const { text, warning } = fittedFlowchart(chart);
  stdout.write(text);
  if (warning) stderr.write(formatDiagnostic(warning, style, stderr.columns));
}

export const command = defineCommand({
  description:
    "Prints the dependencies between resources in Graphviz's DOT language or as a Mermaid flowchart. With -type or " +
    "-plan, prints the whole graph that the engine would walk instead.",
  flags: {
    format: {
      type: "string",
      value: "FORMAT",
      choices: ["dot", "mermaid"],
      help: "dot, the default, or mermaid, which a pull request draws inside a ```mermaid fence.",
    },
    type: { type: "string", value: "TYPE", choices: kinds, help: `The operation to draw: ${kinds.join(", ")}.` },
    plan: { type: "string", value: "FILE", help: "Draw the apply of this saved plan." },
    "draw-cycles": { type: "boolean", help: "With -type, mark the edges of each loop in red." },
    ...variableFlags,
    "module-depth": { type: "integer", value: "N", default: -1 },
    verbose: { type: "boolean" },
  },
  async run({ flags, given }, context) {
    const variables = variableArguments(given);
    const saved = flags.plan ? await readPlanFile(new Project(context, { variables }), flags.plan) : undefined;
    const project = new Project(context, { variables, saved });
    const kind = kinds.find((each) => each === flags.type) ?? (saved ? "apply" : undefined);
    const [config, environment, { diagnostics }] = [await project.config(), project.environment(), project];
    const isMermaid = flags.format === "mermaid";
    if (kind) {
      const stored = saved ? undefined : (await project.openState({ lock: false, readOnly: true })).file;
      const state = saved?.plan.priorState ?? stored?.state ?? new State();
      const graph = await describeGraph(config, state, { kind, plan: saved?.plan }, environment, diagnostics);
      if (graph && isMermaid) printMermaid(operationChart(graph, flags["draw-cycles"]), context);
      else if (graph) context.stdout.write(graphAsDot(graph, flags["draw-cycles"]));
    } else {
      const graph = await resourceGraph(config, environment, diagnostics);
      if (graph && isMermaid) printMermaid(resourceChart(graph), context);
      else if (graph) context.stdout.write(resourcesAsDot(graph));
    }
    // A warning would land in the middle of the drawing.
    return hasErrors(diagnostics) ? context.report(diagnostics) : 0;
  },
});
