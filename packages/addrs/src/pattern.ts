import { Cursor } from "./cursor.ts";
import { type Diagnostic, error } from "./diagnostics.ts";
import type { InstanceKey } from "./instance-key.ts";
import { childInstance, type ModuleInstance, type ModulePath } from "./module.ts";
import { readModuleInstance } from "./parse.ts";
import {
  absoluteResource,
  type ConfigResource,
  type Resource,
  type ResourceInstance,
  type ResourceMode,
  resourceInstance,
} from "./resource.ts";
import { readTarget, type Target } from "./target.ts";
import { quote } from "./text.ts";
import { anyKey, scanTraversal, type Traversal } from "./traversal.ts";

export interface PatternStep {
  /** Each `*` in it stands for any run of characters. */
  readonly name: string;
  /** Undefined for every instance, whether that was written `[*]` or left out. */
  readonly key: InstanceKey;
}

/** An address with wildcards: `module.app[*].aws_instance.web_*`. */
export interface AddressPattern {
  readonly kind: "pattern";
  readonly modules: readonly PatternStep[];
  /** Undefined where it selects modules, with all that is in them. */
  readonly resource: (PatternStep & { readonly mode: ResourceMode; readonly type: string }) | undefined;
  /** As it was written. */
  readonly text: string;
}

/** Whether text is meant as a pattern. In a quoted key, `*` is a character like any other. */
export function hasWildcard(text: string): boolean {
  return text.includes("*") && text.replace(/"(?:[^"\\]|\\.)*"/g, "").includes("*");
}

function readWhole(traversal: Traversal): Target | undefined {
  const cursor = new Cursor(traversal);
  const target = readTarget(cursor);
  return cursor.done ? target : undefined;
}

/** `module.app.*` is another way to write all of `module.app`. */
function readContents(traversal: Traversal): Target | undefined {
  const cursor = new Cursor(traversal);
  const module = readModuleInstance(cursor);
  return module?.parent && cursor.take("*") && cursor.done ? module : undefined;
}

/** On failure it adds one error and returns undefined. */
export function parseAddressPattern(text: string, diagnostics: Diagnostic[]): AddressPattern | undefined {
  const traversal = scanTraversal(text, true, diagnostics);
  if (!traversal) return undefined;
  const refuse = (detail: string): undefined => void diagnostics.push(error("Invalid address pattern", detail));
  const shape = readWhole(traversal) ?? readContents(traversal);
  if (!shape) {
    return refuse(
      `${quote(text)} does not have the shape of an address. A * stands for one name, type or key, as in aws_instance.*, *.web, data.*.*, module.* or module.app[*].aws_instance.web[*].`,
    );
  }
  const step = (name: string, key: InstanceKey): PatternStep => ({ name, key: key === anyKey ? undefined : key });
  const modules = (shape.kind === "moduleInstance" ? shape : shape.module).steps.map(({ name, key }) =>
    step(name, key),
  );
  const resource =
    shape.kind === "moduleInstance"
      ? undefined
      : {
          mode: shape.resource.mode,
          type: shape.resource.type,
          ...step(shape.resource.name, shape.kind === "resourceInstance" ? shape.key : undefined),
        };
  if ([...modules.map(({ name }) => name), resource?.type, resource?.name].some((name) => name?.includes("**")))
    return refuse(`${quote(text)} has **, but no wildcard spans modules. Write module.* once for each level.`);
  return { kind: "pattern", modules, resource, text: text.trim() };
}

/** Takes each piece at its first chance, which is always safe, and so never has to go back. */
function nameMatches(glob: string, name: string): boolean {
  if (!glob.includes("*")) return glob === name;
  const [first = "", ...middle] = glob.split("*");
  const last = middle.pop() ?? "";
  if (!name.startsWith(first) || !name.endsWith(last)) return false;
  let offset = first.length;
  for (const piece of middle) {
    const found = name.indexOf(piece, offset);
    if (found < 0) return false;
    offset = found + piece.length;
  }
  return offset <= name.length - last.length;
}

function namesMatch(pattern: AddressPattern, { calls }: ModulePath, resource: Resource | undefined): boolean {
  const { modules, resource: wanted } = pattern;
  if (wanted ? calls.length !== modules.length : calls.length < modules.length) return false;
  if (!modules.every(({ name }, i) => nameMatches(name, calls[i] ?? ""))) return false;
  if (!wanted) return true;
  return (
    resource?.mode === wanted.mode && nameMatches(wanted.type, resource.type) && nameMatches(wanted.name, resource.name)
  );
}

/** Whether the names of a block or a module call match, so that some instance of it may. */
export function patternTouches(pattern: AddressPattern, address: ConfigResource | ModulePath): boolean {
  return address.kind === "module"
    ? namesMatch(pattern, address, undefined)
    : namesMatch(pattern, address.module, address.resource);
}

/**
 * Undefined unless a pattern selects an instance. Otherwise the ordinary address, with the instance's names and keys in
 * place of the wildcards, that selects it and nothing that the pattern does not.
 */
export function matchPattern(pattern: AddressPattern, address: ResourceInstance | ModuleInstance): Target | undefined {
  const { modules, resource: wanted } = pattern;
  const [module, resource] = address.kind === "moduleInstance" ? [address] : [address.module, address.resource];
  if (!namesMatch(pattern, module.path, resource)) return undefined;
  if (!modules.every(({ key }, i) => key === undefined || key === module.steps[i]?.key)) return undefined;
  if (wanted && address.kind === "resourceInstance") {
    if (wanted.key === undefined) return absoluteResource(module, address.resource);
    return wanted.key === address.key ? resourceInstance(module, address.resource, address.key) : undefined;
  }
  let caller = module;
  while (caller.parent && caller.steps.length >= modules.length) caller = caller.parent;
  return childInstance(caller, module.steps[caller.steps.length]?.name ?? "", modules.at(-1)?.key);
}
