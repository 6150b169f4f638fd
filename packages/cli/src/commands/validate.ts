import type { Diagnostic } from "@terrane/addrs";
import { Project, validateProject } from "@terrane/backends";
import type { Config, TestSuite } from "@terrane/configs";
import { variableArguments, variableFlags } from "../arguments/flags.ts";
import { defineCommand } from "../command.ts";
import { loadTests } from "../testing/loading.ts";
import { showValidation } from "../views/validation.ts";

export const command = defineCommand({
  description:
    "Checks that the configuration is well formed and consistent, whatever the values of its variables. " +
    'It needs the modules and providers that "init" installs, but no state and no credentials.',
  operands: ["[DIR]"],
  flags: {
    json: { type: "boolean", help: "Print the result as one JSON document." },
    query: { type: "boolean", help: "Check the .tfquery.hcl files too." },
    ...variableFlags,
    "no-tests": { type: "boolean", help: "Leave the test files out." },
    "test-directory": {
      type: "string",
      value: "DIR",
      help: 'Check the test files in this folder, instead of "tests".',
    },
  },
  async run({ flags, operands: [configDir], given }, context) {
    const variables = variableArguments(given);
    const project = new Project(context, { variables, query: flags.query, configDir });
    const tests = (config: Config, found: Diagnostic[]): Promise<TestSuite | undefined> =>
      loadTests(context, config, { args: variables, testDir: flags["test-directory"] }, found);
    const diagnostics = await validateProject(project, flags["no-tests"] ? undefined : tests);
    return showValidation(diagnostics, flags.json, context);
  },
});
