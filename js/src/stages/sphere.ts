/** What the globe and the flat maps share: a turn of the sphere, a projection, and a scale. */
import { max, range } from "d3-array";
import { fixedText } from "../maths/numbers";
import { angle, clamp, combine, DEGREE, dot, unit, type Vector } from "../maths/vector";
import type { SpherePanel } from "../scene";
import { svg } from "../ui/dom";
import type { Theme } from "../ui/theme";
import { readCoordinate } from "./coordinates";
import { drawGraticule, graticuleLabels } from "./graticule";
import type { Projection } from "./projections";
import type { Box, Pixel, Pose, Reading, Size, Stage } from "./stage";

export interface Chart {
  projection: Projection;
  /** The rows take a unit vector to the projection's own frame. */
  frame: Vector[];
  /** Pixels for each unit of the projection. */
  scale: number;
  /** The pixel at the middle of the projection. */
  origin: Pixel;
}

const LONGEST_STEP = 2 * DEGREE;

export abstract class SphereStage implements Stage {
  readonly box: Box;
  readonly geometry: unknown;
  readonly movable = true;

  constructor(
    readonly panel: SpherePanel,
    size: Size,
    readonly chart: Chart,
  ) {
    this.box = { left: 0, top: 0, ...size };
    const { frame, scale, origin } = chart;
    const { projection, graticule, coordinates } = panel;
    this.geometry = [size, frame, scale, origin, projection, graticule, coordinates];
  }

  abstract dragged(dx: number, dy: number): Pose;
  abstract zoomed(factor: number, at: Pixel): Pose;

  /** Whether the sphere's outline is out of sight on all sides but the corners. */
  get closeUp(): boolean {
    return this.chart.scale > 0.56 * Math.min(this.box.width, this.box.height);
  }

  project(position: Vector): Pixel | null {
    const local = this.local(position);
    return this.chart.projection.shows(local) ? this.place(local) : null;
  }

  unproject([across, down]: Pixel, near?: Vector): Vector | null {
    const { projection, frame, scale, origin } = this.chart;
    const [x, y] = [(across - origin[0]) / scale, (origin[1] - down) / scale];
    const beyond = Math.max(1, Math.hypot(x / projection.halfWidth, y) * (1 + 1e-9));
    if (beyond > 1 && !near) return null;
    const local = projection.inverse(x / beyond, y / beyond);
    return [0, 1, 2].map((i) => dot(local, [frame[0][i], frame[1][i], frame[2][i]]));
  }

  trace(line: Vector[]): Pixel[][] {
    const { projection } = this.chart;
    const pieces: Pixel[][] = [[]];
    let last: Vector | undefined;
    const visit = (next: Vector) => {
      const edge = last && projection.crossing(last, next);
      if (last && edge) {
        if (projection.shows(last)) pieces[pieces.length - 1].push(this.place(edge[0]));
        pieces.push(projection.shows(next) ? [this.place(edge[1])] : []);
      }
      if (projection.shows(next)) pieces[pieces.length - 1].push(this.place(next));
      last = next;
    };
    for (const position of line) {
      const [from, to] = [last, this.local(position)];
      if (from && dot(from, to) < Math.cos(LONGEST_STEP) && dot(from, to) > -0.9999) {
        const steps = Math.ceil(angle(from, to) / LONGEST_STEP);
        for (let i = 1; i < steps; i++) visit(unit(combine(steps - i, from, i, to)));
      }
      visit(to);
    }
    return pieces.filter((piece) => piece.length > 1);
  }

  describe(position: Vector): Reading[] {
    const places = clamp(Math.ceil(Math.log10(this.chart.scale * DEGREE)), 1, 8);
    if (this.panel.coordinates.length === 0) {
      return [["x, y, z", `(${position.map((entry) => fixedText(entry, places + 2)).join(", ")})`]];
    }
    return this.panel.coordinates.map((coordinate) => [
      coordinate.name,
      fixedText(readCoordinate(coordinate, position), places) + coordinate.unit,
    ]);
  }

  window(): { centre: Vector; radius: number } {
    const { width, height } = this.box;
    const { projection, scale, origin } = this.chart;
    const at = (pixel: Pixel) => this.unproject(pixel, []) as Vector;
    const centre = at([width / 2, height / 2]);
    const samples = range(0, 1.01, 0.125).flatMap((x) =>
      range(0, 1.01, 0.125).map((y) => at([x * width, y * height])),
    );
    const whole = projection.halfWidth > 1 && 2 * scale <= height && origin[0] === width / 2;
    return { centre, radius: whole ? Math.PI : (max(samples, (p) => angle(p, centre)) ?? 0) };
  }

  backdrop(): SVGElement[] {
    if (this.closeUp) return [];
    const { projection, scale, origin } = this.chart;
    const shape = { cx: origin[0], cy: origin[1], rx: scale * projection.halfWidth, ry: scale };
    return [svg("ellipse", { ...shape, class: "dw-ground" })];
  }

  veil(context: CanvasRenderingContext2D, theme: Theme): void {
    const { projection, scale, origin } = this.chart;
    if (this.panel.graticule) drawGraticule(context, this, theme);
    context.beginPath();
    context.ellipse(origin[0], origin[1], scale * projection.halfWidth, scale, 0, 0, 2 * Math.PI);
    context.globalAlpha = this.panel.projection === "globe" ? 0.45 : 0.8;
    context.lineWidth = 1;
    context.strokeStyle = theme.colours.muted;
    context.stroke();
  }

  captions(): SVGElement[] {
    return graticuleLabels(this);
  }

  private local(position: Vector): Vector {
    const { frame } = this.chart;
    return [dot(frame[0], position), dot(frame[1], position), dot(frame[2], position)];
  }

  private place(local: Vector): Pixel {
    const { projection, scale, origin } = this.chart;
    const flat = projection.forward(local);
    return [origin[0] + scale * flat[0], origin[1] - scale * flat[1]];
  }
}
