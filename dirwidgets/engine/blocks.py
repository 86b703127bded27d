"""Kernel sums by blocks of a distance matrix: for high or sparse dimension, and Python kernels."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.compiled import compiled
from dirwidgets.engine.lanes import TILE, store
from dirwidgets.engine.tree import Tree, next_leaf, squared_distances
from dirwidgets.inputs.tables import dense, is_sparse

#: A block's rows among the targets, its rows among the sources, and their squared distances.
Block = tuple[Integers, Integers, Floats]

_TILES_PER_BLOCK = 64
_SOURCES_PER_PRODUCT = 1024
_NOT_LATER = np.tri(TILE, dtype=bool)


def tree_blocks(
    sources: Tree, targets: Tree, leaf: int, reach: float, *, once: bool
) -> Iterator[Block]:
    """Blocks from one leaf of the targets to every source within squared distance `reach`.

    With `once` the two trees are one, and each row sees only the rows that follow it there.
    """
    home = targets.first[leaf]
    rows = targets.order[home * TILE : (home + 1) * TILE]
    node = leaf if once else 0
    while node >= 0:
        distances = np.empty((len(rows), _TILES_PER_BLOCK, TILE))
        places = np.empty(_TILES_PER_BLOCK * TILE, dtype=np.int64)
        node, count = _fill_block(sources, targets, leaf, reach, node, distances, places)
        if once and count and places[0] == home * TILE:
            distances[:, 0][_NOT_LATER[: len(rows)]] = np.inf
        if count:
            yield rows, sources.order[places[:count]], distances.reshape(len(rows), -1)[:, :count]


@compiled
def _fill_block(
    sources: Tree,
    targets: Tree,
    leaf: int,
    reach: float,
    node: int,
    distances: Floats,
    places: Integers,
) -> tuple[int, int]:
    """Fill columns from `node` on. Return the node to resume at, or −1, and the columns filled."""
    count = 0
    while count + TILE <= len(places):
        node = next_leaf(sources, node, targets.low[leaf], targets.high[leaf], reach)
        if node < 0:
            break
        tile = sources.first[node]
        for i in range(len(distances)):
            row = squared_distances(sources.tiles, tile, targets.tiles, targets.first[leaf], i)
            store(distances, (i, count // TILE), row)
        for place in range(tile * TILE, (tile + 1) * TILE):
            if place < len(sources.order):
                places[count] = place
                count += 1
        node += 1
    return node, count


class ProductBlocks:
    """Squared distances as |a|² + |b|² − 2a·b, which needs only a matrix product."""

    def __init__(self, points: Any) -> None:
        # Centring keeps the cancellation small for a tight cluster, but would fill a sparse array.
        self._centre = (
            None if is_sparse(points) else np.median(points[:: -(-len(points) // 256)], axis=0)
        )
        points = points if self._centre is None else points - self._centre
        starts = range(0, points.shape[0], _SOURCES_PER_PRODUCT)
        parts = [points[start : start + _SOURCES_PER_PRODUCT] for start in starts]
        self._parts = [
            (np.arange(start, start + part.shape[0]), part, (part * part).sum(axis=1))
            for start, part in zip(starts, parts, strict=True)
        ]

    def blocks(self, targets: Any, rows: Integers, *, once: bool) -> Iterator[Block]:
        """Blocks from these rising rows of the targets to every source, or `once` to later ones."""
        chosen = dense(targets[rows])
        chosen = chosen if self._centre is None else chosen - self._centre
        lengths, doubled = (chosen * chosen).sum(axis=1), np.ascontiguousarray(-2 * chosen.T)
        for columns, part, part_lengths in self._parts[once * rows[0] // _SOURCES_PER_PRODUCT :]:
            distances = part @ doubled
            distances += lengths
            distances += part_lengths[:, np.newaxis]
            if once and columns[0] <= rows[-1]:
                distances[columns[:, np.newaxis] <= rows] = np.inf
            yield rows, columns, np.maximum(distances, 0, out=distances).T
