import { posix } from "node:path";
import {
  type Diagnostic,
  error,
  parseReference,
  type Reference,
  type SourceRange,
  type Traversal,
} from "@terrane/addrs";
import {
  dynamicType,
  evaluate,
  type FunctionTable,
  freeTraversals,
  type Resolved,
  type Scope,
  stringValue,
  unknownValue,
  type Value,
} from "@terrane/lang";
import type { Config, LocalValue } from "../model/module.ts";
import { rootOf } from "../model/navigate.ts";
import { checkReference } from "../references/check-reference.ts";

/** Asked to set a variable that is used and has no value yet. */
type Binder = (name: string, use: SourceRange, diagnostics: Diagnostic[]) => void;

/**
 * What can be evaluated while modules are still being found: `const` variables, paths, and locals made of those.
 * Everything else is an unknown whose origin says what it was.
 */
export class ConstantScope implements Scope {
  readonly functions: FunctionTable;
  readonly variables = new Map<string, Value>();
  readonly #config: Config;
  readonly #baseDir: string;
  readonly #bind: Binder | undefined;
  readonly #locals = new Map<string, Value>();

  constructor(config: Config, functions: FunctionTable, baseDir: string, bind?: Binder) {
    this.#bind = bind;
    this.#config = config;
    this.functions = functions;
    this.#baseDir = baseDir;
  }

  resolve(traversal: Traversal, diagnostics: Diagnostic[]): Resolved | undefined {
    const reference = parseReference(traversal, diagnostics);
    if (!reference) return undefined;
    const { referent, remaining } = reference;
    if (referent.kind === "variable" || referent.kind === "local" || referent.kind === "path") {
      checkReference(reference, { config: this.#config, schemas: new Map() }, diagnostics);
    }
    const value = this.#valueOf(reference, diagnostics);
    return value ? { value, remaining } : { value: unknownValue(dynamicType, undefined, referent.text), remaining: [] };
  }

  #valueOf({ referent, range }: Reference, diagnostics: Diagnostic[]): Value | undefined {
    if (referent.kind === "variable" && !this.variables.has(referent.name))
      this.#bind?.(referent.name, range, diagnostics);
    if (referent.kind === "variable") return this.variables.get(referent.name);
    if (referent.kind === "local") return this.#local(referent.name, diagnostics);
    if (referent.text === "path.module") return stringValue(this.#config.module.dir);
    if (referent.text === "path.root") return stringValue(rootOf(this.#config).module.dir);
    return referent.text === "path.cwd" ? stringValue(posix.normalize(this.#baseDir.replaceAll("\\", "/"))) : undefined;
  }

  /** Evaluates the locals that one needs before it, with a stack of its own: a chain of them may be very long. */
  #local(name: string, diagnostics: Diagnostic[]): Value | undefined {
    const first = this.#config.module.locals.get(name);
    const stack = first ? [first] : [];
    const entered = new Set<LocalValue>();
    for (let local = stack.at(-1); local; local = stack.at(-1)) {
      if (this.#locals.has(local.name)) {
        stack.pop();
        continue;
      }
      const waiting = this.#unevaluatedIn(local);
      entered.add(local);
      const looped = waiting.find((each) => entered.has(each));
      if (looped) {
        const detail = `local.${local.name} needs local.${looped.name}, which in turn needs local.${local.name}.`;
        diagnostics.push(error("Cycle", detail, local.range));
        this.#locals.set(local.name, unknownValue());
      } else if (waiting.length > 0) stack.push(...waiting);
      else this.#locals.set(local.name, evaluate(local.expression, this, diagnostics));
    }
    return this.#locals.get(name);
  }

  #unevaluatedIn({ expression }: LocalValue): LocalValue[] {
    return freeTraversals(expression).flatMap(({ root, steps: [step] }) => {
      const pending = root === "local" && step?.kind === "attribute" && !this.#locals.has(step.name);
      return (pending && this.#config.module.locals.get(step.name)) || [];
    });
  }
}
