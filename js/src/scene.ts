/** The vocabulary of scenes. dirwidgets/scenes/model/ defines it and says what each field means. */

/** A C-ordered array. */
export interface Table {
  data: Float32Array | Float64Array | Int32Array | Uint8Array;
  shape: number[];
}

export type Range = [number, number];
export type Colour = string;
export type Tone = "plain" | "good" | "warning";

export interface ColourScale {
  low: number;
  high: number;
  label: string;
  log: boolean;
  /** RGBA bytes: 256 colours for a light page, then 256 for a dark one. */
  colormap: Table;
}

export interface Contour {
  level: number;
  legend: string;
  dashed: boolean;
  colour: Colour;
}

interface FieldBase {
  values: Table;
  scale: ColourScale | null;
  contours: Contour[];
}

export interface PlaneField extends FieldBase {
  kind: "PlaneField";
  x: Range;
  y: Range;
  cells: boolean;
  opacity: number;
}

export interface SphereField extends FieldBase {
  kind: "SphereField";
  patch: { values: Table; frame: Table; reach: number } | null;
}

interface MarkBase {
  positions: Table;
  colour: Colour;
  opacity: number;
  legend: string;
  name: string;
}

export interface Points extends MarkBase {
  kind: "Points";
  values: Table | null;
  scale: ColourScale | null;
  size: number | Table;
  marker: "dot" | "ring" | "cross";
}

export interface Lines extends MarkBase {
  kind: "Lines";
  width: number;
  dashed: boolean;
  arrows: boolean;
  readouts: { label: string; values: Table; unit: string }[];
}

export interface Areas extends MarkBase {
  kind: "Areas";
}

export interface Surface extends MarkBase {
  kind: "Surface";
  triangles: Table;
}

export interface Labels {
  kind: "Labels";
  positions: Table;
  texts: string[];
  colour: Colour;
  anchor: "start" | "middle" | "end";
  offset: [number, number];
}

export interface Handles {
  kind: "Handles";
  positions: Table;
  name: string;
  colour: Colour;
  hint: string;
}

export type Field = PlaneField | SphereField;
export type Mark = Points | Lines | Areas | Surface;
export type Layer = Field | Mark | Labels | Handles;

export function isField(layer: Layer): layer is Field {
  return layer.kind === "PlaneField" || layer.kind === "SphereField";
}

export function isMark(layer: Layer): layer is Mark {
  return "legend" in layer;
}

export interface Axis {
  low: number;
  high: number;
  label: string;
  ticks: [number, string][] | null;
  transform: "log" | "arcsinh" | null;
  cofactor: number;
}

export interface Coordinate {
  name: string;
  source: "azimuth" | "elevation";
  scale: number;
  offset: number;
  start: number;
  period: number | null;
  unit: string;
  lower: boolean;
}

interface PanelBase {
  key: string;
  layers: Layer[];
  title: string;
  link: string;
  width: number;
  aspect: number | null;
  clickable: boolean;
  lasso: boolean;
}

export interface PlanePanel extends PanelBase {
  kind: "PlanePanel";
  x: Axis;
  y: Axis;
  equal: boolean;
  bare: boolean;
  zoom: "xy" | "x" | null;
}

export interface SpherePanel extends PanelBase {
  kind: "SpherePanel";
  projection: "globe" | "world" | "sky" | "stereonet";
  centre: Table | null;
  radius: number | null;
  coordinates: Coordinate[];
  graticule: boolean;
  parallel_axis: Table | null;
  inside: boolean;
  upper: boolean;
}

export interface SpacePanel extends PanelBase {
  kind: "SpacePanel";
  x: Axis;
  y: Axis;
  z: Axis;
  equal: boolean;
}

export type Panel = PlanePanel | SpherePanel | SpacePanel;
export type Window = { x: Range; y: Range } | { centre: number[]; radius: number };

interface TraitControl<Value> {
  trait: string;
  label: string;
  value: Value;
}

export interface Slider extends TraitControl<number> {
  kind: "Slider";
  low: number;
  high: number;
  log: boolean;
  integer: boolean;
  stops: number[];
  marks: { value: number; label: string }[];
  text: string;
}

export interface Toggle extends TraitControl<boolean> {
  kind: "Toggle";
}

export interface Choice extends TraitControl<string | number> {
  kind: "Choice";
  options: [string | number, string][];
}

export interface MatrixEditor extends TraitControl<number[][]> {
  kind: "MatrixEditor";
}

export interface Button {
  kind: "Button";
  action: string;
  label: string;
}

export interface Gauge {
  kind: "Gauge";
  label: string;
  fraction: number;
  text: string;
  tone: Tone;
}

export type Control = Slider | Toggle | Choice | MatrixEditor | Button | Gauge;

export interface Scene {
  rows: Panel[][];
  title: string;
  subtitle: string;
  notes: { text: string; tone: Tone }[];
  controls: Control[];
  draft: boolean;
  /** Each colour role's value on a light and on a dark page. */
  palette: Record<Colour, [string, string]>;
}
