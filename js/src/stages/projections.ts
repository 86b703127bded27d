/** Maps of the sphere. paint/field.glsl holds the same inverses, for the fields. */
import { azimuthOf, clamp, direction, type Vector } from "../maths/vector";

/** Takes unit vectors, in the map's own frame, to the plane and back. */
export interface Projection {
  /** The map fills an ellipse of this half-width, and of half-height 1. */
  halfWidth: number;
  forward(local: Vector): Vector;
  inverse(x: number, y: number): Vector;
  shows(local: Vector): boolean;
  /** Where the step from `a` to `b` crosses the map's edge: as seen from `a`, and from `b`. */
  crossing(a: Vector, b: Vector): [Vector, Vector] | null;
}

/** The point between `a` and `b` at which entry `k` is zero. */
function zeroBetween(a: Vector, b: Vector, k: number): Vector {
  const share = a[k] / (a[k] - b[k]);
  return a.map((entry, i) => (i === k ? 0 : entry + share * (b[i] - entry)));
}

const hemisphere = {
  halfWidth: 1,
  shows: (local: Vector) => local[2] >= -1e-9,
  crossing(a: Vector, b: Vector): [Vector, Vector] | null {
    if (hemisphere.shows(a) === hemisphere.shows(b)) return null;
    const edge = zeroBetween(a, b, 2);
    return [edge, edge];
  },
};

export const orthographic: Projection = {
  ...hemisphere,
  forward: ([x, y]) => [x, y],
  inverse: (x, y) => [x, y, Math.sqrt(Math.max(0, 1 - x * x - y * y))],
};

export const lambert: Projection = {
  ...hemisphere,
  forward: ([x, y, z]) => [x / Math.sqrt(1 + z), y / Math.sqrt(1 + z)],
  inverse(x, y) {
    const squared = x * x + y * y;
    return [x * Math.sqrt(2 - squared), y * Math.sqrt(2 - squared), 1 - squared];
  },
};

export const mollweide: Projection = {
  halfWidth: 2,
  shows: () => true,
  forward(local) {
    // Newton's method for t + sin t = π z, from a start that is also good at the poles.
    const z = Math.min(Math.abs(local[2]), 1);
    let t = z < 0.7 ? (Math.PI * z) / 2 : Math.PI - Math.cbrt(6 * Math.PI * (1 - z));
    for (let step = 0; step < 4 && z < 1 - 1e-12; step++) {
      t -= (t + Math.sin(t) - Math.PI * z) / (1 + Math.cos(t));
    }
    const x = (2 / Math.PI) * azimuthOf(local) * Math.cos(t / 2);
    return [x, Math.sign(local[2]) * Math.sin(t / 2)];
  },
  inverse(x, y) {
    const t = 2 * Math.asin(clamp(y, -1, 1));
    const azimuth = (Math.PI * x) / (2 * Math.cos(t / 2));
    return direction(azimuth, Math.asin(clamp((t + Math.sin(t)) / Math.PI, -1, 1)));
  },
  crossing(a, b) {
    if (Math.abs(azimuthOf(a) - azimuthOf(b)) <= Math.PI) return null;
    const [x, , z] = a[1] === b[1] ? a : zeroBetween(a, b, 1);
    const side = Math.sign(azimuthOf(a)) * 1e-300;
    return [
      [x, side, z],
      [x, -side, z],
    ];
  },
};
