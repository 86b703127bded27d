/**
 * A panel's layers, on a stack of canvases. Fields and marks go on different ones, and each is
 * painted only when its own layers change: a new bandwidth leaves coasts and dots untouched.
 */
import { splitRuns } from "../maths/runs";
import { Watch } from "../maths/same";
import { type Brush, Store } from "../paint/brush";
import { paintField } from "../paint/field";
import { paintAreas, paintLines } from "../paint/paths";
import { paintPoints } from "../paint/points";
import { paintSurface } from "../paint/surface";
import { type Field, isField, isMark, type Layer, type Mark } from "../scene";
import type { Size, Stage } from "../stages/stage";
import { html } from "../ui/dom";
import type { Theme } from "../ui/theme";

export interface Conditions {
  theme: Theme;
  /** Python has answered every gesture so far. */
  settled: boolean;
  /** Nothing has changed for a moment, so there is time to paint well. */
  resting: boolean;
}

type Paint = Field | Mark | { kind: "Veil" };

function paint(brush: Brush, item: Paint): void {
  brush.context.save();
  if (item.kind === "Veil") brush.stage.veil?.(brush.context, brush.theme);
  else if (item.kind === "Points") paintPoints(brush, item);
  else if (item.kind === "Lines") paintLines(brush, item);
  else if (item.kind === "Areas") paintAreas(brush, item);
  else if (item.kind === "Surface") paintSurface(brush, item);
  else paintField(brush, item);
  brush.context.restore();
}

/** A sample's dots are costly to paint and seldom change, so they are kept apart from other marks. */
function family(item: Paint): string {
  if (item.kind === "Points" && item.positions.shape[0] > 300) return "sample";
  return item.kind.endsWith("Field") ? "fields" : "marks";
}

/** Splits the layers into runs of one family, with the veil over the first fields. */
function runs(layers: Layer[]): Paint[][] {
  const items: Paint[] = layers.filter((layer) => isField(layer) || isMark(layer));
  const firstMark = items.findIndex((item) => family(item) !== "fields");
  items.splice(firstMark < 0 ? items.length : firstMark, 0, { kind: "Veil" });
  return splitRuns(items, family);
}

/** Fields that take longer than this to paint are painted at half resolution while they move. */
const SLOW_MS = 12;

class Sheet {
  readonly canvas = html("canvas");
  /** Whether it was painted in haste, and should be painted again once things come to rest. */
  coarse = false;
  private readonly store = new Store();
  private readonly watch = new Watch();
  private paintings = 0;
  private slow = false;

  draw(items: Paint[], stage: Stage, { theme, resting }: Conditions, halo: boolean): void {
    const full = Math.min(devicePixelRatio, 2.5);
    const changed = this.watch.changed(stage.geometry, theme, full, halo, items);
    if (!changed && !(this.coarse && resting)) return;
    this.coarse = this.slow && !resting && family(items[0]) === "fields";
    const ratio = this.coarse ? full / 2 : full;
    const began = performance.now();
    const context = this.blank(stage.box, ratio);
    for (const item of items)
      paint({ context, stage, theme, store: this.store, ratio, halo }, item);
    this.store.sweep();
    // The first painting also compiles shaders, so its time says little.
    if (!this.coarse && this.paintings++ > 0) this.slow = performance.now() - began > SLOW_MS;
  }

  private blank({ width, height }: Size, ratio: number): CanvasRenderingContext2D {
    const [across, down] = [Math.ceil(width * ratio), Math.ceil(height * ratio)];
    if (this.canvas.width !== across || this.canvas.height !== down) {
      Object.assign(this.canvas, { width: across, height: down });
    }
    const context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    context.clearRect(0, 0, width, height);
    return context;
  }

  close(): void {
    this.store.sweep();
    this.canvas.width = 0;
    this.canvas.remove();
  }
}

export class Sheets {
  readonly element = html("div", "dw-sheets");
  private readonly sheets: Sheet[] = [];

  get coarse(): boolean {
    return this.sheets.some((sheet) => sheet.coarse);
  }

  draw(layers: Layer[], stage: Stage, conditions: Conditions): void {
    const halo = layers.some((layer) => isField(layer) && layer.scale);
    const wanted = runs(layers);
    for (const spare of this.sheets.splice(wanted.length)) spare.close();
    wanted.forEach((items, i) => {
      if (!this.sheets[i]) {
        this.sheets[i] = new Sheet();
        this.element.append(this.sheets[i].canvas);
      }
      this.sheets[i].draw(items, stage, conditions, halo);
    });
  }

  close(): void {
    for (const sheet of this.sheets.splice(0)) sheet.close();
  }
}
