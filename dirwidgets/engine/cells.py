"""Points gathered into the cells of a cubic lattice, of which only the occupied ones are kept."""

from dataclasses import dataclass

import numpy as np

from dirwidgets._types import Floats, Integers

_LARGEST_KEY = 2**62


@dataclass(frozen=True, eq=False)
class Cells:
    """Each row's cell, and the number of rows in each cell."""

    index: Integers
    counts: Integers

    @classmethod
    def apart(cls, n: int) -> "Cells":
        """A cell for each of n rows."""
        return cls(np.arange(n), np.ones(n, dtype=np.int64))

    def means(self, values: Floats) -> Floats:
        """The mean in each cell of every column of `values`."""
        sums = [np.bincount(self.index, column, len(self.counts)) for column in values.T]
        return np.stack(sums, axis=1) / self.counts[:, np.newaxis]

    def members(self) -> Integers:
        """One row from each cell."""
        rows = np.empty(len(self.counts), dtype=np.int64)
        rows[self.index] = np.arange(len(self.index))
        return rows


def gather(points: Floats, side: float) -> Cells:
    """The cells of this side, centred on its multiples. Outliers cost no more than other points."""
    keys, size = np.zeros(len(points), dtype=np.int64), 1
    for column in points.T:
        steps = np.rint(column * (1 / side))
        low, high = steps.min(), steps.max()
        if high - low < 2**24:
            places, width = (steps - low).astype(np.int64), int(high - low) + 1
        else:
            places, width = np.unique(steps, return_inverse=True)[1], len(points)
        if size * width > _LARGEST_KEY:
            keys, size = np.unique(keys, return_inverse=True)[1], len(points)
        keys, size = keys * width + places, size * width
    if size > 8 * len(points):
        return Cells(*np.unique(keys, return_inverse=True, return_counts=True)[1:])
    counts = np.bincount(keys)
    return Cells((np.cumsum(counts > 0) - 1)[keys], counts[counts > 0])


def gather_at_most(points: Floats, side: float, most: int) -> tuple[Cells, float]:
    """At most `most` cells, and their side, which is `side` if that is wide enough."""
    while len((cells := gather(points, side)).counts) > most:
        side *= max(1.3, (len(cells.counts) / most) ** (1 / points.shape[1]))
    return cells, side


def close_pairs(points: Floats, distance: float) -> Integers:
    """The pairs of rows within `distance` of each other, shape (pairs, 2)."""
    from scipy.spatial import KDTree

    return KDTree(points, balanced_tree=False).query_pairs(distance, output_type="ndarray")


def components(count: int, pairs: Integers) -> Integers:
    """For each of `count` items, the number of the group that `pairs` join it to."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    links = coo_array((np.ones(len(pairs), dtype=bool), tuple(pairs.T)), shape=(count, count))
    return connected_components(links, directed=False)[1].astype(np.int64)
