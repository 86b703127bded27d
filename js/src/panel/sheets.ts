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
import type { Stage } from "../stages/stage";
import { html } from "../ui/dom";
import type { Theme } from "../ui/theme";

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

/** Splits the layers into runs of fields and runs of marks, with the veil over the first fields. */
function runs(layers: Layer[]): Paint[][] {
  const items: Paint[] = layers.filter((layer) => isField(layer) || isMark(layer));
  const firstMark = items.findIndex((item) => !item.kind.endsWith("Field"));
  items.splice(firstMark < 0 ? items.length : firstMark, 0, { kind: "Veil" });
  return splitRuns(items, (item) => item.kind.endsWith("Field"));
}

class Sheet {
  readonly canvas = html("canvas");
  private readonly store = new Store();
  private readonly watch = new Watch();

  draw(items: Paint[], stage: Stage, theme: Theme, halo: boolean): void {
    const ratio = Math.min(devicePixelRatio, 2.5);
    const context = this.canvas.getContext("2d");
    if (!context || !this.watch.changed(stage.geometry, theme, ratio, halo, items)) return;
    const { width, height } = stage.box;
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (this.canvas.width !== across || this.canvas.height !== down) {
      Object.assign(this.canvas, { width: across, height: down });
    }
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    context.clearRect(0, 0, width, height);
    for (const item of items)
      paint({ context, stage, theme, store: this.store, ratio, halo }, item);
    this.store.sweep();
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

  draw(layers: Layer[], stage: Stage, theme: Theme): void {
    const halo = layers.some((layer) => isField(layer) && layer.scale);
    const wanted = runs(layers);
    for (const spare of this.sheets.splice(wanted.length)) spare.close();
    wanted.forEach((items, i) => {
      if (!this.sheets[i]) {
        this.sheets[i] = new Sheet();
        this.element.append(this.sheets[i].canvas);
      }
      this.sheets[i].draw(items, stage, theme, halo);
    });
  }

  close(): void {
    for (const sheet of this.sheets.splice(0)) sheet.close();
  }
}
