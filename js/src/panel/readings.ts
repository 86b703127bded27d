/** What hovering over a place has to say. */
import { numberText, resolvedText } from "../maths/numbers";
import { row } from "../maths/vector";
import { fieldValue } from "../paint/grid";
import { type Colour, type ColourScale, isField, type Panel } from "../scene";
import type { Pixel, Reading, Stage } from "../stages/stage";
import { nearest } from "./picking";

export interface Hover {
  readings: Reading[];
  /** The vertices and dots that were read. */
  spots: { pixel: Pixel; colour: Colour }[];
}

function scaleReading({ label, low, high, log }: ColourScale, value: number): Reading {
  const offset = !log && Math.abs(value) > 10 * (high - low);
  return [label || "value", offset ? resolvedText(value, (high - low) / 100) : numberText(value)];
}

function readCurves(stage: Stage, panel: Panel, at: Pixel): Hover {
  // On the graph of a function, the pointer chooses x and the curve answers with y.
  const upright = panel.kind === "PlanePanel" && !panel.equal ? 0.02 : 1;
  const readings = new Map<string, string>();
  const spots: Hover["spots"] = [];
  for (const layer of panel.layers) {
    if (layer.kind !== "Lines" || layer.readouts.length === 0) continue;
    const found = nearest(stage, layer.positions, at, upright);
    if (!found || (panel.kind !== "PlanePanel" && found.distance > 12)) continue;
    spots.push({ pixel: found.pixel, colour: layer.colour });
    for (const { label, values, unit } of layer.readouts) {
      if (!readings.has(label)) readings.set(label, numberText(values.data[found.index], 4) + unit);
    }
  }
  return { readings: [...readings], spots };
}

/** A dot that has a value, or any dot in space, where nothing else marks a position. */
function readDot(stage: Stage, panel: Panel, at: Pixel): Hover | null {
  for (const layer of panel.layers.toReversed()) {
    if (layer.kind !== "Points" || !(layer.values || panel.kind === "SpacePanel")) continue;
    const found = nearest(stage, layer.positions, at);
    if (!found || found.distance > 5) continue;
    const readings =
      panel.kind === "SpacePanel" ? stage.describe(row(layer.positions, found.index)) : [];
    if (layer.values && layer.scale) {
      readings.push(["this point", scaleReading(layer.scale, layer.values.data[found.index])[1]]);
    }
    return { readings, spots: [{ pixel: found.pixel, colour: "ink" }] };
  }
  return null;
}

export function hoverAt(stage: Stage, panel: Panel, at: Pixel): Hover {
  const position = stage.unproject(at);
  const curves = readCurves(stage, panel, at);
  const dot = readDot(stage, panel, at);
  const place = position && curves.readings.length === 0 ? stage.describe(position) : [];
  const values = panel.layers.filter(isField).flatMap((field) => {
    const value = position ? fieldValue(field, position) : Number.NaN;
    return field.scale && !Number.isNaN(value) ? [scaleReading(field.scale, value)] : [];
  });
  return {
    readings: [...place, ...curves.readings, ...values, ...(dot?.readings ?? [])],
    spots: [...curves.spots, ...(dot?.spots ?? [])],
  };
}
