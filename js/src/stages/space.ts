/** A box in space that the user turns, in parallel projection. */
import { resolvedText, valueAt } from "../maths/numbers";
import { clamp, DEGREE, direction, dot, facing, type Vector } from "../maths/vector";
import type { Axis, SpacePanel } from "../scene";
import { drawBox } from "./space-box";
import type { Box, Pixel, Reading, Size, Stage } from "./stage";

export interface SpacePose {
  azimuth: number;
  elevation: number;
  zoom: number;
  /** How far zooming has shifted the box from the middle, in panel heights. */
  shift: Vector;
}

const OPENING = { azimuth: -58 * DEGREE, elevation: 22 * DEGREE, zoom: 1, shift: [0, 0] };

export class SpaceStage implements Stage {
  readonly box: Box;
  readonly geometry: unknown;
  readonly movable = true;
  readonly axes: Axis[];
  /** The box's half-sides; the longest is 1. */
  readonly half: Vector;
  /** Right, up, and towards the viewer. */
  readonly frame: Vector[];
  readonly scale: number;
  readonly origin: Pixel;

  constructor(
    panel: SpacePanel,
    size: Size,
    private readonly pose: SpacePose = OPENING,
  ) {
    this.box = { left: 0, top: 0, ...size };
    this.axes = [panel.x, panel.y, panel.z];
    const sides = this.axes.map(({ low, high }) => (panel.equal ? Math.abs(high - low) : 1));
    this.half = sides.map((side) => side / Math.max(...sides));
    this.frame = facing(direction(pose.azimuth, pose.elevation));
    // The scale suits the opening view, and holds still as the box turns.
    const wide = Math.hypot(this.half[0], this.half[1]);
    const tall = Math.max(0.4 * wide + 0.93 * this.half[2], 0.75 * wide);
    const fit = Math.min((size.width / 2 - 56) / wide, (size.height / 2 - 22) / tall);
    this.scale = pose.zoom * Math.max(fit, 8);
    this.origin = [size.width / 2, size.height / 2 - 12].map(
      (middle, i) => middle + pose.shift[i] * size.height,
    );
    this.geometry = [size, pose, this.axes, this.half];
  }

  /** A position in the box's own units, with its middle at zero. */
  boxed(position: Vector): Vector {
    return this.axes.map(
      ({ low, high }, i) => ((2 * (position[i] - low)) / (high - low) - 1) * this.half[i],
    );
  }

  place(boxed: Vector): Pixel {
    const { origin, scale, frame } = this;
    return [origin[0] + scale * dot(frame[0], boxed), origin[1] - scale * dot(frame[1], boxed)];
  }

  project(position: Vector): Pixel {
    return this.place(this.boxed(position));
  }

  /** A pixel is a whole line in space, so only a dragged position has an answer. */
  unproject(at: Pixel, near?: Vector): Vector | null {
    if (!near?.length) return null;
    const from = this.project(near);
    const [x, y] = [(at[0] - from[0]) / this.scale, (from[1] - at[1]) / this.scale];
    return this.axes.map(({ low, high }, i) => {
      const step = x * this.frame[0][i] + y * this.frame[1][i];
      return near[i] + (step * (high - low)) / (2 * this.half[i]);
    });
  }

  trace(line: Vector[]): Pixel[][] {
    return [line.map((position) => this.project(position))];
  }

  describe(position: Vector): Reading[] {
    return this.axes.map((axis, i) => {
      const value = valueAt(axis, position[i]);
      const step = valueAt(axis, position[i] + (axis.high - axis.low) / 300) - value;
      return [axis.label || "xyz"[i], resolvedText(value, Math.abs(step))];
    });
  }

  dragged(dx: number, dy: number): SpacePose {
    const elevation = clamp(this.pose.elevation + dy / 150, -89.9 * DEGREE, 89.9 * DEGREE);
    return { ...this.pose, azimuth: this.pose.azimuth - dx / 150, elevation };
  }

  zoomed(factor: number, at: Pixel): SpacePose {
    const before = this.pose.zoom;
    const zoom = clamp(before * factor, 1, 200);
    const shift = this.pose.shift.map((old, i) =>
      zoom < before
        ? (old * (zoom - 1)) / (before - 1)
        : old + ((this.origin[i] - at[i]) * (zoom / before - 1)) / this.box.height,
    );
    return { ...this.pose, zoom, shift };
  }

  window(): null {
    return null;
  }

  backdrop(): SVGElement[] {
    return drawBox(this);
  }
}
