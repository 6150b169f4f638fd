import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Environment, homeFolder } from "../environment.ts";
import { describeStatus, displayUrl, type HttpClient, type Request } from "../http/client.ts";
import { failure, ifPossible } from "../system-errors.ts";
import { absoluteSource, pointedSource } from "./registry.ts";

/** A request that signs in as the URL's own user, or else as `.netrc` says. */
export function webRequest(url: URL, env: Environment): Request {
  const home = homeFolder(env);
  const path = env.NETRC || (home && join(home, process.platform === "win32" ? "_netrc" : ".netrc"));
  const netrc = url.username === "" && path ? ifPossible(() => readFileSync(path, "utf8")) : undefined;
  const login = netrc && netrcLogin(netrc, url);
  return { url, authorization: login ? `Basic ${Buffer.from(login).toString("base64")}` : undefined };
}

/** `user:password`. */
export function netrcLogin(netrc: string, url: URL): string | undefined {
  const machines = new Map<string, Map<string, string>>();
  let current = new Map<string, string>();
  const words =
    netrc
      .replace(/^\s*#.*|^macdef\s.*(?:\r?\n.+)*/gm, "")
      .match(/\S+/g)
      ?.values() ?? [][Symbol.iterator]();
  for (const word of words) {
    const value = word === "default" ? "" : String(words.next().value);
    if (word === "machine" || word === "default") {
      current = new Map();
      if (!machines.has(value)) machines.set(value, current);
    } else current.set(word, value);
  }
  const found = machines.get(url.host) ?? machines.get(url.hostname) ?? machines.get("");
  return found && `${found.get("login") ?? ""}:${found.get("password") ?? ""}`;
}

/** Asks a web page which source it stands for. */
export async function askWebPage(address: URL, http: HttpClient, env: Environment): Promise<string> {
  const url = new URL(address);
  url.search += `${url.search && "&"}terraform-get=1`;
  const reply = await http.fetch(webRequest(url, env));
  if (reply.status < 200 || reply.status > 299) {
    throw failure("Request failed", `Failed to fetch ${displayUrl(url)}: ${describeStatus(reply.status)}.`);
  }
  const source = pointedSource(reply) ?? metaSource(reply.body.toString());
  if (source) return absoluteSource(source, reply.url);
  const detail = `${displayUrl(url)} has neither an X-Terraform-Get header nor a terraform-get meta tag. For a git repository, put "git::" before the address. For an archive, add "?archive=zip" or "?archive=tar.gz".`;
  throw failure("No module at this address", detail);
}

const entities = new Map(Object.entries({ amp: "&", quot: '"', apos: "'", lt: "<", gt: ">" }));

function metaSource(page: string): string | undefined {
  for (const [tag] of page.matchAll(/<meta\s[^<>]{1,8192}>/gi)) {
    const attribute = (name: string): string | undefined =>
      new RegExp(`\\s${name}\\s*=\\s*(["']?)(.*?)\\1(?:\\s|/?>)`, "is").exec(tag)?.[2];
    if (attribute("name") !== "terraform-get") continue;
    return attribute("content")?.replace(/&(\w+);/g, (whole, name) => entities.get(name) ?? whole);
  }
  return undefined;
}
