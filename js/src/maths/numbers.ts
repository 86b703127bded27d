/** Numbers as text, and round numbers for axes and colour bars. */
import { range, ticks } from "d3-array";
import type { Axis, ColourScale, Range } from "../scene";
import { clamp } from "./vector";

export type Tick = [position: number, text: string];

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const grouped = new Intl.NumberFormat("en", { maximumSignificantDigits: 15 });

/** A number to `digits` significant figures, such as 0.0123, 34,000 or 2.5×10⁻⁶. */
export function numberText(value: number, digits = 3): string {
  if (value === 0) return "0";
  if (!Number.isFinite(value)) return "–";
  const rounded = value.toExponential(clamp(digits, 1, 15) - 1);
  const [mantissa, power] = rounded.split("e").map(Number);
  const brief = `${Math.abs(mantissa)}`.length < 6;
  if (power > -4 && (power < 5 || (!brief && power < 15))) {
    return grouped.format(Number(rounded)).replace("-", "−");
  }
  const factor = Math.abs(mantissa) === 1 ? (value < 0 ? "-" : "") : `${mantissa}×`;
  const exponent = `${power}`.replace("-", "⁻").replace(/\d/g, (digit) => RAISED[Number(digit)]);
  return `${factor}10${exponent}`.replace("-", "−");
}

/** A number with enough figures to tell apart values that lie `step` from each other. */
export function resolvedText(value: number, step: number): string {
  const digits = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(step)) + 1;
  return numberText(value, Number.isFinite(digits) ? Math.max(digits, 2) : 3);
}

export function fixedText(value: number, places: number): string {
  return (Number(value.toFixed(places)) + 0).toFixed(places).replace("-", "−");
}

function roundPowers(low: number, high: number, count: number): number[] {
  const [first, last] = [Math.log10(low), Math.log10(high)];
  if (!(last - first >= 1 && last - first < 700)) return ticks(low, high, count - 1);
  const factors = last - first < count / 3 ? [1, 2, 5] : [1];
  const stride = Math.ceil((last - first) / (count + 1));
  return range(stride * Math.floor(first / stride), last + 1e-9, stride)
    .flatMap((power) => factors.map((factor) => Number(`${factor}e${power}`)))
    .filter((value) => value >= low * (1 - 1e-9) && value <= high * (1 + 1e-9));
}

/** Zero and powers of ten of either sign, but none so near zero that their texts collide. */
function arcsinhValues([low, high]: Range, cofactor: number, count: number): number[] {
  const [least, most] = [cofactor * Math.sinh(low), cofactor * Math.sinh(high)];
  if (high - low < 3) return ticks(least, most, count - 1);
  const nearest = cofactor * Math.sinh((high - low) / (2 * count));
  const sizes = roundPowers(nearest, Math.max(-least, most, 10 * nearest), count - 1);
  const values = [...sizes.map((size) => -size).reverse(), 0, ...sizes];
  return values.filter((value) => value >= least && value <= most);
}

/** The user's value at a position on an axis. */
export function valueAt({ transform, cofactor }: Axis, position: number): number {
  if (transform === "log") return Math.exp(position);
  return transform === "arcsinh" ? cofactor * Math.sinh(position) : position;
}

/** About `count` ticks for the part of an axis that is in sight. */
export function axisTicks(axis: Axis, shown: Range, count: number): Tick[] {
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  const slack = 1e-9 * (high - low);
  if (axis.ticks) return axis.ticks.filter(([at]) => at >= low - slack && at <= high + slack);
  const label = (value: number) => numberText(value, 14);
  if (axis.transform === "log") {
    return roundPowers(Math.exp(low), Math.exp(high), count).map((v) => [Math.log(v), label(v)]);
  }
  if (axis.transform === "arcsinh") {
    const values = arcsinhValues([low, high], axis.cofactor, count);
    return values.map((v) => [Math.asinh(v / axis.cofactor), label(v)]);
  }
  return ticks(low, high, count).map((v) => [v, label(v)]);
}

/** The function that takes values to their places on a scale: 0 at `low`, and 1 at `high`. */
export function placing(scale: { low: number; high: number; log: boolean }): (v: number) => number {
  const { low, high, log } = scale;
  const span = (log ? Math.log(high / low) : high - low) || 1;
  return log ? (v) => Math.log(Math.max(v, 0) / low) / span : (v) => (v - low) / span;
}

/** Ticks for a colour bar, at places from 0 to 1. */
export function scaleTicks(scale: ColourScale, count: number): Tick[] {
  const place = placing(scale);
  const values = (scale.log ? roundPowers : ticks)(scale.low, scale.high, count);
  return values.map((value) => [place(value), numberText(value, 14)]);
}
