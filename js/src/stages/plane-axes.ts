/** The ticks, grid lines and titles of a chart, and the room that they need. */
import { max } from "d3-array";
import { axisTicks, type Tick } from "../maths/numbers";
import type { PlanePanel, Range } from "../scene";
import { fitText, svg, textWidth } from "../ui/dom";
import type { Box, Size } from "./stage";

const LINE = 12;
const TITLE = 18;
const LONGEST_SLANTED = 96;

const widest = (ticks: Tick[] | null) => max(ticks ?? [], ([, text]) => textWidth(text)) ?? 0;

/** Names along the bottom are slanted when they are too many to stand side by side. */
function slanted(panel: PlanePanel, width: number): boolean {
  const { ticks } = panel.x;
  return !!ticks && widest(ticks) > 36 && (widest(ticks) + 6) * ticks.length > width;
}

function tickDepth(panel: PlanePanel, width: number): number {
  if (!slanted(panel, width)) return panel.x.ticks?.length === 0 ? 4 : 20;
  return Math.round(16 + 0.72 * Math.min(widest(panel.x.ticks), LONGEST_SLANTED));
}

function tickWidth(panel: PlanePanel, size: Size, y: Range): number {
  if (panel.y.ticks) return Math.ceil(Math.min(widest(panel.y.ticks), 0.36 * size.width)) + 8;
  // In coarse steps, so that the chart holds still while its numbers change.
  return Math.max(44, 16 * Math.ceil((widest(axisTicks(panel.y, y, 6)) + 8) / 16));
}

export function margins(panel: PlanePanel, size: Size, y: Range) {
  if (panel.bare) return { left: 0, right: 0, top: 0, bottom: 0 };
  const left = tickWidth(panel, size, y) + (panel.y.label ? TITLE : 0);
  const bottom = tickDepth(panel, size.width - left - 14) + (panel.x.label ? TITLE : 0);
  return { left, right: 14, top: 8, bottom };
}

/** Every tick, or every second, third, … so that their texts keep apart. */
function spaced(ticks: Tick[], room: (text: string) => number): Tick[] {
  let last: Tick | undefined;
  return ticks.filter((tick) => {
    if (last && Math.abs(tick[0] - last[0]) < (room(tick[1]) + room(last[1])) / 2) return false;
    last = tick;
    return true;
  });
}

/** Ticks are at pixels here. */
export function drawAxes(panel: PlanePanel, box: Box, across: Tick[], up: Tick[]): SVGElement[] {
  const { width, height } = box;
  const crisp = (at: number) => Math.round(at - 0.5) + 0.5;
  const slant = slanted(panel, width);
  const below = spaced(across, (text) => (slant ? LINE + 2 : textWidth(text) + 8));
  const beside = spaced(up, () => LINE - 1);
  const grid = [
    ...below.map(([x]) => `M${crisp(x)},0V${height}`),
    ...(panel.y.ticks ? [] : beside.map(([y]) => `M0,${crisp(y)}H${width}`)),
  ];
  const marks = [
    ...below.map(([x]) => `M${crisp(x)},${height}v4`),
    ...beside.map(([y]) => `M0,${crisp(y)}h-4`),
  ];
  const bottomText = ([x, text]: Tick) => {
    if (!slant) return svg("text", { x, y: height + 13 }, text);
    const transform = `translate(${x + 2},${height + 9}) rotate(-45)`;
    return svg("text", { transform, class: "dw-end" }, fitText(text, LONGEST_SLANTED));
  };
  const room = box.left - 7 - (panel.y.label ? TITLE : 0);
  const titleLeft = -Math.min(Math.max(widest(beside), 20), room) - 17;
  const titleDown = height + tickDepth(panel, width) + 10;
  return [
    svg("path", { d: grid.join(""), class: "dw-grid" }),
    svg("path", { d: `M-0.5,0V${height + 0.5}H${width}${marks.join("")}`, class: "dw-axis" }),
    ...below.map(bottomText),
    ...beside.map(([y, text]) => svg("text", { x: -7, y, class: "dw-end" }, fitText(text, room))),
    svg("text", { x: width / 2, y: titleDown, class: "dw-axis-title" }, panel.x.label),
    svg(
      "text",
      { transform: `translate(${titleLeft},${height / 2}) rotate(-90)`, class: "dw-axis-title" },
      fitText(panel.y.label, height),
    ),
  ];
}
