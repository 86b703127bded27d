import type { Pixel } from "../stages/stage";

const ARROWS: Record<string, Pixel> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The way on the screen that an arrow key points. */
export function arrowStep(event: KeyboardEvent): Pixel | undefined {
  return ARROWS[event.key];
}

/** Keeps an event from the page and from the notebook, which has shortcuts of its own. */
export function claim(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
