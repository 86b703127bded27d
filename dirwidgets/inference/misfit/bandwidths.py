"""The bandwidths of the significance trace.

What a bandwidth means changes with the dimension and with the spread of the data. The effective
number of observations in a local fit does not, so the grid is laid out by that.
"""

import math

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import brentq

from dirwidgets._types import Floats
from dirwidgets.inference.misfit.nodes import Draws
from dirwidgets.inference.misfit.softmax import Softmax
from dirwidgets.inputs.options import as_count, as_positive
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.inputs.tables import as_column

_COUNT, _MOST_COUNT = 10, 200
_PROBES = 48
_LEAST, _MOST = 1e-7, 2.0
#: Wider kernels are so flat that rounding would decide the statistic.
_WIDEST_GIVEN = 20.0


def as_bandwidths(bandwidth: ArrayLike) -> Floats:
    """One or several bandwidths, in the order given."""
    if isinstance(bandwidth, str):
        raise TypeError(
            f"bandwidth must be one or more numbers, but is {bandwidth!r}. A bandwidth chosen to "
            "fit y would spoil the p-value: leave it out for a grid that suits x."
        )
    given = as_column(bandwidth, "bandwidth")
    as_count(len(given), "The number of bandwidths", most=_MOST_COUNT)
    for h in given.tolist():
        if not _LEAST <= as_positive(h, "bandwidth") <= _WIDEST_GIVEN:
            raise ValueError(
                f"bandwidth must lie between {_LEAST:g} and {_WIDEST_GIVEN:g}, but is {h:g}. It is "
                "roughly an angle in radians; for a concentration κ, give 1/√κ."
            )
    return given.copy()


def default_bandwidths(sample: DirectionalSample) -> Floats:
    """From fits that see a few tens of observations to fits that see three quarters of them.

    The grid depends on the directions alone, so choosing it costs the test nothing.
    """
    n, q = len(sample), sample.q
    few = sample.thinned(3000 if q <= 2 else 12_000)
    probes = few.thinned(_PROBES).points
    draws = Draws.around(probes, np.random.default_rng(0))
    softmax = Softmax(few.points, draws)

    def bandwidth_for(neighbours: float, least: float) -> float:
        def excess(log_h: float) -> float:
            h = math.exp(log_h)
            # Each probe goes the most likely distance for a draw from the kernel.
            cosine = 2 / (q * h * h + math.hypot(q * h * h, 2))
            steps = np.array([[cosine], [h * math.sqrt(q * cosine)]])
            return math.log(float(np.median(softmax.weights(h, *steps)[2])) / neighbours)

        ends = math.log(least), math.log(_MOST)
        if excess(ends[0]) >= 0:
            return least
        return _MOST if excess(ends[1]) <= 0 else math.exp(brentq(excess, *ends, xtol=1e-3))

    share = max(0.5 / math.sqrt(n), 0.02 / 8.0 ** min(q - 1, 10))
    fewest = min(max(10 if q <= 2 else 20, share * len(few)), len(few) / 3)
    # Below half the gap between distinct directions, a kernel sees only how they were rounded.
    chords = np.sqrt(np.maximum(2 - 2 * (few.points @ draws.centres.T), 0))
    gap = np.median(np.where(chords > _LEAST, chords, 2).min(axis=0))
    low = bandwidth_for(fewest, max(gap / (2 * math.sqrt(q)), _LEAST))
    high = max(bandwidth_for(0.75 * len(few), low), 2.5 * low)
    return np.array([float(f"{h:.3g}") for h in np.geomspace(low, high, _COUNT)])
