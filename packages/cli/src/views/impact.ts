import { describePlace } from "@terrane/addrs";
import type { ConfigObject, Dependant, Dependence, ObjectKind } from "@terrane/configs";
import type { JsonOutput } from "@terrane/lang";
import type { Style } from "../terminal/style.ts";
import { printableLine, wrap } from "../terminal/text.ts";
import { jsonPlace } from "./why/json.ts";

export interface Impact {
  /** As it was asked for, with any keys. */
  readonly address: string;
  readonly object: ConfigObject;
  readonly dependants: readonly Dependant[];
}

const nouns: Readonly<Record<ObjectKind, string>> = {
  resource: "resource",
  data: "data source",
  ephemeral: "ephemeral resource",
  list: "list resource",
  action: "action",
  module: "module",
  provider: "provider configuration",
  output: "output",
  variable: "module variable",
  local: "local value",
  check: "check",
  validation: "validation rule",
};

function tally(dependants: readonly Dependant[]): string {
  const counts = Object.entries(nouns).flatMap(([kind, noun]) => {
    const { length } = dependants.filter((each) => each.kind === kind);
    return length === 0 ? [] : `${length} ${noun}${length === 1 ? "" : "s"}`;
  });
  return counts.length > 1 ? `${counts.slice(0, -1).join(", ")} and ${counts.at(-1)}` : counts.join("");
}

function describe({ address, argument }: Dependence): string {
  if (argument === "module") return `is in ${address}`;
  if (argument === "provider" && /(^|\.)provider\./.test(address)) return `is managed through ${address}`;
  return argument === "" ? `uses ${address}` : `uses ${address} in ${argument}`;
}

function lines({ address, through }: Dependant, style: Style): string[] {
  const ways = new Set(
    through.map(
      (each) => `${printableLine(describe(each))} ${style.dim(`(${printableLine(describePlace(each.range))})`)}`,
    ),
  );
  const name = `  ${style.bold(printableLine(address))}`;
  return ways.size === 1 ? [`${name} ${[...ways].join("")}`] : [name, ...Array.from(ways, (way) => `    ${way}`)];
}

export function renderImpact({ address, object, dependants }: Impact, style: Style, width: number): string {
  const subject = printableLine(`${address} (${describePlace(object.range)})`);
  if (dependants.length === 0) {
    const isRootOutput = object.address.startsWith("output.");
    const aside = isRootOutput ? " Other configurations may read it through terraform_remote_state." : "";
    return `${wrap(`Nothing ${object.kind === "module" ? "outside it" : "in this configuration"} depends on ${subject}.${aside}`, width)}\n`;
  }
  const group = (title: string, members: readonly Dependant[]): string[] =>
    members.length === 0 ? [] : ["", style.bold(title), ...members.flatMap((each) => lines(each, style))];
  return [
    wrap(`${tally(dependants)} ${dependants.length === 1 ? "depends" : "depend"} on ${subject}.`, width),
    ...group(
      "Directly:",
      dependants.filter(({ distance }) => distance === 1),
    ),
    ...group(
      "Through those:",
      dependants.filter(({ distance }) => distance > 1),
    ),
    "",
  ].join("\n");
}

export function jsonImpact({ address, object, dependants }: Impact): JsonOutput {
  return {
    format_version: "1.0",
    address,
    kind: object.kind,
    ...jsonPlace(object.range),
    dependents: dependants.map(({ address, kind, range, distance, through }) => ({
      address,
      kind,
      ...jsonPlace(range),
      direct: distance === 1,
      distance,
      through: through.map((each) => ({
        address: each.address,
        argument: each.argument || undefined,
        ...jsonPlace(each.range),
      })),
    })),
  };
}
