"""Nodes wherever an estimate has mass, and nowhere else.

The lattice is cubic in coordinates that make the kernel standard normal. Only its nodes near data
exist, so far-apart clusters and outliers cost no resolution.
"""

from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.cells import close_pairs, gather
from dirwidgets.engine.whitening import Whitening
from dirwidgets.inputs.sample import Sample

#: By dimension, the nodes to a kernel's standard deviation.
_FINENESS = {1: 9, 2: 3, 3: 2, 4: 1}
_MOST_NODES = 1_000_000
_CROWDED = 50_000
_SHIFTS = np.arange(-5.0, 6.0)


@dataclass(frozen=True, eq=False)
class Lattice:
    """`nodes` are in the `kernel`'s coordinates. Away from them, counts are below `floor`."""

    nodes: Floats
    step: float
    floor: float
    kernel: Whitening

    @classmethod
    def around(cls, sample: Sample, kernel: Whitening) -> "Lattice":
        """The nodes where the local count, the sum of kernels of height 1, is not negligible."""
        few = sample.thinned(2_000_000) if sample.lazy else sample
        places, counts = _tally(kernel.rows(few.points), few.shares * sample.size)
        floor = 0.25 if len(places) < _CROWDED else 1.5
        fullest = places[[counts.argmax()]]
        for shift in np.eye(sample.dimension):
            spread = np.outer(counts, np.exp(-(_SHIFTS**2) / 2))
            rows, steps = np.nonzero(spread >= floor / 6)
            places, counts = _tally(
                places[rows] + np.outer(_SHIFTS[steps], shift), spread[rows, steps]
            )
        places = places[counts >= floor] if (counts >= floor).any() else fullest
        if len(places) > _MOST_NODES:
            raise ValueError(
                f"bandwidth is so small that {len(places):,} places would have to be tested, above "
                f"the limit of {_MOST_NODES:,}. Give a larger one, or fewer rows."
            )
        fineness = _FINENESS[sample.dimension]
        fineness = min(fineness, int((_MOST_NODES / len(places)) ** (1 / sample.dimension)))
        within = (np.arange(fineness) - (fineness - 1) / 2) / fineness
        offsets = np.array(list(product(within, repeat=sample.dimension)))
        nodes = (places[:, np.newaxis] + offsets).reshape(-1, sample.dimension)
        return cls(nodes, 1 / fineness, floor, kernel)

    def points(self, which: Any = slice(None)) -> Floats:
        """Where these nodes lie, on the sample's scale."""
        return self.kernel.restored(self.nodes[which])

    def neighbours(self) -> Integers:
        """The pairs of nodes that are one step apart along one or two axes."""
        return close_pairs(self.nodes, 1.5 * self.step)

    def nearest(self, points: Floats, among: Integers) -> tuple[Integers, Floats]:
        """For each point, the nearest of these nodes, and roughly its distance in steps."""
        from scipy.spatial import KDTree

        # Cells of half a step, and a quarter off, each lie within a single node's cell.
        quarters = self.kernel.rows(points) / self.step - 0.25
        cells = gather(quarters, 0.5)
        distances, places = KDTree(self.nodes[among] / self.step).query(
            cells.means(quarters) + 0.25
        )
        return among[np.minimum(places, len(among) - 1)][cells.index], distances[cells.index]


def _tally(points: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The whole-numbered places nearest to the points, and the weight at each."""
    if not len(points):
        return points, weights
    cells = gather(points, 1.0)
    return np.rint(points[cells.members()]), np.bincount(cells.index, weights).astype(float)
