/** Lines and filled areas, on the 2-D canvas. */
import { combine, distance, polylines, unit } from "../maths/vector";
import type { Areas, Lines } from "../scene";
import type { Pixel } from "../stages/stage";
import type { Brush } from "./brush";

export function addLines(path: CanvasPath, lines: Pixel[][]): void {
  for (const line of lines) {
    path.moveTo(line[0][0], line[0][1]);
    for (let i = 1; i < line.length; i++) path.lineTo(line[i][0], line[i][1]);
  }
}

/** Polylines as the `d` of an SVG path. */
export function pathText(lines: Pixel[][]): string {
  return lines.map((line) => `M${line.join("L")}`).join("");
}

function arrowhead(line: Pixel[], width: number): Pixel[][] {
  const tip = line[line.length - 1];
  const size = Math.min(3.5 + 2 * width, 0.45 * distance(line[0], tip));
  const before = line.findLast((pixel) => distance(pixel, tip) > size);
  if (!before) return [];
  const [x, y] = unit(combine(1, before, -1, tip));
  const barb = (side: number) => combine(1, tip, size, [x - side * y, y + side * x]);
  return [[barb(0.45), tip, barb(-0.45)]];
}

export function paintLines({ context, stage, theme, halo }: Brush, layer: Lines): void {
  const path = new Path2D();
  for (const line of polylines(layer.positions)) {
    const pieces = stage.trace(line);
    addLines(path, pieces);
    if (layer.arrows && pieces.length > 0 && stage.project(line[line.length - 1])) {
      addLines(path, arrowhead(pieces[pieces.length - 1], layer.width));
    }
  }
  context.lineJoin = "round";
  context.lineCap = layer.dashed ? "butt" : "round";
  context.setLineDash(layer.dashed ? [3 + 2 * layer.width, 2 + 1.5 * layer.width] : []);
  const stroke = (colour: string, width: number, opacity: number) => {
    context.strokeStyle = theme.colours[colour];
    context.lineWidth = width;
    context.globalAlpha = opacity;
    context.stroke(path);
  };
  if (halo && layer.width >= 1.2) stroke("paper", layer.width + 2, 0.55 * layer.opacity);
  stroke(layer.colour, layer.width, layer.opacity);
}

export function paintAreas({ context, stage, theme }: Brush, layer: Areas): void {
  context.beginPath();
  for (const outline of polylines(layer.positions)) addLines(context, stage.trace(outline));
  context.fillStyle = theme.colours[layer.colour];
  context.globalAlpha = layer.opacity;
  context.fill("evenodd");
}
