/** The sphere laid flat: world and sky maps, and the stereonet. */
import { clamp, type Vector } from "../maths/vector";
import type { SpherePanel } from "../scene";
import { lambert, mollweide } from "./projections";
import { SphereStage } from "./sphere";
import type { Pixel, Size } from "./stage";

export interface MapPose {
  /** The point of the projection that is in the middle of the panel. */
  middle: Vector;
  zoom: number;
}

function frameOf({ projection, upper }: SpherePanel): Vector[] {
  if (projection === "stereonet") {
    return [
      [0, 1, 0],
      [1, 0, 0],
      [0, 0, upper ? -1 : 1],
    ];
  }
  return [
    [projection === "sky" ? -1 : 1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
}

export class MapStage extends SphereStage {
  private readonly pose: MapPose;

  constructor(panel: SpherePanel, size: Size, pose: MapPose = { middle: [0, 0], zoom: 1 }) {
    const net = panel.projection === "stereonet";
    const projection = net ? lambert : mollweide;
    const [x, y] = [size.width / 2, size.height / 2];
    const fit = Math.min((x - (net ? 20 : 14)) / projection.halfWidth, y - (net ? 20 : 6));
    const scale = pose.zoom * Math.max(fit, 8);
    const origin = [x - scale * pose.middle[0], y + scale * pose.middle[1]];
    super(panel, size, { projection, frame: frameOf(panel), scale, origin });
    this.pose = pose;
  }

  get closeUp(): boolean {
    return this.pose.zoom > 1.001;
  }

  dragged(dx: number, dy: number): MapPose {
    const { middle, zoom } = this.pose;
    const { scale } = this.chart;
    return this.within([middle[0] - dx / scale, middle[1] + dy / scale], zoom);
  }

  zoomed(factor: number, [across, down]: Pixel): MapPose {
    const { scale, origin } = this.chart;
    const zoom = clamp(this.pose.zoom * factor, 1, 2000);
    const held = [(across - origin[0]) / scale, (origin[1] - down) / scale];
    const middle = held.map((at, i) => at + ((this.pose.middle[i] - at) * this.pose.zoom) / zoom);
    return this.within(middle, zoom);
  }

  /** The map cannot be pushed out of sight, and comes back to the middle as it shrinks. */
  private within([x, y]: Vector, zoom: number): MapPose {
    const reach = Math.hypot(x / this.chart.projection.halfWidth, y);
    const share = Math.min(1, (1 - 1 / zoom) / (reach || 1));
    return { middle: [share * x, share * y], zoom };
  }
}
