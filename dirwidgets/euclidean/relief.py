"""A density estimate to three digits, on a lattice from which it is read in a few operations.

Lengths are in the kernel's standard deviations. Between nodes the lattice is smoothed by a cubic
B-spline, so the nodes hold the sums of a kernel that is narrower by the spline's variance.
"""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from dirwidgets._types import Floats
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.engine.gaussian_sums import GRID_TOLERANCE, GaussianSums
from dirwidgets.engine.summaries import MOST_SPECTRAL_DIMENSIONS, Summaries
from dirwidgets.engine.tensors import powers
from dirwidgets.euclidean.grids import data_limits

_STEP, _MARGIN = 0.45, 2.0
_NARROWER = math.sqrt(1 - _STEP**2 / 3)
_MOST_NODES = 2**22
#: The shares of each tail that may be left off, in turn, to keep within that many nodes.
_TAILS = (0.002, 0.02)


@dataclass(frozen=True, eq=False)
class Relief:
    """The lattice's `heights`, with the first node at `corner` in the kernel's coordinates."""

    corner: Floats
    heights: Floats
    faintest: float

    @classmethod
    def of(cls, sums: GaussianSums, most_nodes: float) -> "Relief | None":
        """None if no lattice of at most so many nodes covers the bulk of the sample."""
        sample = sums.summaries.sample
        if (d := sample.dimension) > MOST_SPECTRAL_DIMENSIONS:
            return None
        points = sums.kernel.rows(sample.points)
        summaries = Summaries(replace(sample, points=points if sample.lazy else read_only(points)))
        trimmed = (np.quantile(summaries.survey, [tail, 1 - tail], axis=0) for tail in _TAILS)
        for low, high in (data_limits(summaries, np.ones(d)).T, *trimmed):
            sizes = np.ceil((high - low + 2 * _MARGIN) / _STEP)
            if np.log(sizes).sum() <= math.log(min(most_nodes, _MOST_NODES)):
                corner = low - _MARGIN
                axes = [a + _STEP * np.arange(size) for a, size in zip(corner, sizes, strict=True)]
                heights = GaussianSums(summaries, _NARROWER * np.eye(d)).on_grid(axes, 0)[..., 0]
                heights = np.ascontiguousarray(heights / _NARROWER**d)
                return cls(corner, heights, 100 * GRID_TOLERANCE * float(heights.max()))
        return None

    def at(self, places: Floats) -> Floats:
        """The sum and its distinct derivatives up to the second, shape (m, entries).

        Off the lattice, and where the sum is lost in the lattice's errors, the ground is level.
        """
        d = len(self.corner)
        orders = np.zeros(((d + 1) * (d + 2) // 2, 3), dtype=np.uint8)
        orders[:, -d:] = np.concatenate([powers(d, order) for order in range(3)])
        heights = self.heights.reshape(*[1] * (3 - d), *self.heights.shape)
        found, splines = np.zeros((len(places), len(orders))), np.zeros((3, 3, 4))
        splines[: 3 - d, 0, 0] = 1  # fewer dimensions are the last of three
        steps = np.ascontiguousarray((places - self.corner) / _STEP)
        _read(heights, steps, orders, splines, np.zeros(3, dtype=np.uint32), found)
        found[found[:, 0] < self.faintest] = self.faintest * np.eye(1, len(orders))
        return found


@compiled
def _read(
    heights: Floats,
    steps: Floats,
    orders: NDArray[np.uint8],
    splines: Floats,
    first: NDArray[np.uint32],
    found: Floats,
) -> None:
    """`splines[axis, derivative, node]` and `first[axis]` are scratch space."""
    d = steps.shape[1]
    for point in range(len(steps)):
        inside = True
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
