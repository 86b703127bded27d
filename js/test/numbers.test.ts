import assert from "node:assert/strict";
import { test } from "node:test";
import { axisTicks, numberText } from "../src/maths/numbers";
import type { Axis, Slider } from "../src/scene";
import { placeOf, spread, valueAtPlace } from "../src/ui/slider";

const axis: Axis = { low: 0, high: 1, label: "", ticks: null, transform: null, cofactor: 1 };
const slider = { low: 1e-4, high: 10, log: true, integer: false, stops: [] } as unknown as Slider;

test("numbers read as a person would write them", () => {
  const texts = [0.012345, -34006, 2.5e-6, 1e9, 0].map((value) => numberText(value));
  assert.deepEqual(texts, ["0.0123", "−34,000", "2.5×10⁻⁶", "10⁹", "0"]);
});

test("ticks far from zero still differ", () => {
  const texts = axisTicks(axis, [1e9 + 0.05, 1e9 + 0.55], 5).map(([, text]) => text);
  assert.equal(texts[0], "1,000,000,000.1");
  assert.equal(new Set(texts).size, 5);
});

test("a row of ticks keeps to one notation", () => {
  const row = (low: number, high: number) =>
    axisTicks(axis, [low, high], 3).map(([, text]) => text);
  assert.deepEqual(row(0, 1.5e5), ["0", "50,000", "100,000", "150,000"]);
  assert.deepEqual(row(0, 1.5e-3), ["0", "0.0005", "0.001", "0.0015"]);
  assert.deepEqual(row(0, 1.5e8), ["0", "5×10⁷", "10⁸", "1.5×10⁸"]);
});

test("years have no comma", () => {
  assert.equal(axisTicks(axis, [1980, 2020], 4)[0][1], "1980");
  assert.equal(axisTicks(axis, [5000, 20000], 3)[0][1], "5,000");
});

test("ticks on a transformed axis are round in the user's units", () => {
  const logs = axisTicks({ ...axis, transform: "log" }, [Math.log(0.5), Math.log(2000)], 5);
  assert.deepEqual(logs[2], [Math.log(100), "100"]);
  const wide = axisTicks({ ...axis, transform: "log" }, [Math.log(50), Math.log(2e5)], 5);
  assert.equal(wide.map(([, text]) => text).join(" "), "10² 10³ 10⁴ 10⁵");
  const ticks = axisTicks({ ...axis, transform: "arcsinh", cofactor: 200 }, [-2.5, 5], 6);
  assert.deepEqual(ticks[0], [Math.asinh(-5), "−1,000"]);
  assert.ok(ticks.some(([at]) => at === 0));
});

test("a slider's values are short, and lie where the thumb is", () => {
  for (let place = 0; place <= 1; place += 1 / 64) {
    const value = valueAtPlace(slider, place);
    assert.equal(value, Number(value.toPrecision(3)));
    assert.ok(Math.abs(placeOf(slider, value) - place) < 0.003);
  }
  assert.equal(valueAtPlace({ ...slider, stops: [1, 2, 5, 10, 37] }, 0.5), 5);
});

test("marks in one place spread out, and stay on the track", () => {
  const centres = spread([295, 296, 297], [40, 40, 40], 300);
  assert.ok(centres[1] - centres[0] > 39.9 && centres[2] - centres[1] > 39.9);
  assert.ok(centres[2] < 293);
});
