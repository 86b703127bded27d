"""Columns made comparable for ranking: one scale for all, and ties spread out."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import ndtri

from dirwidgets._types import Flags, Floats, Integers
from dirwidgets.threads import thread_map

_SINGULAR = 1e-10


@dataclass(frozen=True, eq=False)
class Markers:
    """Each value as a small normal distribution, of shape (columns, rows). Columns have variance 1.

    An untied value has no variance. A tied one stands for all the normal scores that its rows would
    have had without the tie, so that a pile of equal values does not pass for a sharp peak.
    """

    means: Floats
    variances: Floats

    @classmethod
    def of(cls, points: Floats, *, normal_scores: bool) -> "Markers":
        """The columns of `points`, as their pooled normal scores or merely standardised."""
        n, count = points.shape
        scores = ndtri((np.arange(n) + 0.5) / n)
        scores /= scores.std(ddof=1)
        means, variances = np.zeros((2, count, n))

        def fill(at: int) -> None:
            column = np.ascontiguousarray(points[:, at])
            order = np.argsort(column)
            ordered = column[order]
            starts = np.flatnonzero(np.append(True, ordered[1:] != ordered[:-1]))
            if len(starts) == 1:
                return
            sizes = np.diff(starts, append=n)
            middle = np.repeat(np.add.reduceat(scores, starts) / sizes, sizes)
            spread = np.add.reduceat((scores - middle) ** 2, starts) / sizes
            means[at, order], variances[at, order] = middle, np.repeat(spread, sizes)
            if not normal_scores:
                column = column / np.abs(column).max()  # so that its squares stay in range
                means[at] = (column - column.mean()) * (middle.std() / column.std())

        thread_map(fill, range(count)) if n > 5000 else list(map(fill, range(count)))
        return cls(means, variances)

    def regular(self, tuples: Integers) -> Flags:
        """Which tuples have no constant column, and none that the others determine linearly."""
        varying = np.asarray(np.asarray(self.means.any(axis=1))[tuples].all(axis=1))
        if tuples.shape[1] == 1:
            return varying
        return varying & (np.linalg.eigvalsh(self._covariances(tuples))[:, 0] > _SINGULAR)

    def sphering(self, tuples: Integers) -> Floats:
        """For each regular tuple, the inverse square root of its correlation matrix."""
        size = tuples.shape[1]
        if size == 1:
            return np.ones((len(tuples), 1, 1))
        correlations = self._covariances(tuples)
        correlations[:, range(size), range(size)] = 1
        values, vectors = np.linalg.eigh(correlations)
        return vectors / np.sqrt(values[:, np.newaxis]) @ vectors.transpose(0, 2, 1)

    def _covariances(self, tuples: Integers) -> Floats:
        return self._covariance[tuples[:, :, np.newaxis], tuples[:, np.newaxis]]

    @cached_property
    def _covariance(self) -> Floats:
        return self.means @ self.means.T / (self.means.shape[1] - 1)
