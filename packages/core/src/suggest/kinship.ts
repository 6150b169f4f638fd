import { type ModuleInstance, moduleInstance, type ResourceInstance, resourceInstance } from "@terrane/addrs";
import type { Pair } from "./rehearse.ts";

/** Which module instance each one used to be, going by the objects in it that have been recognised. */
export class Kinship {
  /** Undefined where they came from several. */
  readonly #former = new Map<string, ModuleInstance | undefined>();

  constructor(pairs: readonly Pair[] = []) {
    for (const pair of pairs) {
      let [from, to] = [pair.from.module, pair.to.module];
      while (to.parent) {
        const agreed = !this.#former.has(to.text) || this.#former.get(to.text)?.text === from.text;
        this.#former.set(to.text, agreed ? from : undefined);
        if (!from.parent || from.steps.at(-1)?.name !== to.steps.at(-1)?.name) break;
        [from, to] = [from.parent, to.parent];
      }
    }
  }

  /** Where an instance would have been, had it moved with the rest of its module. */
  formerly(address: ResourceInstance): ResourceInstance {
    for (let module = address.module; module.parent; module = module.parent) {
      const former = this.#former.get(module.text);
      if (!former) continue;
      const below = address.module.steps.slice(module.steps.length);
      return resourceInstance(moduleInstance(below, former), address.resource, address.key);
    }
    return address;
  }
}
