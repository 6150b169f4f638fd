// For addresses that arrive as text: from a JSON plan, or as the name of a vertex.

const instanceKey = /\[(?:"(?:\\.|[^"\\])*"|[^\]"]*)\]/g;

/** `module.a[0].aws_vpc.main["x"]` gives `module.a.aws_vpc.main`. */
export function withoutKeys(address: string): string {
  return address.replace(instanceKey, "");
}

/** `module.a[0].module.b.aws_vpc.main` gives `module.a` and `module.a.module.b`. */
export function modulesAround(address: string): string[] {
  const text = withoutKeys(address);
  return Array.from(text.matchAll(/\.?module\.[^. ]+/gy), (step) => text.slice(0, step.index + step[0].length));
}

/** `module.a[0].aws_vpc.main` gives `module.a[0].`, with its dot. */
export function modulePrefix(address: string): string {
  return /^(?:module\.[^.[]+(?:\[(?:"(?:\\.|[^"\\])*"|[^\]"]*)\])?\.)*/.exec(address)?.[0] ?? "";
}

/** `module.a[0].aws_vpc.main.tags["x"]` gives `module.a.aws_vpc.main`. */
export function blockAround(attribute: string): string | undefined {
  return /^(?:module\.[^.]+\.)*(?:(?:data|ephemeral|resource)\.)?[^.]+\.[^.]+/.exec(withoutKeys(attribute))?.[0];
}
