/** Splits items wherever `kindOf` changes from one to the next. */
export function splitRuns<Item>(items: Iterable<Item>, kindOf: (item: Item) => unknown): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && kindOf(last[0]) === kindOf(item)) last.push(item);
    else runs.push([item]);
  }
  return runs;
}
