/** A chart with two axes. */
import { axisTicks, resolvedText, valueAt } from "../maths/numbers";
import { clamp, type Vector } from "../maths/vector";
import type { Axis, PlanePanel, Range } from "../scene";
import { drawAxes, margins } from "./plane-axes";
import type { Box, Pixel, Reading, Size, Stage } from "./stage";

/** An axis that the user has not moved follows the panel's opening range. */
export interface PlanePose {
  x?: Range;
  y?: Range;
}

const span = ([low, high]: Range) => high - low;

function opening({ low, high }: Axis): Range {
  return low === high ? [low - 0.5, high + 0.5] : [low, high];
}

function scaled([low, high]: Range, factor: number, about = (low + high) / 2): Range {
  return [about + (low - about) * factor, about + (high - about) * factor];
}

/** Whether an axis lists names, one at each whole number. */
function listsNames({ ticks }: Axis): boolean {
  const follows = ([at]: [number, string], i: number) =>
    i === 0 || Math.abs(at - (ticks?.[i - 1][0] ?? 0)) === 1;
  return !!ticks?.every(follows) && ticks.some(([, text]) => /\p{L}/u.test(text));
}

export class PlaneStage implements Stage {
  readonly box: Box;
  readonly x: Range;
  readonly y: Range;
  readonly geometry: unknown;
  readonly movable: boolean;

  constructor(
    readonly panel: PlanePanel,
    size: Size,
    pose: PlanePose = {},
  ) {
    let x = (panel.zoom && pose.x) || opening(panel.x);
    let y = (panel.zoom === "xy" && pose.y) || opening(panel.y);
    const { left, right, top, bottom } = margins(panel, size, y);
    const room = Math.max(size.width - left - right, 20);
    const box = { left, top, width: room, height: Math.max(size.height - top - bottom, 20) };
    if (panel.equal) {
      // The box takes the shape of the ranges, within reason; the ranges then grow to fill it.
      const shape = Math.abs(span(x) / span(y));
      if (!panel.bare) {
        box.width = Math.round(Math.min(room, box.height * Math.max(shape, 0.6)));
        box.left += Math.round((room - box.width) / 2);
        const height = Math.round(Math.min(box.height, box.width / Math.min(shape, 2.5)));
        box.top += Math.round((box.height - height) / 2);
        box.height = height;
      }
      const excess = box.width / box.height / shape;
      if (excess > 1) x = scaled(x, excess);
      else y = scaled(y, 1 / excess);
    }
    [this.box, this.x, this.y] = [box, x, y];
    this.geometry = [box, x, y, panel.x, panel.y, panel.bare, panel.zoom];
    this.movable = panel.zoom !== null;
  }

  project([x, y]: Vector): Pixel {
    return [
      ((x - this.x[0]) / span(this.x)) * this.box.width,
      ((this.y[1] - y) / span(this.y)) * this.box.height,
    ];
  }

  unproject([across, down]: Pixel): Vector {
    return [
      this.x[0] + (across / this.box.width) * span(this.x),
      this.y[1] - (down / this.box.height) * span(this.y),
    ];
  }

  trace(line: Vector[]): Pixel[][] {
    return [line.map((position) => this.project(position))];
  }

  describe(position: Vector): Reading[] {
    if (this.panel.bare) return [];
    const steps = [span(this.x) / this.box.width, span(this.y) / this.box.height];
    return [this.panel.x, this.panel.y].flatMap((axis, i): Reading[] => {
      const at = position[i];
      if (listsNames(axis)) {
        const tick = axis.ticks?.find(([place]) => Math.abs(place - at) <= 0.5);
        return tick ? [[axis.label, tick[1]]] : [];
      }
      // Ticks of the view's own may stand for other numbers than their positions.
      const literal = ([place, text]: [number, string]) =>
        Math.abs(Number.parseFloat(text.replace("−", "-")) - valueAt(axis, place)) < 1e-6;
      if (axis.ticks && !axis.ticks.some((tick) => tick[0] !== 0 && literal(tick))) return [];
      const step = Math.abs(valueAt(axis, at + steps[i]) - valueAt(axis, at));
      return [[axis.label || "xy"[i], resolvedText(valueAt(axis, at), 3 * step)]];
    });
  }

  dragged(dx: number, dy: number): PlanePose {
    const [x, y] = [(-dx / this.box.width) * span(this.x), (dy / this.box.height) * span(this.y)];
    return this.posed([this.x[0] + x, this.x[1] + x], [this.y[0] + y, this.y[1] + y]);
  }

  zoomed(factor: number, at: Pixel): PlanePose {
    const [x, y] = this.unproject(at);
    const now = Math.abs(span(opening(this.panel.x)) / span(this.x));
    const shrink = now / clamp(now * factor, 1 / 16, 1e6);
    return this.posed(scaled(this.x, shrink, x), scaled(this.y, shrink, y));
  }

  window(): { x: Range; y: Range } {
    return { x: this.x, y: this.y };
  }

  backdrop(): SVGElement[] {
    if (this.panel.bare) return [];
    const { panel, box } = this;
    const across = axisTicks(panel.x, this.x, Math.max(3, box.width / 85));
    const up = axisTicks(panel.y, this.y, Math.max(3, box.height / 60));
    return drawAxes(
      panel,
      box,
      across.map(([at, text]) => [this.project([at, 0])[0], text]),
      up.map(([at, text]) => [this.project([0, at])[1], text]),
    );
  }

  private posed(x: Range, y: Range): PlanePose {
    return this.panel.zoom === "x" ? { x } : { x, y };
  }
}
