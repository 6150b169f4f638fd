import { DiagnosticError, error, quote } from "@terrane/addrs";
import { stringifyJson } from "@terrane/lang";
import { defineCommand } from "../../command.ts";
import { printable } from "../../terminal/text.ts";
import { formatOutputs, jsonOutputs } from "../../views/outputs.ts";
import { checkOutputFlags, outputFlags, showOutputs } from "../output.ts";
import { deploymentFlags, stackOf } from "./flags.ts";

export const command = defineCommand({
  description:
    'Shows the outputs that a deployment\'s last apply recorded, or only the one named, as "output" does. ' +
    "For several deployments, it lists the outputs under each one's name.\n\n" +
    "Sensitive values are hidden in the list, but shown when asked for by name and with -json or -raw.",
  operands: ["[NAME]"],
  flags: { ...deploymentFlags, ...outputFlags },
  async run({ flags, operands: [name], given }, context) {
    const { stdout, style } = context;
    checkOutputFlags(flags, name);
    const all = await (await stackOf(context, given)).read(flags.deployment);
    if (all[0] && all.length === 1) showOutputs(all[0].outputs, name, flags, context);
    else if (name !== undefined) {
      const detail = `Say whose output you want with -deployment. This stack has ${all.map((each) => each.deployment).join(", ")}.`;
      throw new DiagnosticError(error("Several deployments", detail));
    } else if (flags.json) {
      const members = all.map(
        ({ deployment, outputs }) => [deployment, jsonOutputs(outputs, { revealSensitive: true })] as const,
      );
      stdout.line(printable(stringifyJson(new Map(members), "  ")));
    } else {
      const sections = all.map(
        ({ deployment, outputs }) =>
          `${style.bold(`Deployment ${quote(deployment)}:`)}\n${formatOutputs(outputs) || "(no outputs)\n"}`,
      );
      stdout.write(sections.join("\n"));
    }
    return 0;
  },
});
