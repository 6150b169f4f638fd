import { type Diagnostic, parseReference, type Reference, type Traversal } from "@terrane/addrs";

const references = new WeakMap<Traversal, Reference>();

/** What a traversal refers to. It is parsed once, however many instances evaluate it. */
export function referenceOf(traversal: Traversal, diagnostics: Diagnostic[]): Reference | undefined {
  const known = references.get(traversal);
  if (known) return known;
  const reference = parseReference(traversal, diagnostics);
  if (reference) references.set(traversal, reference);
  return reference;
}
