/** Short vectors as plain arrays of doubles. */
import type { Table } from "../scene";

export type Vector = number[];

export const DEGREE = Math.PI / 180;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** s·a + t·b */
export function combine(s: number, a: Vector, t: number, b: Vector): Vector {
  return a.map((entry, i) => s * entry + t * b[i]);
}

export function unit(a: Vector): Vector {
  const length = Math.hypot(...a);
  return a.map((entry) => entry / length);
}

export function distance(a: Vector, b: Vector): number {
  return Math.hypot(...combine(1, a, -1, b));
}

/** The angle between unit vectors, accurate also when it is tiny. */
export function angle(a: Vector, b: Vector): number {
  return 2 * Math.asin(Math.min(1, distance(a, b) / 2));
}

export function direction(azimuth: number, elevation: number): Vector {
  const across = Math.cos(elevation);
  return [across * Math.cos(azimuth), across * Math.sin(azimuth), Math.sin(elevation)];
}

export function azimuthOf([x, y]: Vector): number {
  return Math.atan2(y, x);
}

export function elevationOf([x, y, z]: Vector): number {
  return Math.atan2(z, Math.hypot(x, y));
}

/** Right, up and `centre`, for someone outside the sphere who holds +z upwards. */
export function facing(centre: Vector): Vector[] {
  const right = direction(azimuthOf(centre) + Math.PI / 2, 0);
  return [right, cross(centre, right), centre];
}

export function row({ data, shape }: Table, i: number): Vector {
  const at = i * shape[1];
  return shape[1] === 2 ? [data[at], data[at + 1]] : [data[at], data[at + 1], data[at + 2]];
}

export function rows(table: Table): Vector[] {
  return Array.from({ length: table.shape[0] }, (_, i) => row(table, i));
}

/** The polylines of a table in which rows of NaN part them. */
export function polylines(table: Table): Vector[][] {
  const lines: Vector[][] = [[]];
  for (const point of rows(table)) {
    if (point.every(Number.isFinite)) lines[lines.length - 1].push(point);
    else lines.push([]);
  }
  return lines.filter((line) => line.length > 0);
}
