"""Two samples under one kernel, in terms that are the same for point clouds and directions."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.euclidean.kde import KDE
from dirwidgets.inputs.rows import Rows
from dirwidgets.inputs.sample import DirectionalSample, Sample
from dirwidgets.sphere.kde import DirectionalKDE

_LARGEST_LOG = 300


def pool(x: Sample, y: Sample) -> Sample:
    """The rows of `x`, then those of `y`."""
    n = len(x) + len(y)
    return replace(x, points=np.vstack([x.points, y.points]), size=float(n), rows=Rows(n))


def is_axial(sample: Sample) -> bool:
    """Whether the rows are axes, for which x and −x are the same."""
    return isinstance(sample, DirectionalSample) and sample.axial


def freedom(sample: Sample) -> int:
    """The dimension of the space that the rows lie in: d, or q for directions."""
    return sample.dimension - isinstance(sample, DirectionalSample)


@dataclass(frozen=True, eq=False)
class SharedKernel:
    """The density estimates of two samples, with one bandwidth: H, or h for directions."""

    samples: tuple[Sample, Sample]
    pooled: Sample
    estimates: tuple[Any, Any]

    @classmethod
    def of(cls, x: Sample, y: Sample, pooled: Sample, bandwidth: Any) -> Self:
        """Both samples' estimates at this bandwidth."""
        estimator = _estimator(x)
        return cls((x, y), pooled, (estimator(x, bandwidth), estimator(y, bandwidth)))

    def with_bandwidth(self, bandwidth: Any) -> Self:
        """The same samples at another bandwidth, sharing their summaries."""
        return replace(self, estimates=tuple(e.with_bandwidth(bandwidth) for e in self.estimates))

    def scaled(self, factor: float) -> Self:
        """The same samples under a kernel `factor` times as wide."""
        return self.with_bandwidth(self.bandwidth * factor ** (1 if self.on_sphere else 2))

    @property
    def on_sphere(self) -> bool:
        """Whether the samples are directions."""
        return isinstance(self.pooled, DirectionalSample)

    @property
    def bandwidth(self) -> Any:
        """H, or h for directions."""
        return self.estimates[0].h if self.on_sphere else self.estimates[0].H

    @cached_property
    def log_peak(self) -> float:
        """The logarithm of the kernel's height at its centre."""
        if not self.on_sphere:
            return -0.5 * float(np.linalg.slogdet(2 * np.pi * self.bandwidth)[1])
        one = self.pooled.take(np.arange(1))
        return float(_estimator(one)(one, self.bandwidth).logpdf(one.points)[0])

    def counts(self, which: int, points: Floats, tolerance: float = 1e-11) -> Floats:
        """The local count of one sample: its kernels' sum at each point, each of height 1."""
        estimate, n = self.estimates[which], len(self.samples[which])
        if not self.on_sphere:
            return n * np.maximum(estimate.sums.at(points, [0], tolerance)[:, 0], 0)
        if abs(self.log_peak) < _LARGEST_LOG:
            return estimate.pdf(points) * (n * math.exp(-self.log_peak))
        return n * np.exp(estimate.logpdf(points) - self.log_peak)

    def positions(self, points: Floats) -> Floats:
        """Coordinates in which the kernel is exp(−distance²/2). Axes all get the same end."""
        if not self.on_sphere:
            return self.estimates[0].sums.kernel.rows(points)
        if is_axial(self.pooled):
            # No real data lie exactly across this direction, as they may across a coordinate axis.
            sides = points @ np.sqrt(np.arange(2, points.shape[1] + 2) + np.pi)
            points = points * np.where(sides < 0, -1.0, 1.0)[:, np.newaxis]
        return points / self.bandwidth

    def points(self, positions: Floats) -> Floats:
        """The points at these positions; for directions, the nearest ones."""
        if not self.on_sphere:
            return self.estimates[0].sums.kernel.restored(positions)
        lengths = np.linalg.norm(positions, axis=1, keepdims=True)
        return np.where(lengths > 0, positions, self.pooled.points[0]) / np.where(
            lengths, lengths, 1
        )

    def both_ends(self, positions: Floats) -> Floats:
        """The positions, followed for axes by their opposites."""
        return np.vstack([positions, -positions]) if is_axial(self.pooled) else positions


def _estimator(sample: Sample) -> Any:
    return DirectionalKDE if isinstance(sample, DirectionalSample) else KDE
