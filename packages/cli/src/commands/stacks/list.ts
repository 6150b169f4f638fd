import { quote } from "@terrane/addrs";
import { defineCommand } from "../../command.ts";
import { printable, printableLine } from "../../terminal/text.ts";
import { deploymentFlags, stackOf } from "./flags.ts";

export const command = defineCommand({
  description:
    "Lists the component instances that each deployment has applied, and where the state of each is kept. " +
    "Any one of those states can be opened by itself, also by Terraform.",
  flags: { ...deploymentFlags, json: { type: "boolean", help: "Print one JSON document." } },
  async run({ flags, given }, context) {
    const { stdout, style } = context;
    const all = await (await stackOf(context, given)).read(flags.deployment);
    if (flags.json) {
      const deployments = all.map(({ deployment: name, location, components }) => ({ name, location, components }));
      stdout.line(printable(JSON.stringify({ format_version: "1.0", deployments }, undefined, 2)));
      return 0;
    }
    for (const { deployment, components } of all) {
      stdout.line(style.bold(`Deployment ${quote(deployment)}:${components.length > 0 ? "" : " nothing is applied"}`));
      const width = components.reduce((widest, { address }) => Math.max(widest, address.length), 0);
      for (const { address, location, workspace } of components) {
        const named = workspace === "default" ? "" : ` (workspace ${workspace})`;
        stdout.line(printableLine(`  ${address.padEnd(width)}  ${location}${named}`));
      }
    }
    return 0;
  },
});
