import assert from "node:assert/strict";
import { test } from "node:test";
import { DEGREE, direction, distance, facing, type Vector } from "../src/maths/vector";
import { fieldValue } from "../src/paint/grid";
import type { SphereField, SpherePanel } from "../src/scene";
import { GlobeStage, turn } from "../src/stages/globe";
import { MapStage } from "../src/stages/map";

const size = { width: 600, height: 400 };
const at = (lon: number, lat: number) => direction(lon * DEGREE, lat * DEGREE);
const panel = (projection: string) => ({ projection, centre: null, radius: null }) as SpherePanel;

test("each projection undoes itself", () => {
  const maps = ["world", "sky", "stereonet"].map((name) => new MapStage(panel(name), size));
  for (const stage of [new GlobeStage(panel("globe"), size), ...maps]) {
    for (const place of [at(10, 5), at(-30, 44), at(70, 46), at(33, 89.9)]) {
      const back = stage.unproject(stage.project(place) as Vector) as Vector;
      assert.ok(distance(back, place) < 1e-9, `${stage.panel.projection} at ${place}`);
    }
  }
});

test("a line across the edge of a world map leaves at one side and enters at the other", () => {
  const stage = new MapStage(panel("world"), size);
  const [east, west] = stage.trace([at(171, 0), at(-170, 0)]);
  assert.ok(Math.abs(east[east.length - 1][0] - (300 + 2 * stage.chart.scale)) < 1e-6);
  assert.ok(Math.abs(west[0][0] - (300 - 2 * stage.chart.scale)) < 1e-6);
});

test("turning keeps north up, and passes over a pole without a jump", () => {
  let frame = facing(at(0, 30));
  for (let step = 0; step < 100; step++) frame = turn(frame, 0.01, 0.002);
  assert.ok(Math.abs(frame[0][2]) < 1e-12);
  for (let step = 0; step < 200; step++) {
    const next = turn(frame, 0, 0.01);
    assert.ok(distance(next[1], frame[1]) < 0.04);
    frame = next;
  }
});

test("a sphere's field is read smoothly over the seam and the poles", () => {
  const [a, b] = [32, 64];
  const truth = ([x, y, z]: Vector) => x + 2 * y - z;
  const data = Float64Array.from({ length: a * b }, (_, k) =>
    truth(at((360 * (k % b)) / b, 90 - (180 * (Math.floor(k / b) + 0.5)) / a)),
  );
  const field = { kind: "SphereField", values: { data, shape: [a, b] } } as SphereField;
  for (const place of [at(-1, 10), at(179, -40), at(50, 89), at(200, -89.5)]) {
    assert.ok(Math.abs(fieldValue(field, place) - truth(place)) < 1e-4);
  }
});
