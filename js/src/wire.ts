/** Reads what dirwidgets/widgets/wire.py writes. */
import type { Scene, Table } from "./scene";

const ARRAYS = {
  float32: Float32Array,
  float64: Float64Array,
  int32: Int32Array,
  uint8: Uint8Array,
};

interface Reference {
  slot: string;
  dtype: keyof typeof ARRAYS;
  shape: number[];
}

// A buffer that was not sent again gives the very same table, so what was made from it is kept.
const tables = new WeakMap<ArrayBufferView, Table>();

function readTable({ dtype, shape }: Reference, bytes: ArrayBufferView): Table {
  let table = tables.get(bytes);
  if (!table || `${table.shape}` !== `${shape}` || !(table.data instanceof ARRAYS[dtype])) {
    // Copying aligns the numbers, and lets go of the message that they came in.
    const copy = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength).slice();
    table = { data: new ARRAYS[dtype](copy.buffer), shape };
    tables.set(bytes, table);
  }
  return table;
}

/** The scene in a frame, with each slot's name replaced by its array. */
export function decode(frame: unknown, slot: (name: string) => ArrayBufferView): Scene {
  const read = (item: unknown): unknown => {
    if (Array.isArray(item)) return item.map(read);
    if (item === null || typeof item !== "object") return item;
    if ("slot" in item) return readTable(item as Reference, slot(item.slot as string));
    return Object.fromEntries(Object.entries(item).map(([key, value]) => [key, read(value)]));
  };
  return read(frame) as Scene;
}
