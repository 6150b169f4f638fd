import { Project } from "@terrane/backends";
import { blockAddress, ReferenceGraph } from "@terrane/configs";
import { stringifyJson } from "@terrane/lang";
import { variableArguments, variableFlags } from "../arguments/flags.ts";
import { unlisted } from "../arguments/planning.ts";
import { defineCommand } from "../command.ts";
import { noSuchObject, parseAddress } from "../explaining/address.ts";
import { printable } from "../terminal/text.ts";
import { jsonImpact, renderImpact } from "../views/impact.ts";

export const command = defineCommand({
  description:
    "Lists everything that depends on a resource, data source, variable, local value, output or module, directly or " +
    "not, across modules, with the file and line of each reference. It reads only the configuration.\n\n" +
    "ADDRESS is written as in aws_vpc.main, data.aws_ami.base, var.size, local.tags, module.app, module.app.var.size " +
    "or module.app.output.url.",
  operands: ["ADDRESS"],
  flagsMayFollow: true,
  flags: { json: { type: "boolean", help: "Print one JSON document." }, ...unlisted(variableFlags) },
  async run({ flags, operands: [text = ""], given }, context) {
    const { stdout, style } = context;
    const graph = new ReferenceGraph(await new Project(context, { variables: variableArguments(given) }).config());
    const candidates = (): string[] => [...graph.objects.keys()];
    const address = parseAddress(text, candidates);
    const object = graph.objects.get(blockAddress(address));
    if (!object) throw noSuchObject(address, "the configuration", candidates());
    const impact = { address: address.text, object, dependants: graph.dependantsOf(address) };
    if (flags.json) stdout.line(printable(stringifyJson(jsonImpact(impact))));
    else stdout.write(renderImpact(impact, style, stdout.columns));
    return 0;
  },
});
