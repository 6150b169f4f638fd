import { type Json, stringifyJson } from "@terrane/lang";
import type { JsonResourceChange } from "@terrane/plans";

function hidesAnything(mask: Json | undefined): mask is Json {
  if (mask instanceof Map) return [...mask.values()].some(hidesAnything);
  return Array.isArray(mask) ? mask.some(hidesAnything) : mask === true;
}

/** The attributes that are not marked, but equal one that is, each with that one's mask. */
function mirrorsIn(object: Json | undefined, masks: Json): [name: string, mask: Json][] {
  if (!(object instanceof Map && masks instanceof Map && hidesAnything(masks))) return [];
  const texts = Array.from(object, ([name, value]) => ({ name, text: stringifyJson(value), mask: masks.get(name) }));
  const telling = texts.filter(({ text }) => !["null", "true", "false", "0", '""', "[]", "{}"].includes(text));
  const marked = new Map(telling.flatMap(({ text, mask }) => (hidesAnything(mask) ? [[text, mask] as const] : [])));
  return telling.flatMap(({ name, text, mask }) => {
    const borrowed = marked.get(text);
    return borrowed && !hidesAnything(mask) ? [[name, borrowed]] : [];
  });
}

/**
 * Marks each attribute that mirrors a sensitive one of the same object. That also hides what `Secrets` cannot look
 * for: very short values, and the keys of maps.
 */
export function withMirrorsMarked(resource: JsonResourceChange): JsonResourceChange {
  const { change } = resource;
  const before = mirrorsIn(change.before, change.before_sensitive);
  const after = mirrorsIn(change.after, change.after_sensitive);
  if (before.length + after.length === 0) return resource;
  // Both sides get them, or the diff would warn that the attribute's sensitivity changes.
  const extended = (masks: Json, own: typeof before, other: typeof before): Json => {
    if (!(masks instanceof Map)) return masks;
    return new Map([...masks, ...other.filter(([name]) => !hidesAnything(masks.get(name))), ...own]);
  };
  const masks = {
    before_sensitive: extended(change.before_sensitive, before, after),
    after_sensitive: extended(change.after_sensitive, after, before),
  };
  return { ...resource, change: { ...change, ...masks } };
}
