import {
  configResourceOf,
  type ModuleInstance,
  type ResourceInstance,
  rootInstance,
  type SourceRange,
} from "@terrane/addrs";
import type { Config } from "@terrane/configs";
import { Removals } from "../refactor/removals.ts";
import { declaredMoves, describeEnd } from "../refactor/statements.ts";

/** An address, and then what is left of it as one step after another is taken from its end. */
export function prefixesOf(text: string): string[] {
  return [text, ...Array.from(text.matchAll(/[.[]/g), ({ index }) => text.slice(0, index)).reverse()];
}

/** Finds the `moved`, `import` and `removed` blocks that bear on an instance. */
export class Statements {
  readonly #moves: ReadonlyMap<string, SourceRange | undefined>;
  readonly #imports: ReadonlyMap<string, SourceRange>;
  readonly #removals: Removals;

  constructor(root: Config) {
    this.#moves = new Map(
      declaredMoves(root).map(({ config, to, range }) => [
        `${config.path.text} ${describeEnd(rootInstance, to)}`,
        range,
      ]),
    );
    this.#imports = new Map(root.module.imports.map(({ to, range }) => [to.text, range]));
    this.#removals = new Removals(root);
  }

  /** The block whose `to` is the instance, or something that it is in. */
  moveTo({ module, text }: ResourceInstance): SourceRange | undefined {
    for (let declarer: ModuleInstance | undefined = module; declarer; declarer = declarer.parent) {
      const relative = text.slice(declarer.text ? declarer.text.length + 1 : 0);
      for (const prefix of prefixesOf(relative)) {
        const range = this.#moves.get(`${declarer.path.text} ${prefix}`);
        if (range) return range;
      }
    }
    return undefined;
  }

  importInto(address: ResourceInstance): SourceRange | undefined {
    return this.#imports.get(configResourceOf(address).text);
  }

  removalOf(address: ResourceInstance): SourceRange | undefined {
    return this.#removals.blockFor(address)?.range;
  }
}
