import { DiagnosticError, didYouMean, error, quote, warning } from "@terrane/addrs";
import { Project } from "@terrane/backends";
import { describeType, formatNumber, formatValue, stringifyJson, type Value } from "@terrane/lang";
import { type Flags, type FlagValues, stateFlag, variableArguments, variableFlags } from "../arguments/flags.ts";
import { unlisted } from "../arguments/planning.ts";
import { type Context, defineCommand } from "../command.ts";
import { printable } from "../terminal/text.ts";
import { jsonValue } from "../views/json-values.ts";
import { formatOutputs, jsonOutputs, type Outputs } from "../views/outputs.ts";

function rawText(name: string, value: Value): string {
  if (value.kind === "string" || value.kind === "bool") return String(value.value);
  if (value.kind === "number") return formatNumber(value);
  const found = value.kind === "null" ? "null" : `of type ${describeType(value.type)}`;
  const detail = `-raw prints a string, a number or a bool, but the output ${quote(name)} is ${found}. Use -json.`;
  throw new DiagnosticError(error("Unsupported value for raw output", detail));
}

function find(outputs: Outputs, name: string): Value {
  const output = outputs.get(name);
  if (output) return output.value;
  const hint = didYouMean(name, outputs.keys()) || " An output is recorded by an apply, and only if it is not null.";
  throw new DiagnosticError(error(`Output ${quote(name)} not found`, `The state has no output of that name.${hint}`));
}

export const outputFlags = {
  json: { type: "boolean", help: "Print JSON." },
  raw: { type: "boolean", help: "Print a string, number or bool as it is, with no quotes and no newline." },
} as const satisfies Flags;

type Format = FlagValues<typeof outputFlags>;

export function checkOutputFlags({ json, raw }: Format, name: string | undefined): void {
  if (json && raw) throw new DiagnosticError(error("Incompatible flags", "-raw cannot be used with -json."));
  if (raw && !name) throw new DiagnosticError(error("Missing argument", "-raw needs the NAME of one output."));
}

export function showOutputs(outputs: Outputs, name: string | undefined, { json, raw }: Format, context: Context): void {
  const { stdout } = context;
  if (json) {
    const text = name
      ? stringifyJson(jsonValue(find(outputs, name)))
      : stringifyJson(jsonOutputs(outputs, { revealSensitive: true }), "  ");
    stdout.line(printable(text));
  } else if (outputs.size === 0) {
    const detail = "The state records no outputs. Declare some in the root module, then apply or refresh.";
    if (!raw) context.report([warning("No outputs found", detail)]);
  } else if (!name) stdout.write(formatOutputs(outputs));
  else if (!raw) stdout.line(formatValue(find(outputs, name)));
  else {
    const text = rawText(name, find(outputs, name));
    stdout.write(stdout.isTerminal ? printable(text) : text);
  }
}

export const command = defineCommand({
  description:
    "Shows the outputs that the state records, or only the one named.\n\n" +
    "Sensitive values are hidden in the list, but shown when asked for by name and with -json or -raw.",
  operands: ["[NAME]"],
  flags: {
    ...outputFlags,
    ...stateFlag,
    ...unlisted(variableFlags),
  },
  async run({ given, flags: { json, raw, state }, operands: [name] }, context) {
    checkOutputFlags({ json, raw }, name);
    const project = new Project(context, { variables: variableArguments(given), stateFiles: { statePath: state } });
    const session = await project.openState({ lock: false, readOnly: true, outputsOnly: true });
    const outputs: Outputs = session.file?.state.outputs ?? new Map();
    // Standard output is for scripts to capture, and warnings would go there.
    if (!json && !raw) context.report(session.diagnostics);
    showOutputs(outputs, name, { json, raw }, context);
    return 0;
  },
});
