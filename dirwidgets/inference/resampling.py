"""P-values from resampled statistics, for one statistic and for many at once.

Large statistics are extreme. `resampled` has one row for each resample, shaped like `observed`.
The observed statistic counts as one of the resamples, so no p-value is below 1/(B + 1). A NaN never
makes a p-value small: an observed one is the least extreme value, and a resampled one the most.
"""

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats

#: Statistics this close, for their size, differ only by rounding.
_TIE = 1e-12


def resampling_pvalues(observed: ArrayLike, resampled: ArrayLike) -> Floats:
    """(1 + #{T* ≥ T}) / (B + 1) for each statistic on its own.

    >>> resampling_pvalues([5.0, 2.0], [[1.0, 1.0], [2.0, 2.0], [3.0, 3.0]])
    array([0.25, 0.75])
    """
    observed, resampled = np.asarray(observed, dtype=float), np.asarray(resampled, dtype=float)
    below = np.count_nonzero(resampled < _tie_floor(observed), axis=0)
    return np.asarray((1 + len(resampled) - below) / (1 + len(resampled)))


def max_statistic_pvalues(observed: ArrayLike, resampled: ArrayLike) -> Floats:
    """Each of k statistics against the largest in each resample: family-wise p-values.

    The statistics should share a scale. `resampled` may hold the maxima alone, shape (B,).
    """
    observed, resampled = np.asarray(observed, dtype=float), np.asarray(resampled, dtype=float)
    maxima = np.sort(resampled.reshape(len(resampled), -1).max(axis=1))
    floor = np.where(np.isnan(observed), -np.inf, _tie_floor(observed))
    return np.asarray((1 + len(maxima) - np.searchsorted(maxima, floor)) / (1 + len(maxima)))


def min_pvalue_calibrated(observed: ArrayLike, resampled: ArrayLike) -> float:
    """One p-value for k statistics on any scales: how often the smallest p-value is this small.

    Each resample is ranked among the others, as the data are (Westfall & Young 1993). Up to k
    rows share each smallest p-value, so the second smallest settles ties, then the third.
    """
    observed, resampled = np.asarray(observed, dtype=float), np.asarray(resampled, dtype=float)
    rows = np.vstack(
        [np.where(np.isnan(observed), -np.inf, observed), np.nan_to_num(resampled, nan=np.inf)]
    )
    beaten = np.column_stack([np.searchsorted(np.sort(each), _tie_floor(each)) for each in rows.T])
    best_first = -np.sort(-beaten, axis=1)
    lead = best_first - best_first[0]
    decisive = lead[np.arange(len(lead)), (lead != 0).argmax(axis=1)]
    return float(np.mean(decisive >= 0))


def _tie_floor(statistics: Floats) -> Floats:
    return statistics * (1 - _TIE * np.sign(statistics))
