import { valueToJson } from "../codecs/value-json.ts";
import { unknownValue } from "../values/construct.ts";
import { noMarks } from "../values/marks.ts";
import type { Value } from "../values/value.ts";
import type { FunctionOptions } from "./context.ts";
import { DiscreetFunctionError, type FunctionDefinition } from "./definition.ts";

/** A function that gives another result each time. Before apply there is none, since apply could not repeat it. */
export function impure(definition: FunctionDefinition, name: string, { phase }: FunctionOptions): FunctionDefinition {
  if (phase === "apply" || phase === "console") return definition;
  return { ...definition, call: (_args, type) => unknownValue(type, undefined, `${name}()`) };
}

function digest(text: string, { host }: FunctionOptions): string {
  return btoa(String.fromCharCode(...host.hash("sha256", text)));
}

/** Records a result in a plan. In its apply, refuses a result that differs from the one that was planned with. */
function checkAgainstPlan(call: string, result: string, options: FunctionOptions): void {
  const { results, phase } = options;
  if (!results || (phase !== "plan" && phase !== "apply")) return;
  const [key, outcome] = [digest(call, options), digest(result, options)];
  const planned = results.get(key);
  if (planned === undefined && phase === "plan") results.set(key, outcome);
  if (planned === undefined || planned === outcome) return;
  throw new DiscreetFunctionError(
    "its result is not the one that the plan was made with, so a file has changed since. Plan again. To read a file that the apply itself writes, use a data source that depends on the resource that writes it",
  );
}

/** A function whose result depends on files. It must give one result throughout a plan and its apply. */
export function readingFiles(
  definition: FunctionDefinition,
  name: string,
  options: FunctionOptions,
): FunctionDefinition {
  // Resources may write files while an apply runs, so then each call looks afresh.
  const cache = options.phase === "plan" || options.phase === "validate" ? new Map<string, Value>() : undefined;
  return {
    ...definition,
    call(args, type) {
      if (!args.every((argument) => argument.whollyKnown)) return definition.call(args, type);
      const call = `${name}(${args.map((argument) => valueToJson(argument))})`;
      const marked = args.some((argument) => argument.deepMarks !== noMarks);
      const known = marked ? undefined : cache?.get(call);
      if (known) return known;
      const result = definition.call(args, type);
      if (!result.whollyKnown) return result;
      checkAgainstPlan(call, valueToJson(result), options);
      if (!marked) cache?.set(call, result);
      return result;
    },
  };
}
