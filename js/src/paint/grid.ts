/** Values on a grid: what lies beyond its edges, and the value between its points. */
import { azimuthOf, clamp, dot, elevationOf, rows, type Vector } from "../maths/vector";
import type { Field, PlaneField, Range, Table } from "../scene";

/** The index in a grid's data of entry (i, j), which may lie a little outside it. */
export type Indexer = (i: number, j: number) => number;

export function flatIndexer({ shape: [a, b] }: Table): Indexer {
  return (i, j) => clamp(i, 0, a - 1) * b + clamp(j, 0, b - 1);
}

/** Longitude wraps round, and beyond a pole lies the opposite meridian. */
export function sphereIndexer({ shape: [a, b] }: Table): Indexer {
  return (i, j) => {
    const over = i < 0 || i >= a;
    const within = i < 0 ? -1 - i : i >= a ? 2 * a - 1 - i : i;
    return clamp(within, 0, a - 1) * b + ((j + 2 * b + (over ? b >> 1 : 0)) % b);
  };
}

/** Where a position in the plane lies among a field's rows and columns. */
export function gridPlace({ values, x, y }: PlaneField, position: Vector): Vector {
  const along = ([low, high]: Range, k: number) =>
    values.shape[k] > 1
      ? ((position[k] - low) / (high - low)) * (values.shape[k] - 1)
      : position[k] - low;
  return [along(x, 0), along(y, 1)];
}

function cubicWeights(t: number): number[] {
  const s = 1 - t;
  return [-t * s * s, s * (2 + 2 * t - 3 * t * t), t * (2 + 2 * s - 3 * s * s), -s * t * t].map(
    (weight) => weight / 2,
  );
}

/** Catmull-Rom interpolation, as in field.glsl; beside a gap, the nearest value. */
function interpolate({ data }: Table, index: Indexer, [u, v]: Vector, log: boolean): number {
  const [i, j] = [Math.floor(u), Math.floor(v)];
  const [down, across] = [cubicWeights(u - i), cubicWeights(v - j)];
  const near = down.flatMap((_, a) => across.map((_, b) => data[index(i + a - 1, j + b - 1)]));
  const mix = (values: number[]) =>
    values.reduce((sum, value, k) => sum + value * down[k >> 2] * across[k & 3], 0);
  const value = log ? Math.exp(mix(near.map(Math.log))) : mix(near);
  if (!Number.isFinite(value)) return data[index(Math.round(u), Math.round(v))];
  return Math.min(...near) >= 0 ? Math.max(value, 0) : value;
}

/** A field's value at a position; NaN where it has none. */
export function fieldValue(field: Field, position: Vector): number {
  const { values } = field;
  const [a, b] = values.shape;
  const log = field.scale?.log ?? false;
  if (field.kind === "PlaneField") {
    const place = gridPlace(field, position);
    const slack = field.cells ? 0.5 : 0;
    if (place.some((at, k) => at < -slack || at > values.shape[k] - 1 + slack)) return Number.NaN;
    const index = flatIndexer(values);
    if (field.cells) return values.data[index(Math.round(place[0]), Math.round(place[1]))];
    return interpolate(values, index, place, log);
  }
  if (field.patch) {
    const { values: fine, frame, reach } = field.patch;
    const [x, y, z] = rows(frame).map((axis) => dot(axis, position));
    if (z > 0 && Math.max(Math.abs(x), Math.abs(y)) < reach) {
      const place = [x, y].map((at, k) => ((at / reach + 1) / 2) * (fine.shape[k] - 1));
      return interpolate(fine, flatIndexer(fine), place, log);
    }
  }
  const place = [
    (0.5 - elevationOf(position) / Math.PI) * a - 0.5,
    (azimuthOf(position) / (2 * Math.PI)) * b,
  ];
  return interpolate(values, sphereIndexer(values), place, log);
}
