import {
  type AddressParser,
  type AddressPattern,
  type Diagnostic,
  hasErrors,
  hasWildcard,
  parseAddressPattern,
  parseResourceInstance,
  parseTarget,
} from "@terrane/addrs";
import type { Planning } from "../operations/operation.ts";
import { defaultParallelism } from "../operations/project.ts";
import { plainDiagnostics } from "./diagnostics.ts";
import { TerraneError } from "./error.ts";
import { checkConflicts } from "./options.ts";
import type { ApplyOptions, RunOptions } from "./types.ts";

export function planningOf(options: ApplyOptions): Planning {
  const { destroy, refreshOnly, refresh = true } = options;
  const diagnostics: Diagnostic[] = [];
  const parse = <Address>(texts: readonly string[] = [], one: AddressParser<Address>): (Address | AddressPattern)[] =>
    texts.flatMap((text) => (hasWildcard(text) ? parseAddressPattern : one)(text, diagnostics) ?? []);
  const [targets, excludes] = [parse(options.targets, parseTarget), parse(options.excludes, parseTarget)];
  const forceReplace = parse(options.replace, parseResourceInstance);
  if (hasErrors(diagnostics)) throw new TerraneError("INVALID_ARGUMENT", plainDiagnostics(diagnostics));
  const unmanaged = forceReplace.find(({ resource }) => resource?.mode !== "managed");
  checkConflicts([
    [options.targets?.length === 0, "targets names no address. To cover everything, leave it out."],
    [targets.length && excludes.length, "A plan names either what it covers or what it leaves out, not both."],
    [destroy && refreshOnly, "A plan either destroys or only refreshes, not both."],
    [refreshOnly && !refresh, "A plan that only refreshes, and does not refresh, would have nothing to do."],
    [forceReplace.length && (destroy || refreshOnly), "A plan that destroys or only refreshes replaces nothing."],
    [options.converge && refreshOnly, "An apply that only refreshes creates nothing, so it cannot converge."],
    [unmanaged, `Only a managed resource can be replaced, and ${unmanaged?.text} is not one.`],
  ]);
  const mode = destroy ? "destroy" : refreshOnly ? "refresh-only" : "normal";
  return { mode, refresh, targets, excludes, forceReplace, allowDeferral: options.allowDeferral || options.converge };
}

export function limitsOf({ lock = true, lockTimeoutMs = 0, parallelism = defaultParallelism }: RunOptions): {
  readonly lockTimeoutMs: number | false;
  readonly parallelism: number;
} {
  return { lockTimeoutMs: lock && lockTimeoutMs, parallelism };
}
