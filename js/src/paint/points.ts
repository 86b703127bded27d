/** Dots, rings and crosses. They are placed here, in doubles, and filled in by WebGL. */
import { BufferAttribute, BufferGeometry, Points as Cloud, ShaderMaterial } from "three";
import { placing } from "../maths/numbers";
import { row } from "../maths/vector";
import type { Points } from "../scene";
import { channels, scaleColour } from "../ui/theme";
import type { Brush } from "./brush";
import fragmentShader from "./points.glsl";
import { stamp } from "./renderer";

const MARKERS = ["dot", "ring", "cross"];

const material = new ShaderMaterial({
  vertexShader: `
    attribute vec3 tint;
    uniform float ratio;
    varying vec3 colour;
    varying float radius;
    void main() {
      colour = tint;
      radius = position.z / 2.0;
      gl_PointSize = (position.z + 4.0) * ratio;
      gl_Position = vec4(position.xy, 0.0, 1.0);
    }`,
  fragmentShader,
  uniforms: Object.fromEntries(
    ["ratio", "marker", "opacity", "rim"].map((name) => [name, { value: 0 }]),
  ),
  transparent: true,
  depthTest: false,
});

export function pointSize({ size }: Points, i: number): number {
  return typeof size === "number" ? size : size.data[i];
}

export function paintPoints({ context, stage, theme, ratio }: Brush, layer: Points): void {
  const { positions, values, scale } = layer;
  const { width, height } = stage.box;
  const vertices = new Float32Array(3 * positions.shape[0]);
  const tints = new Float32Array(vertices.length);
  const plain = channels(theme.colours[layer.colour]);
  const place = scale && placing(scale);
  let count = 0;
  for (let i = 0; i < positions.shape[0]; i++) {
    const at = stage.project(row(positions, i));
    if (!at || !Number.isFinite(at[0] + at[1])) continue;
    vertices.set([(2 * at[0]) / width - 1, 1 - (2 * at[1]) / height], 3 * count);
    vertices[3 * count + 2] = pointSize(layer, i);
    const value = values && place ? place(values.data[i]) : Number.NaN;
    tints.set(scale && !Number.isNaN(value) ? scaleColour(scale, value, theme) : plain, 3 * count);
    count++;
  }
  if (count === 0) return;
  const geometry = new BufferGeometry();
  geometry.setAttribute("position", new BufferAttribute(vertices.subarray(0, 3 * count), 3));
  geometry.setAttribute("tint", new BufferAttribute(tints.subarray(0, 3 * count), 3));
  const { uniforms } = material;
  uniforms.ratio.value = ratio;
  uniforms.marker.value = MARKERS.indexOf(layer.marker);
  uniforms.opacity.value = layer.opacity;
  // A dot coloured by its value would vanish on a field of that value, so it gets a rim of ink.
  const rim = values
    ? [...channels(theme.colours.ink), 0.45]
    : [...channels(theme.colours.paper), 0.8];
  uniforms.rim.value = rim;
  stamp(context, new Cloud(geometry, material));
  geometry.dispose();
}
