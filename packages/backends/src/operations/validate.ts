import { type Diagnostic, diagnosticsOf } from "@terrane/addrs";
import type { Config, TestSuite } from "@terrane/configs";
import { validate, validateTests } from "@terrane/core";
import { checkBackendType } from "../storage/registry.ts";
import type { Project } from "./project.ts";

type TestLoader = (config: Config, diagnostics: Diagnostic[]) => Promise<TestSuite | undefined>;

/** All that is wrong with a configuration, and with its tests if there is a way to load them. */
export async function validateProject(project: Project, tests?: TestLoader): Promise<Diagnostic[]> {
  try {
    const config = await project.config();
    // The values are not used, but a malformed variables file is a fault in the folder too.
    project.variables();
    checkBackendType(config.module, project.diagnostics);
    const environment = project.environment();
    const found = [...(await validate(config, environment))];
    const suite = await tests?.(config, found);
    if (suite) found.push(...(await validateTests(suite, environment)));
    return [...project.diagnostics, ...project.plugins.overrideWarnings(), ...found];
  } catch (thrown) {
    return [...project.diagnostics, ...diagnosticsOf(thrown)];
  }
}
