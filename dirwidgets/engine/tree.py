"""Points sorted into small compact tiles, under a tree of bounding boxes."""

from typing import NamedTuple

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.compiled import compiled, inlined
from dirwidgets.engine.threads import thread_map

#: Points to a tile. Inner loops have this fixed length, so they vectorise with no remainder.
TILE = 64
#: Coordinates are padded with zeros to a multiple of this, and summed that many at a time.
STRIDE = 3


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
        padded = np.zeros((len(self.tiles) * TILE, values.shape[1]), dtype=values.dtype)
        padded[: len(self.order)] = values.take(self.order, axis=0)
        return np.ascontiguousarray(padded.reshape(-1, TILE, values.shape[1]).transpose(0, 2, 1))


def build_tree(points: Floats, *, sort: bool = True) -> Tree:
    """The tree of these rows. Unsorted, it is built many times faster but prunes little."""
    n, d = points.shape
    count, depth = -(-n // TILE), -(-d // STRIDE) * STRIDE
    first, span = _nodes(count)
    columns, order = np.array(points.T, order="C"), np.arange(n)

    def sort_nodes(nodes: tuple[int, int]) -> None:
        _split_nodes(columns, order, first, span, *nodes)

    if sort and count > 1:
        right = 2 * (count // 2)
        sort_nodes((0, 1))
        halves = [(1, right), (right, len(span))]
        thread_map(sort_nodes, halves if n > 20_000 else [(1, len(span))])
    tiles = np.zeros((count, depth, TILE))
    low, high = np.zeros((2, len(span), depth))
    _fill_tiles(columns, first, span, tiles, low, high)
    return Tree(tiles, order, first, span, low, high)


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
        # Hoare's selection, which stays linear under ties.
        key, middle = columns[axis], start + span[node] // 2 * TILE
        left, right = start, stop - 1
        while left < right:
            pivot, i, j = key[middle], left, right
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
def next_leaf(tree: Tree, node: int, low: Floats, high: Floats, reach: float) -> int:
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
def outside(below: float, above: float) -> float:
    """The square of whichever overshoot is positive, or 0."""
    gap = below if below > above else above
    return gap * gap if gap > 0.0 else 0.0


@inlined
def squared_distances(
    tiles: Floats, tile: int, targets: Floats, home: int, i: int, out: Floats
) -> None:
    """From point i of the target tile `home` to each point of a tile, into `out`."""
    for j in range(TILE):
        out[j] = 0.0
    for group in range(tiles.shape[1] // STRIDE):
        k = STRIDE * group
        x, y, z = targets[home, k, i], targets[home, k + 1, i], targets[home, k + 2, i]
        for j in range(TILE):
            a, b, c = tiles[tile, k, j] - x, tiles[tile, k + 1, j] - y, tiles[tile, k + 2, j] - z
            out[j] += a * a + b * b + c * c
