// Not every caller is typed, and a misspelt `targets` that went unnoticed would apply everything.
import { types } from "node:util";
import { didYouMean, quote } from "@terrane/addrs";
import { invalidArgument } from "./diagnostics.ts";
import type {
  ApplyOptions,
  ApprovalOptions,
  CallOptions,
  DestroyOptions,
  InitOptions,
  LockOptions,
  PlanOptions,
  ReadOptions,
  RedactOptions,
  RunOptions,
  ScopeOptions,
  WorkspaceOptions,
} from "./types.ts";
import { isPlainObject } from "./values.ts";

type Rule = readonly [expected: string, holds: (given: unknown) => boolean];
export type Rules<Options> = { readonly [Name in keyof Options]-?: Rule };

const isText = (given: unknown): boolean => typeof given === "string" && !given.includes("\0");

export const flag: Rule = ["true or false", (given) => typeof given === "boolean"];
const text: Rule = ["a string", isText];
export const texts: Rule = ["an array of strings", (given) => Array.isArray(given) && Array.from(given).every(isText)];
export const filePath: Rule = ["a string that names a file", (given) => isText(given) && given !== ""];
export const planSource: Rule = [
  "a file's path or a Uint8Array",
  (given) => filePath[1](given) || types.isUint8Array(given),
];
const callback: Rule = ["a function", (given) => typeof given === "function"];
const record: Rule = ["a plain object", isPlainObject];
const atLeast = (least: number): Rule => [
  `a whole number, at least ${least}`,
  (given) => Number.isInteger(given) && Number(given) >= least,
];
// `process.env` is not a plain object.
const environment: Rule = [
  'an object of strings, whose names are not empty and hold no "="',
  (given) =>
    typeof given === "object" &&
    given !== null &&
    !(Symbol.iterator in given) &&
    Object.entries(given).every(([name, value]) => /^=?[^=\0]+$/.test(name) && (value === undefined || isText(value))),
];

export const callRules: Rules<CallOptions> = {
  variables: record,
  varFiles: texts,
  onEvent: callback,
  signal: ["an AbortSignal", (given) => given instanceof AbortSignal],
};
const lockRules: Rules<LockOptions> = { lock: flag, lockTimeoutMs: atLeast(0) };
const approvalRules: Rules<ApprovalOptions> = { approve: callback, converge: flag };

export const workspaceRules: Rules<WorkspaceOptions> = {
  ...callRules,
  env: environment,
  inheritEnv: flag,
  workspace: text,
};
export const initRules: Rules<InitOptions> = {
  ...callRules,
  ...lockRules,
  upgrade: flag,
  readonlyLockfile: flag,
  pluginDirs: texts,
  backend: flag,
  backendConfig: record,
  backendConfigFiles: texts,
  reconfigure: flag,
  migrateState: flag,
};
export const runRules: Rules<RunOptions> = { ...callRules, ...lockRules, parallelism: atLeast(1) };
const scopeRules: Rules<ScopeOptions> = {
  ...runRules,
  refresh: flag,
  targets: texts,
  excludes: texts,
  allowDeferral: flag,
};
export const planRules: Rules<PlanOptions> = { ...scopeRules, destroy: flag, refreshOnly: flag, replace: texts };
export const applyRules: Rules<ApplyOptions> = { ...planRules, ...approvalRules };
export const destroyRules: Rules<DestroyOptions> = { ...scopeRules, ...approvalRules };
export const redactRules: Rules<RedactOptions> = { redact: flag };
export const readRules: Rules<ReadOptions> = { ...callRules, ...redactRules };

/** `method` is what an error calls the function that was given the options. */
export function checkOptions<Options>(method: string, given: Options, rules: Rules<Options>): void {
  if (!isPlainObject(given)) throw invalidArgument(`The options of ${method} must be a plain object.`);
  const known = new Map<string, Rule>(Object.entries(rules));
  for (const [name, value] of Object.entries(given)) {
    const rule = known.get(name);
    if (!rule) {
      const hint = didYouMean(name, known.keys()) || ` It has ${[...known.keys()].join(", ")}.`;
      throw invalidArgument(`${method} has no option ${quote(name)}.${hint}`);
    }
    if (value !== undefined) checkArgument(name, value, rule);
  }
}

export function checkArgument(name: string, given: unknown, [expected, holds]: Rule): void {
  if (!holds(given)) throw invalidArgument(`${name} must be ${expected}.`);
}

export function checkConflicts(conflicts: readonly (readonly [holds: unknown, detail: string])[]): void {
  const detail = conflicts.find(([holds]) => holds)?.[1];
  if (detail !== undefined) throw invalidArgument(detail);
}
