import { posix, relative } from "node:path";
import type { Diagnostic } from "@terrane/addrs";
import {
  type Assignment,
  assignedValue,
  type Config,
  collectAssignments,
  diskFiles,
  type InputValues,
  installedModules,
  type LoadOptions,
  loadTestSuite,
  type Module,
  nodeHost,
  type TestFile,
  type TestSuite,
} from "@terrane/configs";
import { homeFolder } from "@terrane/registry";
import type { VariableArgument } from "../arguments/flags.ts";
import type { Context } from "../command.ts";

export type Assignments = ReadonlyMap<string, Assignment>;

/** How to load the modules that tests execute. A value that one does not declare may be meant for another. */
export function testLoadOptions(
  { dir, dataDir, env }: Context,
  outside: () => Assignments,
  diagnostics: Diagnostic[],
): LoadOptions {
  const files = diskFiles(dir);
  const variables = (root: Module): InputValues =>
    new Map(
      [...root.variables].flatMap(([name, block]) => {
        const assignment = block.const && outside().get(name);
        return assignment ? [[name, assignedValue(block, assignment, diagnostics)] as const] : [];
      }),
    );
  const locate = installedModules(files, relative(dir, dataDir));
  return { files, locate, variables, host: nodeHost(dir, homeFolder(env)) };
}

/** The tests of a configuration that is loaded already, for a command that looks at them without running them. */
export function loadTests(
  context: Context,
  config: Config,
  { args, testDir }: { readonly args: readonly VariableArgument[]; readonly testDir: string | undefined },
  diagnostics: Diagnostic[],
): Promise<TestSuite | undefined> {
  const outside = (): Assignments =>
    collectAssignments({ files: diskFiles(context.dir), env: context.env, args }, diagnostics);
  return loadTestSuite(config, { ...testLoadOptions(context, outside, diagnostics), testDir }, diagnostics);
}

/** The values from outside for each test file. The variables files in the test folder beat all others there. */
export function assignmentsByFile(
  { dir }: Context,
  testFiles: readonly TestFile[],
  outside: Assignments,
  diagnostics: Diagnostic[],
): (file: TestFile) => Assignments {
  const byFolder = new Map<string, Assignments>();
  for (const folder of new Set(testFiles.map(({ path }) => posix.dirname(path)))) {
    if (folder === ".") continue;
    const own = collectAssignments({ files: diskFiles(dir), env: {}, args: [], dir: folder }, diagnostics);
    byFolder.set(folder, new Map([...outside, ...own]));
  }
  return ({ path }) => byFolder.get(posix.dirname(path)) ?? outside;
}
