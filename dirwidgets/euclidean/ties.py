"""Equal values: the step to which a column was rounded, and spikes such as a pile of zeros."""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.sample import Sample, as_sample

_MOST_ROWS = 8192
#: A kernel this many steps wide leaves ripples of 0.003% on rounded data.
_LEAST_WIDTH = 0.75
#: A spike holds this many times the observations of either neighbouring value.
_SPIKE_RATIO = 4
#: A column with fewer different values is treated as rounded, however they are shared out.
_LEAST_VALUES_BESIDE_SPIKE = 10


@dataclass(frozen=True, eq=False)
class Ties:
    """For each column, its rounding step (0 if it has none) and the values at which it spikes."""

    steps: Floats
    spikes: tuple[Floats, ...]
    #: The share of observations that are equal to another in every column.
    share: float

    @property
    def floor(self) -> Floats:
        """The narrowest bandwidth matrix that does not show the rounding."""
        return np.diag((_LEAST_WIDTH * self.steps) ** 2)


def find_ties(sample: Sample) -> Ties:
    """The ties of a sample, judged from a few thousand of its rows."""
    some = sample if sample.tallied and not sample.lazy else sample.thinned(_MOST_ROWS)
    counts = np.rint(some.shares * some.size) if some.tallied else None
    steps, spikes, tied = zip(*(_column_ties(x, counts) for x in some.points.T), strict=True)
    share = 0.0
    if all(tied):
        rows = np.unique(some.points, axis=0, return_inverse=True)[1]
        sizes = np.bincount(rows.ravel(), counts)
        share = float(sizes[sizes > 1].sum() / sizes.sum())
    return Ties(np.array(steps), spikes, share)


def without_spikes(sample: Sample, ties: Ties) -> Sample:
    """The rows that lie on no spike; all rows if there are no others."""
    off = [sample.points[:, at] != value for at, each in enumerate(ties.spikes) for value in each]
    if not off or not (keep := reduce(np.logical_and, off)).any():
        return sample
    weights = keep * (1.0 if sample.weights is None else sample.weights)
    if sample.tallied:
        return as_sample(sample.points, counts=np.rint(weights * sample.size))
    return as_sample(sample.points, weights=weights)


def _column_ties(column: Floats, counts: Floats | None) -> tuple[float, Floats, bool]:
    """The step, the spikes, and whether any values are equal."""
    ranked = np.sort(column)
    # Values that differ only by arithmetic, as 0.1 + 0.2 does from 0.3, count as equal.
    noise = np.minimum(1e-15 * abs(ranked[1:]), 1e-9 * ranked[-1] - 1e-9 * ranked[0])
    starts = np.flatnonzero(np.r_[True, ranked[1:] > ranked[:-1] + noise])
    if counts is None and len(starts) == len(column):
        return 0.0, np.empty(0), False
    counts = np.ones(len(column)) if counts is None else counts[np.argsort(column)]
    values, sizes = ranked[starts], np.add.reduceat(counts, starts)
    total, beside = sizes.sum(), np.maximum(np.r_[sizes[1:], 0], np.r_[0, sizes[:-1]])
    spiked = (sizes > np.sqrt(total)) & (sizes > _SPIKE_RATIO * beside)
    spiked &= (~spiked).sum() >= _LEAST_VALUES_BESIDE_SPIKE
    spikes, values, sizes = values[spiked], values[~spiked], sizes[~spiked]
    if len(values) < 2 or sizes[sizes > 1].sum() < sizes.sum() / 2:
        return 0.0, spikes, True
    gaps, votes = np.diff(values), np.minimum(sizes[1:], sizes[:-1])
    return float(np.quantile(gaps, 0.7, weights=votes, method="inverted_cdf")), spikes, True
