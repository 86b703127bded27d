/** The box of hover text that follows the pointer. */
import { clamp } from "../maths/vector";
import type { Pixel, Reading, Size } from "../stages/stage";
import { html } from "../ui/dom";

export class Tooltip {
  readonly element = html("div", "dw-tooltip");

  /** `at` is measured from the corner of the panel, within which the box stays. */
  show(readings: Reading[], [x, y]: Pixel, panel: Size): void {
    const { element } = this;
    element.replaceChildren(
      ...readings.flatMap(([label, text]) => [html("span", "", label), html("b", "", text)]),
    );
    const [width, height] = [element.offsetWidth, element.offsetHeight];
    const left = x + 16 + width > panel.width ? Math.max(x - 12 - width, 0) : x + 16;
    element.style.translate = `${left}px ${clamp(y + 14, 0, panel.height - height)}px`;
  }

  hide(): void {
    this.element.replaceChildren();
  }
}
