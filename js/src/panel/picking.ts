/** Finds what lies under the pointer. */
import { distanceToLine, inside } from "../maths/polygon";
import { polylines, row, rows } from "../maths/vector";
import { pointSize } from "../paint/points";
import { isMark, type Layer, type Mark, type Table } from "../scene";
import type { Pixel, Stage } from "../stages/stage";

const SLACK = 5;

export interface Nearest {
  index: number;
  pixel: Pixel;
  distance: number;
}

/** The visible row nearest to a pixel. A small `upright` makes height count for little. */
export function nearest(stage: Stage, positions: Table, at: Pixel, upright = 1): Nearest | null {
  let best: Nearest | null = null;
  for (let index = 0; index < positions.shape[0]; index++) {
    const pixel = stage.project(row(positions, index));
    if (!pixel) continue;
    const distance = Math.hypot(pixel[0] - at[0], upright * (pixel[1] - at[1]));
    if (distance < (best?.distance ?? Number.POSITIVE_INFINITY)) best = { index, pixel, distance };
  }
  return best;
}

/** The index of the layer's item at a pixel, or −1. */
function itemAt(stage: Stage, layer: Mark, at: Pixel): number {
  if (layer.kind === "Points") {
    const found = nearest(stage, layer.positions, at);
    return found && found.distance <= pointSize(layer, found.index) / 2 + SLACK ? found.index : -1;
  }
  if (layer.kind === "Surface") {
    const pixels = rows(layer.positions).map((position) => stage.project(position) as Pixel);
    const covers = (corners: number[]) =>
      inside(
        at,
        corners.map((corner) => pixels[corner]),
      );
    return rows(layer.triangles).some(covers) ? 0 : -1;
  }
  const shapes = polylines(layer.positions).map((line) => stage.trace(line));
  if (layer.kind === "Lines") {
    const near = (piece: Pixel[]) => distanceToLine(at, piece) <= layer.width / 2 + SLACK;
    return shapes.findIndex((pieces) => pieces.some(near));
  }
  const around = shapes.flatMap(([outline], i) => (outline && inside(at, outline) ? [i] : []));
  return around.length % 2 === 1 ? around[around.length - 1] : -1;
}

/** The topmost item at a pixel among the layers that report clicks. */
export function pick(stage: Stage, layers: Layer[], at: Pixel) {
  for (const layer of layers.filter(isMark).reverse()) {
    const index = layer.name ? itemAt(stage, layer, at) : -1;
    if (index >= 0) return { name: layer.name, index };
  }
  return null;
}
