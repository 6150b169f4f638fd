// Names for states. Deployments' names and instance keys are users' text, which no path or backend can be trusted with.
import type { ComponentAddress } from "../address.ts";
import { shortDigest } from "../digest.ts";

const plain = /^[a-z0-9_-]{1,60}$/;
// Windows has no files of these names.
const reserved = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

function readable(text: string, length: number): string {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? ["x"];
  return words.join("-").slice(0, length).replace(/-$/, "");
}

/** A name that is its own on any file system, whether or not that tells capitals from small letters. */
function segment(text: string): string {
  return plain.test(text) && !reserved.test(text) ? text : `${readable(text, 40)}~${shortDigest(text)}`;
}

/** The folder of a deployment's local states. */
export function deploymentFolder(deployment: string): string {
  return segment(deployment);
}

/** The folder, inside that, of a component's: `component.app@eu`, `stack.net.component.vpc`. */
export function componentFolder({ steps, text }: ComponentAddress): string {
  const parts = steps.map(({ name, key }, i) => {
    const kind = i === steps.length - 1 ? "component" : "stack";
    return `${kind}.${segment(name)}${typeof key === "string" ? `@${segment(key)}` : ""}`;
  });
  const name = parts.join(".");
  return name.length <= 120 ? name : `${name.slice(0, 100)}~~${shortDigest(text)}`;
}

/** A state's workspace in a backend, or without an address the record's. It is a DNS label, as Kubernetes demands. */
export function workspaceName(deployment: string, address?: ComponentAddress): string {
  if (!address) return `${readable(deployment, 36)}-deployment-${shortDigest(deployment)}`;
  const words = [deployment, ...address.steps.flatMap(({ name, key }) => [name, key ?? ""])];
  return `${readable(words.join(" "), 48)}-${shortDigest(`${deployment} ${address.text}`)}`;
}

/** Whether a workspace may hold a deployment's record. */
export function isRecordWorkspace(name: string): boolean {
  return /-deployment-[0-9a-f]{12}$/.test(name);
}
