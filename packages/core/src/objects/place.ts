import type { ResourceInstance } from "@terrane/addrs";
import type { InstanceState, State, StoredObject } from "@terrane/states";

/** Which of an instance's objects: the current one, or a deposed one. */
export interface ObjectAddress {
  readonly address: ResourceInstance;
  readonly deposedKey: string | undefined;
}

export function objectAt(state: State, { address, deposedKey }: ObjectAddress): StoredObject | undefined {
  const instance = state.instance(address);
  return deposedKey === undefined ? instance?.current : instance?.deposed.get(deposedKey);
}

const noDeposed: InstanceState["deposed"] = new Map();

/** An instance as it is in a state, but with one object put in or, if there is none, taken out. */
export function withObject(
  state: State,
  { address, deposedKey, provider }: ObjectAddress & Pick<InstanceState, "provider">,
  object: StoredObject | undefined,
): InstanceState {
  const { current, deposed = noDeposed } = state.instance(address) ?? {};
  if (deposedKey === undefined) return { address, provider, current: object, deposed };
  const others = [...deposed].filter(([key]) => key !== deposedKey);
  return { address, provider, current, deposed: new Map(object ? [...others, [deposedKey, object]] : others) };
}
