/** Meridians and parallels that suit the zoom, and their labels. */
import { range } from "d3-array";
import { numberText } from "../maths/numbers";
import { azimuthOf, DEGREE, direction, elevationOf, type Vector } from "../maths/vector";
import { addLines } from "../paint/paths";
import type { Coordinate } from "../scene";
import { svg } from "../ui/dom";
import type { Theme } from "../ui/theme";
import { written } from "./coordinates";
import type { SphereStage } from "./sphere";
import type { Pixel } from "./stage";

/** A meridian or a parallel, at so many degrees. */
interface Circle {
  source: Coordinate["source"];
  degrees: number;
  line: Vector[];
}

const STEPS = [30, 15, 10, ...range(0, -7, -1).flatMap((k) => [5, 2, 1].map((f) => f * 10 ** k))];

const at = (azimuth: number, elevation: number) => direction(azimuth * DEGREE, elevation * DEGREE);
const between = (low: number, high: number) => range(91).map((i) => low + ((high - low) * i) / 90);

function multiples(low: number, high: number, step: number): number[] {
  return range(Math.ceil(low / step), Math.floor(high / step) + 1).map((k) => k * step);
}

function circles(around: number[], up: number[], steps: number[]): Circle[] {
  const [[west, east], [south, north]] = [around, up];
  const meridians = multiples(west, east - 1e-9, steps[0]).map(
    (degrees): Circle => ({
      source: "azimuth",
      degrees,
      line: between(south, north).map((elevation) => at(degrees, elevation)),
    }),
  );
  const parallels = multiples(south + 1e-9, north - 1e-9, steps[1]).map(
    (degrees): Circle => ({
      source: "elevation",
      degrees,
      line: between(west, east).map((azimuth) => at(azimuth, degrees)),
    }),
  );
  return [...meridians, ...parallels];
}

function circlesInSight(stage: SphereStage): Circle[] {
  if (!stage.closeUp) return circles([-180, 180], [-90, 90], [30, 30]);
  const { centre, radius } = stage.window();
  const [azimuth, elevation] = [azimuthOf(centre) / DEGREE, elevationOf(centre) / DEGREE];
  const reach = (1.05 * radius) / DEGREE;
  const sine = Math.sin(reach * DEGREE) / Math.cos(elevation * DEGREE);
  const wide = Math.abs(elevation) + reach >= 90 ? 180 : Math.asin(sine) / DEGREE;
  const step = (half: number) => STEPS.find((size) => size <= half / 2.6) ?? 1e-6;
  return circles(
    [azimuth - wide, azimuth + wide],
    [Math.max(elevation - reach, -90), Math.min(elevation + reach, 90)],
    [step(wide), step(reach)],
  );
}

export function drawGraticule(context: CanvasRenderingContext2D, stage: SphereStage, theme: Theme) {
  // A stereonet has the equatorial net, whose great circles are planes that strike north.
  const net = stage.panel.projection === "stereonet";
  const lines = net
    ? circles([-180, 180], [-90, 90], [10, 10]).map(({ line }) => line.map((p) => p.toReversed()))
    : circlesInSight(stage).map(({ line }) => line);
  context.beginPath();
  for (const line of lines) addLines(context, stage.trace(line));
  context.globalAlpha = net ? 0.22 : 0.28;
  context.lineWidth = 0.75;
  context.strokeStyle = theme.colours.muted;
  context.stroke();
}

function label(pixel: Pixel | null, text: string, style = ""): SVGElement[] {
  if (!pixel) return [];
  return [svg("text", { x: pixel[0], y: pixel[1], class: `dw-halo ${style}` }, text)];
}

function degreesText(stage: SphereStage, source: Circle["source"], degrees: number): string {
  // A folded angle would change along its circle, so those are labelled plainly.
  const own = stage.panel.coordinates.find((item) => item.source === source && !item.lower);
  const plain = source === "azimuth" ? (degrees + 720) % 360 : degrees;
  const value = Number((own ? written(own, degrees) : plain).toFixed(8));
  return numberText(value, 12) + (own?.unit ?? "°");
}

/** Labels where meridians meet the bottom of the panel, and parallels its left side. */
function edgeLabels(stage: SphereStage): SVGElement[] {
  const { width, height } = stage.box;
  return circlesInSight(stage).flatMap(({ source, degrees, line }) => {
    const [k, edge, length] = source === "azimuth" ? [1, height - 10, width] : [0, 6, height];
    for (const piece of stage.trace(line)) {
      const i = piece.findIndex((p, j) => j > 0 && p[k] > edge !== piece[j - 1][k] > edge);
      if (i < 0) continue;
      const [a, b] = [piece[i - 1], piece[i]];
      const along = a[1 - k] + ((b[1 - k] - a[1 - k]) * (edge - a[k])) / (b[k] - a[k]);
      if (along < 24 || along > length - 24) continue;
      const text = degreesText(stage, source, degrees);
      return k ? label([along, edge], text) : label([edge, along], text, "dw-start");
    }
    return [];
  });
}

function compassLabels({ chart, panel }: SphereStage): SVGElement[] {
  const names = panel.coordinates.length > 0 ? [..."NESW"] : ["+x", "+y", "−x", "−y"];
  return names.flatMap((name, i) => {
    const [x, y] = direction((i * Math.PI) / 2, 0).map((entry) => entry * (chart.scale + 11));
    return label([chart.origin[0] + y, chart.origin[1] - x], name, "dw-strong");
  });
}

function mapLabels(stage: SphereStage): SVGElement[] {
  const seam = stage.panel.projection === "world" ? 180 : 0;
  const meridians = range(seam + 60, seam + 360, 60).flatMap((degrees) =>
    label(stage.project(at(degrees, -4)), degreesText(stage, "azimuth", degrees)),
  );
  const parallels = [-60, -30, 30, 60].flatMap((degrees) => {
    const [x, y] = stage.project(at(seam, degrees)) as Pixel;
    const { origin } = stage.chart;
    const place = [origin[0] - Math.abs(x - origin[0]) - Math.abs(degrees) / 5, y - degrees / 15];
    return label(place, degreesText(stage, "elevation", degrees), "dw-end");
  });
  return [...meridians, ...parallels];
}

function globeLabels(stage: SphereStage): SVGElement[] {
  const { coordinates } = stage.panel;
  const centre = stage.chart.frame[2];
  const clear = (p: Vector) =>
    p[0] * centre[0] + p[1] * centre[1] + p[2] * centre[2] > 0.35 ? stage.project(p) : null;
  if (coordinates[0]?.name === "lon") return []; // the Earth is read by its coasts
  if (coordinates.length === 0) {
    return [1, -1].flatMap((sign) =>
      [..."xyz"].flatMap((name, k) => {
        const pole = [0, 1, 2].map((i) => (i === k ? sign : 0));
        return label(clear(pole), `${sign > 0 ? "+" : "−"}${name}`);
      }),
    );
  }
  const nearest = (radians: number) => 30 * Math.round(radians / DEGREE / 30);
  const meridian = nearest(azimuthOf(centre)) - 45;
  return [
    ...range(0, 360, 30).flatMap((degrees) =>
      label(clear(at(degrees, 0)), degreesText(stage, "azimuth", degrees)),
    ),
    ...[-60, -30, 30, 60].flatMap((degrees) =>
      label(clear(at(meridian, degrees)), degreesText(stage, "elevation", degrees)),
    ),
  ];
}

export function graticuleLabels(stage: SphereStage): SVGElement[] {
  const { projection, graticule } = stage.panel;
  if (projection === "stereonet") return compassLabels(stage);
  if (!graticule) return [];
  if (stage.closeUp) return edgeLabels(stage);
  return projection === "globe" ? globeLabels(stage) : mapLabels(stage);
}
