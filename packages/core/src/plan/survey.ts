import {
  type AddressPattern,
  childInstance,
  type Diagnostic,
  hasErrors,
  type InstanceKey,
  type ModuleInstance,
  type PatternStep,
  patternTouches,
  type ResourceInstance,
  resourceInstance,
  rootInstance,
} from "@terrane/addrs";
import type { Config } from "@terrane/configs";
import { freeTraversals } from "@terrane/lang";
import type { State } from "@terrane/states";
import type { Draft } from "../build/draft.ts";
import { referencedVertex, referencesIn } from "../build/references.ts";
import type { ResourceVertex, Vertex } from "../build/vertex.ts";
import { expandBlock } from "../eval/expansion.ts";
import type { Frame } from "../eval/frame.ts";
import type { Repeatable } from "../eval/repetition.ts";
import { PlanLedger } from "./ledger.ts";
import type { Intent } from "./planning.ts";
import { type PlanSession, walkDraft } from "./walks.ts";

/** A module call, or a resource in a module, whose names suit a pattern. */
export interface Site {
  readonly pattern: AddressPattern;
  readonly config: Config;
  readonly resource: ResourceVertex | undefined;
}

/** An instance that the configuration has, or with `assumed`, one that stands in for those whose keys are not known. */
export interface Sighting {
  readonly address: ResourceInstance | ModuleInstance;
  readonly assumed: boolean;
}

function mayHaveKey(block: Repeatable | undefined, { key }: Partial<PatternStep> = {}): boolean {
  return key === undefined || block?.repetition?.kind === (typeof key === "number" ? "count" : "for_each");
}

function mayHaveKeys({ parent, call, path }: Config, pattern: AddressPattern): boolean {
  return !parent || (mayHaveKey(call, pattern.modules[path.calls.length - 1]) && mayHaveKeys(parent, pattern));
}

/** Where the configuration may have what a pattern selects. */
export function sitesOf({ modules, resources }: Draft, pattern: AddressPattern): Site[] {
  const sites = pattern.resource
    ? [...resources.values()]
        .filter(({ address, block }) => patternTouches(pattern, address) && mayHaveKey(block, pattern.resource))
        .map((resource) => ({ pattern, config: resource.config, resource }))
    : [...modules.keys()]
        .filter(({ path }) => path.calls.length === pattern.modules.length && patternTouches(pattern, path))
        .map((config) => ({ pattern, config, resource: undefined }));
  return sites.filter(({ config }) => mayHaveKeys(config, pattern));
}

/** What has to be worked out before a site's instances can be listed. */
function prerequisites(draft: Draft, { config, resource }: Site): Vertex[] {
  const expression = resource?.block.repetition?.expression ?? resource?.block.enabled;
  const references = referencesIn([{ place: "plain", traversals: expression ? freeTraversals(expression) : [] }]);
  return [
    draft.modules.get(config)?.expand,
    ...references.map((reference) => referencedVertex(draft, config, reference)),
  ].flatMap((vertex) => vertex ?? []);
}

/**
 * Finds the instances at some sites. It plans, on a copy of the state and without a word, just what their `count` and
 * `for_each` depend on. The root module's frame, or undefined after an error. The draft is used up.
 */
export async function survey(
  session: PlanSession,
  intent: Intent,
  draft: Draft,
  state: State,
  sites: readonly Site[],
  diagnostics: Diagnostic[],
): Promise<Frame | undefined> {
  const { graph } = draft;
  // What is no longer in the graph has been excluded, and must not be evaluated.
  const open = sites.filter(({ config, resource }) => {
    const vertex = resource ?? draft.modules.get(config)?.expand;
    return vertex && graph.has(vertex);
  });
  graph.keepReachable(open.flatMap((site) => prerequisites(draft, site)));
  const silent = { ...session, environment: { ...session.environment, hooks: undefined } };
  const found: Diagnostic[] = [];
  const run = await walkDraft(silent, intent, draft, new PlanLedger(state, new Map()), found);
  if (hasErrors(found)) return void diagnostics.push(...found);
  // A block that cannot be expanded is assumed to match, so the plan comes to it, and says what is wrong or defers it.
  for (const resource of new Set(open.flatMap((site) => site.resource ?? []))) await expandBlock(run, resource, []);
  return run.evaluator.root;
}

/** The instances at a site. Whatever `root` does not tell is assumed to have the key that the pattern asks for. */
export function sightings({ pattern, config, resource }: Site, root: Frame | undefined): Sighting[] {
  let places: { readonly address: ModuleInstance; readonly frame?: Frame | undefined }[] = [
    { address: rootInstance, frame: root },
  ];
  for (const [depth, name] of config.path.calls.entries()) {
    places = places.flatMap(({ address, frame }) => {
      const call = frame?.calls.get(name);
      if (!call || call.isUnexpanded) return [{ address: childInstance(address, name, pattern.modules[depth]?.key) }];
      return Array.from(call.frames.values(), (each) => ({ address: each.address, frame: each }));
    });
  }
  return places.flatMap(({ address: module, frame }): Sighting[] => {
    if (!resource) return [{ address: module, assumed: !frame }];
    const known = frame?.instances.get(resource.block.address.text);
    const keys: InstanceKey[] = known ? [...known.keys()] : [pattern.resource?.key];
    return keys.map((key) => ({ address: resourceInstance(module, resource.block.address, key), assumed: !known }));
  });
}
