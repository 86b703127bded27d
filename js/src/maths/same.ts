/** Whether two pieces of a scene hold the same values. NaN is the same as NaN. */
export function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (ArrayBuffer.isView(a)) {
    const [first, second] = [a as Float64Array, b as Float64Array];
    return first.length === second.length && first.every((x, i) => Object.is(x, second[i]));
  }
  const [first, second] = [a, b] as Record<string, unknown>[];
  const keys = Object.keys(first);
  return (
    keys.length === Object.keys(second).length && keys.every((key) => same(first[key], second[key]))
  );
}

/** Says whether what it is shown differs from the last time, so that work can be skipped. */
export class Watch {
  private last: unknown = Symbol();

  changed(...inputs: unknown[]): boolean {
    const differs = !same(inputs, this.last);
    this.last = inputs;
    return differs;
  }
}
