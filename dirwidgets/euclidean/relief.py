"""A density estimate to three digits, on lattices from which it is read in a few operations.

Lengths are in the kernel's standard deviations. Between nodes a lattice is smoothed by a cubic
B-spline, so the nodes hold the sums of a kernel that is narrower by the spline's variance.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dirwidgets._types import Floats
from dirwidgets.engine.cells import close_pairs, components, gather
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.engine.gaussian_sums import GRID_TOLERANCE, GaussianSums
from dirwidgets.engine.summaries import MOST_SPECTRAL_DIMENSIONS, Summaries
from dirwidgets.engine.tensors import entries_up_to, powers

_STEP, _MARGIN = 0.45, 2.0
_NARROWER = math.sqrt(1 - _STEP**2 / 3)
_MOST_NODES = 2**24
#: A group of rows gets a lattice if it holds this share, and gaps this wide set groups apart.
_LEAST_SHARE, _GAP = 0.02, 8.0
#: The shares of a group's tails that may be left off, in turn, to keep within the most nodes.
_TAILS = (0.0, 0.002, 0.02, 0.1)


class _Lattice(NamedTuple):
    """`heights` has three axes, of which the last d are used. Its first node is at `corner`."""

    corner: Floats
    heights: Floats


@dataclass(frozen=True, eq=False)
class Relief:
    """A lattice for each large group of rows, and the least sum that is read from them."""

    lattices: list[_Lattice]
    faintest: float

    @classmethod
    def of(cls, sums: GaussianSums, places: Floats, most_nodes: float) -> "Relief | None":
        """Lattices that cover what they can of these places; None if each needs too many nodes."""
        sample = sums.summaries.sample
        if (d := sample.dimension) > MOST_SPECTRAL_DIMENSIONS:
            return None
        points = sums.kernel.rows(sample.points)
        summaries = Summaries(replace(sample, points=points if sample.lazy else read_only(points)))
        narrower, lattices = GaussianSums(summaries, _NARROWER * np.eye(d)), []
        for rows in _groups(summaries.survey):
            share = len(rows) / len(summaries.survey)
            allowed = min(most_nodes * share**2, _MOST_NODES * min(2 * share, 1))
            if axes := _axes(rows, places, allowed):
                heights = narrower.on_grid(axes, 0)[..., 0] / _NARROWER**d
                corner = np.array([axis[0] for axis in axes])
                lattices.append(_Lattice(corner, read_only(np.array(heights, ndmin=3))))
        if not lattices:
            return None
        return cls(lattices, 100 * GRID_TOLERANCE * max(each.heights.max() for each in lattices))

    def at(self, places: Floats) -> Floats:
        """The sum and its distinct derivatives up to the second, shape (m, entries).

        Rows are zero off the lattices, and where the sum is lost in their errors.
        """
        d = places.shape[1]
        orders = np.zeros((entries_up_to(d, 2), 3), dtype=np.uint8)
        orders[:, -d:] = np.concatenate([powers(d, order) for order in range(3)])
        found, splines = np.zeros((len(places), len(orders))), np.zeros((3, 3, 4))
        splines[: 3 - d, 0, 0] = 1  # fewer dimensions are the last of three
        for corner, heights in self.lattices:
            steps = np.ascontiguousarray((places - corner) / _STEP)
            _read(heights, steps, orders, splines, np.zeros(3, dtype=np.uint32), found)
        found[found[:, 0] < self.faintest] = 0
        return found


def _groups(rows: Floats) -> list[Floats]:
    cells = gather(rows, _GAP / 2)
    labels = components(len(cells.counts), close_pairs(cells.means(rows), _GAP))[cells.index]
    large = np.flatnonzero(np.bincount(labels) >= _LEAST_SHARE * len(rows))
    return [rows[labels == label] for label in large]


def _axes(rows: Floats, places: Floats, most_nodes: float) -> list[Floats]:
    """The nodes for a group and the places near it, or failing that for less of it, or for none."""
    close = (places > rows.min(axis=0) - 3 * _GAP) & (places < rows.max(axis=0) + 3 * _GAP)
    widest = np.vstack([rows, places[close.all(axis=1)]])
    for covered, tail in [(widest, 0.0), *((rows, tail) for tail in _TAILS)]:
        low, high = np.quantile(covered, [tail, 1 - tail], axis=0)
        sizes = np.ceil((high - low + 2 * _MARGIN) / _STEP)
        if sizes.prod() <= most_nodes and abs(low).max() < 1e9:
            return [a - _MARGIN + _STEP * np.arange(n) for a, n in zip(low, sizes, strict=True)]
    return []


@compiled
def _read(
    heights: Floats,
    steps: Floats,
    orders: NDArray[np.uint8],
    splines: Floats,
    first: NDArray[np.uint32],
    found: Floats,
) -> None:
    """Fill the rows of `found` that are still zero. `splines` and `first` are scratch space."""
    d = steps.shape[1]
    for point in range(len(steps)):
        inside = found[point, 0] == 0
        for axis in range(3 - d, 3):
            place = steps[point, axis - 3 + d]
            inside &= 1 <= place < heights.shape[axis] - 2
            first[axis] = np.int64(place if inside else 1) - 1
            t = place - first[axis] - 1
            for far, near, u, rate in (3, 2, t, 1 / _STEP), (0, 1, 1 - t, -1 / _STEP):
                splines[axis, 0, far] = u * u * u / 6
                splines[axis, 1, far] = u * u / 2 * rate
                splines[axis, 2, far] = u * rate * rate
                splines[axis, 0, near] = 1 / 6 + u * (1 + u - u * u) / 2
                splines[axis, 1, near] = (1 + u * (2 - 3 * u)) / 2 * rate
                splines[axis, 2, near] = (1 - 3 * u) * rate * rate
        if not inside:
            continue
        for i in range(4 if d > 2 else 1):
            for j in range(4 if d > 1 else 1):
                value = slope = bend = 0.0
                for k in range(4):
                    height = heights[first[0] + i, first[1] + j, first[2] + k]
                    value += height * splines[2, 0, k]
                    slope += height * splines[2, 1, k]
                    bend += height * splines[2, 2, k]
                for entry in range(len(orders)):
                    across = splines[0, orders[entry, 0], i] * splines[1, orders[entry, 1], j]
                    last = orders[entry, 2]
                    found[point, entry] += across * (bend if last > 1 else slope if last else value)
