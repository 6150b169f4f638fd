import { type Diagnostic, DiagnosticError, entryFor, error, quote } from "@terrane/addrs";
import { formatConstraints, satisfies, type VersionConstraint } from "../versions/constraints.ts";
import { compareVersions, parseVersion } from "../versions/version.ts";
import { findSubdir } from "./folders.ts";
import { joinSubdirs, parseModuleSource, type RegistrySource, type RemoteSource, withoutSecrets } from "./source.ts";

/** The installer's way to the outside world. Each method throws `DiagnosticError`. */
export interface ModuleFetcher {
  versions(module: RegistrySource): Promise<readonly string[]>;
  /** The source address of one version. */
  location(module: RegistrySource, version: string): Promise<string>;
  /** A git branch gives `lockedCommit`, if there is one, in place of its newest. */
  fetch(
    address: string,
    lockedCommit?: string,
  ): Promise<Fetched | { readonly kind: "redirect"; readonly source: string }>;
}

type Fetched =
  /** To be copied. */
  | { readonly kind: "package"; readonly dir: string; readonly hash: string; readonly commit?: string }
  /** One of the user's own, to be linked to. */
  | { readonly kind: "folder"; readonly dir: string };

export type ModulePackage = Fetched & {
  /** The module's folder within `dir`. */
  readonly subdir: string;
  readonly version: string | undefined;
};

export interface Pins {
  readonly version?: string | undefined;
  readonly commit?: string | undefined;
}

const mostRedirects = 10;

/** Turns sources into packages on disk. However many calls share a package, it is asked for once. */
export class ModulePackages {
  readonly #fetcher: ModuleFetcher;
  readonly #versions = new Map<string, Promise<readonly string[]>>();
  readonly #locations = new Map<string, Promise<string>>();
  readonly #fetches = new Map<string, ReturnType<ModuleFetcher["fetch"]>>();

  constructor(fetcher: ModuleFetcher) {
    this.#fetcher = fetcher;
  }

  async obtain(
    source: RegistrySource | RemoteSource,
    constraints: readonly VersionConstraint[],
    pins: Pins,
  ): Promise<ModulePackage> {
    if (source.kind === "remote") return { ...(await this.#follow(source, pins.commit)), version: undefined };
    const name = `${source.hostname}/${source.name}`;
    const offered = await entryFor(this.#versions, name, () => this.#fetcher.versions(source));
    const chosen = chooseVersion(name, offered, constraints, pins.version);
    const location = await entryFor(this.#locations, `${name} ${chosen}`, () => this.#fetcher.location(source, chosen));
    const found = await this.#follow(servedSource(location, source.subdir), pins.commit);
    return { ...found, version: chosen };
  }

  async #follow(first: RemoteSource, commit: string | undefined): Promise<Fetched & { subdir: string }> {
    for (let [source, redirects] = [first, 0]; redirects <= mostRedirects; redirects++) {
      const { address, subdir } = source;
      const fetched = await entryFor(this.#fetches, `${address} ${commit}`, () => this.#fetcher.fetch(address, commit));
      if (fetched.kind !== "redirect") return { ...fetched, subdir: findSubdir(fetched.dir, subdir) };
      source = servedSource(fetched.source, subdir);
    }
    throw new DiagnosticError(
      error("Too many redirects", `Its address leads on to another more than ${mostRedirects} times.`),
    );
  }
}

function servedSource(text: string, subdir: string): RemoteSource {
  const diagnostics: Diagnostic[] = [];
  const source = parseModuleSource(text, diagnostics);
  if (source?.kind === "remote") return { ...source, subdir: joinSubdirs(source.subdir, subdir) };
  const reason = diagnostics[0]?.detail ?? `${quote(withoutSecrets(text))} is not the address of a package.`;
  throw new DiagnosticError(error("Invalid answer from server", `The server points to an unusable source. ${reason}`));
}

function chooseVersion(
  name: string,
  offered: readonly string[],
  constraints: readonly VersionConstraint[],
  pinned: string | undefined,
): string {
  const versions = offered.flatMap((text) => parseVersion(text) ?? []).sort((a, b) => compareVersions(b, a));
  const chosen = versions.find((version) =>
    pinned ? version.text === pinned : satisfies(version, constraints, "module"),
  );
  if (chosen) return chosen.text;
  const wanted = pinned
    ? `${pinned}, which is locked`
    : constraints.length > 0
      ? `that meets ${quote(formatConstraints(constraints))}`
      : "but prereleases";
  const newest = versions[0] ? `The newest is ${versions[0].text}.` : "It lists none at all.";
  throw new DiagnosticError(
    error("No matching module version", `The registry has no version of ${name} ${wanted}. ${newest}`),
  );
}
