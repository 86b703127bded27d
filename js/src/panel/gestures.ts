/** Turns pointer, wheel and key events on a panel into what the user means by them. */
import { combine, distance } from "../maths/vector";
import type { Pixel } from "../stages/stage";
import { arrowStep, claim } from "./keys";

export interface Target {
  pixelOf(event: MouseEvent): Pixel;
  movable(): boolean;
  /** Whether a drag that starts with this event draws a loop. */
  lassoing(event: PointerEvent): boolean;
  drag(dx: number, dy: number): void;
  /** With no pixel, about the middle. */
  zoom(factor: number, at?: Pixel): void;
  reset(): void;
  hover(at: Pixel | null): void;
  click(at: Pixel): void;
  lasso(loop: Pixel[], finished: boolean): void;
}

/** A press that strays fewer pixels than this is a click. */
const TREMOR = 4;
export const ZOOM_STEP = 1.5;

function listenToPointer(element: HTMLElement, target: Target): void {
  const pointers = new Map<number, Pixel>();
  let loop: Pixel[] | null = null;
  let moved = false;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    element.focus({ preventScroll: true });
    pointers.set(event.pointerId, target.pixelOf(event));
    moved = pointers.size > 1;
    loop = !moved && target.lassoing(event) ? [target.pixelOf(event)] : null;
  });
  // With Shift held, the notebook would select a range of cells.
  element.addEventListener("mousedown", (event) => event.shiftKey && claim(event));

  element.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), target.pixelOf(event)];
    if (!from) return target.hover(to);
    if (!moved && distance(from, to) < TREMOR) return;
    moved = true;
    target.hover(null);
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (loop) {
      loop.push(to);
      target.lasso(loop, false);
    } else if (other) {
      target.zoom(distance(to, other) / (distance(from, other) || 1), combine(0.5, to, 0.5, other));
    } else {
      target.drag(to[0] - from[0], to[1] - from[1]);
    }
  });

  const release = (event: PointerEvent) => {
    if (!pointers.delete(event.pointerId)) return;
    const completed = event.type === "pointerup";
    if (loop && moved) target.lasso(completed ? loop : [], true);
    else if (completed && !moved) target.click(target.pixelOf(event));
    loop = null;
  };
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);
  element.addEventListener("pointerleave", () => target.hover(null));
  element.addEventListener("dblclick", () => target.reset());
}

export function listen(element: HTMLElement, target: Target): void {
  listenToPointer(element, target);

  // The wheel scrolls the page past a panel until the user has clicked in it. A pinch on a touchpad
  // arrives with Ctrl.
  const wheel = (event: WheelEvent) => {
    const meant = event.ctrlKey || event.metaKey || element.matches(":focus-within");
    if (!meant || !target.movable()) return;
    claim(event);
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
    const strength = Math.abs(pixels) < 40 && event.ctrlKey ? 0.01 : 0.002;
    target.zoom(Math.exp(-strength * pixels), target.pixelOf(event));
  };
  element.addEventListener("wheel", wheel, { passive: false });

  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !target.movable()) return;
    const step = arrowStep(event);
    const pixels = event.shiftKey ? 80 : 20;
    if (step) target.drag(pixels * step[0], pixels * step[1]);
    else if (event.key === "+" || event.key === "=") target.zoom(ZOOM_STEP);
    else if (event.key === "-") target.zoom(1 / ZOOM_STEP);
    else if (event.key === "0" || event.key === "Home") target.reset();
    else return;
    claim(event);
  });
}
