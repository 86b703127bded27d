/** Directions in the user's notation, as dirwidgets/inputs/notation.py defines it. */
import { azimuthOf, DEGREE, elevationOf, type Vector } from "../maths/vector";
import type { Coordinate } from "../scene";

/** The written value for an azimuth or elevation in degrees. */
export function written({ offset, scale, start, period }: Coordinate, degrees: number): number {
  const value = offset + scale * degrees;
  return period === null ? value : start + ((((value - start) % period) + period) % period);
}

export function readCoordinate(coordinate: Coordinate, position: Vector): number {
  const folded = coordinate.lower && position[2] < 0 ? position.map((entry) => -entry) : position;
  const radians = coordinate.source === "azimuth" ? azimuthOf(folded) : elevationOf(folded);
  return written(coordinate, radians / DEGREE);
}
