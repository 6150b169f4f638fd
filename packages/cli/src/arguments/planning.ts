import {
  type AddressPattern,
  type Diagnostic,
  DiagnosticError,
  error,
  hasErrors,
  parseActionInstance,
  parseResourceInstance,
  parseTarget,
  type Target,
  warning,
} from "@terrane/addrs";
import type { Planning, ProjectOptions } from "@terrane/backends";
import { orPattern, readAddressFile } from "./address-file.ts";
import {
  compactWarningsFlag,
  type Flags,
  type FlagValues,
  type GivenFlag,
  ignoresRemoteVersion,
  inputFlag,
  lockFlags,
  stateFlag,
  stateOutputFlags,
  variableArguments,
  variableFlags,
} from "./flags.ts";

/** What every command that runs an operation takes. */
export const operationFlags = {
  ...variableFlags,
  ...inputFlag,
  ...lockFlags,
  parallelism: { type: "integer", value: "N", default: 10, help: "Work on at most N objects at once. Default: 10." },
  ...compactWarningsFlag,
  ...stateFlag,
  ...stateOutputFlags,
} as const satisfies Flags;

export const jsonLogFlag = {
  json: { type: "boolean", help: "Print a stream of JSON events, one a line. Turns prompts off." },
} as const satisfies Flags;

export const viewFlags = {
  summary: { type: "boolean", help: "Show the plan as one line for each change." },
  timings: { type: "boolean", help: "End with the critical path and the slowest resources." },
} as const satisfies Flags;

export const selectionFlags = {
  target: {
    type: "list",
    value: "ADDRESS",
    help: "Plan only this module, resource or instance and what it depends on. May be repeated, and may have wildcards: 'module.app[*].aws_instance.web_*'. A pattern that matches nothing is an error.",
  },
  "target-file": { type: "list", value: "FILE", help: "Target each address or pattern in this file, one a line." },
  exclude: {
    type: "list",
    value: "ADDRESS",
    help: "Leave out this module, resource or instance and what depends on it. May be repeated, and may have wildcards.",
  },
  "exclude-file": { type: "list", value: "FILE", help: "Exclude each address or pattern in this file, one a line." },
} as const satisfies Flags;

export const planningFlags = {
  destroy: { type: "boolean", help: "Plan to destroy every object that the state records." },
  "refresh-only": { type: "boolean", help: "Plan only to record in the state what has changed outside Terrane." },
  refresh: { type: "boolean", default: true, help: "Trust the state, and do not read the real objects first." },
  replace: {
    type: "list",
    value: "ADDRESS",
    help: "Replace this instance even if it is unchanged. May be repeated, and may have wildcards.",
  },
  ...selectionFlags,
  invoke: { type: "list", value: "ACTION", help: "Invoke this action, and plan nothing else." },
  "allow-deferral": {
    type: "boolean",
    help: "Where count, for_each or a provider's configuration is not known yet, plan the rest and list what has to wait.",
  },
} as const satisfies Flags;

/** The same flags, accepted and left out of the help. */
export function unlisted<F extends Flags>(flags: F): F {
  return Object.fromEntries(Object.entries(flags).map(([name, flag]) => [name, { ...flag, help: undefined }])) as F;
}

export function projectOptions(flags: FlagValues<typeof operationFlags>, given: readonly GivenFlag[]): ProjectOptions {
  return {
    variables: variableArguments(given),
    stateFiles: {
      statePath: flags.state,
      stateOutPath: flags["state-out"],
      backupPath: flags.backup,
      ignoreRemoteVersion: ignoresRemoteVersion(given),
    },
  };
}

export function deprecations({ state }: FlagValues<typeof operationFlags>): Diagnostic[] {
  const detail = 'Name the file in the configuration instead: backend "local" { path = "FILE" }, in a terraform block.';
  return state ? [warning("Deprecated flag: -state", detail)] : [];
}

export function operationLimits(
  flags: Pick<FlagValues<typeof operationFlags>, "parallelism" | "lock" | "lock-timeout">,
): {
  lockTimeoutMs: number | false;
  parallelism: number;
} {
  if (flags.parallelism < 0) {
    throw new DiagnosticError(error("Invalid flag value", "-parallelism takes a number that is not negative."));
  }
  return {
    lockTimeoutMs: flags.lock && flags["lock-timeout"],
    parallelism: flags.parallelism || operationFlags.parallelism.default,
  };
}

function conflicts(flags: FlagValues<typeof planningFlags>): Diagnostic[] {
  const used = {
    "-destroy": flags.destroy,
    "-refresh-only": flags["refresh-only"],
    "-refresh=false": !flags.refresh,
    "-replace": flags.replace.length > 0,
    "-target": flags.target.length + flags["target-file"].length > 0,
    "-exclude": flags.exclude.length + flags["exclude-file"].length > 0,
    "-invoke": flags.invoke.length > 0,
  };
  const pairs: [keyof typeof used, keyof typeof used, string][] = [
    ["-destroy", "-refresh-only", "a plan has one mode"],
    ["-refresh-only", "-refresh=false", "there would be nothing to do"],
    ["-replace", "-destroy", "nothing is created in that mode"],
    ["-replace", "-refresh-only", "nothing is changed in that mode"],
    ["-invoke", "-destroy", "an invocation changes no resource"],
    ["-invoke", "-replace", "an invocation changes no resource"],
    ["-invoke", "-target", "the action is the only target"],
    ["-invoke", "-exclude", "the action is the only target"],
    ["-target", "-exclude", "a plan names either what it covers or what it leaves out"],
  ];
  return pairs
    .filter(([a, b]) => used[a] && used[b])
    .map(([a, b, reason]) => error("Incompatible flags", `${a} cannot be used with ${b}: ${reason}.`));
}

export function readPlanning(flags: FlagValues<typeof planningFlags>, dir: string): Planning {
  const diagnostics = conflicts(flags);
  const addresses = (flag: "target" | "exclude"): (Target | AddressPattern)[] => [
    ...flags[flag].flatMap((text) => orPattern(parseTarget, text, diagnostics) ?? []),
    ...flags[`${flag}-file`].flatMap((name) => readAddressFile(dir, name, diagnostics)),
  ];
  const [targets, excludes] = [addresses("target"), addresses("exclude")];
  if (flags["target-file"].length > 0 && targets.length === 0 && !hasErrors(diagnostics)) {
    const detail =
      "-target-file names no address, and without one everything would be planned. To mean that, leave it out.";
    diagnostics.push(error("No targets", detail));
  }
  const forceReplace = flags.replace.flatMap((text) => orPattern(parseResourceInstance, text, diagnostics) ?? []);
  const invoke = flags.invoke.flatMap((text) => parseActionInstance(text, diagnostics) ?? []);
  for (const { text } of forceReplace.filter(({ resource }) => resource?.mode !== "managed")) {
    diagnostics.push(error("Invalid -replace", `Only a managed resource can be replaced, and ${text} is not one.`));
  }
  if (invoke.length > 1) diagnostics.push(error("Invalid -invoke", "Only one action can be invoked at a time."));
  if (hasErrors(diagnostics)) throw new DiagnosticError(diagnostics);
  const mode = flags.destroy ? "destroy" : flags["refresh-only"] || invoke.length > 0 ? "refresh-only" : "normal";
  return {
    mode,
    refresh: flags.refresh,
    targets,
    excludes,
    forceReplace,
    invoke,
    allowDeferral: flags["allow-deferral"],
  };
}
