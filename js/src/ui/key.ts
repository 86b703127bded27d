/** The key under the panels: a colour bar for each labelled scale, and the legend. */
import { range } from "d3-array";
import { placing, scaleTicks } from "../maths/numbers";
import { same } from "../maths/same";
import { type Colour, type ColourScale, isField, isMark, type Layer, type Mark } from "../scene";
import { html, svg, textWidth } from "./dom";
import { scaleColour, type Theme } from "./theme";

const BAR_WIDTH = 240;

export interface Entry {
  text: string;
  colour: Colour;
  symbol: "line" | "dashes" | "arrow" | "dot" | "ring" | "cross" | "area";
  opacity: number;
}

export interface Bar {
  scale: ColourScale;
  /** The contours' levels, which are marked on the bar. */
  levels: number[];
}

const SYMBOLS = {
  line: { d: "M0,6H18" },
  dashes: { d: "M0,6H18", "stroke-dasharray": "4.5 2.25" },
  arrow: { d: "M1,6H17M13,3l4,3l-4,3" },
  dot: { d: "M9,6h0", "stroke-width": 6, "stroke-linecap": "round" },
  ring: { d: "M5.5,6a3.5,3.5 0 0 0 7,0a3.5,3.5 0 0 0 -7,0" },
  cross: { d: "M5.5,2.5l7,7m0,-7l-7,7" },
  area: { d: "M2,6H16", "stroke-width": 10 },
};

function symbolOf(layer: Mark): Entry["symbol"] {
  if (layer.kind === "Points") return layer.marker;
  if (layer.kind !== "Lines") return "area";
  return layer.arrows ? "arrow" : layer.dashed ? "dashes" : "line";
}

function entriesOf(layer: Layer): Entry[] {
  if (isField(layer)) {
    return layer.contours.map(({ legend, colour, dashed }) => {
      return { text: legend, colour, symbol: dashed ? "dashes" : "line", opacity: 1 };
    });
  }
  if (!isMark(layer)) return [];
  const opacity = Math.max(layer.opacity, symbolOf(layer) === "area" ? 0.1 : 0.6);
  return [{ text: layer.legend, colour: layer.colour, symbol: symbolOf(layer), opacity }];
}

/** What the key lists, each thing once. */
export function keyOf(layers: Layer[]): { bars: Bar[]; entries: Entry[] } {
  const bars: Bar[] = [];
  for (const layer of layers) {
    if (!("scale" in layer) || !layer.scale?.label) continue;
    const levels = isField(layer) ? layer.contours.map(({ level }) => level) : [];
    const known = bars.find(({ scale }) => same(scale, layer.scale));
    // Levels that differ from panel to panel would only confuse.
    if (!known) bars.push({ scale: layer.scale, levels });
    else if (levels.length > 0 && !same(known.levels, levels)) known.levels = [];
  }
  const listed = layers.flatMap(entriesOf).filter(({ text }) => text);
  const entries = new Map(listed.map((entry) => [`${entry.colour} ${entry.text}`, entry]));
  return { bars, entries: [...entries.values()] };
}

export function colourBar({ scale, levels }: Bar, theme: Theme): HTMLElement {
  const at = (place: number, element: HTMLElement) => {
    element.style.left = `${100 * place}%`;
    return element;
  };
  const stops = range(48).map((i) => {
    const colour = scaleColour(scale, i / 47, theme).map((channel) => Math.round(255 * channel));
    return `rgb(${colour})`;
  });
  const places = levels.map(placing(scale)).filter((place) => place > 0.01 && place < 0.99);
  const ramp = html("div", "dw-ramp", ...places.map((place) => at(place, html("i"))));
  ramp.style.background = `linear-gradient(to right, ${stops})`;
  const fits = (count: number) => {
    const ticks = scaleTicks(scale, count);
    return ticks.every(([, text]) => (textWidth(text) + 8) * ticks.length <= BAR_WIDTH + 30);
  };
  const ticks = scaleTicks(scale, [5, 4, 3].find(fits) ?? 2);
  const numbers = ticks.map(([place, text]) => at(place, html("span", "", text)));
  const bar = html("div", "dw-bar", ramp, html("div", "dw-bar-ticks", ...numbers));
  bar.style.width = `${BAR_WIDTH}px`;
  return html("div", "dw-scale", html("div", "", scale.label), bar);
}

export function legendEntry({ text, colour, symbol, opacity }: Entry): HTMLElement {
  const picture = svg("svg", { viewBox: "0 0 18 12", opacity }, svg("path", SYMBOLS[symbol]));
  picture.style.stroke = `var(--dw-${colour})`;
  return html("span", "dw-entry", picture, text);
}
