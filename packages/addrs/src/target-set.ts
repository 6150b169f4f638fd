import { type ModuleInstance, type ModulePath, textWithin } from "./module.ts";
import { type ConfigResource, configResourceOf, type ResourceInstance, resourceOf } from "./resource.ts";
import { isKeyless, type Target } from "./target.ts";

/** Many targets, asked as one. An answer costs the depth of an address, however many targets there are. */
export class TargetSet {
  readonly #texts = {
    moduleInstance: new Set<string>(),
    absoluteResource: new Set<string>(),
    resourceInstance: new Set<string>(),
  };
  /** Blocks and module calls, each with whether some target names it without any key. */
  readonly #touched = new Map<string, boolean>();

  constructor(targets: Iterable<Target>) {
    for (const target of targets) {
      this.#texts[target.kind].add(target.text);
      const { text } = target.kind === "moduleInstance" ? target.path : configResourceOf(target);
      this.#touched.set(text, this.#touched.get(text) === true || isKeyless(target));
    }
  }

  get isEmpty(): boolean {
    return this.#touched.size === 0;
  }

  /** `targetContains`, for any of them. */
  contains(address: ResourceInstance): boolean {
    if (this.isEmpty) return false;
    const { moduleInstance: modules, absoluteResource: resources, resourceInstance: instances } = this.#texts;
    if (instances.has(address.text) || resources.has(resourceOf(address).text)) return true;
    for (let module: ModuleInstance | undefined = address.module; module; module = module.parent) {
      const call = module.parent ? textWithin(module.parent, `module.${module.steps.at(-1)?.name}`) : "";
      if (modules.has(module.text) || modules.has(call)) return true;
    }
    return false;
  }

  /** `targetTouches`, for any of them. */
  touches(address: ConfigResource): boolean {
    return this.#around(address, (text) => this.#touched.has(text));
  }

  /** `isExcluded`, with these as the exclusions. */
  excludes(address: ResourceInstance): boolean {
    if (this.isEmpty) return false;
    return (
      this.contains(address) || this.#around(configResourceOf(address), (text) => this.#touched.get(text) === true)
    );
  }

  /** Whether something holds of a block, or of a module that it lies in. */
  #around(address: ConfigResource, holds: (text: string) => boolean): boolean {
    for (let module: ModulePath | undefined = address.module; module; module = module.parent)
      if (holds(module.text)) return true;
    return holds(address.text);
  }
}
