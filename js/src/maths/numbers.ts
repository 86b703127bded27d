/** Numbers as text, and round numbers for axes and colour bars. */
import { range, ticks } from "d3-array";
import type { Axis, ColourScale, Range } from "../scene";
import { clamp } from "./vector";

export type Tick = [position: number, text: string];

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const grouped = new Intl.NumberFormat("en", { maximumSignificantDigits: 15 });

const plainText = (value: number): string => grouped.format(value).replace("-", "−");

function powerText(mantissa: number, power: number): string {
  const factor = Math.abs(mantissa) === 1 ? (mantissa < 0 ? "-" : "") : `${mantissa}×`;
  const exponent = `${power}`.replace("-", "⁻").replace(/\d/g, (digit) => RAISED[Number(digit)]);
  return `${factor}10${exponent}`.replace("-", "−");
}

/** A number to `digits` significant figures, such as 0.0123, 34,000 or 2.5×10⁻⁶. */
export function numberText(value: number, digits = 3): string {
  if (value === 0) return "0";
  if (!Number.isFinite(value)) return "–";
  const rounded = value.toExponential(clamp(digits, 1, 15) - 1);
  const [mantissa, power] = rounded.split("e").map(Number);
  const brief = `${Math.abs(mantissa)}`.length < 6;
  if (power > -4 && (power < 5 || (!brief && power < 15))) {
    return plainText(Number(rounded));
  }
  return powerText(mantissa, power);
}

/** A number with enough figures to tell apart values that lie `step` from each other. */
export function resolvedText(value: number, step: number): string {
  const digits = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(step)) + 1;
  return numberText(value, Number.isFinite(digits) ? Math.max(digits, 2) : 3);
}

export function fixedText(value: number, places: number): string {
  return (Number(value.toFixed(places)) + 0).toFixed(places).replace("-", "−");
}

/** The ticks in each decade, on a scale of up to so many decades. */
const FACTORS: [number, number[]][] = [
  [1, [1, 2, 3, 5]],
  [1.6, [1, 2, 5]],
  [2.2, [1, 3]],
];

function roundPowers(low: number, high: number, count: number): number[] {
  const [first, last] = [Math.log10(low), Math.log10(high)];
  const decades = last - first;
  if (!(decades >= 0.6 && decades < 700)) return ticks(low, high, count - 1);
  const factors = FACTORS.find(([most]) => decades < most * Math.max(count / 5, 1))?.[1] ?? [1];
  const stride = Math.ceil(decades / (count + 1));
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

const hasPower = (text: string): boolean => /[⁰¹²³⁴-⁹]/.test(text);

/** Texts for a row of ticks, in one notation: powers if all are decades, and otherwise plain. */
function tickTexts(values: number[]): string[] {
  const texts = values.map((value) => numberText(value, 14));
  // Four digits need no comma, and may be years.
  if (values.every((value) => Math.abs(value) < 1e4) && !texts.some(hasPower)) {
    return texts.map((text) => text.replace(",", ""));
  }
  const parts = values.map((value) => value.toExponential().split("e").map(Number));
  const decades = parts.every(([mantissa]) => [-1, 0, 1].includes(mantissa));
  if (!texts.some(hasPower) || texts.every((text) => text === "0" || hasPower(text))) return texts;
  if (!decades) return values.map(plainText);
  return parts.map(([mantissa, power], i) => (power === 0 ? texts[i] : powerText(mantissa, power)));
}

function ticksAt(values: number[], position: (value: number) => number): Tick[] {
  return tickTexts(values).map((text, i) => [position(values[i]), text]);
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
  if (axis.transform === "log") {
    return ticksAt(roundPowers(Math.exp(low), Math.exp(high), count), Math.log);
  }
  if (axis.transform === "arcsinh") {
    const values = arcsinhValues([low, high], axis.cofactor, count);
    return ticksAt(values, (value) => Math.asinh(value / axis.cofactor));
  }
  return ticksAt(ticks(low, high, count), (value) => value);
}

/** The function that takes values to their places on a scale: 0 at `low`, and 1 at `high`. */
export function placing(scale: { low: number; high: number; log: boolean }): (v: number) => number {
  const { low, high, log } = scale;
  const span = (log ? Math.log(high / low) : high - low) || 1;
  return log ? (v) => Math.log(Math.max(v, 0) / low) / span : (v) => (v - low) / span;
}

/** Ticks for a colour bar, at places from 0 to 1. */
export function scaleTicks(scale: ColourScale, count: number): Tick[] {
  const values = (scale.log ? roundPowers : ticks)(scale.low, scale.high, count);
  return ticksAt(values, placing(scale));
}
