/** Where the user has moved each panel to. Panels with the same link share one camera. */
import { angle } from "../maths/vector";
import type { Axis, Panel } from "../scene";
import { type GlobePose, GlobeStage, openingPose } from "../stages/globe";
import { type MapPose, MapStage } from "../stages/map";
import { type PlanePose, PlaneStage } from "../stages/plane";
import { type SpacePose, SpaceStage } from "../stages/space";
import type { Pose, Size, Stage } from "../stages/stage";

export function cameraName(panel: Panel): string {
  const kind = panel.kind === "SpherePanel" ? panel.projection : panel.kind;
  return `${kind} ${panel.link ? `link ${panel.link}` : `key ${panel.key}`}`;
}

function axisJumped(a: Axis, b: Axis): boolean {
  if (a.label !== b.label || a.transform !== b.transform) return true;
  const shift = Math.abs(a.low - b.low) + Math.abs(a.high - b.high);
  return shift > 0.75 * Math.max(Math.abs(a.high - a.low), Math.abs(b.high - b.low));
}

/** Whether a panel now opens on something else, rather than on a range that has merely drifted. */
export function reopened(before: Panel, after: Panel): boolean {
  if (before.kind === "SpherePanel" && after.kind === "SpherePanel") {
    const [a, b] = [openingPose(before), openingPose(after)];
    const moved = angle(a.frame[2], b.frame[2]) * Math.min(a.zoom, b.zoom);
    return moved > 0.25 || Math.abs(Math.log(a.zoom / b.zoom)) > 0.5;
  }
  if (before.kind === "PlanePanel" && after.kind === "PlanePanel") {
    return axisJumped(before.x, after.x) || (after.zoom === "xy" && axisJumped(before.y, after.y));
  }
  return false;
}

export class Cameras {
  private readonly poses = new Map<string, Pose>();
  private openings = new Map<string, Panel>();

  /** Takes a new scene's panels, and lets go of the cameras that no longer suit them. */
  follow(panels: Panel[]): void {
    const openings = new Map(panels.toReversed().map((panel) => [cameraName(panel), panel]));
    for (const name of this.poses.keys()) {
      const [before, after] = [this.openings.get(name), openings.get(name)];
      if (!before || !after || reopened(before, after)) this.poses.delete(name);
    }
    this.openings = openings;
  }

  moved(panel: Panel): boolean {
    return this.poses.has(cameraName(panel));
  }

  /** With no pose, the camera goes back to the opening view. */
  move(panel: Panel, pose: Pose | null): void {
    if (pose) this.poses.set(cameraName(panel), pose);
    else this.poses.delete(cameraName(panel));
  }

  stage(panel: Panel, size: Size): Stage {
    const pose = this.poses.get(cameraName(panel));
    if (panel.kind === "PlanePanel") return new PlaneStage(panel, size, pose as PlanePose);
    if (panel.kind === "SpacePanel") return new SpaceStage(panel, size, pose as SpacePose);
    if (panel.projection !== "globe") return new MapStage(panel, size, pose as MapPose);
    const first = this.openings.get(cameraName(panel)) as typeof panel;
    return new GlobeStage(panel, size, (pose as GlobePose) ?? openingPose(first));
  }
}
