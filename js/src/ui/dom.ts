/** Making elements. Text only ever goes in as text nodes, so no label can become markup. */

type Attributes = Record<string, string | number>;

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
}

/** Replacing a text makes the browser lay out the page again, even if it is the same text. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setPixels(element: HTMLElement, lengths: object): void {
  for (const [name, value] of Object.entries(lengths))
    element.style.setProperty(name, `${value}px`);
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function svg(tag: string, attributes: Attributes = {}, ...children: (Node | string)[]) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** Makes these the parent's children, without disturbing focus or a drag if they already are. */
export function arrange(parent: Element, children: Element[]): void {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}

let ruler: CanvasRenderingContext2D | null = null;

/** The width of a tick's text, in the font that panels.css gives it. */
export function textWidth(text: string): number {
  ruler ??= html("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = "11px system-ui, sans-serif";
  return ruler.measureText(text).width;
}

/** The text, cut short with an ellipsis if it is wider than `room`. */
export function fitText(text: string, room: number): string {
  const width = textWidth(text);
  if (width <= room + 1) return text;
  return `${text.slice(0, Math.max(Math.floor((text.length * room) / width) - 2, 1))}…`;
}
