import { expect, test } from "vitest";
import { component, preamble, removed, world } from "./world.ts";

const summaries = async (source) => (await world().validate(source)).map(({ summary }) => summary);
const inner = { "inner/main.tfcomponent.hcl": 'variable "n" { type = number }' };
const withFiles = (source, files) => ({ "main.tfcomponent.hcl": preamble + source, ...files });

test.each([
  ['variable "v" {}', "Missing required argument"],
  ['output "o" { value = 1 }', "Missing required argument"],
  ['output "o" {\n type = number\n value = "x"\n}', "Invalid value for output"],
  ['resource "a" "b" {}', "Unsupported block type"],
  ['provider "other" "x" {}', "Provider not in required_providers"],
  ['provider "cloud" "x" { region = "eu" }', "Unsupported argument"],
  ['provider "cloud" "x" {\n config { zone = 1 }\n}', "Unsupported argument"],
  ['provider "cloud" "main" {}', "Duplicate provider"],
  [component("a") + component("a"), "Duplicate component"],
  [component("a", { count: 1 }), "Unsupported argument"],
  [component("a", { source: '"./none"' }), "Unreadable module directory"],
  [component("a", { version: '"1.0"' }), "Invalid registry module source address"],
  [component("a", { inputs: "{}" }), "No value for required variable"],
  [component("a", { inputs: '{ name = "a", extra = 1 }' }), "Value for undeclared variable"],
  [component("a", { inputs: "{ name = [] }" }), "Invalid value for input variable"],
  [component("a", { inputs: "[]" }), "Invalid inputs"],
  [component("a", { providers: "{}" }), "Missing required provider configuration"],
  [component("a", { providers: "{ cloud = 1 }" }), "Invalid provider reference"],
  [component("a", { providers: "{ cloud = provider.cloud.none }" }), "Reference to undeclared provider"],
  [
    `provider "terraform" "t" {}\n${component("a", { providers: "{ cloud = provider.terraform.t }" })}`,
    "Provider type mismatch",
  ],
  [component("a", { uses: "component.b.id" }), "Reference to undeclared component"],
  [component("a", { uses: "each.key" }), "Invalid reference"],
  [component("a", { uses: "module.b.id" }), "Invalid reference"],
  [component("a") + component("b", { uses: "component.a.none" }), "Unsupported attribute"],
  [component("a", { for_each: "3" }), "Invalid for_each argument"],
  [component("a", { for_each: 'sensitive(toset(["x"]))' }), "Invalid for_each argument"],
  [component("a", { depends_on: "[var.x]" }), "Invalid depends_on"],
  [
    `variable "t" {\n type = string\n ephemeral = true\n}\n${component("a", { uses: "var.t" })}`,
    "Ephemeral value not allowed",
  ],
  [component("a") + removed("component.a"), "Removed component is still declared"],
  [removed("component.a") + removed("component.a"), "Component is removed twice"],
  [removed("stack.a"), "Invalid removed block"],
  [removed("component.a", { for_each: '["x"]' }), "Invalid removed block"],
  ['stack "s" { source = "./" }', "Stack embeds itself"],
  ['stack "s" { source = "./thing" }', "No stack configuration"],
  [withFiles('stack "s" { source = "./inner" }', inner), "No value for required variable"],
  [withFiles(component("a"), { "thing/p.tf": 'provider "cloud" {}' }), "Provider block in a component's module"],
  [withFiles(component("a"), { "thing/p.tf": 'resource "cloud_thing" "x" { size = 1 }' }), "Unsupported argument"],
])("a mistake is reported once: %j", async (source, summary) => {
  expect(await summaries(source)).toEqual([summary]);
});

test.each([
  'identity_token "aws" { audience = [] }',
  'store "varset" "x" {}',
  'deployment_group "g" {}',
  'deployment_auto_approve "a" {}',
  'orchestrate "auto_approve" "a" {}',
  'publish_output "o" {}',
  'upstream_input "i" {}',
  'deployment "d" { deployment_group = deployment_group.g }',
  'deployment "d" { import = true }',
])("what needs the hosted service says so, and what to use instead: %s", async (text) => {
  const found = await world().validate(withFiles("", { "main.tfdeploy.hcl": text }));
  expect(found).toHaveLength(1);
  expect(found[0].detail).toMatch(/only on the hosted service, HCP Terraform\. \w+/);
});

test("files of the earlier name, and in JSON, are read with the others", async () => {
  const json = {
    component: {
      b: {
        source: "./thing",
        inputs: { name: "${component.a.name}-b" },
        providers: { cloud: "${provider.cloud.main}" },
        depends_on: ["component.a"],
      },
    },
  };
  const { calls } = await world().apply(
    withFiles("", { "a.tfstack.hcl": component("a"), "b.tfcomponent.json": JSON.stringify(json) }),
  );
  expect(calls).toEqual(["create a", "create a-b"]);
});

test("a self-dependency is reported with its chain", async () => {
  const found = await world().validate(
    `${component("a", { uses: "local.via" })}${component("b", { uses: "component.a.id" })}locals { via = component.b.id }`,
  );
  expect(found.map(({ summary }) => summary)).toEqual(["Self-dependency"]);
  const chain = found[0].detail.match(/(?<=^ {2}(?:-> )?)[a-z.]+$/gm);
  expect(chain).toHaveLength(4);
  expect(`${chain.slice(1)},${chain.slice(1)}`).toContain("component.a,local.via,component.b");
});

test.each([
  component("a", { depends_on: "[component.a]" }),
  component("a", { for_each: "toset([component.a.x.id])" }),
  "locals { a = local.a }",
  `provider "cloud" "x" {\n config { region = component.a.id }\n}\n${component("a", { providers: "{ cloud = provider.cloud.x }" })}`,
])("a loop of any kind is found: %j", async (source) => {
  expect(await summaries(source)).toEqual(["Self-dependency"]);
});

test("a variable's rules are checked before anything is planned", async () => {
  const variable =
    'variable "n" {\n type = number\n validation {\n condition = var.n > 0\n error_message = "Too small."\n}\n}\n';
  const result = await world().apply(
    withFiles(variable + component("a"), { "main.tfdeploy.hcl": 'deployment "d" { inputs = { n = 0 } }' }),
  );
  expect(result).toMatchObject({ problems: ["Invalid value for variable"], calls: [] });
});

test("a stack's expressions can call a provider's functions", async () => {
  const { calls } = await world().apply(component("a", { inputs: '{ name = provider::cloud::shout("a") }' }));
  expect(calls).toEqual(["create A"]);
});

test("a module's configuration aliases are passed like its default provider", async () => {
  const pair = `terraform {
  required_providers {
    cloud = { source = "hashicorp/cloud", configuration_aliases = [cloud.far] }
  }
}
resource "cloud_thing" "far" {
  provider = cloud.far
  name     = "far"
}`;
  const far = 'provider "cloud" "far" {\n config { region = "us" }\n}\n';
  const files = (providers) => withFiles(far + component("a", { providers }), { "thing/pair.tf": pair });
  expect(await summaries(files("{ cloud = provider.cloud.main }"))).toEqual([
    "Missing required provider configuration",
  ]);
  const { calls } = await world().apply(files("{ cloud = provider.cloud.main, cloud.far = provider.cloud.far }"));
  expect(calls.sort()).toEqual(["create a", "create far at us"]);
});
