"""Points sorted into small compact tiles, under a tree of bounding boxes."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.compiled import compiled, inlined
from dirwidgets.engine.lanes import TILE, choose, empty_lanes, load
from dirwidgets.threads import thread_map


class Tree(NamedTuple):
    """A balanced k-d tree whose leaves are tiles.

    ``tiles[t, k, j]`` is coordinate k of row ``order[t * TILE + j]``; the last tile is filled up
    with copies of its last point. Nodes are in preorder. One that spans s tiles has its children
    at +1 and +2(s // 2), and its subtree ends at +2s − 1.
    """

    tiles: Floats
    order: Integers
    first: Integers
    span: Integers
    low: Floats
    high: Floats

    def tiled(self, values: Floats) -> Floats:
        """Columns (n, c) of values for the rows, as (tiles, c, TILE), filled up with zeros."""
        tiled = empty_lanes(len(self.tiles), values.shape[1])
        padded = np.zeros((len(self.tiles) * TILE, values.shape[1]))
        padded[: len(self.order)] = values.take(self.order, axis=0)
        tiled[...] = padded.reshape(-1, TILE, values.shape[1]).transpose(0, 2, 1)
        return tiled


def build_tree(points: Floats, *, sort: bool = True) -> Tree:
    """The tree of these rows. Unsorted, it is built many times faster but prunes little."""
    n, d = points.shape
    count = -(-n // TILE)
    first, span = _nodes(count)
    columns, order = np.array(points.T, order="C"), np.arange(n)

    def sort_nodes(nodes: tuple[int, int]) -> None:
        _split_nodes(columns, order, first, span, *nodes)

    if sort and count > 1:
        right = 2 * (count // 2)
        sort_nodes((0, 1))
        halves = [(1, right), (right, len(span))]
        thread_map(sort_nodes, halves if n > 20_000 else [(1, len(span))])
    tiles = empty_lanes(count, d)
    low, high = np.empty((2, len(span), d))
    _fill_tiles(columns, first, span, tiles, low, high)
    return Tree(tiles, order, first, span, low, high)


@lru_cache(maxsize=8)
def _nodes(count: int) -> tuple[Integers, Integers]:
    """The first tile and the number of tiles of each node."""
    first, span = np.zeros((2, 2 * count - 1), dtype=np.int64)
    span[0], level = count, np.zeros(1, dtype=np.int64)
    while len(level := level[span[level] > 1]):
        half = span[level] // 2
        left, right = level + 1, level + 2 * half
        first[left], first[right] = first[level], first[level] + half
        span[left], span[right] = half, span[level] - half
        level = np.concatenate([left, right])
    return first, span


@compiled
def _split_nodes(
    columns: Floats, order: Integers, first: Integers, span: Integers, begin: int, end: int
) -> None:
    """Part each node's points between its children, along the axis where they spread most."""
    d, n = columns.shape
    for node in range(begin, end):
        if span[node] == 1:
            continue
        start = first[node] * TILE
        stop = start + span[node] * TILE
        stop = stop if stop < n else n
        axis, widest = 0, -1.0
        for k in range(d):
            spread = 0.0
            for i in range(start, stop - 17, (stop - start) // 24):
                spread += abs(columns[k, i] - columns[k, stop - 1 - (i - start) // 2])
            if spread > widest:
                axis, widest = k, spread
        # Hoare's selection stays linear under ties; a scrambled pivot keeps it so on ordered data.
        key, middle = columns[axis], start + span[node] // 2 * TILE
        left, right, scramble = start, stop - 1, node
        while left < right:
            scramble = (scramble * 1103515245 + 12345) % 2**31
            pivot, i, j = key[left + scramble // 16 % (right - left + 1)], left, right
            while i <= j:
                while key[i] < pivot:
                    i += 1
                while key[j] > pivot:
                    j -= 1
                if i <= j:
                    for k in range(d):
                        columns[k, i], columns[k, j] = columns[k, j], columns[k, i]
                    order[i], order[j] = order[j], order[i]
                    i, j = i + 1, j - 1
            if j < middle:
                left = i
            if middle < i:
                right = j


@compiled
def _fill_tiles(
    columns: Floats, first: Integers, span: Integers, tiles: Floats, low: Floats, high: Floats
) -> None:
    d, n = columns.shape
    for back in range(len(span)):
        node = len(span) - 1 - back
        for k in range(d):
            if span[node] > 1:
                one, other = node + 1, node + 2 * (span[node] // 2)
                low[node, k] = low[one, k] if low[one, k] < low[other, k] else low[other, k]
                high[node, k] = high[one, k] if high[one, k] > high[other, k] else high[other, k]
                continue
            least, greatest = np.inf, -np.inf
            for j in range(TILE):
                row = first[node] * TILE + j
                value = columns[k, row if row < n else n - 1]
                tiles[first[node], k, j] = value
                least = value if value < least else least
                greatest = value if value > greatest else greatest
            low[node, k], high[node, k] = least, greatest


@inlined
def next_leaf(tree: Tree, node: Any, low: Floats, high: Floats, reach: float) -> int:
    """The first leaf from `node` on within squared distance `reach` of a box; −1 if none is."""
    while node < len(tree.span):
        gap = 0.0
        for k in range(len(low)):
            gap += outside(tree.low[node, k] - high[k], low[k] - tree.high[node, k])
        if gap > reach:
            node += 2 * tree.span[node] - 1
        elif tree.span[node] > 1:
            node += 1
        else:
            return node
    return -1


@inlined
def outside(below: Any, above: Any) -> Any:
    """The square of whichever overshoot is positive, or 0; of floats or of lanes."""
    gap = choose(above, below, below, above)
    gap = choose(0.0, gap, gap, 0.0)
    return gap * gap


@inlined
def squared_distances(tiles: Floats, tile: int, targets: Floats, home: int, i: int) -> Any:
    """Lanes of the distances from point i of the target tile `home` to each point of a tile."""
    offset = load(tiles, (tile, 0)) - targets[home, 0, i]
    distances = offset * offset
    for k in range(1, tiles.shape[1]):
        offset = load(tiles, (tile, k)) - targets[home, k, i]
        distances = distances + offset * offset
    return distances
