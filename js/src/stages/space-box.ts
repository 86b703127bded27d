/** The three far walls of a box in space, with grid lines, ticks and titles. */
import { greatest } from "d3-array";
import { axisTicks } from "../maths/numbers";
import { combine, distance, unit, type Vector } from "../maths/vector";
import { pathText } from "../paint/paths";
import { svg, textWidth } from "../ui/dom";
import type { SpaceStage } from "./space";

const withEntry = (vector: Vector, k: number, value: number) => vector.with(k, value);

/** The two ends of the edge that runs along axis `k` through `point`. */
function edge(stage: SpaceStage, point: Vector, k: number): Vector[] {
  return [-1, 1].map((end) => stage.place(withEntry(point, k, end * stage.half[k])));
}

function drawAxis(stage: SpaceStage, far: Vector, k: number): SVGElement[] {
  const axis = stage.axes[k];
  const [start, end] = edge(stage, far, k);
  const length = distance(start, end);
  if (length < 30) return [];
  const others = [0, 1, 2].filter((i) => i !== k);
  // Of the two outer edges of the walls, label the lower one, or for z the one on the left.
  const outer = others.map((i) => withEntry(far, i, -far[i]));
  const height = (point: Vector) => (k === 2 ? -stage.place(point)[0] : stage.place(point)[1]);
  const chosen = greatest(outer, height) as Vector;
  const middle = stage.place(withEntry(chosen, k, 0));
  const along = unit(combine(1, end, -1, start));
  const away = combine(1, middle, -1, stage.origin);
  const side = Math.sign(along[0] * away[1] - along[1] * away[0]) || 1;
  const out = [-side * along[1], side * along[0]];
  const reach = (text: string) => (Math.abs(out[0]) * textWidth(text)) / 2 + Math.abs(out[1]) * 6;
  const ticksEvery = (pixels: number) =>
    axisTicks(axis, [axis.low, axis.high], Math.min(Math.max(length / pixels, 2), 8));
  const widest = Math.max(0, ...ticksEvery(60).map(([, text]) => textWidth(text)));
  const ticks = ticksEvery(Math.max(60, 1.8 * widest * Math.abs(along[0])));
  const parts = ticks.flatMap(([at, text]) => {
    const boxed = stage.boxed([at, at, at])[k];
    const line = [outer[0], far, outer[1]].map((point) => stage.place(withEntry(point, k, boxed)));
    const [x, y] = combine(1, stage.place(withEntry(chosen, k, boxed)), 6 + reach(text), out);
    return [svg("path", { d: pathText([line]), class: "dw-grid" }), svg("text", { x, y }, text)];
  });
  const depth = 2 * Math.max(0, ...ticks.map(([, text]) => reach(text)));
  const [x, y] = combine(1, middle, 18 + depth, out);
  const slope = k === 2 ? -90 : (Math.atan(along[1] / along[0]) * 180) / Math.PI;
  const transform = `translate(${x},${y}) rotate(${slope})`;
  return [
    ...parts,
    svg("path", { d: pathText([edge(stage, chosen, k)]), class: "dw-axis" }),
    svg("text", { transform, class: "dw-axis-title" }, axis.label),
  ];
}

export function drawBox(stage: SpaceStage): SVGElement[] {
  const far = stage.half.map((half, i) => (stage.frame[2][i] > 0 ? -half : half));
  const walls = [0, 1, 2].map((k) => {
    const [i, j] = [(k + 1) % 3, (k + 2) % 3];
    const outline = [
      ...edge(stage, far, i),
      ...edge(stage, withEntry(far, j, -far[j]), i).reverse(),
    ];
    return svg("path", { d: `${pathText([outline])}Z`, class: "dw-wall" });
  });
  return [...walls, ...[0, 1, 2].flatMap((k) => drawAxis(stage, far, k))];
}
