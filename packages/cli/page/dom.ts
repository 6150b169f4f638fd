// Elements are made only here, and never from a string of markup.

type Attributes = Readonly<Record<string, string | number | undefined>>;
export type Child = Node | string | false | undefined;

export function byId<Type extends Element>(id: string, type: new () => Type): Type {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}.`);
  return found;
}

export function onClick(id: string, action: () => void): void {
  byId(id, HTMLElement).addEventListener("click", action);
}

function fill<Type extends Element>(target: Type, attributes: Attributes, children: readonly Child[]): Type {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) target.setAttribute(name, String(value));
  }
  for (const child of children) if (child) target.append(child);
  return target;
}

export function element(tag: string, attributes: Attributes = {}, children: readonly Child[] = []): HTMLElement {
  return fill(document.createElement(tag), attributes, children);
}

export function shape(tag: string, attributes: Attributes = {}, children: readonly Child[] = []): Element {
  return fill(document.createElementNS(byId("canvas", SVGSVGElement).namespaceURI, tag), attributes, children);
}

export function button(attributes: Attributes, children: readonly Child[], action: () => void): HTMLElement {
  const made = element("button", { type: "button", ...attributes }, children);
  made.addEventListener("click", action);
  return made;
}

/** Whether a key press is for a field or for the browser, and so no shortcut of ours. */
export function isReserved({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey || target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}
