import { closestName, type Diagnostic, error, quote } from "@terrane/addrs";
import yargsParser from "yargs-parser";
import type { Command, Invocation } from "../command.ts";
import { parseDuration } from "./duration.ts";
import type { Flag, Flags, FlagValues, GivenFlag } from "./flags.ts";

const truths = new Set(["1", "t", "T", "true", "TRUE", "True"]);
const falsehoods = new Set(["0", "f", "F", "false", "FALSE", "False"]);

export function parseBoolean(text: string): boolean | undefined {
  return truths.has(text) || (falsehoods.has(text) ? false : undefined);
}

/** A flag's value as yargs should see it, or what was expected instead. */
function checkValue(flag: Flag, text: string): string | { readonly expected: string } {
  switch (flag.type) {
    case "boolean":
      return parseBoolean(text)?.toString() ?? { expected: "true or false" };
    case "integer":
      return /^[+-]?\d{1,15}$/.test(text) ? text : { expected: "a whole number" };
    case "duration":
      return parseDuration(text)?.toString() ?? { expected: "a duration with a unit, such as 30s or 5m" };
    case "string":
      return !flag.choices || flag.choices.includes(text) ? text : { expected: `one of ${flag.choices.join(", ")}` };
    case "list":
      return text;
  }
}

function unknownFlag(name: string, commandName: string, flags: Flags): Diagnostic {
  const closest = closestName(name, [...Object.keys(flags), "no-color", "help"]);
  const misplaced = name === "chdir" ? ` Put it before the command: terrane -chdir=DIR ${commandName}.` : "";
  const hint = closest === undefined ? misplaced : ` Did you mean -${closest}?`;
  return error("Unknown flag", `"${commandName}" has no flag -${name}.${hint}`);
}

/**
 * Terraform's spelling differs from yargs': one dash or two, a boolean never takes the next word, any other flag
 * always does, and flags end at the first operand. This settles all that, and leaves each flag a name and a value.
 */
function readFlags(
  args: readonly string[],
  commandName: string,
  { flags, flagsMayFollow }: Pick<Command, "flags" | "flagsMayFollow">,
  diagnostics: Diagnostic[],
): { given: GivenFlag[]; operands: string[] } {
  const given: GivenFlag[] = [];
  const operands: string[] = [];
  let next = 0;
  for (; next < args.length; next++) {
    if (args[next] === "--") return { given, operands: [...operands, ...args.slice(next + 1)] };
    const [, name, attached] = /^--?([^=]+)(?:=(.*))?$/s.exec(args[next] ?? "") ?? [];
    if (name === undefined) {
      if (!flagsMayFollow) break;
      operands.push(args[next] ?? "");
      continue;
    }
    const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
    if (!flag) {
      diagnostics.push(unknownFlag(name, commandName, flags));
      continue;
    }
    const text = attached ?? (flag.type === "boolean" ? "true" : args[++next]);
    if (text === undefined) {
      diagnostics.push(error("Missing flag value", `-${name} needs a value: write -${name}=VALUE.`));
      continue;
    }
    const value = checkValue(flag, text);
    if (typeof value === "string") given.push({ name, value });
    else diagnostics.push(error("Invalid flag value", `-${name} takes ${value.expected}, not ${quote(text)}.`));
  }
  return { given, operands: [...operands, ...args.slice(next)] };
}

function collect<F extends Flags>(given: readonly GivenFlag[], flags: F): FlagValues<F> {
  const entries = Object.entries(flags);
  const named = (...types: Flag["type"][]): string[] =>
    entries.filter(([, { type }]) => types.includes(type)).map(([name]) => name);
  const initial = { boolean: false, string: undefined, list: [], integer: 0, duration: 0 };
  // A value that is a word of its own keeps its quotes, which yargs strips from --name="value".
  const words = given.flatMap(({ name, value }) => [`--${name}`, value]);
  const parsed = yargsParser(words, {
    boolean: named("boolean"),
    string: named("string", "list"),
    number: named("integer", "duration"),
    narg: Object.fromEntries(named("string", "list", "integer", "duration").map((name) => [name, 1])),
    configuration: {
      "boolean-negation": false,
      "camel-case-expansion": false,
      "dot-notation": false,
      "nargs-eats-options": true,
    },
  });
  const values = entries.map(([name, flag]) => {
    const all: unknown[] = [parsed[name] ?? []].flat();
    return [name, flag.type === "list" ? all : (all.at(-1) ?? ("default" in flag ? flag.default : initial[flag.type]))];
  });
  return Object.fromEntries(values) as FlagValues<F>;
}

function checkOperands(operands: readonly string[], name: string, wanted: readonly string[], into: Diagnostic[]): void {
  const usage = `Usage: terrane ${[name, "[flags]", ...wanted].join(" ")}`;
  const missing = wanted.filter((operand) => !operand.startsWith("["))[operands.length];
  if (missing !== undefined) into.push(error("Missing argument", `"${name}" needs ${missing}.\n\n${usage}`));
  if (operands.length <= wanted.length || wanted.some((operand) => operand.includes("..."))) return;
  // The extra words are not repeated: a misplaced -var may hold a secret.
  const limit = wanted.length === 0 ? "no arguments" : `at most ${wanted.length}`;
  const hint = operands.some((operand) => operand.startsWith("-"))
    ? " Flags must come before the other arguments."
    : " To work in another folder, put -chdir=DIR before the command.";
  into.push(error("Too many arguments", `"${name}" takes ${limit} besides its flags.${hint}\n\n${usage}`));
}

export function parseInvocation<F extends Flags>(
  name: string,
  command: Command<F>,
  args: readonly string[],
  diagnostics: Diagnostic[],
): Invocation<F> {
  const before = diagnostics.length;
  const { given, operands } = readFlags(args, name, command, diagnostics);
  if (diagnostics.length === before) checkOperands(operands, name, command.operands ?? [], diagnostics);
  return { flags: collect(given, command.flags), operands, given };
}
