// The parts of a request, as the engine's options.
import { isAbsolute } from "node:path";
import { toJson } from "@bufbuild/protobuf";
import { type Value, ValueSchema } from "@bufbuild/protobuf/wkt";
import { quote } from "@terrane/addrs";
import type { InitOptions, RunOptions, Variables, WorkspaceOptions } from "@terrane/backends";
import type { InstallRequest, Limits, Module, Stack } from "./generated/terrane/rpcapi/v1/engine_pb.ts";
import { malformed } from "./status.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** These belong to one configuration, so the server's own would reach every other by accident. */
const neverInherited = /^TF_(VAR_.*|WORKSPACE|DATA_DIR)$/;

export function inheritable(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !neverInherited.test(name)));
}

export function variablesOf(field: string, given: Readonly<Record<string, Value>>): Variables {
  const entries = Object.entries(given).map(([name, value]) => {
    try {
      return [name, toJson(ValueSchema, value)] as const;
    } catch {
      throw malformed(`${field}[${quote(name)}] has a part with no value, or a number that is not finite.`);
    }
  });
  return Object.fromEntries(entries);
}

export function siteOptions(subject: Module | Stack, inherited: Environment): WorkspaceOptions {
  const { dir, env, cleanEnv, variables, varFiles } = subject;
  if (!isAbsolute(dir)) throw malformed("dir must be an absolute path: the server has no working folder to lend.");
  return {
    env: cleanEnv ? env : { ...inherited, ...env },
    inheritEnv: false,
    variables: variablesOf("variables", variables),
    varFiles,
  };
}

export function installOptions({ upgrade, readonlyLockfile, pluginDirs }: InstallRequest): InitOptions {
  return { upgrade, readonlyLockfile, pluginDirs };
}

export function runOptions(limits: Limits | undefined): RunOptions {
  return {
    parallelism: limits?.parallelism || undefined,
    lockTimeoutMs: limits?.lockTimeoutMs,
    lock: !limits?.skipLock,
  };
}
