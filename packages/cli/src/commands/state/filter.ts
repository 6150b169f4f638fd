import { type AddressPattern, DiagnosticError, didYouMean, error, matchPattern, type Target } from "@terrane/addrs";
import { type InstanceState, type State, type StoredObject, selectInstances } from "@terrane/states";
import type { Flags } from "../../arguments/flags.ts";
import { selectionOf } from "./access.ts";

export const idFlag = {
  id: { type: "string", value: "ID", help: 'Only the instances whose "id" attribute has this value.' },
} as const satisfies Flags;

export const wildcardHelp =
  "An address may have wildcards, as in 'module.app[*].aws_instance.web_*'. A pattern that matches nothing is an error.";

export function notInState(address: string, state: State): DiagnosticError {
  const hint = didYouMean(
    address,
    state.sortedInstances().map((instance) => instance.address.text),
  );
  const detail = `The state has nothing at ${address}.${hint || ' "terrane state list" shows what there is.'}`;
  return new DiagnosticError(error("No such resource instance", detail));
}

/** In the order of their addresses. A pattern that matches nothing is an error. */
export function selectedInstances(state: State, selection: Target | AddressPattern): InstanceState[] {
  if (selection.kind !== "pattern") return selectInstances(state, selection);
  const instances = state.sortedInstances().filter(({ address }) => matchPattern(selection, address));
  if (instances.length > 0) return instances;
  const detail = `${selection.text} matches nothing in the state. "terrane state list" shows what there is.`;
  throw new DiagnosticError(error("Pattern matches nothing", detail));
}

/** The instances under each address in turn, or all of them. An address that matches nothing is an error. */
export function filterInstances(state: State, addresses: readonly string[], id: string | undefined): InstanceState[] {
  const under = (address: string): InstanceState[] => {
    const instances = selectedInstances(state, selectionOf(address));
    if (instances.length === 0) throw notInState(address, state);
    return instances;
  };
  const instances = addresses.length > 0 ? addresses.flatMap(under) : state.sortedInstances();
  return id ? instances.filter(({ current }) => current && idOf(current) === id) : instances;
}

function idOf({ attributes, flatAttributes }: StoredObject): unknown {
  return attributes === undefined ? flatAttributes?.get("id") : JSON.parse(attributes)?.id;
}
