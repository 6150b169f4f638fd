import { defaultRegistryHost, didYouMean, type ProviderSource, parseProviderSource, quote } from "@terrane/addrs";
import { blocksOf, type Entry, entriesOf, invalidSetting, textOf, textsOf } from "./syntax.ts";

/** A hostname, a namespace and a type, each of which may be `*`. */
type ProviderPattern = readonly string[];

export type InstallationMethod = {
  /** Empty for all providers. */
  readonly include: readonly ProviderPattern[];
  readonly exclude: readonly ProviderPattern[];
} & (
  | { readonly kind: "direct" }
  | { readonly kind: "filesystem_mirror"; readonly path: string }
  | { readonly kind: "network_mirror"; readonly url: string }
);

export interface ProviderInstallation {
  readonly methods: readonly InstallationMethod[];
  /** The folder that holds each overridden provider's executable, by the text of its source. */
  readonly devOverrides: ReadonlyMap<string, string>;
}

export function methodServes({ include, exclude }: InstallationMethod, source: ProviderSource): boolean {
  const parts = [source.hostname, source.namespace, source.type];
  const matches = (pattern: ProviderPattern): boolean => pattern.every((part, i) => part === "*" || part === parts[i]);
  return (include.length === 0 || include.some(matches)) && !exclude.some(matches);
}

/** Reads a `provider_installation` block. */
export function readInstallation(block: Entry): ProviderInstallation {
  const methods: InstallationMethod[] = [];
  const devOverrides = new Map<string, string>();
  for (const entry of entriesOf(block).flatMap(blocksOf)) {
    if (entry.name !== "dev_overrides") methods.push(readMethod(entry));
    else if (methods.length > 0) throw invalidSetting(entry.range, "dev_overrides must come before every method.");
    else for (const override of entriesOf(entry)) devOverrides.set(readSource(override).text, textOf(override));
  }
  return { methods, devOverrides };
}

function readSource({ name, range }: Entry): ProviderSource {
  const source = parseProviderSource(name, []);
  if (source) return source;
  throw invalidSetting(range, `${quote(name)} is not a provider source such as "hashicorp/aws".`);
}

function readMethod(block: Entry): InstallationMethod {
  const settings = new Map(entriesOf(block).map((entry) => [entry.name, entry]));
  const patterns = { include: readPatterns(settings.get("include")), exclude: readPatterns(settings.get("exclude")) };
  const required = (name: string): string => {
    const entry = settings.get(name);
    if (entry && textOf(entry) !== "") return textOf(entry);
    throw invalidSetting(block.range, `${block.name} needs the argument "${name}".`);
  };
  switch (block.name) {
    case "direct":
      return { kind: "direct", ...patterns };
    case "filesystem_mirror":
      return { kind: "filesystem_mirror", path: required("path"), ...patterns };
    case "network_mirror":
      if (isMirrorUrl(required("url"))) return { kind: "network_mirror", url: required("url"), ...patterns };
      throw invalidSetting(block.range, 'the "url" of a network mirror must begin with "https://".');
    default: {
      const hint = didYouMean(block.name, ["direct", "filesystem_mirror", "network_mirror", "dev_overrides"]);
      throw invalidSetting(block.range, `${quote(block.name)} is not a way to install providers.${hint}`);
    }
  }
}

export function isMirrorUrl(text: string): boolean {
  return URL.canParse(text) && new URL(text).protocol === "https:";
}

function readPatterns(entry: Entry | undefined): ProviderPattern[] {
  if (!entry) return [];
  return textsOf(entry).map((text) => {
    const parts = text.toLowerCase().replace(":443/", "/").split("/");
    if (parts.length === 2) parts.unshift(defaultRegistryHost);
    const wildcardsLast = parts.every((part, i) => part === "*" || parts[i - 1] !== "*");
    const example = parts.map((part) => (part === "*" ? "any" : part)).join("/");
    if (parts.length === 3 && wildcardsLast && parseProviderSource(example, [])) return parts;
    const forms = '"host/namespace/type", "host/namespace/*" or "*/*/*"';
    throw invalidSetting(entry.range, `${quote(text)} is not a pattern of the form ${forms}.`);
  });
}
