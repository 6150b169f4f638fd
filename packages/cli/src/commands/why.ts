import { ReferenceGraph } from "@terrane/configs";
import { explainPlan } from "@terrane/core";
import { stringifyJson } from "@terrane/lang";
import { inputFlag, stateFlag, variableFlags } from "../arguments/flags.ts";
import { operationFlags, planningFlags, unlisted } from "../arguments/planning.ts";
import { defineCommand } from "../command.ts";
import { parseAddress } from "../explaining/address.ts";
import { findingsAbout, knownAddresses } from "../explaining/findings.ts";
import { freshPlan, savedPlan } from "../explaining/planned.ts";
import { printable } from "../terminal/text.ts";
import { jsonFindings } from "../views/why/json.ts";
import { renderFindings } from "../views/why/text.ts";

export const command = defineCommand({
  description:
    "Explains a planned change: which attributes change or force a replacement, and the chain of references, with " +
    "file and line, back to the root cause. It makes a plan, or reads the one that -plan names. It changes nothing " +
    "and holds no lock.\n\n" +
    "ADDRESS is a resource instance, a whole resource or module, or an output, as in aws_instance.web[0], " +
    "module.app or output.url.",
  operands: ["ADDRESS"],
  flagsMayFollow: true,
  flags: {
    plan: { type: "string", value: "FILE", help: "Explain this saved plan. Nothing but the file is needed." },
    json: { type: "boolean", help: "Print one JSON document. Turns prompts off." },
    ...planningFlags,
    ...unlisted(operationFlags),
    ...variableFlags,
    ...inputFlag,
    ...stateFlag,
    parallelism: operationFlags.parallelism,
  },
  async run({ flags, operands: [text = ""], given }, context) {
    const { stdout, style } = context;
    const { plan, config, options, diagnostics } =
      flags.plan === undefined ? await freshPlan(flags, given, context) : await savedPlan(flags.plan, given, context);
    const { objects } = new ReferenceGraph(config);
    const address = parseAddress(text, () => knownAddresses({ plan, objects }));
    const findings = findingsAbout(address, { plan, objects, explanation: await explainPlan(config, plan, options) });
    if (flags.json) stdout.line(printable(stringifyJson(jsonFindings(findings))));
    else stdout.write(renderFindings(findings, style, stdout.columns));
    // Warnings go to standard output, where they would spoil a JSON document.
    return context.report(flags.json ? diagnostics.filter(({ severity }) => severity === "error") : diagnostics);
  },
});
