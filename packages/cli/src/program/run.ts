import { type Diagnostic, diagnosticsOf } from "@terrane/addrs";
import { terraneVersion } from "@terrane/backends";
import { argumentsFromEnvironment } from "../arguments/environment.ts";
import { parseInvocation } from "../arguments/parse.ts";
import type { Command, Context } from "../command.ts";
import { commandTable } from "../commands/table.ts";
import { createContext, type Surroundings } from "./context.ts";
import { openLog } from "./log.ts";
import { route, unknownCommand } from "./route.ts";

const isNoColor = (arg: string): boolean => arg === "-no-color" || arg === "--no-color";
const isHelp = (arg: string): boolean => /^--?(h|help)$/.test(arg);

async function help(name: string, command: Command | undefined, columns: number): Promise<string> {
  return (await import("./help.ts")).helpText(name, command, columns);
}

/** Runs one command line to its end, cleanup included, and gives the exit status. It rejects only for a bug. */
export async function runProgram(argv: readonly string[], surroundings: Surroundings): Promise<number> {
  const { originalDir, env, stdout, stderr, cleanup } = surroundings;
  // Replaced as more becomes known, so that an error at any stage is shown as well as it can be.
  let context: Context = createContext(surroundings, { dir: originalDir, color: !argv.some(isNoColor) });

  async function dispatch(): Promise<number> {
    const isSetup = /^--?(un)?install-autocomplete$/.test(argv[0] ?? "");
    if (isSetup) return (await import("../completion/install.ts")).setUpCompletion(!argv[0]?.includes("-un"), context);
    if (env.COMP_LINE) return (await import("../completion/complete.ts")).complete(context);
    const { name, args: typed, dir } = route(argv, originalDir);
    const args = [...argumentsFromEnvironment(name, env), ...typed];
    const command = (await commandTable[name]?.load?.())?.command;
    const word = typed.find((arg) => !arg.startsWith("-"));
    if (!command && word !== undefined) throw unknownCommand(name, word);
    if (args.some(isHelp)) {
      stdout.line(await help(name, command, stdout.columns));
      return 0;
    }
    if (!command) {
      stderr.line(await help(name, undefined, stderr.columns));
      return name ? 1 : 127;
    }
    const diagnostics: Diagnostic[] = [];
    const own = args.filter((arg) => !isNoColor(arg));
    const invocation = parseInvocation(name, command, own, diagnostics);
    context = createContext(surroundings, {
      dir,
      color: own.length === args.length,
      compactWarnings: invocation.flags["compact-warnings"] === true,
      input: invocation.flags.input !== false,
      log: openLog(surroundings),
    });
    if (diagnostics.length > 0) {
      context.report(diagnostics);
      stderr.line(`\nRun "terrane ${name} -help" for this command's flags and arguments.`);
      return 1;
    }
    // The flags' values stay out of the log: -var and -backend-config carry secrets.
    const flagNames = invocation.given.map((flag) => ` -${flag.name}`).join("");
    context.log?.(`[INFO] terrane: version ${terraneVersion} on Node ${process.version}, running ${name}${flagNames}`);
    return command.run(invocation, context);
  }

  let status = 1;
  try {
    status = await dispatch();
  } catch (thrown) {
    context.report(diagnosticsOf(thrown));
  } finally {
    if (context.report(await cleanup.unwind()) !== 0) status = 1;
  }
  return status;
}
