"""The Wald test that an estimate's Hessian is zero (Duong, Cowling, Koch & Wand 2008)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dirwidgets._types import Flags, Floats
from dirwidgets.engine.progress import progress
from dirwidgets.engine.tensors import entries_up_to, kronecker_places
from dirwidgets.euclidean.kde import KDE
from dirwidgets.threads import slices

#: Places with a smaller local count are not tested.
LEAST_COUNT = 5
_PAIRS_AT_ONCE = 4 * 10**9


class Shape(NamedTuple):
    """The local count at some places, and its derivatives, in coordinates that whiten the kernel.

    The local count n f̂(x)/φ_H(0) is the sum of the observations' kernels, each of height 1.
    """

    counts: Floats
    gradients: Floats
    hessians: Floats

    @classmethod
    def at(cls, kde: KDE, points: Floats, tolerance: float = 1e-7) -> "Shape":
        """The shape at these points, within `tolerance` of the highest count."""
        d, parts = kde.dimension, [np.empty((0, entries_up_to(kde.dimension, 2)))]
        # Only four dimensions, which have no spectrum, take long enough to need a progress bar.
        most = len(points) if d < 4 else _PAIRS_AT_ONCE // len(kde.data)
        with progress("Testing curvature", len(points)) as advance:
            for part in slices(len(points), most):
                parts.append(kde.sums.at(points[part], range(3), tolerance))
                advance(len(parts[-1]))
        sums = kde.data.size * np.concatenate(parts)
        return cls(np.maximum(sums[:, 0], 0), sums[:, 1 : d + 1], _matrices(sums[:, d + 1 :], d))

    @classmethod
    def on_grid(cls, kde: KDE, axes: Sequence[Floats], where: Flags) -> "Shape":
        """The shape, less its gradient, at the chosen nodes of a grid."""
        counts, bends = (kde.data.size * kde.sums.on_grid(axes, order)[where] for order in (0, 2))
        return cls(np.maximum(counts[:, 0], 0), counts[:, :0], _matrices(bends, kde.dimension))

    @property
    def degrees(self) -> int:
        """The degrees of freedom of the statistic's χ² distribution."""
        d = self.hessians.shape[-1]
        return d * (d + 1) // 2

    @property
    def tested(self) -> Flags:
        """Where there are enough data for the test."""
        return self.counts >= LEAST_COUNT

    def wald(self) -> Floats:
        """The Wald statistic."""
        d = self.hessians.shape[-1]
        squares = np.einsum("...ij,...ij->...", self.hessians, self.hessians)
        traces = np.einsum("...ii->...", self.hessians)
        return 2 ** (1 + d / 2) * (squares - traces**2 / (d + 2)) / np.maximum(self.counts, 1e-300)

    def margin(self, critical: float) -> Floats:
        """A continuous function that is positive exactly in the modal regions, to draw them by."""
        root_counts = np.sqrt(np.maximum(self.counts, 1e-12))
        margin = np.minimum(np.sqrt(self.wald()) - critical**0.5, root_counts - LEAST_COUNT**0.5)
        near = margin > -2  # elsewhere the costly eigenvalue cannot move the outline
        concavity = -np.linalg.eigvalsh(self.hessians[near])[:, -1] / root_counts[near]
        margin[near] = np.minimum(margin[near], 3 * concavity)
        return np.maximum(margin, -2)


def _matrices(distinct: Floats, d: int) -> Floats:
    return distinct[:, kronecker_places(d, 2)].reshape(-1, d, d)


def widening_for_tests(dimension: int) -> float:
    """How much wider a kernel suits a test than an estimate: twice the volume, but at most √2.

    At the bandwidth with the least error, noise is as large as much of what is to be found.
    """
    return 2 ** (1 / max(dimension, 2))


def count_factor(kde: KDE) -> float:
    """What turns the estimate's density into a local count."""
    return float(kde.data.size * np.exp(kde.sums.kernel.log_volume))
