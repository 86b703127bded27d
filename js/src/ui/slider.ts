/** A slider on a linear or a logarithmic scale, or over a list of stops, with labelled marks. */
import { leastIndex } from "d3-array";
import type { Ask } from "../hosts/requests";
import { numberText, placing } from "../maths/numbers";
import { Watch } from "../maths/same";
import { clamp } from "../maths/vector";
import type { Slider } from "../scene";
import type { ControlView } from "./controls";
import { html, setAttributes, setText, textWidth } from "./dom";
import { NARROW } from "./layout";

/** How far along its track, from 0 to 1, a value lies. */
export function placeOf(slider: Slider, value: number): number {
  const { stops } = slider;
  if (typeof value !== "number") return 1;
  if (stops.length === 0) return clamp(placing(slider)(value), 0, 1);
  const index = leastIndex(stops, (stop) => Math.abs(stop - value)) ?? 0;
  return index / Math.max(stops.length - 1, 1);
}

/** The value at a place on the track, with no more figures than a hand can choose. */
export function valueAtPlace(slider: Slider, place: number): number {
  const { low, high, stops } = slider;
  if (stops.length > 0) return stops[Math.round(place * (stops.length - 1))];
  if (place <= 0 || place >= 1) return place <= 0 ? low : high;
  const value = slider.log ? low * (high / low) ** place : low + (high - low) * place;
  if (slider.integer) return Math.round(value);
  const step = (slider.log ? value * Math.log(high / low) : high - low) / 200;
  const digits = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(step)) + 1;
  return clamp(digits < 1 ? 0 : Number(value.toPrecision(Math.min(digits, 15))), low, high);
}

/** Centres for labels of these widths: near where they are wanted, yet apart and on the track. */
export function spread(wanted: number[], widths: number[], room: number): number[] {
  const centres = [...wanted];
  for (let pass = 0; pass < 60; pass++) {
    centres.forEach((centre, i) => {
      centres[i] = clamp(centre, widths[i] / 2 - 12, room - widths[i] / 2 + 12);
      const overlap = i > 0 ? centres[i - 1] + (widths[i - 1] + widths[i]) / 2 - centres[i] : 0;
      if (overlap <= 0) return;
      centres[i - 1] -= overlap / 2;
      centres[i] += overlap / 2;
    });
  }
  return centres;
}

/** The least that the label and the value leave of a picture's width. Measuring forces a layout. */
const shortestTrack = (width: number) => (width < NARROW ? width - 42 : width - 320);

export function sliderView(first: Slider, ask: Ask, redraw: () => void): ControlView<Slider> {
  let slider = first;
  /** The scale as it was when the thumb was seized, which holds until it is let go. */
  let seized: Slider | null = null;
  const watch = new Watch();
  const input = html("input");
  const [label, output, marks] = [
    html("span", "dw-label"),
    html("output"),
    html("div", "dw-marks"),
  ];
  const track = html("div", "dw-track", input, marks);
  const element = html("div", "dw-slider", label, track, output);
  setAttributes(input, { type: "range", min: 0, max: 1 });

  const moveThumb = (place: number) => {
    input.value = `${place}`;
    track.style.setProperty("--place", `${place}`);
  };
  const choose = (value: number) => ask({ kind: "set", trait: slider.trait, value });
  input.addEventListener("input", () => {
    moveThumb(input.valueAsNumber);
    choose(valueAtPlace(seized ?? slider, input.valueAsNumber));
  });
  input.addEventListener("pointerdown", () => {
    seized = slider;
  });
  for (const type of ["pointerup", "pointercancel", "blur"]) {
    input.addEventListener(type, () => {
      seized = null;
      redraw();
    });
  }

  const drawMarks = (room: number) => {
    const sorted = slider.marks.toSorted((a, b) => a.value - b.value);
    const places = sorted.map(({ value }) => room * placeOf(slider, value));
    const widths = sorted.map((mark) => textWidth(mark.label) + 10);
    const centres = spread(places, widths, room);
    marks.replaceChildren(
      ...sorted.flatMap(({ value, label: text }, i) => {
        const [notch, button] = [html("i"), html("button", "", text)];
        notch.style.left = `${(100 * places[i]) / room}%`;
        button.style.left = `${(100 * centres[i]) / room}%`;
        setAttributes(button, { type: "button", title: numberText(value) });
        button.addEventListener("click", () => {
          moveThumb(placeOf(slider, value));
          choose(value);
        });
        return [notch, button];
      }),
    );
  };

  return {
    element,
    update(next, settled, width) {
      slider = next;
      const { stops, integer, log, low, high } = slider;
      const steps = stops.length > 0 ? stops.length - 1 : integer && !log ? high - low : 0;
      setText(label, slider.label);
      setText(output, slider.text || numberText(slider.value));
      element.classList.toggle("dw-marked", slider.marks.length > 0);
      setAttributes(input, {
        step: steps > 0 ? (1 - 1e-9) / steps : "any",
        "aria-label": slider.label,
        "aria-valuetext": output.textContent,
      });
      if (seized) return;
      if (settled) moveThumb(placeOf(slider, slider.value));
      if (watch.changed(slider.marks, low, high, width)) drawMarks(shortestTrack(width));
    },
  };
}
