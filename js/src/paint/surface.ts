/** Translucent surfaces in space, brighter where they face the light and denser at their edges. */
import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, ShaderMaterial } from "three";
import { rows } from "../maths/vector";
import type { Surface } from "../scene";
import type { SpaceStage } from "../stages/space";
import { channels } from "../ui/theme";
import type { Brush } from "./brush";
import { stamp } from "./renderer";

const material = new ShaderMaterial({
  vertexShader: `
    uniform mat3 frame;
    uniform vec4 screen;
    varying vec3 facing;
    void main() {
      facing = normal * frame;
      gl_Position = vec4((position * frame).xy * screen.xy + screen.zw, 0.0, 1.0);
    }`,
  fragmentShader: `
    uniform vec3 colour;
    uniform float opacity;
    varying vec3 facing;
    void main() {
      vec3 outward = normalize(facing + 1e-9) * (facing.z < 0.0 ? -1.0 : 1.0);
      float light = max(dot(outward, normalize(vec3(-0.4, 0.55, 0.75))), 0.0);
      vec3 lit = colour * (0.68 + 0.42 * light) + 0.28 * pow(light, 24.0);
      // A sight line crosses a closed surface twice, and more of it when it only grazes.
      float crossed = 0.5 / max(outward.z, 0.3);
      gl_FragColor = vec4(lit, 1.0 - pow(1.0 - min(opacity, 0.999), crossed));
    }`,
  uniforms: Object.fromEntries(
    ["frame", "screen", "colour", "opacity"].map((name) => [name, { value: 0 }]),
  ),
  side: DoubleSide,
  forceSinglePass: true,
  transparent: true,
  depthTest: false,
});

function meshOf(stage: SpaceStage, { positions, triangles }: Surface): BufferGeometry {
  const geometry = new BufferGeometry();
  const boxed = Float32Array.from(rows(positions).flatMap((position) => stage.boxed(position)));
  geometry.setAttribute("position", new BufferAttribute(boxed, 3));
  geometry.setIndex(new BufferAttribute(Uint32Array.from(triangles.data), 1));
  geometry.computeVertexNormals();
  return geometry;
}

export function paintSurface(brush: Brush, layer: Surface): void {
  if (layer.triangles.shape[0] === 0) return;
  const stage = brush.stage as SpaceStage;
  const { box, scale, origin } = stage;
  const inputs = [layer.positions, layer.triangles, stage.axes, stage.half];
  const geometry = brush.store.keep(inputs, () => meshOf(stage, layer));
  const { uniforms } = material;
  uniforms.frame.value = stage.frame.flat();
  uniforms.screen.value = [
    (2 * scale) / box.width,
    (2 * scale) / box.height,
    (2 * origin[0]) / box.width - 1,
    1 - (2 * origin[1]) / box.height,
  ];
  uniforms.colour.value = channels(brush.theme.colours[layer.colour]);
  uniforms.opacity.value = layer.opacity;
  stamp(brush.context, new Mesh(geometry, material), brush.ratio < 1.5 ? 2 : 1);
}
