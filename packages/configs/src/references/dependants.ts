import {
  compareText,
  type InstanceKey,
  type ModuleInstance,
  type NamedInstance,
  referencedKey,
  type SourceRange,
  type Target,
  textWithin,
} from "@terrane/addrs";
import type { Config } from "../model/module.ts";
import { allConfigs, descendant } from "../model/navigate.ts";
import type { ProvidedBlock } from "../model/resource.ts";
import { providerBlockFor, providerConfigOf } from "../providers/resolve.ts";
import { declarationsOf, inExpressions, inImport, type ObjectKind, type Use } from "./uses.ts";

/** A block or a local value, across all instances of its module. */
export interface ConfigObject {
  readonly kind: ObjectKind;
  /** Without instance keys: `module.app.aws_instance.web`, `module.app.var.size`. */
  readonly address: string;
  readonly range: SourceRange;
}

/** One way in which something depends on the object at `address`. */
export interface Dependence {
  readonly address: string;
  /** The argument that refers to it. `module` for being in that module, and empty for a named value's expression. */
  readonly argument: string;
  readonly range: SourceRange;
}

export interface Dependant extends ConfigObject {
  /** The fewest steps that lead to it: 1 if it refers to the object itself. */
  readonly distance: number;
  /** Its references to the object, or to other dependants, nearest first. */
  readonly through: readonly Dependence[];
}

interface Edge extends Dependence {
  readonly dependant: string;
  /** The resource or module call of which the reference picks one instance by a literal key, and that key. */
  readonly picks?: readonly [address: string, key: InstanceKey] | undefined;
}

/** Stands for all that a module does, so that `depends_on` between modules takes n + m edges. */
const endOf = (module: string): string => `${module} (end)`;

/** Everything that a configuration declares, and what refers to what across its modules. */
export class ReferenceGraph {
  readonly #objects = new Map<string, ConfigObject>();
  readonly #edges = new Map<string, Edge[]>();

  constructor(root: Config) {
    for (const config of allConfigs(root)) this.#addModule(root, config);
    for (const block of root.module.imports) this.#addUses(root, block.to.text, inImport(block));
  }

  /** By their addresses. */
  get objects(): ReadonlyMap<string, ConfigObject> {
    return this.#objects;
  }

  /**
   * All that depends on something, however indirectly, nearest first. For a module, that is what depends on anything in
   * it from outside. Instance keys rule out only the references that have other literal keys.
   */
  dependantsOf(target: Target | NamedInstance): Dependant[] {
    const address = blockAddress(target);
    const inside =
      target.kind === "moduleInstance"
        ? [...this.#objects.keys()].filter((each) => each.startsWith(`${address}.`))
        : [];
    const keys = keysIn(target);
    const found = this.#search([address, ...inside], keys);
    // Once it comes back in through a module's arguments, it may reach any instance of that module.
    const reached = new Set(
      found.flatMap(({ kind, address }) => (kind === "variable" ? address.replace(/\.var\.[^.]+$/, "") : [])),
    );
    const kept = new Map([...keys].filter(([module]) => !reached.has(module)));
    return kept.size === keys.size ? found : this.#search([address, ...inside], kept);
  }

  #search(starts: readonly string[], keys: ReadonlyMap<string, InstanceKey>): Dependant[] {
    const distances = new Map(starts.map((address) => [address, 0]));
    const through = new Map<string, Dependence[]>();
    const ends = new Set<string>();
    for (const [from, distance] of distances) {
      const edges = [...(this.#edges.get(from) ?? [])];
      for (const { dependant, picks, ...dependence } of edges) {
        if (picks?.[1] !== undefined && (keys.get(picks[0]) ?? picks[1]) !== picks[1]) continue;
        if (!this.#objects.has(dependant)) {
          if (!ends.has(dependant)) for (const edge of this.#edges.get(dependant) ?? []) edges.push(edge);
          ends.add(dependant);
          continue;
        }
        if (!distances.has(dependant)) distances.set(dependant, distance + 1);
        if (!through.get(dependant)?.push(dependence)) through.set(dependant, [dependence]);
      }
    }
    return [...distances]
      .flatMap(([address, distance]) => {
        const object = distance > 0 ? this.#objects.get(address) : undefined;
        return object ? { ...object, distance, through: through.get(address) ?? [] } : [];
      })
      .sort((a, b) => a.distance - b.distance || compareText(a.address, b.address));
  }

  #addModule(root: Config, config: Config): void {
    const { path, parent, call } = config;
    for (const { kind, text, range, uses, provided } of declarationsOf(config.module)) {
      const address = textWithin(path, text);
      this.#objects.set(address, { kind, address, range });
      this.#addUses(config, address, uses);
      const provider = provided && providerAddress(root, config, provided);
      if (provider) this.#add(provider, { address: provider, dependant: address, argument: "provider", range });
      if (!call) continue;
      const containment = { address: path.text, argument: "module", range: call.range };
      this.#add(path.text, { ...containment, dependant: address });
      if (provided) this.#add(address, { ...containment, dependant: endOf(path.text) });
    }
    if (!parent || !call) return;
    this.#add(endOf(path.text), {
      address: path.text,
      argument: "module",
      range: call.range,
      dependant: endOf(parent.path.text),
    });
    for (const [name, { expression }] of call.arguments)
      this.#addUses(parent, textWithin(path, `var.${name}`), inExpressions("", expression));
  }

  #addUses({ path, children }: Config, dependant: string, uses: readonly Use[]): void {
    for (const { reference, argument, output } of uses) {
      const { referent, range } = reference;
      const address = textWithin(path, referent.text);
      const edge: Edge = { address, dependant, argument, range, picks: [address, referencedKey(reference)] };
      const outputs = referent.kind === "moduleCall" ? children.get(referent.name)?.module.outputs : undefined;
      if (!outputs || outputs.size === 0) this.#add(address, edge);
      if (!outputs) continue;
      if (argument === "depends_on" && output === undefined) this.#add(endOf(address), edge);
      for (const name of output !== undefined && outputs.has(output) ? [output] : outputs.keys())
        this.#add(`${address}.output.${name}`, { ...edge, address: `${address}.output.${name}` });
    }
  }

  #add(dependency: string, edge: Edge): void {
    if (dependency !== edge.dependant && !this.#edges.get(dependency)?.push(edge)) this.#edges.set(dependency, [edge]);
  }
}

function providerAddress(root: Config, config: Config, block: ProvidedBlock): string | undefined {
  const address = providerConfigOf(config, block);
  const owner = address && descendant(root, address.module);
  const declared = owner && providerBlockFor(owner, address.provider, address.alias);
  return declared && textWithin(owner.path, `provider.${declared.address.text}`);
}

/** An address as `ReferenceGraph` has it, without instance keys. */
export function blockAddress(target: Target | NamedInstance): string {
  if (target.kind === "moduleInstance") return target.path.text;
  const { module, text } = target;
  return textWithin(
    module.path,
    "resource" in target ? target.resource.text : text.slice(module.text ? module.text.length + 1 : 0),
  );
}

function keysIn(target: Target | NamedInstance): Map<string, InstanceKey> {
  const keys = new Map<string, InstanceKey>(
    target.kind === "resourceInstance" ? [[blockAddress(target), target.key]] : [],
  );
  let module: ModuleInstance = target.kind === "moduleInstance" ? target : target.module;
  for (; module.parent; module = module.parent) keys.set(module.path.text, module.steps.at(-1)?.key);
  return keys;
}
