/** A stage is one panel at one size, seen through its camera: all the geometry, and no state. */
import type { Vector } from "../maths/vector";
import type { Window } from "../scene";
import type { Theme } from "../ui/theme";

/** CSS pixels right and down from the corner of the stage's box. */
export type Pixel = Vector;

export interface Size {
  width: number;
  height: number;
}

/** Where in its panel a stage draws layers. Axes go around it. */
export interface Box extends Size {
  left: number;
  top: number;
}

/** A line of hover text. */
export type Reading = [label: string, text: string];

/** Where the user has moved the camera to. Each kind of stage has its own form. */
export type Pose = object;

export interface Stage {
  readonly box: Box;
  /** Plain data that settle where everything lands; what is drawn is kept while they hold. */
  readonly geometry: unknown;
  readonly movable: boolean;

  /** Where a position lands, or null if it is hidden. */
  project(position: Vector): Pixel | null;
  /** The position at a pixel. Given a dragged position `near`, the nearest one it can move to. */
  unproject(at: Pixel, near?: Vector): Vector | null;
  /** The visible pieces of a polyline. */
  trace(line: Vector[]): Pixel[][];
  describe(position: Vector): Reading[];

  dragged(dx: number, dy: number): Pose;
  zoomed(factor: number, at: Pixel): Pose;
  window(): Window | null;

  /** Axes and ground, beneath the layers. */
  backdrop(): SVGElement[];
  /** What goes between the fields and the marks, such as a graticule. */
  veil?(context: CanvasRenderingContext2D, theme: Theme): void;
  /** Text above the layers. */
  captions?(): SVGElement[];
}
