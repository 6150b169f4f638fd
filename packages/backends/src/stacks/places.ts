// Where the states of a deployment are kept.
import { join } from "node:path";
import { DiagnosticError, error } from "@terrane/addrs";
import { decodeBody } from "@terrane/configs";
import { childScope, objectValue, type Scope, stringValue, unmarkDeep, type Value } from "@terrane/lang";
import {
  type ComponentAddress,
  componentFolder,
  type DeploymentBlock,
  type DeploymentValues,
  deploymentFolder,
  workspaceName,
} from "@terrane/stacks";
import { type Backend, createBackend, settingOf } from "../setup/backend.ts";
import { backendDefinition } from "../storage/registry.ts";
import { defaultWorkspace } from "../storage/storage.ts";
import type { StackFolder } from "./folder.ts";

export const localRoot = "stack.tfstate.d";

export interface Place {
  readonly backend: Backend;
  readonly workspace: string;
}

/** The place of a component's state, or without an address, of the deployment's record. */
export type Places = (address?: ComponentAddress) => Promise<Place>;

/** `name` is the deployment's folder. */
export function localPlaces(folder: StackFolder, name: string): Places {
  return async (address) => {
    const path = join(
      localRoot,
      name,
      address ? join(componentFolder(address), "terraform.tfstate") : "deployment.json",
    );
    const setting = { type: "local", config: JSON.stringify({ path }) };
    const backend = await createBackend(folder.runtime, setting, { cipher: (await folder.encryption()).state });
    return { backend, workspace: defaultWorkspace };
  };
}

const named = (name: string): Value => objectValue(new Map([["name", stringValue(name)]]));

/** A backend's settings for one state, and whether they use its name. Undefined while a variable is unknown. */
export async function backendSettings(
  folder: StackFolder,
  values: DeploymentValues,
  { name, backend: block }: DeploymentBlock,
  stateName: string,
): Promise<{ readonly backend: Backend; readonly usesName: boolean } | undefined> {
  if (!block) return undefined;
  const { type, body, range } = block;
  const { schema } = await backendDefinition(type, folder.runtime, range);
  const names = new Map([
    ["deployment", named(name)],
    ["state", named(stateName)],
  ]);
  let usesName = false;
  const config = await values.inScope((outer, diagnostics) => {
    const inner = childScope(outer, names);
    const resolve: Scope["resolve"] = (traversal, found) => {
      usesName ||= traversal.root === "state";
      return inner.resolve(traversal, found);
    };
    // These settings are stored nowhere, so they may be secret.
    return unmarkDeep(decodeBody(body, schema, { ...inner, resolve }, diagnostics));
  });
  if (!config.whollyKnown) return undefined;
  const options = { cipher: (await folder.encryption()).state };
  const read = { type, schema, config, body, range, hash: 0 };
  const backend = await createBackend(folder.runtime, settingOf(type, schema, config), options, read);
  if (usesName || backend.storage.workspaces) return { backend, usesName };
  const detail = `Each component has a state of its own, and as it is set up this backend has no workspaces to keep them in. Use state.name in the arguments that say where a state is, as in address = "https://example.com/states/\${state.name}".`;
  throw new DiagnosticError(error("The backend has room for only one state", detail, range));
}

/** Each state is a workspace of the backend, unless the backend's settings place it themselves, by `state.name`. */
export async function placesOf(folder: StackFolder, block: DeploymentBlock): Promise<Places> {
  if (!block.backend) return localPlaces(folder, deploymentFolder(block.name));
  const values = folder.values();
  const open = async (name: string): Promise<Place & { readonly usesName: boolean }> => {
    const settings = await backendSettings(folder, values, block, name);
    if (!settings) throw new Error("A backend's settings are unknown outside validation.");
    const own = settings.backend.storage.hosting?.sole ?? defaultWorkspace;
    return { ...settings, workspace: settings.usesName ? own : name };
  };
  const record = await open(workspaceName(block.name));
  const location = ({ backend, workspace }: Place): string => backend.storage.slot(workspace).location;
  return async (address) => {
    if (!address) return record;
    const name = workspaceName(block.name, address);
    const place = record.usesName ? await open(name) : { ...record, workspace: name };
    if (location(place) !== location(record)) return place;
    const detail = `These settings put every state at ${location(record)}. Use state.name in the argument that says where a state is, or to have a workspace for each, not at all.`;
    throw new DiagnosticError(error("The backend has room for only one state", detail, block.backend?.range));
  };
}
