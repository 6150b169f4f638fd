import { quote } from "@terrane/addrs";
import { joinPaths } from "../formats/file-path.ts";
import { hasWildcards, nameMatcher } from "../formats/glob.ts";
import { DiscreetFunctionError, FunctionError } from "./definition.ts";
import { codeOf } from "./file-access.ts";
import type { FunctionHost } from "./host.ts";

export type Disk = Pick<FunctionHost, "listDirectory" | "fileKind">;

/** Links that lead back to their own folder can make a tree all but endless. */
const mostEntries = 500_000;

/** As in Terraform, a search passes over what it cannot look into. */
function unlessRefused<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch (thrown) {
    codeOf(thrown);
    return undefined;
  }
}

/** The regular files that a pattern matches from a folder, as absolute paths. Throws `FormatError` for a bad pattern. */
export function matchingFiles(host: Disk, start: string, pattern: string): string[] {
  let seen = 0;
  const namesIn = (folder: string): readonly string[] => {
    const names = unlessRefused(() => host.listDirectory(folder)) ?? [];
    seen += names.length;
    if (seen <= mostEntries) return names;
    throw new DiscreetFunctionError(`the search passes more than ${mostEntries} files and folders, which is the limit`);
  };
  const step = (paths: readonly string[], part: string, isLast: boolean): string[] => {
    if (part === "**") {
      const reached = new Set(paths);
      const below = new Set<string>();
      for (const folder of reached) {
        for (const name of namesIn(folder)) for (const set of [reached, below]) set.add(joinPaths(folder, name));
      }
      return [...(isLast ? below : reached)];
    }
    if (part === "..") return paths.map((path) => joinPaths(path, part));
    let matches = hasWildcards(part) ? undefined : (name: string): boolean => name === part;
    return paths.flatMap((folder) =>
      namesIn(folder).flatMap((name) => {
        matches ??= nameMatcher(part);
        return matches(name) ? [joinPaths(folder, name)] : [];
      }),
    );
  };
  const parts = pattern.split("/").filter((part) => part !== "" && part !== ".");
  // The folders before the first wildcard are not listed: one may be closed to that, and still let a path through.
  const wild = parts.findIndex(hasWildcards);
  const fixed = parts.splice(0, wild < 0 ? parts.length - 1 : wild);
  const found = parts.reduce(
    (paths, part, i) => step(paths, part, i === parts.length - 1),
    [joinPaths(start, ...fixed)],
  );
  return found.filter((path) => {
    const kind = unlessRefused(() => host.fileKind(path) ?? "missing");
    if (kind === "missing") throw new FunctionError(`${quote(path)} matches, but is a link to nothing`);
    return kind === "file";
  });
}
