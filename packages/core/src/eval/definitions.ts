import { type Reference, referencedOutput, textWithin } from "@terrane/addrs";
import type { Frame } from "./frame.ts";
import type { Iteration } from "./repetition.ts";
import type { Definition, ModuleScope } from "./scope.ts";

interface Scopes {
  scope(frame: Frame, iteration?: Iteration): ModuleScope;
}

/** Where the value of a reference is written. A reference to a module has each output of each instance that it may mean. */
export function definitionsOf(scopes: Scopes, frame: Frame, reference: Reference): Definition[] {
  const { referent } = reference;
  const name = textWithin(frame.address, referent.text);
  if (referent.kind === "variable") return argumentOf(scopes, frame, referent.name, name);
  if (referent.kind === "local") {
    const expression = frame.config.module.locals.get(referent.name)?.expression;
    return expression ? [{ name, expression, scope: scopes.scope(frame) }] : [];
  }
  const instances = referent.kind === "moduleCall" ? frame.calls.get(referent.name)?.frames.values() : undefined;
  const picked = referencedOutput(reference);
  return [...(instances ?? [])].flatMap((inner) =>
    [...inner.config.module.outputs.values()]
      .filter(({ name }) => picked === undefined || name === picked)
      .map(({ name, expression }) => ({
        name: textWithin(inner.address, name),
        expression,
        scope: scopes.scope(inner),
      })),
  );
}

function argumentOf(scopes: Scopes, { call, config, iteration }: Frame, variable: string, name: string): Definition[] {
  const expression = config.call?.arguments.get(variable)?.expression;
  if (!call || !expression) return [];
  const scope = scopes.scope(call.caller, iteration);
  const forEach = config.call?.repetition?.expression;
  const definitions = (reference: Reference): readonly Definition[] =>
    reference.referent.kind === "each" && forEach
      ? [{ name: `the for_each of ${config.path.text}`, expression: forEach, scope: scopes.scope(call.caller) }]
      : scope.definitions(reference);
  return [{ name, expression, scope: { ...scope, definitions } }];
}
