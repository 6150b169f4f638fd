import type { ProviderSource } from "@terrane/addrs";
import type { Value } from "@terrane/lang";
import { type ComponentAddress, componentAddress, type Step, stackPrefix } from "../address.ts";
import type { CallBlock, ComponentBlock, Loaded, ProviderBlock, RemovedBlock, StackConfig } from "../language/model.ts";
import type { Iteration } from "./repetition.ts";

/** An instance of a block, and the instance of the stack that holds it. */
export interface InstanceOf<Block> {
  readonly stack: StackInstance;
  readonly block: Block;
  readonly iteration: Iteration;
}

export interface StackInstance {
  readonly config: StackConfig;
  readonly steps: readonly Step[];
  /** What the names of its objects begin with. */
  readonly prefix: string;
  /** Undefined for the root. */
  readonly call: InstanceOf<CallBlock> | undefined;
}

export interface DeclaredComponent extends InstanceOf<Loaded<ComponentBlock>> {
  readonly kind: "declared";
  readonly address: ComponentAddress;
}

export interface RemovedComponent extends InstanceOf<Loaded<RemovedBlock>> {
  readonly kind: "removed";
  readonly address: ComponentAddress;
}

export type ComponentInstance = DeclaredComponent | RemovedComponent;

/** An instance of a provider block, with what its `config` comes to. */
export interface ProviderSettings {
  readonly name: string;
  readonly source: ProviderSource;
  readonly block: ProviderBlock;
  readonly config: Value;
}

export function embeddedStack(call: InstanceOf<Loaded<CallBlock, StackConfig>>): StackInstance {
  const steps = [...call.stack.steps, { name: call.block.name, key: call.iteration.key }];
  return { config: call.block.config, steps, prefix: stackPrefix(steps), call };
}

export function declaredComponent(instance: InstanceOf<Loaded<ComponentBlock>>): DeclaredComponent {
  const { stack, block, iteration } = instance;
  const address = componentAddress([...stack.steps, { name: block.name, key: iteration.key }]);
  return { ...instance, kind: "declared", address };
}
