import { posix } from "node:path";
import { type Diagnostic, defaultRegistryHost, error, quote, type SourceRange } from "@terrane/addrs";
import { cleanPath } from "../files/config-files.ts";
import { expandShorthand } from "./shorthands.ts";

/** Where a module comes from. `text` is the normal form, which modules.json records. */
export type ModuleSource = LocalSource | RegistrySource | RemoteSource;

interface LocalSource {
  readonly kind: "local";
  readonly text: string;
}

export interface RegistrySource {
  readonly kind: "registry";
  readonly hostname: string;
  /** `namespace/name/system`. */
  readonly name: string;
  readonly subdir: string;
  readonly text: string;
}

export interface RemoteSource {
  readonly kind: "remote";
  /** The whole package: a URL, perhaps after a method such as `git::`. */
  readonly address: string;
  /** The module's folder in the package, or empty. It may hold wildcards. */
  readonly subdir: string;
  readonly text: string;
}

export function parseModuleSource(text: string, d: Diagnostic[], range?: SourceRange): ModuleSource | undefined {
  const source = recognise(text);
  if (typeof source !== "string") return source;
  d.push(error("Invalid module source address", `${quote(withoutSecrets(text))} ${source}`, range));
  return undefined;
}

/** A source fit to print: without the password or the keys that it may carry. */
export function withoutSecrets(source: string): string {
  return source
    .replace(/(https?:\/\/)[^/?#]*@/gi, "$1redacted@")
    .replace(/(:\/\/[^/?#:]*):[^/?#]*@/g, "$1:redacted@")
    .replace(/([?&][\w.-]*(?:key|secret|token|sig|password|credential)[\w.-]*)=[^&]*/gi, "$1=redacted");
}

/** The source, or what is wrong with it. */
function recognise(text: string): ModuleSource | string {
  if (/^\.\.?[/\\]/.test(text)) {
    const path = cleanPath(text);
    return {
      kind: "local",
      text: path === ".." ? "../" : path.startsWith("../") ? path : `./${path === "." ? "" : path}`,
    };
  }
  if (/\p{Cc}/u.test(text)) return "holds a control character.";
  const [given, givenSubdir] = splitSubdir(text);
  if (leavesPackage(givenSubdir)) return "names a folder outside its own package. Remove the steps upwards.";
  return registrySource(given, givenSubdir) ?? remoteSource(given, givenSubdir);
}

function leavesPackage(subdir: string): boolean {
  return subdir === ".." || subdir.startsWith("../");
}

/** Splits `address//folder?query` into the address with its query, and the folder. */
function splitSubdir(text: string): [address: string, subdir: string] {
  const end = text.includes("?") ? text.indexOf("?") : text.length;
  const scheme = text.slice(0, end).indexOf("://");
  const slashes = text.slice(0, end).indexOf("//", scheme < 0 ? 0 : scheme + 3);
  if (slashes < 0) return [text, ""];
  return [text.slice(0, slashes) + text.slice(end), joinSubdirs(text.slice(slashes + 2, end))];
}

export function joinSubdirs(...parts: readonly string[]): string {
  const path = cleanPath(posix.join(".", ...parts));
  return path === "." ? "" : path;
}

const namePart = String.raw`[\dA-Za-z](?:[\w-]{0,62}[\dA-Za-z])?`;
const registryPattern = new RegExp(
  String.raw`^(?:([\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+(?::\d{1,5})?)/)?(${namePart}/${namePart}/[\da-z]{1,64})$`,
  "u",
);

function registrySource(address: string, subdir: string): RegistrySource | undefined {
  const [, host = defaultRegistryHost, name] = registryPattern.exec(address) ?? [];
  const hostname = host.toLowerCase().replace(/:443$/, "");
  if (name === undefined || hostname === "github.com" || hostname === "bitbucket.org") return undefined;
  return { kind: "registry", hostname, name, subdir, text: `${hostname}/${name}${subdir && `//${subdir}`}` };
}

function remoteSource(given: string, givenSubdir: string): RemoteSource | string {
  const [, method, rest = given] = /^([A-Za-z\d]+)::(.+)$/.exec(given) ?? [];
  if (rest.startsWith("-")) return "begins like a command-line option, which no address does.";
  const expanded = /^[A-Za-z][A-Za-z\d+.-]+:/.test(rest) ? rest : expandShorthand(rest);
  if (expanded === undefined) {
    const local = method === undefined ? ` For a folder beside this one, write ${quote(`./${given}`)}.` : "";
    return `is not a local path, a registry address (namespace/name/system) or a URL.${local}`;
  }
  const [detected, detectedSubdir] = splitSubdir(expanded);
  const address = method === undefined ? detected : `${method}::${detected.replace(/^[a-z\d]+::/, "")}`;
  const subdir = joinSubdirs(detectedSubdir, givenSubdir);
  if (leavesPackage(subdir)) return "names a folder outside its own package. Remove the steps upwards.";
  const text = subdir === "" ? address : address.replace(/\?|$/, (mark) => `//${subdir}${mark}`);
  return { kind: "remote", address, subdir, text };
}
