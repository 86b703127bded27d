/** The buttons in a panel's corner. */
import { html, setAttributes, svg } from "../ui/dom";
import { type Target, ZOOM_STEP } from "./gestures";

const ICONS = {
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  reset: "M3.2 6.2A5.1 5.1 0 1 1 3 9.2M2.8 2.8v3.6h3.6",
  lasso:
    "M5 10.4C3.4 9.7 2.3 8.5 2.3 7c0-2.2 2.6-4 5.7-4s5.7 1.8 5.7 4-2.6 4-5.7 4c-1 0-2-.2-3-.6c.9 1.4.6 2.8-1.2 3.3",
};

function button(icon: keyof typeof ICONS, title: string, action: () => void): HTMLButtonElement {
  const element = html("button");
  setAttributes(element, { type: "button", title, "aria-label": title.split(" (")[0] });
  element.append(svg("svg", { viewBox: "0 0 16 16" }, svg("path", { d: ICONS[icon] })));
  element.addEventListener("click", action);
  return element;
}

export class Toolbar {
  readonly element = html("div", "dw-toolbar");
  private readonly lasso: HTMLButtonElement;
  private readonly movers: HTMLButtonElement[];

  constructor(target: Target) {
    this.lasso = button("lasso", "Select with a lasso (or Shift and drag)", () => {
      this.lassoing = !this.lassoing;
    });
    this.movers = [
      button("plus", "Zoom in (or click the picture, then scroll)", () => target.zoom(ZOOM_STEP)),
      button("minus", "Zoom out", () => target.zoom(1 / ZOOM_STEP)),
      button("reset", "Reset the view (or double-click)", () => target.reset()),
    ];
    this.element.append(this.lasso, ...this.movers);
    this.lassoing = false;
    for (const type of ["pointerdown", "pointermove", "dblclick"]) {
      this.element.addEventListener(type, (event) => event.stopPropagation());
    }
    this.element.addEventListener("pointerenter", () => target.hover(null));
  }

  get lassoing(): boolean {
    return this.lasso.ariaPressed === "true";
  }

  set lassoing(on: boolean) {
    this.lasso.ariaPressed = `${on}`;
  }

  offer(moving: boolean, lasso: boolean): void {
    this.lasso.hidden = !(lasso && moving);
    for (const mover of this.movers) mover.hidden = !moving;
  }
}
