/** Knobs that the user drags, by pointer or by arrow keys. */
import type { Ask } from "../hosts/requests";
import { combine, rows, type Vector } from "../maths/vector";
import type { Handles, Layer } from "../scene";
import type { Pixel, Stage } from "../stages/stage";
import { setAttributes, svg } from "../ui/dom";
import { arrowStep, claim } from "./keys";

interface Holder {
  ask: Ask;
  stage(): Stage;
  pixelOf(event: PointerEvent): Pixel;
  /** Keeps the camera still during a drag, whatever range the new frames open on. */
  hold(held: boolean): void;
}

class Knob {
  readonly element = svg("g", { class: "dw-handle", tabindex: 0, role: "button" });
  private readonly hint = svg("title");
  private position: Vector = [];
  private grip: Pixel | null = null;

  constructor(
    private readonly name: string,
    private readonly index: number,
    private readonly holder: Holder,
  ) {
    const { element } = this;
    element.append(this.hint, svg("circle", { r: 13 }), svg("circle", { r: 6 }));
    element.addEventListener("pointerdown", (event) => {
      event.stopPropagation();
      element.setPointerCapture(event.pointerId);
      this.grip = combine(1, this.pixel() ?? [0, 0], -1, holder.pixelOf(event));
      holder.hold(true);
    });
    element.addEventListener("pointermove", (event) => {
      event.stopPropagation();
      if (this.grip) this.moveTo(combine(1, holder.pixelOf(event), 1, this.grip));
    });
    element.addEventListener("lostpointercapture", () => {
      this.grip = null;
      holder.hold(false);
    });
    element.addEventListener("keydown", (event) => {
      const [step, from] = [arrowStep(event), this.pixel()];
      if (!step || !from) return;
      claim(event);
      this.moveTo(combine(1, from, event.shiftKey ? 20 : 4, step));
    });
  }

  /** While Python is still catching up, the knob stays where the user put it. */
  update(layer: Handles, position: Vector, settled: boolean): void {
    if ((settled && !this.grip) || this.position.length === 0) this.position = position;
    this.hint.textContent = layer.hint;
    this.element.setAttribute("aria-label", layer.hint || layer.name);
    this.element.style.color = `var(--dw-${layer.colour})`;
    this.place();
  }

  private pixel(): Pixel | null {
    return this.holder.stage().project(this.position);
  }

  private place(): void {
    const at = this.pixel();
    const { width, height } = this.holder.stage().box;
    const seen = at && at[0] >= -6 && at[0] <= width + 6 && at[1] >= -6 && at[1] <= height + 6;
    this.element.style.visibility = seen || this.grip ? "" : "hidden";
    if (at) setAttributes(this.element, { transform: `translate(${at})` });
  }

  private moveTo(at: Pixel): void {
    const position = this.holder.stage().unproject(at, this.position);
    if (!position) return;
    this.position = position;
    this.place();
    this.holder.ask({ kind: "drag", name: this.name, index: this.index, position });
  }
}

export class Knobs {
  readonly element = svg("g");
  private readonly knobs = new Map<string, Knob>();

  constructor(private readonly holder: Holder) {}

  update(layers: Layer[], settled: boolean): void {
    const spare = new Set(this.knobs.keys());
    for (const layer of layers.filter((item) => item.kind === "Handles")) {
      rows(layer.positions).forEach((position, index) => {
        if (!position.every(Number.isFinite)) return;
        const key = `${layer.name} ${index}`;
        const knob = this.knobs.get(key) ?? new Knob(layer.name, index, this.holder);
        if (!spare.delete(key)) this.element.append(knob.element);
        this.knobs.set(key, knob);
        knob.update(layer, position, settled);
      });
    }
    for (const key of spare) {
      this.knobs.get(key)?.element.remove();
      this.knobs.delete(key);
    }
  }
}
