/** Fields in colour, with their contours. field.glsl works out each pixel. */
import { extent } from "d3-array";
import { DataTexture, FloatType, Mesh, PlaneGeometry, RGBAFormat, ShaderMaterial } from "three";
import { placing } from "../maths/numbers";
import { dot, rows } from "../maths/vector";
import type { ColourScale, Contour, Field, PlaneField, SphereField, Table } from "../scene";
import type { PlaneStage } from "../stages/plane";
import type { SphereStage } from "../stages/sphere";
import { channels, type Theme } from "../ui/theme";
import type { Brush } from "./brush";
import fragmentShader from "./field.glsl";
import { flatIndexer, gridPlace, type Indexer, sphereIndexer } from "./grid";
import { generation, stamp, upload } from "./renderer";

type Scale = Pick<ColourScale, "low" | "high" | "log">;
type Uniforms = Record<string, unknown>;

/** Stands for NaN, which shaders need not respect. */
const MISSING = 1e30;
const SHAPES = { globe: "GLOBE", world: "MOLLWEIDE", sky: "MOLLWEIDE", stereonet: "LAMBERT" };

const sheet = new PlaneGeometry(2, 2);
const materials = new Map<string, ShaderMaterial>();

// Megabytes of garbage at every frame would keep the collector busy.
let scratch = new Float32Array();

/**
 * A grid as places on its scale, with two more rows at each end. A texel holds four neighbours in
 * a row, so that cubic interpolation takes four reads rather than sixteen.
 */
function gridTexture({ data, shape: [a, b] }: Table, index: Indexer, scale: Scale): DataTexture {
  const place = placing(scale);
  // On a log scale zero lies infinitely far below, which would make its neighbours ring.
  const floor = scale.log ? -1.5 : -1e6;
  const length = 4 * b * (a + 4);
  if (scratch.length < length) scratch = new Float32Array(length);
  const texels = scratch.subarray(0, length);
  const read = (at: number) => {
    const value = place(data[at]);
    return Number.isNaN(value) ? MISSING : Math.min(Math.max(value, floor), 1e6);
  };
  for (let i = -2, k = 0; i < a + 2; i++) {
    let [p, q, r] = [-1, 0, 1].map((j) => read(index(i, j)));
    const plain = i >= 0 && i < a ? b - 2 : 0;
    for (let j = 0; j < b; j++, k += 4) {
      const s = read(j < plain ? i * b + j + 2 : index(i, j + 2));
      texels[k] = p;
      texels[k + 1] = q;
      texels[k + 2] = r;
      texels[k + 3] = s;
      p = q;
      q = r;
      r = s;
    }
  }
  return upload(new DataTexture(texels, b, a + 4, RGBAFormat, FloatType));
}

function keepGrid({ store }: Brush, values: Table, indexer: typeof flatIndexer, scale: Scale) {
  const { low, high, log } = scale;
  const inputs = [generation(), low, high, log, indexer, values];
  return store.keep(inputs, () => gridTexture(values, indexer(values), scale));
}

function planeUniforms(brush: Brush, field: PlaneField, scale: Scale): Uniforms {
  const { x, y } = brush.stage as PlaneStage;
  const [from, to] = [0, 1].map((end) => gridPlace(field, [x[end], y[end]]));
  return {
    grid: keepGrid(brush, field.values, flatIndexer, scale),
    screen: [0, 1]
      .map((k) => (to[k] - from[k]) / 2)
      .concat([0, 1].map((k) => (to[k] + from[k]) / 2)),
    extent: [1e30, 1e30],
    opacity: field.opacity,
  };
}

function sphereUniforms(brush: Brush, field: SphereField, scale: Scale): Uniforms {
  const { box, chart } = brush.stage as SphereStage;
  const { patch } = field;
  const [x, y] = [box.width / 2, box.height / 2];
  const uniforms = {
    grid: keepGrid(brush, field.values, sphereIndexer, scale),
    screen: [x, y, x - chart.origin[0], chart.origin[1] - y].map((at) => at / chart.scale),
    extent: [chart.projection.halfWidth + 4 / chart.scale, 1 + 4 / chart.scale],
    opacity: 1,
    pixel: 1 / (chart.scale * brush.ratio),
    toWorld: chart.frame.flat(),
    hatch: channels(brush.theme.colours.muted),
  };
  if (!patch) return uniforms;
  // Multiplied here in doubles, the frames leave the shader only small numbers for a small patch.
  const toPatch = chart.frame.flatMap((axis) => rows(patch.frame).map((own) => dot(own, axis)));
  const fine = keepGrid(brush, patch.values, flatIndexer, scale);
  return { ...uniforms, fine, toPatch, reach: patch.reach };
}

function contourUniforms(contours: Contour[], scale: Scale, theme: Theme): Uniforms {
  return {
    levels: contours.map(({ level }) => placing(scale)(level)),
    inks: contours.flatMap(({ colour, dashed }) => [...channels(theme.colours[colour]), +dashed]),
    paper: channels(theme.colours.paper),
  };
}

/** One material for each set of the shader's switches. */
function materialFor(defines: Record<string, number | boolean>, uniforms: Uniforms) {
  const key = JSON.stringify(defines);
  const material =
    materials.get(key) ??
    new ShaderMaterial({
      vertexShader: `
        uniform vec4 screen;
        uniform vec2 extent;
        varying vec2 spot;
        void main() {
          spot = clamp(position.xy * screen.xy + screen.zw, -extent, extent);
          vec2 trimmed = spot - (position.xy * screen.xy + screen.zw);
          gl_Position = vec4(position.xy + trimmed / screen.xy, 0.0, 1.0);
        }`,
      fragmentShader,
      defines,
      uniforms: Object.fromEntries(Object.keys(uniforms).map((name) => [name, { value: null }])),
      depthTest: false,
    });
  materials.set(key, material);
  for (const [name, value] of Object.entries(uniforms)) material.uniforms[name].value = value;
  return material;
}

function ownRange({ values }: Field): Scale {
  const [low = 0, high = 1] = extent(values.data);
  return { low, high, log: false };
}

export function paintField(brush: Brush, field: Field): void {
  const { theme, store, ratio } = brush;
  const scale = field.scale ?? ownRange(field);
  const contours = field.contours.filter(
    ({ level }) => level !== null && Number.isFinite(placing(scale)(level)),
  );
  const table = field.scale?.colormap.data as Uint8Array | undefined;
  const plane = field.kind === "PlaneField";
  const defines = {
    [plane ? "PLANE" : SHAPES[(brush.stage as SphereStage).panel.projection]]: true,
    CELLS: plane && field.cells,
    PATCH: !plane && field.patch !== null,
    COLOURED: table !== undefined,
    CONTOURS: contours.length,
  };
  const material = materialFor(defines, {
    ...(plane ? planeUniforms(brush, field, scale) : sphereUniforms(brush, field, scale)),
    ...contourUniforms(contours, scale, theme),
    colours: table && store.keep(table, () => upload(new DataTexture(table, 256, 2))),
    dark: +theme.dark,
    ratio,
  });
  stamp(brush.context, new Mesh(sheet, material));
  // The material is shared, and must not keep a closed widget's grids alive.
  for (const uniform of Object.values(material.uniforms)) uniform.value = null;
}
