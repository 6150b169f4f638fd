import { type AddressParser, addressParser, type Cursor } from "./cursor.ts";
import { isWithinModule, type ModuleInstance, type ModulePath } from "./module.ts";
import { readModuleInstance, readModulePath, readResource } from "./parse.ts";
import {
  type AbsoluteResource,
  absoluteResource,
  type ConfigResource,
  configResource,
  configResourceOf,
  type ResourceInstance,
  resourceInstance,
} from "./resource.ts";

/** What `-target` and the state commands select. A last step without a key selects all instances. */
export type Target = ModuleInstance | AbsoluteResource | ResourceInstance;

/** The `from` or `to` of a `moved` block, relative to the module that holds the block. */
export type MoveEndpoint = Target;

/** The `from` of a `removed` block, relative to the module that holds the block. */
export type RemoveEndpoint = ModulePath | ConfigResource;

export function readTarget(cursor: Cursor): Target | undefined {
  const module = readModuleInstance(cursor);
  if (!module || cursor.done) return module;
  const [found, key] = [readResource(cursor), cursor.key()];
  return found && (key === undefined ? absoluteResource(module, found) : resourceInstance(module, found, key));
}

export const parseTarget: AddressParser<Target> = addressParser(
  "a module or resource, such as module.app or aws_instance.web[0]",
  readTarget,
);

export const parseMoveEndpoint: AddressParser<MoveEndpoint> = addressParser(
  "something that can move: a module, a resource, or an instance of either",
  readTarget,
);

export const parseRemoveEndpoint: AddressParser<RemoveEndpoint> = addressParser(
  "something that can be removed: a whole module or managed resource, without instance keys",
  (cursor) => {
    const module = readModulePath(cursor);
    if (!module || cursor.done) return module;
    const found = readResource(cursor);
    return found?.mode === "managed" ? configResource(module, found) : undefined;
  },
);

/** Whether a target selects the whole of an address. */
export function targetContains(target: Target, address: Target): boolean {
  if (target.kind === "moduleInstance") {
    const { steps } = address.kind === "moduleInstance" ? address : address.module;
    const last = target.steps.length - 1;
    return target.steps.every(
      ({ name, key }, i) => steps[i]?.name === name && (steps[i].key === key || (i === last && key === undefined)),
    );
  }
  if (address.kind === "moduleInstance") return false;
  if (target.module.text !== address.module.text || target.resource.text !== address.resource.text) return false;
  return target.kind === "absoluteResource" || (address.kind === "resourceInstance" && address.key === target.key);
}

/** Whether a target may select some instance of a resource block. */
export function targetTouches(target: Target, address: ConfigResource): boolean {
  if (target.kind === "moduleInstance") return isWithinModule(address.module, target.path);
  return target.module.path.text === address.module.text && target.resource.text === address.resource.text;
}

/** Whether a target has no keys, so that as an exclusion it covers every instance of the blocks that it touches. */
export function isKeyless(target: Target): boolean {
  const { steps } = target.kind === "moduleInstance" ? target : target.module;
  return target.kind !== "resourceInstance" && steps.every(({ key }) => key === undefined);
}

/** Whether any of `-exclude`'s addresses covers an instance. */
export function isExcluded(excludes: readonly Target[], address: ResourceInstance): boolean {
  return excludes.some((each) =>
    isKeyless(each) ? targetTouches(each, configResourceOf(address)) : targetContains(each, address),
  );
}
