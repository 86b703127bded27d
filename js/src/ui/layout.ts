/** The sizes of panels, and of the whole picture. */
import { max, sum } from "d3-array";
import { clamp } from "../maths/vector";
import type { Panel, Scene } from "../scene";
import { margins } from "../stages/plane-axes";
import type { Size } from "../stages/stage";

export const GAP = 16;
export const SIDEBAR = 296;
const WIDEST = 940;
/** Below this width, sliders take a line of their own. */
export const NARROW = 520;
/** Below this width for each panel, a row's panels go one under another. */
const NARROWEST = 220;

/** The width over the height that suits a panel. */
function aspect(panel: Panel): number {
  if (panel.aspect) return panel.aspect;
  if (panel.kind === "SpacePanel") return 1.15;
  if (panel.kind === "SpherePanel") return ["world", "sky"].includes(panel.projection) ? 2 : 1;
  if (panel.equal) return panel.bare ? 1 : 1.1;
  return 1.9;
}

/** The height that suits a panel of this width. A wide chart drawn to scale needs less. */
function heightOf(panel: Panel, width: number): number {
  const usual = width / aspect(panel);
  if (panel.kind !== "PlanePanel" || !panel.equal || panel.bare || panel.aspect) return usual;
  const shape = Math.abs((panel.x.high - panel.x.low) / (panel.y.high - panel.y.low)) || 1;
  const { left, right, top, bottom } = margins(panel, { width, height: usual }, [0, 1]);
  return Math.min(usual, (width - left - right) / shape + top + bottom);
}

/** A lone squarish panel leaves room at its side, where the controls stay in sight with it. */
export function suitsSidebar({ rows, controls }: Scene): boolean {
  return controls.length > 0 && rows.flat().length === 1 && aspect(rows[0][0]) < 1.5;
}

export interface Frame {
  /** The widest that the picture should grow. */
  widest: number;
  sidebar: boolean;
  /** The widths of the panels together, and of the controls. */
  panels: number;
  controls: number;
}

/** How a picture divides the width that its host offers. */
export function frameOf(rows: Panel[][], offered: number, wantsSidebar: boolean): Frame {
  if (wantsSidebar && offered >= 480 + GAP + SIDEBAR) {
    const panels = Math.min(offered, WIDEST) - GAP - SIDEBAR;
    return { widest: WIDEST, sidebar: true, panels, controls: SIDEBAR };
  }
  const natural = (row: Panel[]) => (row.length > 1 ? WIDEST : aspect(row[0]) < 1.5 ? 660 : 800);
  const widest = max(rows, natural) ?? WIDEST;
  const width = Math.min(offered, widest);
  return { widest, sidebar: false, panels: width, controls: width };
}

/** Rows of panels with their sizes, for a picture of this width. */
export function layOut(rows: Panel[][], width: number): [Panel, Size][][] {
  const tallest = rows.length > 1 ? 340 : 500;
  const fitting = rows.flatMap((row) =>
    width / row.length < NARROWEST ? row.map((panel) => [panel]) : [row],
  );
  return fitting.map((row) => {
    const share = (width - GAP * (row.length - 1)) / sum(row, (panel) => panel.width);
    const wanted = max(row, (panel) => heightOf(panel, panel.width * share)) ?? 0;
    const lowest = row.some((panel) => panel.aspect) ? 150 : row[0].kind === "PlanePanel" ? 220 : 0;
    const highest = row.some((panel) => panel.aspect) ? 560 : tallest;
    const height = Math.round(clamp(wanted, lowest, highest));
    return row.map((panel) => [panel, { width: Math.floor(panel.width * share), height }]);
  });
}
