// Building elements. Strings become text nodes, so users' text is never read as markup.

type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;
export type Child = Node | string | false | undefined;

/** A function is a listener, and `false` leaves an attribute out. */
function configure<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, `${value}`);
  }
  fill(element, ...children);
  return element;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return configure(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return configure(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Sets the attributes that differ. One that is `false`, empty or missing is removed. */
export function update(element: Element, attributes: Record<string, string | boolean | undefined>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

export function button(
  label: Child | Child[],
  onclick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return html("button", { type: "button", onclick, ...attributes }, ...[label].flat());
}

/** Redraws a text only when it changes. */
export function write(parent: Element, text: string): void {
  redraw(parent, text, () => (text ? [text] : []));
}

/** Whether the focus is in an element, which may be in a shadow tree. */
export function hasFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement ?? null);
}

export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

const drawn = new WeakMap<Element, string>();

/** Redraws only when `inputs` change, so that focus and animations last, and a screen reader doesn't repeat itself. */
export function redraw(parent: Element, inputs: unknown, draw: () => Child[]): void {
  const key = JSON.stringify(inputs) ?? "";
  if (drawn.get(parent) === key) return;
  drawn.set(parent, key);
  fill(parent, ...draw());
}
