import type { Reference } from "@terrane/addrs";
import type { Config } from "@terrane/configs";
import type { Expression, Scope } from "@terrane/lang";

/** What names mean in one instance of a module. */
export interface ModuleScope extends Scope {
  readonly config: Config;
  /** The expressions that give a local, a module's argument or a module's outputs their values. */
  definitions(reference: Reference): readonly Definition[];
}

export interface Definition {
  readonly name: string;
  readonly expression: Expression;
  readonly scope: ModuleScope;
}
