"""Hochberg's (1988) control of the family-wise error over many tests."""

import numpy as np
from scipy.special import chdtrc, chdtri

from dirwidgets._types import Floats


def critical_chi_square(statistics: Floats, degrees: int, alpha: float) -> float:
    """The value that χ² statistics must reach to be rejected at the family-wise level `alpha`.

    Hochberg's step finds the largest j with p_(j) ≤ α / (N − j + 1) and rejects the j smallest.

    >>> round(critical_chi_square(np.array([0.1, 5.5, 30.0]), 1, 0.05), 2)
    5.02
    """
    levels = alpha / np.arange(max(len(statistics), 1), 0, -1)
    passing = np.flatnonzero(np.sort(chdtrc(degrees, statistics)) <= levels[: len(statistics)])
    return float(chdtri(degrees, levels[passing[-1] if len(passing) else 0]))
