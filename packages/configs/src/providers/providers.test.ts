import { type Diagnostic, localProviderConfig } from "@terrane/addrs";
import { expect, test } from "vitest";
import { configOf, outline, problemsOf, type Sample } from "../../test/samples.ts";
import { allConfigs } from "../model/navigate.ts";
import { checkModule } from "../references/check-module.ts";
import { providerRequirements } from "./requirements.ts";
import { resolveProvider } from "./resolve.ts";

const requires = (entry = "p = {}"): string => `terraform {\nrequired_providers {\n${entry}\n}\n}\n`;
const calls = (rest = ""): string => `module "m" {\nsource = "./m"\n${rest}\n}\n`;
const west = 'provider "p" { alias = "west" }\n';
const configured = 'provider "p" { region = "x" }\n';
const p = 'provider["registry.terraform.io/hashicorp/p"]';

async function resolvedInDeepest(sample: Sample, localName: string, alias?: string): Promise<string | undefined> {
  const deepest = allConfigs(await configOf(sample)).at(-1);
  return deepest && resolveProvider(deepest, localProviderConfig(localName, alias))?.text;
}

test("a default configuration is inherited from the nearest module that has one, under any local name", async () => {
  const leaf = requires('other = { source = "hashicorp/p" }');
  const sample = (middle: string) => ({ "main.tf": calls(), "m/main.tf": calls() + middle, "m/m/main.tf": leaf });
  expect(await resolvedInDeepest(sample(""), "other")).toBe(p);
  expect(await resolvedInDeepest(sample(configured), "other")).toBe(`module.m.${p}`);
});

test("an alias is never inherited", async () => {
  expect(await resolvedInDeepest({ "main.tf": calls() + west, "m/main.tf": "" }, "p", "west")).toBeUndefined();
});

test("a passed configuration is inherited further down, and replaces an empty block", async () => {
  const sample = {
    "main.tf": calls("providers = { p = p.west }") + west,
    "m/main.tf": `${calls()}provider "p" {}`,
    "m/m/main.tf": "",
  };
  expect(await resolvedInDeepest(sample, "p")).toBe(`${p}.west`);
  expect(await problemsOf(sample)).toEqual(["? m/main.tf:5 Redundant empty provider block"]);
});

test.each([
  ["", requires("p = { configuration_aliases = [p.a] }"), "main.tf:1 Missing required provider configuration"],
  ["providers = { p = p.west }", requires() + configured, "main.tf:3 Cannot override provider configuration"],
  ["providers = { p = p.west }", requires('p = { source = "acme/p" }'), "main.tf:3 Provider type mismatch"],
  ["providers = { p = p.west }", "", "? main.tf:3 Reference to undefined provider"],
  ["providers = { p.a = p.west }", requires(), "? main.tf:3 Reference to undefined provider"],
  ["providers = { p = p.west, p = p.west }", requires(), "main.tf:3 Duplicate provider address"],
  ["count = 1", configured, "main.tf:3 Module is incompatible with count, for_each, and depends_on"],
])("a call with %j of a module with %j", async (argument, child, expected) => {
  expect(await problemsOf({ "main.tf": calls(argument) + west, "m/main.tf": child })).toEqual([expected]);
});

test("a module cannot pass on what it only inherits: a warning on loading, an error on validation", async () => {
  const sample = {
    "main.tf": calls(),
    "m/main.tf": calls("providers = { p = p }") + requires(),
    "m/m/main.tf": requires(),
  };
  expect(await problemsOf(sample)).toEqual(["? main.tf:1 Missing required provider configuration"]);
  const diagnostics: Diagnostic[] = [];
  for (const config of allConfigs(await configOf(sample))) checkModule(config, diagnostics);
  expect(outline(diagnostics)).toEqual(["m/main.tf:3 Missing provider configuration"]);
});

test("two local names for one provider give a warning", async () => {
  const text = `resource "p_x" "a" {}\n${requires('other = { source = "hashicorp/p" }')}`;
  expect(await problemsOf(text)).toEqual(["? main.tf:1 Duplicate required provider"]);
});

test("requirements come from every module, and from resources, actions and imports without configuration", async () => {
  const config = await configOf({
    "main.tf": `${calls() + requires('p = ">= 1"')}import {\nto = i_x.a\nid = "x"\n}`,
    "m/main.tf": `${requires('p = { version = "< 3" }')}data "d_x" "a" {}\naction "a_x" "a" {}`,
  });
  const found = [...providerRequirements(config).values()];
  expect(found.map(({ source, constraints }) => [source.type, ...constraints.map((each) => each.constraints)])).toEqual(
    [["a"], ["d"], ["i"], ["p", ">= 1", "< 3"]],
  );
});
