import {
  type AddressPattern,
  type Diagnostic,
  error,
  hasErrors,
  isKeyless,
  matchPattern,
  moduleInstance,
  type ResourceInstance,
  resourceInstance,
  type Target,
} from "@terrane/addrs";
import type { PlanOptions } from "../api.ts";
import { planGraph } from "../build/builders.ts";
import type { Moves } from "../refactor/apply-moves.ts";
import { type Purpose, plainSelection, type Selected, withSelection } from "./options.ts";
import { type Sighting, sightings, sitesOf, survey } from "./survey.ts";
import type { PlanSession } from "./walks.ts";

type Flag = "target" | "exclude" | "replace";

/** One pattern, and the ordinary addresses that it has been found to stand for. */
class Search {
  readonly flag: Flag;
  readonly pattern: AddressPattern;
  readonly targets = new Map<string, Target>();
  readonly instances = new Map<string, ResourceInstance>();

  constructor(flag: Flag, pattern: AddressPattern) {
    this.flag = flag;
    this.pattern = pattern;
  }

  /** It leaves out whole blocks, as an address without keys does. That needs no `count` or `for_each` to be known. */
  get excludesBlocks(): boolean {
    const { modules, resource } = this.pattern;
    return this.flag === "exclude" && [...modules, resource].every((step) => step?.key === undefined);
  }

  get hasMatched(): boolean {
    return this.targets.size > 0;
  }

  consider({ address, assumed }: Sighting): void {
    const target = matchPattern(this.pattern, address);
    if (!target) return;
    this.targets.set(target.text, target);
    if (address.kind === "resourceInstance" && !assumed) this.instances.set(address.text, address);
  }
}

function withoutKeys({ module, resource }: ResourceInstance): ResourceInstance {
  return resourceInstance(moduleInstance(module.steps.map(({ name }) => ({ name, key: undefined }))), resource);
}

function matchesNothing({ flag, pattern: { text, resource } }: Search): Diagnostic {
  const hint = resource
    ? " A wildcard does not reach into modules: those need module.* in front, once for each level."
    : "";
  const detail = `-${flag}='${text}' matches no instance in the configuration or the state, so nothing was planned.${hint}`;
  return error("Pattern matches nothing", detail);
}

/**
 * Puts ordinary addresses in the place of patterns, so that planning, applying and the plan file see only those.
 * Undefined after an error.
 */
export async function resolvePatterns(
  session: PlanSession,
  purpose: Purpose,
  options: PlanOptions,
  { state, origins }: Moves,
  diagnostics: Diagnostic[],
): Promise<Selected | undefined> {
  const searchesFor = (flag: Flag, given: readonly (Target | AddressPattern)[] = []): Search[] =>
    given.flatMap((each) => (each.kind === "pattern" ? new Search(flag, each) : []));
  const searches = [
    ...searchesFor("target", options.targets),
    ...searchesFor("exclude", options.excludes),
    ...searchesFor("replace", options.forceReplace),
  ];
  const plain = plainSelection(options);
  const having = (flag: Flag): Search[] => searches.filter((search) => search.flag === flag);
  const selected = (): Selected => ({
    targets: [...plain.targets, ...having("target").flatMap(({ targets }) => [...targets.values()])],
    excludes: [...plain.excludes, ...having("exclude").flatMap(({ targets }) => [...targets.values()])],
    forceReplace: [...plain.forceReplace, ...having("replace").flatMap(({ instances }) => [...instances.values()])],
  });

  const stored = state.sortedInstances().map(({ address }) => address);
  for (const search of searches) {
    // A move is recorded under both addresses, so a selection has to cover the old one too.
    for (const address of search.flag === "replace" ? stored : [...stored, ...origins.values()])
      search.consider({ address: search.excludesBlocks ? withoutKeys(address) : address, assumed: false });
  }

  const graphWithout = (excludes: readonly Target[]) => {
    const intent = withSelection(purpose, { targets: [], excludes, forceReplace: [] });
    return { intent, draft: planGraph(session, { ...intent, state }, diagnostics) };
  };
  const whole = graphWithout([]);
  if (!whole.draft) return undefined;
  for (const search of searches.filter(({ excludesBlocks }) => excludesBlocks))
    for (const site of sitesOf(whole.draft, search.pattern))
      for (const each of sightings(site, undefined)) search.consider(each);

  // Only an object that is in the state, or is about to be imported, can be destroyed or replaced.
  const isSettled = ({ flag, excludesBlocks, hasMatched }: Search): boolean =>
    excludesBlocks ||
    (hasMatched &&
      (purpose.goal === "prepare-destroy" || (flag === "replace" && session.root.module.imports.length === 0)));
  const open = searches.filter((search) => !isSettled(search));
  if (open.length > 0) {
    const { excludes } = selected();
    const { intent, draft } = excludes.length > 0 ? graphWithout(excludes.filter(isKeyless)) : whole;
    if (!draft) return undefined;
    const sites = new Map(open.map((search) => [search, sitesOf(draft, search.pattern)]));
    const root = await survey(session, intent, draft, state, [...sites.values()].flat(), diagnostics);
    if (!root) return undefined;
    for (const [search, own] of sites)
      for (const each of own.flatMap((site) => sightings(site, root))) search.consider(each);
  }

  const result = selected();
  for (const search of searches.filter(({ hasMatched }) => !hasMatched)) {
    // To be left without a target would be to plan everything.
    const isNeeded = search.flag === "target" && result.targets.length === 0;
    if (isNeeded || !options.allowUnmatched) diagnostics.push(matchesNothing(search));
  }
  return hasErrors(diagnostics) ? undefined : result;
}
