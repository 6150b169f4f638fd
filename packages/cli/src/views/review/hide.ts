import type { Secrets } from "@terrane/plans";
import type { Diff, Member } from "../diff/tree.ts";

// A terminal shows a provider's unmarked copy of a secret, but a page or a comment is passed around, so they hide it.

export function textWithout(secrets: Secrets, text: string): string {
  return secrets.areIn(text) ? "(sensitive value)" : text;
}

/** The same diff, with each part that repeats a secret shown as sensitive. */
export function diffWithout(secrets: Secrets, diff: Diff): Diff {
  if (secrets.isEmpty) return diff;
  const inner = (part: Diff): Diff => diffWithout(secrets, part);
  const members = (all: readonly Member[]): Member[] => all.map(([name, each]) => [name, inner(each)]);
  switch (diff.kind) {
    case "scalar":
      return secrets.areIn([diff.before, diff.after]) ? hidden(diff) : diff;
    case "typeChange":
      return { ...diff, before: inner(diff.before), after: inner(diff.after) };
    case "unknown":
      return { ...diff, before: diff.before && inner(diff.before) };
    case "list":
    case "set":
      return { ...diff, elements: diff.elements.map(inner) };
    case "map":
    case "object":
      return diff.members.some(([key]) => secrets.areIn(key))
        ? hidden(diff)
        : { ...diff, members: members(diff.members) };
    case "block": {
      const blocks = diff.blocks.map((block) => ({
        ...block,
        label: block.label && textWithout(secrets, block.label),
        diff: inner(block.diff),
      }));
      return { ...diff, attributes: members(diff.attributes), blocks };
    }
    case "sensitive":
    case "writeOnly":
      return diff;
  }
}

function hidden({ edit, replace }: Diff): Diff {
  return { kind: "sensitive", of: "attribute", edit, valueEdit: edit, replace, was: true, willBe: true };
}
