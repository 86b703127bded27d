/** The buttons in a panel's corner. */
import { html, setAttributes, svg } from "../ui/dom";
import { type Target, ZOOM_STEP } from "./gestures";

const ICONS = {
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  reset: "M3.2 6.2A5.1 5.1 0 1 1 3 9.2M2.8 2.8v3.6h3.6",
  lasso:
    "M2.4 6Q2.8 4.4 4.4 3.5M7 2.7Q8.8 2.5 10.4 3M12.7 4.4Q13.6 5.4 13.6 6.5M2.9 8.6Q3.7 9.9 5.2 10.4M8.2 8l1.6 5.8 1.2-2.4 2.5-1.1z",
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
