import { stringValue } from "@terrane/lang";
import { expect, test } from "vitest";
import { configOf, problemsOf } from "../../test/samples.ts";
import type { InputValues } from "../model/input.ts";
import { allConfigs } from "../model/navigate.ts";

const call = (name: string, source: string, rest = ""): string =>
  `module "${name}" {\nsource = ${source}\n${rest}\n}\n`;
const given = (text: string) => ({
  variables: (): InputValues => new Map([["v", { value: stringValue(text), source: "argument" }]]),
});

test("calls of one folder share its module, and its errors are reported once", async () => {
  const main = call("a", '"./m"') + call("b", '"./x/../m/"');
  const { children } = await configOf({ "main.tf": main, "m/main.tf": "" });
  expect(children.get("a")?.module).toBe(children.get("b")?.module);
  expect(children.get("b")?.module.dir).toBe("m");
  expect(await problemsOf({ "main.tf": main, "m/main.tf": "nope {}" })).toEqual(["m/main.tf:1 Unsupported block type"]);
});

test("arguments are checked against the module's variables", async () => {
  expect(await problemsOf({ "main.tf": call("a", '"./m"', "szie = 1"), "m/main.tf": 'variable "size" {}' })).toEqual([
    "main.tf:3 Unsupported argument",
    "main.tf:1 Missing required argument",
  ]);
});

test("an unmet required_version comes before the errors that it may explain", async () => {
  expect(await problemsOf('future {}\nterraform { required_version = ">= 2" }')).toEqual([
    "main.tf:2 Unsupported Terraform Core version",
    "main.tf:1 Unsupported block type",
  ]);
});

test("a module that is missing, remote, or local with a version is an error at its call", async () => {
  const main = call("a", '"./absent"') + call("b", '"acme/b/aws"') + call("c", '"./m"', 'version = "1.0"');
  expect(await problemsOf({ "main.tf": main, "m/main.tf": "" })).toEqual([
    "main.tf:1 Unreadable module directory",
    "main.tf:5 Module not installed",
    "main.tf:10 Invalid registry module source address",
  ]);
});

test("old syntax gives a warning only in the root module", async () => {
  const old = 'provider "a" { version = "1" }\n';
  expect(await problemsOf({ "main.tf": old + call("a", '"./m"'), "m/main.tf": old })).toEqual([
    "? main.tf:1 Version constraints inside provider configuration blocks are deprecated",
  ]);
});

test("only the root module may import", async () => {
  const sample = { "main.tf": call("a", '"./m"'), "m/main.tf": 'import {\nto = a.b\nid = "x"\n}' };
  expect(await problemsOf(sample)).toEqual(["m/main.tf:1 Invalid import configuration"]);
});

test("a source may use const variables, passed down through calls, and locals", async () => {
  const sample = {
    "main.tf": `variable "v" { const = true }\n${call("a", '"./m"', "leaf = lower(var.v)")}`,
    "m/main.tf": `variable "leaf" { const = true }\nlocals { path = "./\${var.leaf}" }\n${call("b", "local.path")}`,
    "m/x/main.tf": "",
  };
  expect(allConfigs(await configOf(sample, given("X"))).map(({ module }) => module.dir)).toEqual([".", "m", "m/x"]);
  expect(await problemsOf(sample, { variables: () => new Map() })).toEqual([
    "main.tf:1 No value for required variable",
  ]);
});

test("a const variable is validated before any module is looked for", async () => {
  const variable =
    'variable "v" {\nconst = true\nvalidation {\ncondition = var.v == "ok"\nerror_message = "No."\n}\n}\n';
  expect(await problemsOf(variable + call("a", "var.v"), given("./x"))).toEqual([
    "main.tf:1 Invalid value for variable",
  ]);
});

test.each(["var.plain", "a.b.id", "terraform.workspace", "timestamp()", 'sensitive("./m")', "null", "[]"])(
  "%s cannot be a source",
  async (source) => {
    const text = `${call("a", source)}variable "fixed" {\nconst = true\ndefault = 1\n}\nvariable "plain" { default = "./m" }`;
    expect(await problemsOf(text)).toEqual(["main.tf:2 Invalid module source"]);
  },
);

test("locals in a source may form a long chain, but not a loop", async () => {
  const chain = Array.from({ length: 5000 }, (_, i) => `a${i} = local.a${i + 1}`).join("\n");
  const sample = (end: string) => ({
    "main.tf": `${call("a", "local.a0")}locals {\n${chain}\na5000 = ${end}\n}`,
    "m/main.tf": "",
  });
  expect(await problemsOf(sample('"./m"'))).toEqual([]);
  expect(await problemsOf(sample("local.a0"))).toEqual(["main.tf:5006 Cycle"]);
});

test("modules that call each other are an error", async () => {
  const sample = { "main.tf": call("a", '"./a"'), "a/main.tf": call("b", '"../b"'), "b/main.tf": call("a", '"../a"') };
  expect(await problemsOf(sample)).toEqual(["b/main.tf:2 Module calls itself"]);
});

test("recursion on a const variable may end, and is cut off if it does not", async () => {
  const sample = (depth: number) => ({
    "main.tf": call("a", '"./m"', `n = ${depth}`),
    "m/main.tf": `variable "n" { const = true }\n${call("next", 'var.n > 0 ? "./" : "../end"', "n = var.n - 1")}`,
    "end/main.tf": 'variable "n" {}',
  });
  expect(allConfigs(await configOf(sample(2)))).toHaveLength(5);
  expect(await problemsOf(sample(1000))).toEqual(["m/main.tf:2 Too many modules"]);
});
