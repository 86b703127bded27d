/** The sphere as a ball that the user turns. */
import {
  clamp,
  combine,
  cross,
  DEGREE,
  direction,
  dot,
  facing,
  unit,
  type Vector,
} from "../maths/vector";
import type { SpherePanel } from "../scene";
import { orthographic } from "./projections";
import { SphereStage } from "./sphere";
import type { Pixel, Size } from "./stage";

export interface GlobePose {
  /** Right, up and centre, as seen from outside. */
  frame: Vector[];
  zoom: number;
}

export function openingPose({ centre, radius }: SpherePanel): GlobePose {
  const middle = centre ? unit([...centre.data]) : direction(20 * DEGREE, 20 * DEGREE);
  return { frame: facing(middle), zoom: 1 / Math.sin(Math.min(radius ?? 2, Math.PI / 2)) };
}

/**
 * Rolls the ball so that its centre moves by these radians, and then towards having north up.
 * That righting is limited in proportion to the move, so the picture never whirls near a pole.
 */
export function turn(frame: Vector[], across: number, upwards: number, righting = 3): Vector[] {
  const [right, up, centre] = frame;
  const size = Math.hypot(across, upwards);
  if (size === 0) return frame;
  const heading = combine(across / size, right, upwards / size, up);
  const moved = unit(combine(Math.cos(size), centre, Math.sin(size), heading));
  const carried = unit(cross(up, moved));
  const above = cross(moved, carried);
  const roll = clamp(Math.atan2(-carried[2], above[2]), -righting * size, righting * size);
  const level = combine(Math.cos(roll), carried, Math.sin(roll), above);
  return [level, cross(moved, level), moved];
}

export class GlobeStage extends SphereStage {
  private readonly pose: GlobePose;

  constructor(panel: SpherePanel, size: Size, pose: GlobePose = openingPose(panel)) {
    const [right, up, centre] = pose.frame;
    super(panel, size, {
      projection: orthographic,
      frame: [panel.inside ? right.map((entry) => -entry) : right, up, centre],
      scale: pose.zoom * Math.max(Math.min(size.width, size.height) / 2 - 8, 8),
      origin: [size.width / 2, size.height / 2],
    });
    this.pose = pose;
  }

  dragged(dx: number, dy: number): GlobePose {
    const { scale } = this.chart;
    const across = (this.panel.inside ? dx : -dx) / scale;
    return { ...this.pose, frame: turn(this.pose.frame, across, dy / scale) };
  }

  zoomed(factor: number, at: Pixel): GlobePose {
    const zoom = clamp(this.pose.zoom * factor, 1, 1e6);
    let { frame } = this.pose;
    const held = this.unproject(at);
    if (!held) return { frame, zoom };
    // Turn so that the place under the pointer stays there. Righting moves it off again a little.
    const offset = (k: number, share = 1) => Math.asin(clamp(share * dot(held, frame[k]), -1, 1));
    const [x, y] = [0, 1].map((k) => offset(k, this.pose.zoom / zoom));
    for (const righting of [3, 1, 0, 0]) {
      frame = turn(frame, offset(0) - x, offset(1) - y, righting);
    }
    return { frame, zoom };
  }

  veil(...[context, theme]: Parameters<SphereStage["veil"]>): void {
    // Light from the upper left. It is faint, and none in the middle, so that colours stay true.
    const { scale, origin } = this.chart;
    const [x, y] = origin;
    const lit = [x - 0.22 * scale, y - 0.26 * scale];
    const shade = context.createRadialGradient(lit[0], lit[1], 0, x, y, scale);
    const [tint, depth] = theme.dark ? ["120, 150, 215", 0.16] : ["30, 48, 92", 0.17];
    for (const along of [0.45, 0.6, 0.72, 0.82, 0.9, 0.96, 1]) {
      shade.addColorStop(along, `rgba(${tint}, ${depth * ((along - 0.45) / 0.55) ** 2.4})`);
    }
    context.beginPath();
    context.arc(x, y, scale, 0, 2 * Math.PI);
    context.fillStyle = shade;
    context.fill();
    super.veil(context, theme);
  }
}
